// Package conformance runs every game through every layer, so that a game
// that one layer lacks fails here.
package conformance

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	_ "agentsolve" // adds the games that live in packages of their own
	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/internal/dev/llmtest"
	"agentsolve/internal/dev/mock"
	"agentsolve/internal/render"
	"agentsolve/play"
	"agentsolve/prompts"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/solvers/hint"
	"agentsolve/tools/sandbox"
	"agentsolve/vision"
)

func TestMain(m *testing.M) {
	sandbox.Main()
	os.Exit(m.Run())
}

func TestEveryGameInEveryLayer(t *testing.T) {
	layers := map[string]func(*testing.T, puzzle.Board, [][]int){
		"forms": forms, "checker": checker, "ilp": linearModel, "render": drawings, "vision and play": picture, "agent": byAgent,
		"hints": hints,
	}
	for _, game := range slices.DeleteFunc(puzzle.Games(), func(g puzzle.Game) bool { return !g.IsGrid() }) {
		board := must(solvers.Generate(t.Context(), game, 0, 7))
		solution := must(solvers.Solve(t.Context(), board, solvers.Native))
		if !solution.Unique && !puzzle.AllowsSeveral(board) {
			t.Errorf("a generated %s has several solutions", game)
		}
		for name, layer := range layers {
			t.Run(string(game)+"/"+name, func(t *testing.T) { layer(t, board, solution.Answer) })
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sameAnswer ignores the order of rows where the rules do, as in Wend.
func sameAnswer(t *testing.T, b puzzle.Board, got, want [][]int) {
	t.Helper()
	if b.Form().Cols == 0 {
		got, want = slices.SortedFunc(slices.Values(got), slices.Compare), slices.SortedFunc(slices.Values(want), slices.Compare)
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got the answer %v, want %v", got, want)
	}
}

func forms(t *testing.T, b puzzle.Board, _ [][]int) {
	for _, form := range []string{b.Text(), string(must(json.Marshal(b)))} {
		record, err := puzzle.NewReader(strings.NewReader(form), "").Next()
		if err != nil || record.Puzzle.Text() != b.Text() {
			t.Errorf("%s read back as %v, %v", form, record.Puzzle, err)
		}
	}
}

// checker relies on there being no second solution that differs in just one number.
func checker(t *testing.T, b puzzle.Board, answer [][]int) {
	changed := make([][]int, len(answer))
	for r, row := range answer {
		for c, right := range row {
			for value := b.Form().Min - 1; value <= b.Form().Max+1; value++ {
				copy(changed, answer)
				changed[r] = slices.Clone(row)
				changed[r][c] = value
				if _, broken := errors.AsType[*puzzle.Violation](b.Check(changed)); broken == (value == right) {
					t.Fatalf("with %d at [%d,%d], Check gave %v", value, r, c, b.Check(changed))
				}
			}
		}
	}
}

func linearModel(t *testing.T, b puzzle.Board, answer [][]int) {
	solution, err := solvers.Solve(t.Context(), b, solvers.ILP)
	if !solvers.Supports(b, solvers.ILP) && errors.Is(err, errors.ErrUnsupported) {
		return
	}
	if err != nil || !solution.Unique {
		t.Fatalf("got %+v, %v", solution, err)
	}
	sameAnswer(t, b, solution.Answer, answer)
}

func hints(t *testing.T, b puzzle.Board, _ [][]int) {
	advice, err := hint.Next(t.Context(), b, puzzle.Position{}, hint.Options{})
	if err != nil || advice.Verdict != hint.Fine || len(advice.Steps) == 0 {
		t.Errorf("an untouched board got %+v, %v", advice, err)
	}
}

func drawings(t *testing.T, b puzzle.Board, answer [][]int) {
	var blank, solved bytes.Buffer
	if err := errors.Join(render.Terminal(&blank, b, nil, false), render.Terminal(&solved, b, answer, false)); err != nil {
		t.Fatal(err)
	}
	if blank.String() == solved.String() || bytes.Equal(render.Picture(b, nil).Pix, render.Picture(b, answer).Pix) {
		t.Error("the answer doesn't show")
	}
}

func picture(t *testing.T, b puzzle.Board, answer [][]int) {
	shot, bounds := mock.Screenshot(b, mock.Options{Layout: mock.Desktop})
	reading, err := vision.Read(t.Context(), shot, vision.Options{Solve: func(ctx context.Context, b puzzle.Board) ([][]int, bool, error) {
		solution, _ := solvers.Solve(ctx, b, solvers.Native)
		return solution.Answer, solution.Unique, nil
	}})
	if err != nil || reading.Puzzle.Text() != b.Text() {
		t.Fatalf("got %+v, %v; want\n%s", reading, err, b.Text())
	}
	if middle := reading.Cell(puzzle.Cell{Row: 1, Col: 1}); middle.Empty() || !middle.In(bounds) {
		t.Errorf("cell [1,1] is at %v, and the board at %v", middle, bounds)
	}
	if plan, err := play.NewPlan(reading, answer); err != nil || len(plan) == 0 {
		t.Errorf("got the plan %v, %v", plan, err)
	}
}

// byAgent has a scripted model solve the board with lp, then answer with no
// tools, and then fail.
func byAgent(t *testing.T, b puzzle.Board, answer [][]int) {
	var program string
	source := agent.SourceLP
	if solvers.Supports(b, solvers.ILP) {
		program = string(must(os.ReadFile("../../../tools/sandbox/testdata/lp/" + string(b.Game()) + ".go")))
	} else { // The command scripts have a real search for such a game.
		program, source = fmt.Sprintf("package main\nimport \"puzzle\"\nfunc main() { puzzle.Answer(%#v) }", answer), agent.SourceCode
	}
	for _, run := range []struct {
		prompt   string
		reply    llmtest.Reply
		solvedBy string
		source   agent.Source
	}{
		{"constraints", llmtest.RunGo(program), agent.SolvedByAgent, source},
		{"direct", llmtest.Text("Final Answer: " + string(must(json.Marshal(answer)))), agent.SolvedByAgent, agent.SourceReply},
		{"code", llmtest.Text("Final Answer: [[0]]"), string(solvers.Native), ""},
	} {
		model := must(llm.New(llm.Config{Model: "scripted", BaseURL: llmtest.New(t, run.reply).URL}))
		result, err := agent.Solve(t.Context(), b, agent.Options{
			Model: model, Prompt: must(prompts.Builtin(run.prompt)), MaxSteps: 1, Fallback: solvers.Native,
		})
		if err != nil || result.SolvedBy != run.solvedBy || result.Source != run.source {
			t.Fatalf("%s: solved by %q from %q, %v; %s", run.prompt, result.SolvedBy, result.Source, err, result.Reason)
		}
		sameAnswer(t, b, result.Answer, answer)
	}
}
