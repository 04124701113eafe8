package games

import (
	"context"
	"errors"
	"fmt"
	"time"

	"agentsolve/games/internal/program"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/tools/sandbox"
)

var (
	// ErrMalformedBoard is wrapped by the error for a board whose tokens fit the game's
	// form but make no sense together, such as a cage with two clues.
	ErrMalformedBoard = errors.New("the board is malformed")
	// ErrProgram is wrapped by the error of a solver or checker that did not run to its end.
	ErrProgram = errors.New("the game file failed")
)

// longestSearch bounds a search whose context has no deadline.
const longestSearch = time.Hour

// Check is [Board.CheckContext] with no deadline but the sandbox's.
func (b *Board) Check(answer [][]int) error { return b.CheckContext(context.Background(), answer) }

// CheckContext runs the game's checker. It returns nil if the answer solves the board,
// a *puzzle.Violation if it breaks a rule, and any other error if it was not judged.
func (b *Board) CheckContext(ctx context.Context, answer [][]int) error {
	if err := b.Form().Check(answer); err != nil {
		return err
	}
	key := fmt.Sprint(answer)
	if _, known := b.accepted.Load(key); known {
		return nil
	}
	verdicts, err := b.judge(ctx, answer)
	if err != nil {
		return err
	}
	if verdicts[0] != nil {
		return verdicts[0]
	}
	b.accepted.Store(key, true)
	return nil
}

// judge has the checker look at the board, and returns its verdict on each answer.
func (b *Board) judge(ctx context.Context, answers ...[][]int) ([]*puzzle.Violation, error) {
	report, err := program.Check(ctx, b.game.checker.InPlace(), b.tokens, answers, 0)
	switch fault := report.Malformed; {
	case err != nil:
		return nil, err
	case report.Failure != nil:
		return nil, failed("checker", report.Failure)
	case fault != nil && len(fault.Cells) > 0 && b.tokens.Line(fault.Cells[0]) > 0:
		return nil, fmt.Errorf("line %d: %w: %s", b.tokens.Line(fault.Cells[0]), ErrMalformedBoard, fault.Message)
	case fault != nil:
		return nil, fmt.Errorf("%w: %s", ErrMalformedBoard, fault.Message)
	}
	return report.Verdicts, nil
}

func failed(which string, failure *sandbox.Failure) error {
	return fmt.Errorf("%w in its %s: %s", ErrProgram, which, plain.Text(failure.Message))
}

// Search runs the game's solver, and passes different answers to found until that
// returns false. The caller checks them. With no answer at all, the error wraps
// solvers.ErrNoSolution.
func (b *Board) Search(ctx context.Context, found func(answer [][]int) (more bool)) error {
	wanted, seen := 2, map[string]bool{}
	if b.AllowsSeveral() {
		wanted = 1
	}
	// A run can't be told to go on, so a caller that wants more gets a longer run.
	for ; ; wanted *= 8 {
		solved, err := program.Solve(ctx, b.game.solver.InPlace(), b.tokens, program.Task{Answers: wanted, Timeout: timeLeft(ctx)})
		if err != nil {
			return err
		}
		for _, answer := range solved.Answers {
			if key := fmt.Sprint(answer); !seen[key] {
				if seen[key] = true; !found(answer) {
					return nil
				}
			}
		}
		if solved.Failure != nil || len(solved.Answers) < wanted {
			return b.explain(ctx, solved)
		}
	}
}

// timeLeft ends a little before ctx does, since a run that ctx ends loses its first answer.
func timeLeft(ctx context.Context) time.Duration {
	deadline, ok := ctx.Deadline()
	if !ok {
		return longestSearch
	}
	const margin = 100 * time.Millisecond
	left := time.Until(deadline)
	return max(left-min(left/10, margin), time.Nanosecond)
}

// explain returns the error of a search that has ended, or nil if it found every answer.
func (b *Board) explain(ctx context.Context, solved program.Solved) error {
	switch {
	case solved.Failure != nil && solved.Failure.Kind == sandbox.KindTimeout:
		return context.DeadlineExceeded
	case solved.Failure == nil && len(solved.Answers) > 0:
		return nil
	}
	if _, err := b.judge(ctx); errors.Is(err, ErrMalformedBoard) {
		return err
	}
	if solved.Failure != nil {
		return failed("solver", solved.Failure)
	}
	err := solvers.ErrNoSolution
	for _, s := range b.tokens.Omitted() {
		err = fmt.Errorf("%w; perhaps it needs the section %q%s", err, s.Label+":", s.Aside())
	}
	return err
}
