package learn

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/games/internal/gamefile"
	"agentsolve/internal/dev/llmtest"
	"agentsolve/internal/setting"
	"agentsolve/solvers"
)

func taskOf(boards ...Board) Task { return Task{Rules: rules, Boards: boards} }

func mustLearn(t *testing.T, task Task, c *class) Result {
	t.Helper()
	result, err := Learn(t.Context(), task, c.options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// mustFail returns the setting that the error names as its cure.
func mustFail(t *testing.T, task Task, c *class, parts ...string) setting.Name {
	t.Helper()
	result, err := Learn(t.Context(), task, c.options)
	if !errors.Is(err, agent.ErrFailed) || result.Game != nil || result.Outcome == agent.Passed || result.Steps == 0 {
		t.Fatalf("got %+v, %v", result.Evidence, err)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("the error does not say %q: %v", part, err)
		}
	}
	return setting.Of(err)
}

func TestALearnedGameSolvesAnotherBoard(t *testing.T) {
	c := script{}.start(t)
	answered := large
	answered.Answer = largeAnswer
	result := mustLearn(t, taskOf(answered, small, small), c)
	if result.Steps != 3 || result.Game.Name() != "latin" || len(result.Game.Examples()) != 2 {
		t.Errorf("got %d steps and the file\n%s", result.Steps, result.Game.Bytes())
	}
	evidence := result.Evidence.Boards[0]
	if !evidence.HeldBack || !evidence.Unique || !evidence.MatchesGiven || evidence.NearMisses == 0 || evidence.SmallChanges == 0 ||
		!reflect.DeepEqual(evidence.Answer, largeAnswer) || !slices.Equal(result.Evidence.Rules, []string{"column", "given", "row"}) {
		t.Errorf("the evidence is %+v", result.Evidence)
	}
	for _, r := range []role{formRole, checkerRole, solverRole} {
		c.mustNeverHaveTold(t, r, large.Text, gamefile.FormatAnswer(largeAnswer))
	}
	board, err := result.Game.ReadBoard("2 .\n. .")
	if err != nil {
		t.Fatal(err)
	}
	if solution, err := solvers.Solve(t.Context(), board, solvers.Native); err != nil || !solution.Unique || !equal(solution.Answer, [][]int{{2, 1}, {1, 2}}) {
		t.Errorf("got %+v, %v", solution, err)
	}
}

func TestALaxCheckerIsCaught(t *testing.T) {
	t.Run("one that accepts everything", func(t *testing.T) {
		c := script{checkerRole: {"package main\nfunc check(answer [][]int) {}"}}.start(t)
		mustFail(t, taskOf(small), c, "on small", "the checker accepts an answer that the solver rules out", "2 steps")
	})
	// No small change gets past the other two rules, so only a near miss shows this.
	t.Run("one that lacks a rule", func(t *testing.T) {
		c := script{checkerRole: {without(goodChecker, givenCheck), goodChecker}}.start(t)
		c.options.Protocol = agent.ReAct
		mustLearn(t, taskOf(small, large), c)
		c.mustHaveTold(t, checkerRole, "Is a rule missing from the checker?", small.Text, "The answer:")
		c.mustNeverHaveTold(t, checkerRole, "m.Given", "cp.")
	})
}

func TestASolverThatMissesARuleIsCaught(t *testing.T) {
	lax := without(goodSolver, columnRule)
	for name, test := range map[string]struct {
		boards []Board
		told   string
	}{
		"on a board that it saw":    {[]Board{small}, small.Text},
		"on a board held back":      {[]Board{easy, large}, "a board of 4x4 that you are not shown"},
		"where no example needs it": {[]Board{easy}, "some clues changed"},
	} {
		t.Run(name, func(t *testing.T) {
			c := script{solverRole: {lax, goodSolver}}.start(t)
			if result := mustLearn(t, taskOf(test.boards...), c); !strings.Contains(string(result.Game.Bytes()), columnRule) {
				t.Error("the lax solver was saved")
			}
			c.mustHaveTold(t, solverRole, `the rule "column"`, test.told)
			c.mustNeverHaveTold(t, solverRole, large.Text, columnCheck)
		})
	}
}

func TestAHardCodedAnswerIsCaught(t *testing.T) {
	s := script{solverRole: {hardCodedSolver, dispute}, checkerRole: {goodChecker, dispute}}
	t.Run("by a board held back", func(t *testing.T) {
		mustFail(t, taskOf(small, large), s.start(t), "on large", `the rule "given"`, "not at fault")
	})
	t.Run("by moved clues", func(t *testing.T) {
		mustFail(t, taskOf(small), s.start(t), "hard-coded")
	})
}

func TestADisputeGoesToTheOtherAuthor(t *testing.T) {
	strict := strings.Replace(goodChecker, givenCheck, `if answer[0][0] == 1 { broken("corner", "no 1 in the corner", cell) }`, 1)
	c := script{checkerRole: {strict, goodChecker}, solverRole: {goodSolver, dispute}}.start(t)
	mustLearn(t, taskOf(small, large), c)
	c.mustHaveTold(t, checkerRole, "Is the checker too strict?", "1 2 3\n2 3 1\n3 1 2")
	c.mustNeverHaveTold(t, checkerRole, "mine is right")
}

func TestNoSolutionNamesTheLinesInConflict(t *testing.T) {
	c := script{solverRole: {goodSolver, dispute}}.start(t)
	mustFail(t, taskOf(Board{Name: "torn", Text: "1 .\n1 ."}), c, "on torn", "no solution", columnRule)
	c.mustHaveTold(t, solverRole, "line 4: m.Given", "line 6: "+columnRule)
}

func TestSeveralAnswersAreAcceptedOnlyOnRequest(t *testing.T) {
	task := taskOf(Board{Name: "open", Text: "1 . .\n. . .\n. . ."}, large)
	if cure := mustFail(t, task, script{}.start(t), "on open", "more than one solution"); cure != setting.Several {
		t.Errorf("the error names the setting %q", cure)
	}
	task.Several = true
	result := mustLearn(t, task, script{}.start(t))
	if board := result.Evidence.Boards[0]; board.Unique || !board.Board.AllowsSeveral() {
		t.Errorf("got %+v", board)
	}
	mustFail(t, task, script{checkerRole: {"package main\nfunc check(answer [][]int) {}"}}.start(t), "the checker accepts")
}

func TestAWrongGivenAnswerIsNamedButNotShown(t *testing.T) {
	wrong := small
	wrong.Answer = [][]int{{1, 3, 2}, {2, 3, 1}, {3, 1, 2}}
	c := script{checkerRole: {goodChecker, dispute}}.start(t)
	mustFail(t, taskOf(wrong), c, "on small", "the answer that the user gave", "a column repeats a number")
	c.mustNeverHaveTold(t, checkerRole, "1 3 2\n")
}

func TestFaultsInTheWorkGoBackWithTheirLines(t *testing.T) {
	c := script{
		formRole:    {strings.Replace(goodForm, `\d+`, "[1-3]", 1), goodForm},
		checkerRole: {strings.Replace(goodChecker, "range puzzle.Rows", "range puzzle.Rows+1", 1), goodChecker},
		solverRole:  {strings.Replace(goodSolver, "m.Given", "m.Gift", 1), goodSolver},
	}.start(t)
	result := mustLearn(t, taskOf(small, large), c)
	c.mustHaveTold(t, formRole, "a board that you are not shown", `line 3: "4" can't stand here`)
	c.mustHaveTold(t, checkerRole, "line 6", "index out of range")
	c.mustHaveTold(t, solverRole, "does not compile", "line 4", "Gift")
	var ends []string
	for _, e := range result.Transcript {
		if e.Kind == agent.EventEnd && e.Outcome == agent.Passed {
			ends = append(ends, e.Dialogue)
		}
	}
	if result.Steps != 6 || !slices.Equal(ends, []string{"form", "checker", "solver"}) {
		t.Errorf("got %d steps, and the ends of %v", result.Steps, ends)
	}
}

func TestAFailedServiceAndAnInterruptionAreNotTheModelsFault(t *testing.T) {
	model, _ := llm.New(llm.Config{Model: "scripted", BaseURL: llmtest.New(t, llmtest.Status(401, "{}")).URL})
	result, err := Learn(t.Context(), taskOf(small), agent.Options{Model: model})
	if _, refused := errors.AsType[*llm.Error](err); !refused || result.Outcome != agent.ServiceError {
		t.Errorf("got %q, %v", result.Outcome, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if result, err = Learn(ctx, taskOf(small), script{}.start(t).options); !errors.Is(err, context.Canceled) || result.Outcome != "" {
		t.Errorf("got %q, %v", result.Outcome, err)
	}
}

func TestABadTaskAsksNoModel(t *testing.T) {
	for want, task := range map[string]Task{
		"rules are empty":   {Boards: []Board{small}},
		"0 boards":          taskOf(),
		"board 1 is empty":  taskOf(Board{Text: " \n"}),
		"must be text":      taskOf(Board{Text: "\x89PNG\x00"}),
		"all of one length": taskOf(Board{Text: "1", Answer: [][]int{{1}, {}}}),
		"can't name a game": {Name: "My Game", Rules: rules, Boards: []Board{small}},
	} {
		if _, err := Learn(t.Context(), task, agent.Options{}); !errors.Is(err, ErrBadTask) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestReadBoards(t *testing.T) {
	boards, err := ReadBoards("f", []byte("\uFEFF{\"board\": \"1 .\"}\n\n{\"id\": \"b\", \"board\": \". 2\", \"answer\": [[1, 2]]}\n"))
	want := []Board{{Name: "f, line 1", Text: "1 ."}, {Name: "f, b", Text: ". 2", Answer: [][]int{{1, 2}}}}
	if err != nil || !reflect.DeepEqual(boards, want) {
		t.Errorf("got %+v, %v", boards, err)
	}
	if _, err := ReadBoards("f", []byte("{\"board\": \"1\"}\n\n{\"grid\": 1}")); err == nil || !strings.Contains(err.Error(), "f, line 3") {
		t.Errorf("got %v", err)
	}
	if boards, _ := ReadBoards("f", []byte("1 .\n. 2")); len(boards) != 1 || boards[0].Text != "1 .\n. 2" {
		t.Errorf("got %+v", boards)
	}
}

func TestACheckerIsNotBlamedForTheTimeOfManyAnswers(t *testing.T) {
	t.Parallel()
	// This one runs out of time at the twentieth answer of any run.
	slow := strings.Replace(goodChecker, "func check(answer [][]int) {", "var calls int\nfunc check(answer [][]int) {\nfor calls++; calls == 20; {}", 1)
	c := script{checkerRole: {slow}}.start(t)
	c.options.RunTimeout = 3 * time.Second
	result := mustLearn(t, taskOf(small), c)
	if evidence := result.Evidence.Boards[0]; result.Steps != 3 || evidence.SmallChanges+evidence.NearMisses < 20 {
		t.Errorf("got %d steps and %+v", result.Steps, evidence)
	}
}
