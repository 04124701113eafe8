package agent

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tmc/langchaingo/llms/fake"

	"agentsolve/internal/dev/llmtest"
	"agentsolve/parse"
	"agentsolve/prompts"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

func queensProgram(t *testing.T) string {
	t.Helper()
	code, err := os.ReadFile("testdata/queens.go.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(code))
}

func TestOneCallIsEnough(t *testing.T) {
	board, err := puzzle.Unmarshal([]byte(`{"grid": [
		[1,1,1,2,2,2,3,3], [1,4,1,4,2,3,3,3], [1,4,4,4,2,5,5,5], [1,4,4,4,2,6,6,6],
		[1,1,4,2,2,6,4,6], [1,1,4,4,4,4,4,6], [1,7,4,4,4,4,4,6], [7,7,4,8,8,8,4,6]]}`), puzzle.GameQueens)
	if err != nil {
		t.Fatal(err)
	}
	code := queensProgram(t)
	for protocol, reply := range map[Protocol]llmtest.Reply{Tools: llmtest.RunGo(code), ReAct: llmtest.Text(action(code))} {
		o, _ := scripted(t, reply)
		o.Protocol, o.MaxSteps = protocol, 1
		result, err := Solve(t.Context(), board.(puzzle.Board), o)
		var columns []int
		for _, row := range result.Answer {
			columns = append(columns, slices.Index(row, 1))
		}
		if err != nil || !slices.Equal(columns, []int{6, 0, 5, 2, 4, 7, 1, 3}) {
			t.Fatalf("%s: got the columns %v, and %v", protocol, columns, err)
		}
		if result.SolvedBy != SolvedByAgent || !result.Unique || result.Source != SourceLP || result.Code != code {
			t.Errorf("%s: solved by %q from %q, unique: %v", protocol, result.SolvedBy, result.Source, result.Unique)
		}
	}
}

func TestEveryGridGame(t *testing.T) {
	for _, game := range slices.DeleteFunc(puzzle.Games(), func(g puzzle.Game) bool { return !g.IsGrid() }) {
		t.Run(string(game), func(t *testing.T) {
			board, err := solvers.Generate(t.Context(), game, 0, 1)
			if err != nil {
				t.Fatal(err)
			}
			solution, err := solvers.Solve(t.Context(), board, solvers.Native)
			if err != nil {
				t.Fatal(err)
			}
			answer, _ := json.Marshal(solution.Answer)
			repeated, _ := json.Marshal(slices.Repeat(solution.Answer[:1], len(solution.Answer)))
			for _, test := range []struct {
				reply    llmtest.Reply
				outcome  Outcome
				solvedBy string
			}{
				{final(string(answer)), Passed, "agent"},
				{llmtest.RunGo(printing(string(answer))), Passed, "agent"},
				{final(string(repeated)), BrokeRule, "native"},
				{final("[[1]]"), Unparsable, "native"},
			} {
				o, server := scripted(t, test.reply)
				o.MaxSteps, o.Fallback = 1, solvers.Native
				got, err := Solve(t.Context(), board, o)
				if err != nil || got.Outcome != test.outcome || got.SolvedBy != test.solvedBy || !got.Unique || !reflect.DeepEqual(got.Answer, solution.Answer) {
					t.Errorf("got %s by %q (%s), %v; want %s by %q", got.Outcome, got.SolvedBy, got.Reason, err, test.outcome, test.solvedBy)
				}
				if strings.Contains(server.Requests()[0].Text(), string(answer)) {
					t.Error("the prompt gives the answer away")
				}
			}
		})
	}
}

func TestFallback(t *testing.T) {
	for _, engine := range []solvers.Engine{solvers.Native, solvers.ILP} {
		for want, reply := range map[Outcome]llmtest.Reply{BrokeRule: final(touching), ServiceError: badKey, OutOfBudget: {Hang: true}} {
			o, _ := scripted(t, reply)
			o.MaxSteps, o.Fallback = 1, engine
			if reply.Hang {
				o.Timeout = 20 * time.Millisecond
			}
			got, err := Solve(t.Context(), smallQueens(), o)
			if err != nil || smallQueens().Check(got.Answer) != nil || got.SolvedBy != string(engine) || got.Outcome != want {
				t.Fatalf("%s after %s: got %v by %q after %s, and %v", engine, want, got.Answer, got.SolvedBy, got.Outcome, err)
			}
			if last := got.Transcript[len(got.Transcript)-1]; last.Kind != EventFallback || got.FallbackReason == "" || last.Text != got.FallbackReason {
				t.Errorf("%s after %s: the reason is %q and the last event %+v", engine, want, got.FallbackReason, last)
			}
		}
	}
}

func TestCancellingIsNoReasonToFallBack(t *testing.T) {
	for _, during := range []EventKind{EventPrompt, EventAction} {
		ctx, cancel := context.WithCancel(t.Context())
		o, _ := scripted(t, llmtest.RunGo(program("for {}")))
		o.Fallback = solvers.Native
		o.OnEvent = func(e Event) {
			if e.Kind == during {
				cancel()
			}
		}
		got, err := Solve(ctx, smallQueens(), o)
		cancel()
		if !errors.Is(err, context.Canceled) || got.Answer != nil || got.Outcome != "" || len(eventsOf(got.Run, EventEnd)) != 1 {
			t.Errorf("cancelled at the %s: got %v, %q, %v", during, got.Answer, got.Outcome, err)
		}
	}
}

func TestUniqueIsTrueToTheBoard(t *testing.T) {
	rows := &puzzle.Queens{Grid: [][]int{{1, 1, 1, 1}, {2, 2, 2, 2}, {3, 3, 3, 3}, {4, 4, 4, 4}}}
	for _, answer := range []string{right, "[[0,0,1,0],[1,0,0,0],[0,0,0,1],[0,1,0,0]]"} {
		o, _ := scripted(t, final(answer))
		got, err := Solve(t.Context(), rows, o)
		if text, _ := json.Marshal(got.Answer); err != nil || got.Unique || string(text) != answer || got.Source != SourceReply {
			t.Errorf("got %s from %q, unique: %v, and %v", text, got.Source, got.Unique, err)
		}
	}
}

func TestHopelessRunsCostNoCall(t *testing.T) {
	o, _ := scripted(t) // any request fails the test
	for name, grid := range map[string][][]int{
		"too few regions": {{1, 1, 1, 1}, {2, 2, 2, 2}, {3, 3, 3, 3}, {3, 3, 3, 3}},
		"no solution":     {{1, 2, 3, 3}, {3, 3, 3, 3}, {3, 3, 3, 3}, {4, 4, 4, 4}},
	} {
		if _, err := Solve(t.Context(), &puzzle.Queens{Grid: grid}, o); !errors.Is(err, solvers.ErrNoSolution) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := Solve(t.Context(), &puzzle.Queens{Grid: [][]int{{1}, {2, 3}}}, o); err == nil {
		t.Error("a ragged board was accepted")
	}
	for _, bad := range []Options{{}, {Model: o.Model, MaxSteps: -1}, {Model: o.Model, Protocol: "xml"}} {
		if _, err := Solve(t.Context(), smallQueens(), bad); err == nil {
			t.Errorf("%+v was accepted", bad)
		}
	}
}

func TestPromptsLimitTheTools(t *testing.T) {
	for name, want := range map[string]Outcome{"direct": Unparsable, "code": ProgramFailed, "constraints": Passed} {
		o, server := scripted(t, llmtest.RunGo(queensProgram(t)))
		o.Prompt, o.MaxSteps = builtin(t, name), 1
		got, _ := Solve(t.Context(), smallQueens(), o)
		if offered := server.Requests()[0].Tools; got.Outcome != want || (len(offered) == 0) != (name == "direct") {
			t.Errorf("%s: an lp program gave %s, with the tools %v; want %s", name, got.Outcome, offered, want)
		}
	}
}

// A worked example must run, or it misleads, and must not be the solution.
func TestWorkedExamplesSolveAnotherPuzzle(t *testing.T) {
	for _, name := range []string{"code", prompts.Default} {
		o := clientOf(t, llmtest.Handle(t, func(r llmtest.Request) llmtest.Reply {
			return llmtest.RunGo(parse.Split(r.Last().Content).Program.Input)
		}))
		o.Prompt, o.MaxSteps = builtin(t, name), 1
		if got, _ := Solve(t.Context(), smallQueens(), o); got.Outcome != BrokeRule {
			t.Errorf("%s: the example gave %s: %s", name, got.Outcome, got.Reason)
		}
	}
}

func TestWendWantsTheCommonestWords(t *testing.T) {
	for _, test := range []struct {
		grid, answer string
		want         Outcome
	}{
		{"WAS", "[[0,1,2]]", Passed},
		{"WAS", "[[2,1,0]]", Passed}, // SAW is as common
		{"YAM", "[[2,1,0]]", Passed},
		{"YAM", "[[0,1,2]]", BrokeRule},
	} {
		board := &puzzle.Wend{Grid: []string{test.grid}, Lengths: []int{3}}
		for _, reply := range []llmtest.Reply{final(test.answer), llmtest.RunGo(printing(test.answer))} {
			o, _ := scripted(t, reply)
			o.MaxSteps, o.Fallback = 1, solvers.Native
			if got, err := Solve(t.Context(), board, o); err != nil || got.Outcome != test.want || got.Unique {
				t.Errorf("%s as %s: got %s (%s), unique: %v, and %v", test.grid, test.answer, got.Outcome, got.Reason, got.Unique, err)
			}
		}
	}
}

// BenchmarkSolve measures a run's own cost, with no service and no sandbox.
func BenchmarkSolve(b *testing.B) {
	o := Options{Model: fake.NewFakeLLM([]string{"Final Answer: " + right})}
	for b.Loop() {
		if _, err := Solve(b.Context(), smallQueens(), o); err != nil {
			b.Fatal(err)
		}
	}
}
