package cp

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"agentsolve/solvers/internal/sat"
)

// maxVariables keeps a model within a few hundred megabytes.
const maxVariables = 1_000_000

// A problem is the record of everything that a model has stated, from which
// solvers are loaded. Constraints that only define a helper variable always hold.
// Those of a rule hold while its switch is on, so that a rule can be left out.
type problem struct {
	host   Host
	answer *Model

	variables int
	clauses   [][]sat.Lit
	steps     []func(*sat.Solver) // the constraints that are not clauses
	rules     []rule
	switches  map[ruleName]sat.Lit
	gates     map[[2]sat.Lit]sat.Lit // the "and" of two literals
	objective []sat.Term

	search // the last Solve
}

// A ruleName is a source line and, where that states several things, one of them.
type ruleName struct{ line, part int }

type rule struct {
	ruleName
	on sat.Lit
}

func misuse(format string, operands ...any) { panic("cp: " + fmt.Sprintf(format, operands...)) }

// rule returns the switch of a part of the rule on the caller's line.
func (p *problem) rule(part int) sat.Lit {
	name := ruleName{p.host.Line(), part}
	on, ok := p.switches[name]
	if !ok {
		on = p.newLit()
		p.switches[name], p.rules = on, append(p.rules, rule{name, on})
	}
	p.changed = true
	return on
}

// callerLine returns the line of the nearest call from outside this package.
func callerLine() int {
	var counters [32]uintptr
	frames := runtime.CallersFrames(counters[:runtime.Callers(1, counters[:])])
	own, _ := frames.Next()
	prefix := strings.TrimSuffix(own.Function, "callerLine")
	for {
		if frame, more := frames.Next(); !more || !strings.HasPrefix(frame.Function, prefix) {
			return frame.Line
		}
	}
}

func (p *problem) newLit() sat.Lit {
	if p.variables++; p.variables > maxVariables {
		misuse("the model is too large: use fewer variables, or smaller ranges")
	}
	return sat.Nth(p.variables)
}

func (p *problem) newLits(n int) []sat.Lit {
	lits := make([]sat.Lit, n)
	for i := range lits {
		lits[i] = p.newLit()
	}
	return lits
}

// clause requires one of lits, which it keeps.
func (p *problem) clause(lits ...sat.Lit) {
	if !slices.Contains(lits, sat.True) {
		p.clauses = append(p.clauses, lits)
	}
}

// needsOne requires one of lits whenever the literal when is true.
func (p *problem) needsOne(when sat.Lit, lits []sat.Lit) {
	p.clause(append(slices.Clone(lits), when.Not())...)
}

// atLeast requires that the terms reach bound whenever the literal when is true.
func (p *problem) atLeast(when sat.Lit, terms []sat.Term, bound int) {
	p.steps = append(p.steps, func(s *sat.Solver) { s.AddAtLeast(when, terms, bound) })
}

// between requires that from low to high of lits are true whenever the literal when is.
func (p *problem) between(when sat.Lit, lits []sat.Lit, low, high int) {
	terms := make([]sat.Term, len(lits))
	for i, l := range lits {
		terms[i] = sat.Term{Weight: 1, Lit: l}
	}
	if low > 0 {
		p.atLeast(when, terms, low)
	}
	if high < len(lits) {
		p.atLeast(when, sat.Negated(terms), -high)
	}
}

func (p *problem) propagate(propagator sat.Propagator, watched ...[]sat.Lit) {
	all := slices.Concat(watched...)
	p.steps = append(p.steps, func(s *sat.Solver) { s.AddPropagator(propagator, all) })
}

// and returns a literal that is true when all of lits are. If they are constants, p may be nil.
func (p *problem) and(lits ...sat.Lit) sat.Lit {
	open := slices.Compact(slices.Sorted(slices.Values(lits)))
	open = slices.DeleteFunc(open, func(l sat.Lit) bool { return l == sat.True })
	switch {
	case len(open) == 0:
		return sat.True
	case len(open) == 1, open[0] == sat.False:
		return open[0]
	}
	if len(open) == 2 {
		if known, ok := p.gates[[2]sat.Lit(open)]; ok {
			return known
		}
	}
	all := p.newLit()
	if len(open) == 2 {
		p.gates[[2]sat.Lit(open)] = all
	}
	for _, l := range open {
		p.clause(all.Not(), l)
	}
	p.clause(append(opposites(open), all)...)
	return all
}

func (p *problem) or(lits ...sat.Lit) sat.Lit { return p.and(opposites(lits)...).Not() }

func opposites(lits []sat.Lit) []sat.Lit { return mapped(lits, sat.Lit.Not) }

func mapped[A, B any](items []A, f func(A) B) []B {
	out := make([]B, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

// An engine is a live solver, and how much of the problem it has been given.
type engine struct {
	*sat.Solver
	problem *problem
	// allOn fixes every rule's switch, which makes for a faster search.
	allOn                            bool
	variables, rules, clauses, steps int
}

func (p *problem) newEngine(allOn bool) *engine {
	return &engine{Solver: sat.New(), problem: p, allOn: allOn}
}

func (e *engine) loadVariables() {
	for ; e.variables < e.problem.variables; e.variables++ {
		e.NewLit()
	}
}

// load gives the solver what has been stated since it was last loaded.
func (e *engine) load() {
	p := e.problem
	e.loadVariables()
	for ; e.allOn && e.rules < len(p.rules); e.rules++ {
		e.AddClause(p.rules[e.rules].on)
	}
	for ; e.clauses < len(p.clauses); e.clauses++ {
		e.AddClause(p.clauses[e.clauses]...)
	}
	for ; e.steps < len(p.steps); e.steps++ {
		p.steps[e.steps](e.Solver)
	}
}

// scratchLit returns a variable for this solver's own use. The problem counts it,
// so that all solvers keep the same numbering.
func (e *engine) scratchLit() sat.Lit {
	l := e.problem.newLit()
	e.loadVariables()
	return l
}
