package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"agentsolve/internal/setting"
	"agentsolve/prompts"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/tools"
	"agentsolve/tools/sandbox"
)

// SolvedByAgent is [Result.SolvedBy] when the answer is the model's.
const SolvedByAgent = "agent"

const (
	// quickLook bounds the search before the model is called. Daily boards take
	// under a millisecond, and a hard one should not hold the model up.
	quickLook = time.Second
	// leastSolverTime is what a solver gets however short the run's timeout is.
	// It is twice the target for the slower engine on a published board.
	leastSolverTime = 10 * time.Second
)

// A Result is what came of a grid game.
type Result struct {
	Run
	// Answer has passed the board's Check. It is nil when there is an error.
	Answer [][]int
	// SolvedBy is SolvedByAgent, or the name of the fallback's engine.
	SolvedBy string
	// Unique reports whether the board is known to have no other solution.
	Unique bool
	// Uniqueness also tells several solutions from a count that is not known.
	Uniqueness solvers.Uniqueness
	// FallbackReason says why the fallback was used, if it was.
	FallbackReason string
	// Rejected is a failed run's last answer that broke a rule, if there was
	// one, and Violation is that rule.
	Rejected  [][]int
	Violation *puzzle.Violation
}

// Solve lets the model solve b, and uses o.Fallback if it does not and that engine
// supports the game.
//
// The native solver, if b's game has one, looks at the board first, unseen by the
// model, to count its solutions. A board with none costs no model call, and its error wraps
// solvers.ErrNoSolution. If ctx ends, there is no fallback and the error is
// ctx's. If the model fails with no fallback, the error wraps [ErrFailed].
// The result's Run is filled in as far as the run got, even with an error.
func Solve(ctx context.Context, b puzzle.Board, o Options) (Result, error) {
	if err := errors.Join(o.complete(), b.Validate()); err != nil {
		return Result{}, err
	}
	native, err := solveWithin(ctx, quickLook, b, solvers.Native)
	if errors.Is(err, errors.ErrUnsupported) {
		if err = b.Contradiction(); err != nil {
			err = fmt.Errorf("%w: %w", solvers.ErrNoSolution, err)
		}
	}
	if err != nil && (ctx.Err() != nil || !errors.Is(err, context.DeadlineExceeded)) {
		return Result{}, err
	}
	counted := native.Answer != nil && (native.Uniqueness != solvers.NotKnown || puzzle.AllowsSeveral(b))
	var l loop
	if err := l.run(ctx, gridTask(b, native.Answer, o), o); err != nil {
		return Result{Run: l.Run}, err
	}
	solverTime := max(o.Timeout, leastSolverTime)
	if l.Outcome == Passed {
		if !counted {
			// The answer stands even if the count fails; it is then not known to be unique.
			native, _ = solveWithin(ctx, solverTime, b, solvers.Native)
		}
		uniqueness := cmp.Or(native.Uniqueness, solvers.NotKnown)
		return Result{Run: l.Run, Answer: l.attempt.Answer, SolvedBy: SolvedByAgent, Unique: uniqueness == solvers.OneSolution, Uniqueness: uniqueness}, nil
	}

	result := Result{Run: l.Run, Rejected: l.rejected.Answer}
	result.Violation, _ = errors.AsType[*puzzle.Violation](l.rejected.Fault)
	if o.Fallback == "" || !solvers.Supports(b, o.Fallback) {
		return result, l.failure()
	}
	l.emit(Event{Kind: EventFallback, Tool: string(o.Fallback), Text: l.Reason, Setting: string(setting.Of(l.Err))})
	result.Run, result.FallbackReason = l.Run, l.Reason
	solution := native
	if o.Fallback != solvers.Native || !counted {
		if solution, err = solveWithin(ctx, solverTime, b, o.Fallback); err != nil {
			return result, fmt.Errorf("the agent failed (%s), and so did the %s solver: %w", l.Reason, o.Fallback, err)
		}
	}
	result.Answer, result.SolvedBy, result.Unique, result.Uniqueness = solution.Answer, string(o.Fallback), solution.Unique, solution.Uniqueness
	return result, nil
}

func solveWithin(ctx context.Context, limit time.Duration, b puzzle.Board, engine solvers.Engine) (solvers.Solution, error) {
	timed, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	solution, err := solvers.Solve(timed, b, engine)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		err = setting.Mends(setting.Timeout, fmt.Errorf("it did not finish in %v: %w", limit, err))
	}
	return solution, err
}

// gridTask sets b as a task. Best is the native solver's answer, if it is known.
func gridTask(b puzzle.Board, best [][]int, o Options) task {
	shown := b
	if o.Picture != nil {
		shown = sizeOnly{b}
	}
	library := o.Prompt.Tools()
	programs := sandbox.Options{Board: shown, Timeout: o.RunTimeout, NoLP: library != prompts.GoWithLP && library != prompts.GoWithCP}
	runGo, check := tools.RunGo(programs), tools.CheckAnswer(b)
	if wend, ok := b.(*puzzle.Wend); ok && best != nil {
		runGo, check = preferCommonWords(runGo, wend, best), preferCommonWords(check, wend, best)
	}
	return task{
		Task:         prompts.Task{Puzzle: b, Reference: sandbox.Reference(shown), Limits: programs.Limits()},
		tools:        []tools.Tool{runGo, check},
		wantsProgram: library == prompts.GoWithCP,
		judge:        check.Call,
	}
}

// sizeOnly is a board that gives programs none of its data, which would spare
// the model the reading of a picture.
type sizeOnly struct{ puzzle.Board }

// Variables implements puzzle.DataProvider.
func (sizeOnly) Variables() []puzzle.Variable { return nil }
