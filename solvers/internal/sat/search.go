package sat

import (
	"context"
	"errors"
	"slices"
)

// ErrGaveUp is the error of a search that passed [Solver.MaxConflicts].
var ErrGaveUp = errors.New("the search met too many dead ends")

const (
	// stepsPerPoll keeps the context out of the profile, yet notices its end within milliseconds.
	stepsPerPoll = 128
	// restartUnit is the number of conflicts in the shortest run between restarts.
	restartUnit = 64
	// firstLimit is how many learned clauses are kept at first, and limitStep how many more after each purge.
	firstLimit, limitStep = 3000, 300
)

// schedule holds the counts that decide when to restart and to forget.
type schedule struct{ conflicts, purges int }

// Solve returns values that meet every constraint and make the assumptions true,
// or nil if there are none. The error is ctx's or [ErrGaveUp]. The solver can be
// used again in any case.
func (s *Solver) Solve(ctx context.Context, assumptions ...Lit) (Assignment, error) {
	defer s.backtrack(0)
	first, run, restartAt := s.conflicts, 1, s.conflicts+restartUnit
	for step := 0; !s.impossible; step++ {
		if step%stepsPerPoll == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		switch {
		case !s.propagate():
			s.conflicts++
			s.impossible = s.learn() == 0
			s.order.step /= fade
		case s.MaxConflicts > 0 && s.conflicts-first > s.MaxConflicts:
			return nil, ErrGaveUp
		case s.conflicts >= restartAt:
			run++
			restartAt = s.conflicts + restartUnit*luby(run)
			s.backtrack(0)
		case len(s.levels) == 0 && len(s.learned) > firstLimit+limitStep*s.purges:
			s.purges++
			s.forget()
		case len(s.levels) < len(assumptions):
			if s.IsFalse(assumptions[len(s.levels)]) {
				return nil, nil
			}
			s.decide(assumptions[len(s.levels)])
		case len(s.trail) == len(s.vars):
			return s.assignment(), nil
		default:
			s.decide(s.choose())
		}
	}
	return nil, ctx.Err()
}

func (s *Solver) choose() Lit {
	for {
		if l := s.vars[s.order.pop()].preferred; s.values[l] == 0 {
			return l
		}
	}
}

func (s *Solver) decide(l Lit) {
	s.levels = append(s.levels, level{len(s.trail), len(s.reasons)})
	if !s.IsTrue(l) {
		s.assign(l, cause{})
	}
}

func (s *Solver) assignment() Assignment {
	a := make(Assignment, len(s.vars))
	for v := range a {
		a[v] = s.IsTrue(Nth(v))
	}
	return a
}

// luby returns the nth of 1, 1, 2, 1, 1, 2, 4, ...: mostly short runs, and now
// and then one long enough for any proof.
func luby(n int) int {
	size := 1
	for size < n {
		size = 2*size + 1
	}
	if size == n {
		return (size + 1) / 2
	}
	return luby(n - size/2)
}

// Minimize is Solve for the solution with the least objective, which it finds by
// halving the objective's range. NewLit makes the variables that this needs.
func (s *Solver) Minimize(ctx context.Context, objective []Term, newLit func() Lit, assumptions ...Lit) (Assignment, error) {
	best, err := s.Solve(ctx, assumptions...)
	if best == nil {
		return nil, err
	}
	for low, _ := Range(objective); low < best.Total(objective); {
		middle, within := low+(best.Total(objective)-low)/2, newLit()
		s.AddAtLeast(within, Negated(objective), -middle)
		s.Prefer(best)
		better, err := s.Solve(ctx, append(slices.Clip(assumptions), within)...)
		s.AddClause(within.Not())
		switch {
		case err != nil:
			return nil, err
		case better == nil:
			low = middle + 1
		default:
			best = better
		}
	}
	return best, nil
}
