package sat

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

// parity is a propagator that waits for the last moment: an odd number of its literals is true.
type parity struct{ lits []Lit }

func (p *parity) Propagate(s *Solver) bool {
	var because []Lit
	odd := false
	for _, l := range p.lits {
		switch {
		case s.IsTrue(l):
			because, odd = append(because, l), !odd
		case s.IsFalse(l):
			because = append(because, l.Not())
		default:
			return true
		}
	}
	return odd || s.Imply(False, because)
}

func randomTerms(r *rand.Rand, variables, n int) (terms []Term, lits []Lit) {
	for range n {
		l := Nth(1+r.IntN(variables)) + Lit(r.IntN(2))
		terms, lits = append(terms, Term{r.IntN(11) - 4, l}), append(lits, l)
	}
	return terms, lits
}

// addRandom adds a constraint, and returns a test for it.
func addRandom(r *rand.Rand, s *Solver, variables int) func(Assignment) bool {
	terms, lits := randomTerms(r, variables, 2+r.IntN(5))
	switch r.IntN(4) {
	case 0:
		s.AddClause(lits...)
		return func(a Assignment) bool { return slices.ContainsFunc(lits, a.Holds) }
	case 1:
		s.AddPropagator(&parity{lits}, lits)
		return func(a Assignment) bool {
			return len(slices.DeleteFunc(slices.Clone(lits), func(l Lit) bool { return !a.Holds(l) }))%2 == 1
		}
	}
	when, bound := []Lit{True, lits[0], Nth(1)}[r.IntN(3)], r.IntN(8)-4
	s.AddAtLeast(when, terms, bound)
	return func(a Assignment) bool { return !a.Holds(when) || a.Total(terms) >= bound }
}

func TestAgreesWithBruteForceAsConstraintsAreAdded(t *testing.T) {
	const variables = 9
	for seed := range uint64(400) {
		r, s := rand.New(rand.NewPCG(seed, 0)), New()
		var left []Assignment
		for bits := range 1 << variables {
			a := Assignment{true}
			for v := range variables {
				a = append(a, bits>>v&1 == 1)
			}
			left = append(left, a)
		}
		for range variables {
			s.NewLit()
		}
		for len(left) > 0 {
			meets := addRandom(r, s, variables)
			left = slices.DeleteFunc(left, func(a Assignment) bool { return !meets(a) })
			objective, _ := randomTerms(r, variables, r.IntN(6))
			_, assumed := randomTerms(r, variables, r.IntN(3))
			want := slices.DeleteFunc(slices.Clone(left), func(a Assignment) bool {
				return slices.ContainsFunc(assumed, func(l Lit) bool { return !a.Holds(l) })
			})
			got, err := s.Minimize(t.Context(), objective, s.NewLit, assumed...)
			if err != nil || (got == nil) != (len(want) == 0) {
				t.Fatalf("seed %d: got %v, %v with %d solutions left", seed, got, err, len(want))
			}
			if got != nil && (!slices.ContainsFunc(want, func(a Assignment) bool { return slices.Equal(a, got[:len(a)]) }) ||
				slices.ContainsFunc(want, func(a Assignment) bool { return a.Total(objective) < got.Total(objective) })) {
				t.Fatalf("seed %d: %v is no solution, or not the least", seed, got)
			}
		}
	}
}

// queens states the puzzle of n chess queens, and returns its squares.
func queens(s *Solver, n int) (squares []Lit) {
	lines := make([][]Term, 6*n)
	for i := range n * n {
		row, col := i/n, i%n
		squares = append(squares, s.NewLit())
		for _, line := range []int{row, n + col, 2*n + row + col, 5*n + row - col} {
			lines[line] = append(lines[line], Term{1, squares[i]})
		}
	}
	for i, line := range lines {
		if s.AddAtLeast(True, Negated(line), -1); i < n {
			s.AddAtLeast(True, line, 1)
		}
	}
	return squares
}

func TestCountsRightWhileForgetting(t *testing.T) {
	s := New()
	squares, count := queens(s, 10), 0
	for a, _ := s.Solve(t.Context()); a != nil; a, _ = s.Solve(t.Context()) {
		var differs []Lit
		for _, l := range squares {
			if a.Holds(l) {
				differs = append(differs, l.Not())
			}
		}
		s.AddClause(differs...)
		count++
	}
	if count != 724 || s.purges == 0 {
		t.Errorf("found %d ways to place 10 queens after %d purges; want 724, and some purges", count, s.purges)
	}
}

func TestCanGoOnAfterGivingUp(t *testing.T) {
	s := New()
	squares := queens(s, 6)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if a, err := s.Solve(ended); a != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("with an ended context, got %v, %v", a, err)
	}
	s.MaxConflicts = 1
	if a, err := s.Solve(t.Context(), squares[0]); a != nil || !errors.Is(err, ErrGaveUp) {
		t.Errorf("with one dead end allowed, got %v, %v", a, err)
	}
	s.MaxConflicts = 0
	if a, err := s.Solve(t.Context(), squares[1]); a == nil || err != nil {
		t.Errorf("afterwards, got %v, %v", a, err)
	}
}
