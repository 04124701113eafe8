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

// A Solution is a checked answer.
type Solution struct {
	Answer [][]int
	// Unique reports that the board has no other answer.
	Unique bool
	// First is the time that the engine took to reach Answer. It leaves out
	// the checks before and after, and the search for a second answer.
	First time.Duration
}

// Solve solves b. Of several answers it returns one: for Wend, the one with
// the commonest words.
//
// If there is none, the error matches [ErrNoSolution]. It also wraps the
// *puzzle.Violation that is the plain cause, if there is one, and for Wend it
// is otherwise a [*PartialError]. If ctx ends first, the error is ctx's.
func Solve(ctx context.Context, b puzzle.Board, engine Engine) (Solution, error) {
	solve, err := solverFor(b.Game(), engine)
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
	solve(s, b)
	if s.err != nil {
		return Solution{}, s.err
	}
	if len(s.answers) == 0 {
		return Solution{}, ErrNoSolution
	}
	for _, answer := range s.answers {
		if err := b.Check(answer); err != nil {
			return Solution{}, fmt.Errorf("the %s solver has a bug, for its answer breaks a rule: %w", engine, err)
		}
	}
	return Solution{Answer: s.answers[0], Unique: len(s.answers) == 1, First: s.toFirst}, nil
}

func solverFor(name puzzle.Game, engine Engine) (solver, error) {
	g, err := lookUp(name)
	switch {
	case err != nil:
		return nil, err
	case engine == Native:
		return g.native, nil
	case engine == ILP:
		return g.linear, nil
	}
	return nil, fmt.Errorf("unknown engine %q; use %s or %s", engine, Native, ILP)
}
