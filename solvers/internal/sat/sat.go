// Package sat is the search behind packages lp and cp: a clause-learning SAT
// solver that also takes weighted sums and propagators.
//
//	s := sat.New()
//	a, b := s.NewLit(), s.NewLit()
//	s.AddClause(a, b)
//	values, err := s.Solve(ctx, a.Not()) // values.Holds(b)
//
// A solver is incremental: it keeps what it has learned when it is given more
// variables and constraints. It is deterministic, and shares nothing with other
// solvers. One solver is for one goroutine at a time.
//
// The library that would do this job, gophersat v1.4.0, can't be cancelled short of
// making it panic, and keeps a global buffer, so that even separate solvers race.
// Behind the one lock that this needs, a model of 20 variables got no turn in
// 5 s beside one hard model. Nor does it take propagators, which connected areas
// and loops rely on.
package sat

import "slices"

// A Lit is a variable or its negation.
type Lit int32

// The constants, which every solver has.
const (
	True  Lit = 0
	False Lit = 1
)

// Not returns the opposite literal.
func (l Lit) Not() Lit { return l ^ 1 }

func (l Lit) variable() int32 { return int32(l >> 1) }

// Nth returns the literal that the nth call of [Solver.NewLit] returns, counting from 1.
func Nth(n int) Lit { return Lit(2 * n) }

// An Assignment is a solution: the value of each variable.
type Assignment []bool

// Covers reports whether l's variable existed when the solution was found.
func (a Assignment) Covers(l Lit) bool { return int(l.variable()) < len(a) }

// Holds reports whether l is true.
func (a Assignment) Holds(l Lit) bool { return a[l.variable()] == (l&1 == 0) }

// A Solver holds constraints, and what it has learned from them.
type Solver struct {
	// MaxConflicts, unless it is 0, is the most dead ends that one Solve may meet.
	MaxConflicts int

	impossible bool // the constraints have no solution, whatever is assumed

	values  []int8    // by literal: 1 for true, -1 for false, 0 for open
	watches [][]watch // by literal: the clauses to visit when it becomes false
	uses    [][]use   // by literal: the sums to visit when it becomes false
	vars    []variable
	order   order

	clauses     []Lit   // see clause.go
	learned     []int32 // where the learned clauses start in clauses
	sums        []sum
	propagators []Propagator
	due         []bool // by propagator: one of its variables was set since it last ran

	trail   []Lit   // the true literals, oldest first
	head    int     // how much of the trail has been propagated
	levels  []level // one for each decision
	reasons []Lit   // the explanations that propagators gave, each after its length

	conflict []Lit // the false literals of a clause that can't be met
	analysis
	schedule
}

// A variable holds what the search knows of one variable, but for its value.
type variable struct {
	level, position int32 // of its literal on the trail
	cause           cause
	preferred       Lit     // the literal to try first: the one that last held
	wakes           []int32 // propagators
}

// A cause says why a literal is true.
type cause struct {
	kind  causeKind
	index int32
}

type causeKind uint8

const (
	decided      causeKind = iota
	byPair                 // index is the other literal of a clause of two
	byClause               // index is in clauses
	bySum                  // index is in sums
	byPropagator           // index is in reasons
)

// A level holds the lengths of trail and reasons before a decision.
type level struct{ trail, reasons int }

// New returns a solver with no constraints.
func New() *Solver {
	s := &Solver{order: order{step: 1}}
	s.assign(s.NewLit(), cause{}) // This is True.
	return s
}

// NewLit makes a variable and returns its positive literal.
func (s *Solver) NewLit() Lit {
	l := Nth(len(s.vars))
	s.values = append(s.values, 0, 0)
	s.watches = append(s.watches, nil, nil)
	s.uses = append(s.uses, nil, nil)
	s.vars = append(s.vars, variable{preferred: l.Not()})
	s.seen = append(s.seen, false)
	s.order.grow()
	return l
}

// Prefer makes the next search start from a's values.
func (s *Solver) Prefer(a Assignment) {
	for v := range min(len(a), len(s.vars)) {
		if s.vars[v].preferred = Nth(v); !a[v] {
			s.vars[v].preferred = Nth(v).Not()
		}
	}
}

// Fix requires a's values.
func (s *Solver) Fix(a Assignment) {
	s.Prefer(a)
	for v := range a {
		s.AddClause(s.vars[v].preferred)
	}
}

// DecideFirst makes the search start with these variables, from which the others follow.
func (s *Solver) DecideFirst(lits []Lit) {
	for _, l := range lits {
		s.order.bump(l.variable())
	}
}

// AddClause requires that at least one of lits is true.
func (s *Solver) AddClause(lits ...Lit) {
	open := s.scratch[:0]
	for _, l := range lits {
		if s.IsTrue(l) {
			return
		}
		if !s.IsFalse(l) {
			open = append(open, l)
		}
	}
	slices.Sort(open)
	open = slices.Compact(open)
	s.scratch = open
	for i := 1; i < len(open); i++ {
		if open[i] == open[i-1].Not() {
			return
		}
	}
	switch len(open) {
	case 0:
		s.impossible = true
	case 1:
		s.assign(open[0], cause{})
	default:
		s.attach(open, 0)
	}
}

// IsTrue reports whether l is true at this point of the search.
func (s *Solver) IsTrue(l Lit) bool { return s.values[l] > 0 }

// IsFalse reports whether l is false at this point of the search.
func (s *Solver) IsFalse(l Lit) bool { return s.values[l] < 0 }

// FirstTrue returns the index of the one of lits that became true first, or -1 if none is.
func (s *Solver) FirstTrue(lits []Lit) int {
	first := -1
	for i, l := range lits {
		if s.IsTrue(l) && (first < 0 || s.vars[l.variable()].position < s.vars[lits[first].variable()].position) {
			first = i
		}
	}
	return first
}

func (s *Solver) assign(l Lit, why cause) {
	s.values[l], s.values[l.Not()] = 1, -1
	v := &s.vars[l.variable()]
	v.level, v.position, v.cause = int32(len(s.levels)), int32(len(s.trail)), why
	s.trail = append(s.trail, l)
}

// backtrack undoes all but the given number of decisions.
func (s *Solver) backtrack(depth int) {
	if depth >= len(s.levels) {
		return
	}
	to := s.levels[depth]
	for i := len(s.trail) - 1; i >= to.trail; i-- {
		l := s.trail[i]
		if i < s.head {
			for _, u := range s.uses[l.Not()] {
				s.sums[u.sum].slack += u.weight
			}
		}
		s.values[l], s.values[l.Not()] = 0, 0
		s.vars[l.variable()].preferred = l
		s.order.insert(l.variable())
	}
	s.trail, s.reasons, s.levels = s.trail[:to.trail], s.reasons[:to.reasons], s.levels[:depth]
	s.head = min(s.head, to.trail)
}
