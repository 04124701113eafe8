package agentsolve_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"agentsolve"
	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/internal/dev/llmtest"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

const (
	oneSolution  = "queens\nAABB\nACCB\nCCCB\nDDDD\n"
	sudokuPuzzle = ".....32.4..3...."
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func jsonOf(value any) string { return string(must(json.Marshal(value))) }

// example returns a bundled screenshot.
func example(t *testing.T, game string) []byte {
	t.Helper()
	return must(os.ReadFile("examples/" + game + ".png"))
}

func scripted(t *testing.T, replies ...llmtest.Reply) agentsolve.Options {
	model := must(llm.New(llm.Config{Model: "scripted", BaseURL: llmtest.New(t, replies...).URL}))
	return agentsolve.Options{Agent: agent.Options{Model: model, MaxSteps: 1}, ModelName: "scripted"}
}

func ExampleSolve() {
	result, err := agentsolve.Solve(context.Background(), []byte(".....32.4..3...."), agentsolve.Options{Game: puzzle.GameSudoku})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(result.Answer, result.SolvedBy, result.Uniqueness)
	// Output: [[2 4 3 1] [1 3 2 4] [4 2 1 3] [3 1 4 2]] native one
}

func TestEveryFormOfInputGivesTheSameAnswer(t *testing.T) {
	picture := must(agentsolve.Solve(t.Context(), example(t, "queens"), agentsolve.Options{}))
	for _, data := range []string{picture.Input.Puzzle.Text(), jsonOf(picture.Input.Puzzle), jsonOf(picture.Input), jsonOf(picture)} {
		result, err := agentsolve.Solve(t.Context(), []byte(data), agentsolve.Options{})
		if err != nil || jsonOf(result.Answer) != jsonOf(picture.Answer) {
			t.Errorf("%s gave %v, %v", data, result, err)
		}
	}
	if drawn := picture.Draw(); drawn.Bounds() != picture.Input.Picture.Bounds() {
		t.Errorf("the answer is drawn on %v, not on the screenshot", drawn.Bounds())
	}
}

func TestCallsSideBySideAgree(t *testing.T) {
	var group sync.WaitGroup
	for _, game := range []string{"queens", "tango", "sudoku", "zip", "patches", "wend"} {
		data := example(t, game)
		shared := must(agentsolve.Read(t.Context(), data, agentsolve.Options{}))
		want := jsonOf(must(shared.Solve(t.Context(), agentsolve.Options{})).Answer)
		for _, solve := range []func() (*agentsolve.Result, error){
			func() (*agentsolve.Result, error) { return agentsolve.Solve(t.Context(), data, agentsolve.Options{}) },
			func() (*agentsolve.Result, error) { return shared.Solve(t.Context(), agentsolve.Options{}) },
			func() (*agentsolve.Result, error) {
				return shared.Solve(t.Context(), agentsolve.Options{Engine: solvers.ILP})
			},
		} {
			group.Go(func() {
				if result, err := solve(); err != nil || game != "wend" && jsonOf(result.Answer) != want {
					t.Errorf("%s: got %v, %v; want %s", game, result, err, want)
				}
			})
		}
	}
	group.Wait()
}

func TestFailuresHaveAKindAndNameNoFlag(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	failing := scripted(t, llmtest.Text("Final Answer: [[0]]"))
	failing.NoFallback = true
	for _, test := range []struct {
		name, data string
		ctx        context.Context
		options    agentsolve.Options
		kind       agentsolve.Kind
		setting    string
	}{
		{name: "nothing", kind: agentsolve.KindBadInput},
		{name: "prose", data: "Dear diary,\n", kind: agentsolve.KindBadInput},
		{name: "a cut-off picture", data: "\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR", kind: agentsolve.KindBadInput},
		{name: "two puzzles", data: strings.Repeat(`{"game":"pinpoint","clues":["Oak"]}`+"\n", 2), kind: agentsolve.KindBadInput},
		{name: "no lengths", data: "wend\nCAT\nDOG\n", kind: agentsolve.KindBadInput, setting: "lengths"},
		{name: "no words", data: "wend\nXQZ\nJQX\nlengths: 3 3\n", kind: agentsolve.KindNoSolution, setting: "extra_words"},
		{name: "no solution", data: "sudoku\n11..\n....\n....\n....\n", kind: agentsolve.KindNoSolution},
		{name: "no model", data: `{"game":"pinpoint","clues":["Oak"]}`, kind: agentsolve.KindUsage, setting: "model"},
		{name: "unknown game", data: oneSolution, options: agentsolve.Options{Game: "queen"}, kind: agentsolve.KindUsage},
		{name: "unknown engine", data: oneSolution, options: agentsolve.Options{Engine: "ipl"}, kind: agentsolve.KindUsage},
		{name: "cancelled", data: oneSolution, ctx: cancelled, kind: agentsolve.KindInterrupted},
		{name: "the model fails", data: "sudoku\n" + sudokuPuzzle, options: failing, kind: agentsolve.KindAgentFailed},
	} {
		ctx := test.ctx
		if ctx == nil {
			ctx = t.Context()
		}
		result, err := agentsolve.Solve(ctx, []byte(test.data), test.options)
		failure, ok := errors.AsType[*agentsolve.Error](err)
		if result != nil || !ok || failure.Kind != test.kind || failure.Setting != test.setting || regexp.MustCompile(`--[a-z]`).MatchString(failure.Message) {
			t.Errorf("%s: got %v and %s", test.name, result, jsonOf(failure))
		}
	}
}

func TestAWrongGameIsNamed(t *testing.T) {
	_, err := agentsolve.Solve(t.Context(), example(t, "zip"), agentsolve.Options{Game: puzzle.GameQueens})
	if failure := agentsolve.AsError(err); failure == nil || failure.Kind != agentsolve.KindWrongGame || failure.Setting != "game" {
		t.Errorf("got %s", jsonOf(failure))
	}
}

func TestABadLineCostsOnePuzzle(t *testing.T) {
	lines := `{"id":1,"puzzle":{"game":"pinpoint","clues":["Oak"]}}
{"id":2,"puzzle":{"game":"pinpoint","clues":[]}}
{"id":3,"puzzle":{"game":"pinpoint","clues":["Ash"]}}`
	var got []string
	for in, err := range agentsolve.ReadText(strings.NewReader(lines), agentsolve.Options{}) {
		if failure := agentsolve.AsError(err); failure != nil {
			got = append(got, string(failure.ID)+" "+string(failure.Kind))
		} else {
			got = append(got, string(in.ID))
		}
	}
	if strings.Join(got, ", ") != "1, 2 bad_input, 3" {
		t.Errorf("got %q", got)
	}
}

func TestCrossclimbLeavesItsPuzzleUnchanged(t *testing.T) {
	in := &agentsolve.Input{Puzzle: &puzzle.Crossclimb{Length: 3, Clues: make([]string, 5)}}
	before := jsonOf(in)
	result, err := in.Solve(t.Context(), agentsolve.Options{Words: []string{"cat", "dog", "cot", "dot", "bat"}, EndsClue: "Two pets"})
	if err != nil || len(result.Climb.Ladder) != 5 || result.Warnings[0].Kind != agentsolve.WarnNoEndWords || jsonOf(in) != before {
		t.Errorf("got %s, %v, and the puzzle is now %s", jsonOf(result), err, jsonOf(in))
	}
}

// A stubborn board's search finds some answers, and then never ends or panics.
type stubborn struct {
	*latin
	answers int
	panics  bool
}

func (s stubborn) Search(ctx context.Context, found func([][]int) bool) error {
	if s.panics {
		panic("boom")
	}
	for _, answer := range [][][]int{{{1, 2}, {2, 1}}, {{2, 1}, {1, 2}}}[:s.answers] {
		if !found(answer) {
			return nil
		}
	}
	<-ctx.Done()
	return ctx.Err()
}

func TestUniquenessHasThreeStates(t *testing.T) {
	blank := &latin{Grid: [][]int{{0, 0}, {0, 0}}}
	for _, test := range []struct {
		board puzzle.Puzzle
		want  string
	}{
		{must(agentsolve.Read(t.Context(), []byte("sudoku\n"+sudokuPuzzle), agentsolve.Options{})).Puzzle, `"unique":true,"timing_us"`},
		{stubborn{latin: blank, answers: 2}, `"unique":false,"solutions":"several","warnings":[{"kind":"several_solutions"`},
		{stubborn{latin: blank, answers: 1}, `"unique":false,"solutions":"unknown","warnings":[{"kind":"uniqueness_unknown"`},
	} {
		result, err := (&agentsolve.Input{Puzzle: test.board}).Solve(t.Context(), agentsolve.Options{Timeout: 500 * time.Millisecond})
		if err != nil || !strings.Contains(jsonOf(result), test.want) {
			t.Errorf("got %s, %v; want %s", jsonOf(result), err, test.want)
		}
	}
}

func TestATimeoutIsReportedAsOne(t *testing.T) {
	in := &agentsolve.Input{Puzzle: stubborn{latin: &latin{Grid: [][]int{{0, 0}, {0, 0}}}}}
	_, err := in.Solve(t.Context(), agentsolve.Options{Timeout: time.Millisecond})
	if failure := agentsolve.AsError(err); failure == nil || failure.Kind != agentsolve.KindTimeout || failure.Setting != "timeout" {
		t.Errorf("the engine's timeout gave %s", jsonOf(failure))
	}

	// The model fails at once, and then the caller's time runs out in the fallback.
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
	defer cancel()
	model := must(llm.New(llm.Config{Model: "scripted", BaseURL: llmtest.Handle(t, func(llmtest.Request) llmtest.Reply {
		return llmtest.Text("Final Answer: [[0]]")
	}).URL}))
	_, err = in.Solve(ctx, agentsolve.Options{Agent: agent.Options{Model: model, MaxSteps: 1}})
	if failure := agentsolve.AsError(err); failure == nil || failure.Kind != agentsolve.KindTimeout {
		t.Errorf("the fallback's timeout gave %s", jsonOf(failure))
	}
}

func TestAPanicBecomesAnError(t *testing.T) {
	in := &agentsolve.Input{ID: json.RawMessage("7"), Puzzle: stubborn{latin: &latin{Grid: [][]int{{0}}}, panics: true}}
	_, err := in.Solve(t.Context(), agentsolve.Options{})
	if got := jsonOf(agentsolve.AsError(err)); !strings.HasPrefix(got, `{"id":7,"error":{"kind":"internal","message":"internal error: boom`) {
		t.Errorf("got %s", got)
	}
}
