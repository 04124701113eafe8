package cp

import (
	"context"
	"slices"

	"agentsolve/solvers/internal/sat"
)

// search is the state of a problem's solving.
type search struct {
	fast       *engine // with every rule on
	reader     *engine // with the solution fixed, to work out later expressions
	withPieces []*Model

	tried    bool           // Solve has run to its end
	changed  bool           // a rule has come since
	solution sat.Assignment // nil if there was none
}

// Minimize makes Solve find a solution in which the sum of the numbers is least.
func (m *Model) Minimize(numbers ...any) {
	const call = "m.Minimize(number)"
	m.problem.objective, _ = m.own(call, expression(sum(numbersOf(call, numbers)...))).linear()
	m.problem.changed = true
}

// Solve reports whether the rules have a solution. More rules may follow, and another Solve.
func (m *Model) Solve() bool {
	solved, _ := m.SolveContext(context.Background()) // That context never ends.
	return solved
}

// SolveContext is like Solve, but gives up with ctx's error when ctx ends.
func (m *Model) SolveContext(ctx context.Context) (bool, error) {
	p := m.problem
	for _, grid := range p.withPieces {
		if !grid.covered {
			misuse("the pieces from Place are not used: call m.Cover() or m.CoverSome(0) before m.Solve()")
		}
	}
	defer p.host.Solving(p.answer)()
	if p.fast == nil {
		p.fast = p.newEngine(true)
	}
	p.fast.load()
	var err error
	p.solution, err = p.fast.Minimize(ctx, p.objective, p.fast.scratchLit)
	p.tried, p.changed, p.reader = err == nil, false, nil
	return p.solution != nil, err
}

// mustBeSolved solves a model that has not been, since asking for values can mean nothing else.
func (m *Model) mustBeSolved() {
	if !m.problem.tried {
		m.Solve()
	}
	if m.problem.solution == nil {
		misuse("there are no values, because the rules have no solution")
	}
}

// Value returns a number's value in the solution of the last Solve.
func (m *Model) Value(v any) int {
	p, n := m.problem, m.own("m.Value(v)", v)
	m.mustBeSolved()
	isNew := func(l sat.Lit) bool { return !p.solution.Covers(l) }
	if slices.ContainsFunc(n.chosen, isNew) || n.values == nil && slices.ContainsFunc(n.terms, func(t sat.Term) bool { return isNew(t.Lit) }) {
		p.extendSolution()
	}
	return n.valueIn(p.solution)
}

// Value is [Model.Value] of v, in v's own model.
func (v Var) Value() int {
	n := numberOf("v.Value()", v)
	if n.problem == nil {
		return n.low
	}
	return n.problem.answer.Value(v)
}

// extendSolution gives values to the expressions that were made after Solve.
func (p *problem) extendSolution() {
	if p.reader == nil {
		p.reader = p.newEngine(false)
		p.reader.loadVariables()
		p.reader.Fix(p.solution)
	}
	p.reader.load()
	extended, _ := p.reader.Solve(context.Background()) // That context never ends.
	if extended == nil {
		misuse("a rule has come since the last Solve: call m.Solve() again before m.Value")
	}
	p.solution = extended
}

// Values returns the grid's values in the solution of the last Solve.
func (m *Model) Values() [][]int {
	m.mustBeSolved()
	return m.valuesIn(m.problem.solution)
}

func (m *Model) valuesIn(solution sat.Assignment) [][]int {
	return mapped(m.Rows(), func(row []Var) []int {
		return mapped(row, func(cell Var) int { return cell.number.valueIn(solution) })
	})
}

// Unique reports whether the rules have exactly one answer. An objective plays no part.
func (m *Model) Unique() bool {
	if !m.problem.tried || m.problem.changed {
		m.Solve()
	}
	return m.problem.solution != nil && m.Another() == nil
}

// Another returns an answer that differs from the last Solve's, or nil if there is none.
func (m *Model) Another() [][]int {
	m.mustBeSolved()
	defer m.problem.host.Solving(m.problem.answer)()
	second, _ := m.problem.another(context.Background()) // That context never ends.
	return second
}

func (p *problem) another(ctx context.Context) ([][]int, error) {
	p.fast.load()
	differs := p.fast.scratchLit()
	p.fast.AddClause(append(opposites(p.answerIn(p.solution)), differs.Not())...)
	second, err := p.fast.Solve(ctx, differs)
	p.fast.AddClause(differs.Not())
	if second == nil {
		return nil, err
	}
	return p.answer.valuesIn(second), nil
}

// answerIn returns the literals that give the answer's cells their values in a solution.
func (p *problem) answerIn(solution sat.Assignment) []sat.Lit {
	return mapped(p.answer.cells, func(cell Var) sat.Lit { return cell.number.is(cell.number.valueIn(solution)) })
}
