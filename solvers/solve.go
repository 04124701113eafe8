package solvers

import (
	"context"
	"errors"
	"fmt"
	"time"

	"agentsolve/puzzle"
)

// An Engine is a way of solving boards.
type Engine string

// The engines.
const (
	Native Engine = "native" // a search written for each game
	ILP    Engine = "ilp"    // a 0/1 linear program
)

// ErrNoSolution is, or is wrapped by, the error for a board with no solution.
var ErrNoSolution = errors.New("the puzzle has no solution")

// Uniqueness says what is known of the number of a solvable board's solutions.
type Uniqueness string

// The three states of uniqueness.
const (
	OneSolution      Uniqueness = "one"
	SeveralSolutions Uniqueness = "several"
	NotKnown         Uniqueness = "unknown" // the search for a second answer did not finish
)

// A Solution is a checked answer.
type Solution struct {
	Answer [][]int
	// Unique reports that the board is known to have no other answer.
	Unique bool
	// Uniqueness also tells a second answer from a search that did not finish.
	Uniqueness Uniqueness
	// First is the time that the engine took to reach Answer. It leaves out
	// the checks before and after, and the search for a second answer.
	First time.Duration
}

// Solve solves b. Of several answers it returns one: for Wend, the one with
// the commonest words.
//
// If there is none, the error matches [ErrNoSolution]. It also wraps the
// *puzzle.Violation that is the plain cause, if there is one, and for Wend it
// is otherwise a [*PartialError]. If the engine can't solve b's game, it
// matches errors.ErrUnsupported. If ctx ends first, the error is ctx's; but an
// answer found before its deadline is kept, and its uniqueness is [NotKnown].
func Solve(ctx context.Context, b puzzle.Board, engine Engine) (Solution, error) {
	solve, err := solverFor(b, engine)
	if err != nil {
		return Solution{}, err
	}
	if err := b.Validate(); err != nil {
		return Solution{}, err
	}
	if cause := b.Contradiction(); cause != nil {
		return Solution{}, fmt.Errorf("%w: %w", ErrNoSolution, cause)
	}
	if err := ctx.Err(); err != nil {
		return Solution{}, err
	}
	s := newSearch(ctx)
	if puzzle.AllowsSeveral(b) {
		s.wanted = 1
	}
	solve(s, b)
	if s.err != nil && (len(s.answers) == 0 || !errors.Is(s.err, context.DeadlineExceeded)) {
		return Solution{}, s.err
	}
	if len(s.answers) == 0 {
		return Solution{}, ErrNoSolution
	}
	if err := checkAll(ctx, b, s.answers); err != nil {
		if _, broken := errors.AsType[*puzzle.Violation](err); broken {
			err = fmt.Errorf("the %s solver has a bug, for its answer breaks a rule: %w", engine, err)
		}
		return Solution{}, err
	}
	uniqueness := s.uniqueness()
	return Solution{Answer: s.answers[0], Unique: uniqueness == OneSolution, Uniqueness: uniqueness, First: s.toFirst}, nil
}

// checkAll checks the answers even if the search has used up ctx's time.
func checkAll(ctx context.Context, b puzzle.Board, answers [][][]int) error {
	if ctx.Err() != nil {
		const grace = 10 * time.Second
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), grace)
		defer cancel()
	}
	for _, answer := range answers {
		if err := puzzle.Check(ctx, b, answer); err != nil {
			return err
		}
	}
	return nil
}
