package sat

import (
	"cmp"
	"slices"
)

// A Term adds its weight to a sum when its literal is true.
type Term struct {
	Weight int
	Lit    Lit
}

// Negated returns the terms with their weights' signs changed.
func Negated(terms []Term) []Term {
	negated := make([]Term, len(terms))
	for i, t := range terms {
		negated[i] = Term{-t.Weight, t.Lit}
	}
	return negated
}

// Range returns bounds on the value of a sum.
func Range(terms []Term) (low, high int) {
	for _, t := range terms {
		low, high = low+min(t.Weight, 0), high+max(t.Weight, 0)
	}
	return low, high
}

// Total returns the value of a sum.
func (a Assignment) Total(terms []Term) int {
	total := 0
	for _, t := range terms {
		if a.Holds(t.Lit) {
			total += t.Weight
		}
	}
	return total
}

// A sum requires that its terms, which are positive and heaviest first, reach a bound.
type sum struct {
	terms []Term
	spare int // the weight that may be false
	slack int // spare, less the weight that propagation has seen to be false
}

// A use is a literal's place in a sum.
type use struct{ sum, weight int }

// AddAtLeast requires that the terms add up to bound or more whenever the
// literal when is true. Weights may be negative, and variables may repeat.
func (s *Solver) AddAtLeast(when Lit, terms []Term, bound int) {
	if s.impossible || !s.propagateConstraints() { // Slack must start from a settled trail.
		s.impossible = true
		return
	}
	terms, bound = s.simplify(terms, bound)
	if bound <= 0 {
		return
	}
	terms, bound = s.simplify(append(terms, Term{bound, when.Not()}), bound)
	if bound <= 0 {
		return
	}
	spare := -bound
	for i := range terms {
		terms[i].Weight = min(terms[i].Weight, bound)
		spare += terms[i].Weight
	}
	slices.SortStableFunc(terms, func(a, b Term) int { return cmp.Compare(b.Weight, a.Weight) })
	switch {
	case spare < 0:
		s.impossible = true
	case terms[len(terms)-1].Weight == bound: // Any one term is enough.
		lits := make([]Lit, len(terms))
		for i, t := range terms {
			lits[i] = t.Lit
		}
		s.AddClause(lits...)
	default:
		for _, t := range terms {
			s.uses[t.Lit] = append(s.uses[t.Lit], use{len(s.sums), t.Weight})
		}
		s.sums = append(s.sums, sum{terms, spare, spare})
		s.force(len(s.sums) - 1)
	}
}

// simplify restates "terms >= bound" with positive weights, on variables that
// are open and come once each. It leaves its argument as it is.
func (s *Solver) simplify(terms []Term, bound int) ([]Term, int) {
	open := make([]Term, 0, len(terms)+1)
	for _, t := range terms {
		switch {
		case s.IsTrue(t.Lit):
			bound -= t.Weight
		case s.IsFalse(t.Lit):
		case t.Lit&1 == 1:
			open, bound = append(open, Term{-t.Weight, t.Lit.Not()}), bound-t.Weight
		default:
			open = append(open, t)
		}
	}
	slices.SortFunc(open, func(a, b Term) int { return cmp.Compare(a.Lit, b.Lit) })
	merged := open[:0]
	for i := 0; i < len(open); {
		t := Term{0, open[i].Lit}
		for ; i < len(open) && open[i].Lit == t.Lit; i++ {
			t.Weight += open[i].Weight
		}
		if t.Weight < 0 {
			t, bound = Term{-t.Weight, t.Lit.Not()}, bound-t.Weight
		}
		if t.Weight > 0 {
			merged = append(merged, t)
		}
	}
	return merged, bound
}

// visitSums is visitClauses for the sums. It lowers every slack even after a
// conflict, since backtracking raises them all.
func (s *Solver) visitSums(failed Lit) bool {
	ok := true
	for _, u := range s.uses[failed] {
		c := &s.sums[u.sum]
		c.slack -= u.weight
		switch {
		case !ok || c.slack >= c.terms[0].Weight:
		case c.slack < 0:
			ok = false
			s.conflict = append(s.conflict[:0], s.explainSum(c, False, int32(s.head))...)
		default:
			s.force(u.sum)
		}
	}
	return ok
}

// force sets the open terms that a sum can't do without.
func (s *Solver) force(index int) {
	c := &s.sums[index]
	for _, t := range c.terms {
		if t.Weight <= c.slack {
			break
		}
		if s.values[t.Lit] == 0 {
			s.assign(t.Lit, cause{bySum, int32(index)})
		}
	}
}

// explainSum returns false literals, from before a place on the trail, that
// leave c unable to do without forced or, if that is False, unable to hold.
func (s *Solver) explainSum(c *sum, forced Lit, before int32) []Lit {
	because, excess := s.scratch[:0], -c.spare-1
	counts := func(l Lit) bool { return s.IsFalse(l) && s.vars[l.variable()].position < before }
	for _, t := range c.terms {
		if t.Lit == forced || counts(t.Lit) {
			excess += t.Weight
		}
	}
	for _, t := range slices.Backward(c.terms) {
		switch {
		case !counts(t.Lit) || s.vars[t.Lit.variable()].level == 0:
		case t.Weight <= excess:
			excess -= t.Weight
		default:
			because = append(because, t.Lit)
		}
	}
	s.scratch = because
	return because
}
