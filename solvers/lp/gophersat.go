package lp

import (
	"context"
	"errors"
	"fmt"

	"github.com/crillab/gophersat/solver"
)

// turn is held during a search, because gophersat's solvers share a buffer.
// It is a channel so that the wait for it can be cancelled.
var turn = make(chan struct{}, 1)

// satisfy returns values that meet the constraints, or nil if there are none.
// The search starts from near, which has a value for each variable.
func satisfy(ctx context.Context, near []bool, constraints []constraint) ([]bool, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	p := problem{near: near, forced: make([]bool, 2*len(near))}
	for _, c := range constraints {
		if !p.add(c) {
			return nil, nil
		}
	}
	select {
	case turn <- struct{}{}:
		defer func() { <-turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	values, err := p.search(ctx)
	if values == nil {
		return nil, err
	}
	for _, c := range constraints {
		if c.sum.value(values) < c.bound {
			return nil, errors.New("lp: the SAT solver's answer breaks a constraint")
		}
	}
	return values, nil
}

// A problem is a set of constraints in gophersat's terms. Gophersat tries false
// first, so its variables say whether ours differ from near.
type problem struct {
	near    []bool
	clauses []*solver.Clause
	units   []solver.Lit // literals that must be true
	forced  []bool       // by literal: whether it is in units
}

// add translates c to the cheapest kind of clause that states it, and reports
// false if it plainly cannot be met.
func (p *problem) add(c constraint) bool {
	// A negative weight on x is a positive one on "not x", with a higher bound.
	need := c.bound - c.sum.least()
	if need <= 0 {
		return true
	}
	weightOf := func(t term) int { return min(max(t.weight, -t.weight), need) }
	lits := make([]solver.Lit, len(c.sum))
	total, heaviest := 0, 0
	for i, t := range c.sum {
		lits[i] = solver.Var(t.index).SignedLit((t.weight < 0) != p.near[t.index])
		total += weightOf(t)
		heaviest = max(heaviest, weightOf(t))
	}
	if total < need {
		return false
	}
	if total != heaviest*len(lits) {
		weights := make([]int, len(lits))
		for i, t := range c.sum {
			weights[i] = weightOf(t)
		}
		p.clauses = append(p.clauses, solver.NewPBClause(lits, weights, need))
		return true
	}
	count := (need + heaviest - 1) / heaviest
	if count == len(lits) {
		return p.force(lits)
	}
	p.clauses = append(p.clauses, solver.NewCardClause(lits, count))
	return true
}

// force makes lits true, and reports false if one was already made false.
func (p *problem) force(lits []solver.Lit) bool {
	for _, lit := range lits {
		if p.forced[lit.Negation()] {
			return false
		}
		if !p.forced[lit] {
			p.forced[lit] = true
			p.units = append(p.units, lit)
		}
	}
	return true
}

// search runs gophersat until it has an answer or ctx ends.
//
// Gophersat cannot be cancelled, but a certifying solver sends each clause
// that it learns to a channel. Ours is closed, so once certifying is turned on
// the next conflict panics, and that unwinds the search. Until then it costs nothing.
func (p *problem) search(ctx context.Context) (values []bool, err error) {
	size := len(p.near)
	s := solver.New(&solver.Problem{NbVars: size, Clauses: p.clauses, Model: make(solver.Model, size)})
	s.CertChan = make(chan string)
	close(s.CertChan)
	defer context.AfterFunc(ctx, func() { interrupt(s) })()
	defer func() {
		if cause := recover(); cause != nil {
			if err = ctx.Err(); err == nil {
				err = fmt.Errorf("lp: the SAT solver failed: %v", cause)
			}
		}
	}()
	if s.Assume(p.units) == solver.Unsat || s.Solve() != solver.Sat {
		return nil, nil
	}
	values = s.Model()
	for i, flipped := range p.near {
		values[i] = values[i] != flipped
	}
	return values, nil
}

// interrupt makes a running search panic at its next conflict. Gophersat reads
// the flag without a lock, so the write cannot be synchronised. That is safe
// for one byte, which Go's memory model lets a reader see only as old or new.
//
//go:norace
func interrupt(s *solver.Solver) { s.Certified = true }
