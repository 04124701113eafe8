package lp

import (
	"context"
	"errors"
	"fmt"

	"agentsolve/solvers/internal/sat"
)

// maxWeight bounds the total weight of a sum, so that none overflows on any platform.
const maxWeight = 1 << 29

// A Model is a set of variables, constraints on them and an optional objective.
type Model struct {
	solver      *sat.Solver // made at first use, so that the zero Model is ready
	constraints []constraint
	objective   []sat.Term
	tried       bool           // Solve has been called
	values      sat.Assignment // the last Solve's solution; nil if it had none
}

// A constraint says that its sum is at least its bound.
type constraint struct {
	sum   []sat.Term
	bound int
}

// NewModel returns an empty model.
func NewModel() *Model { return new(Model) }

// Bool returns a new variable.
func (m *Model) Bool() Var { return Var{m, m.sat().NewLit()} }

func (m *Model) sat() *sat.Solver {
	if m.solver == nil {
		m.solver = sat.New()
	}
	return m.solver
}

// Grid returns rows by cols new variables.
func (m *Model) Grid(rows, cols int) [][]Var {
	if rows < 0 || cols < 0 {
		panic(fmt.Sprintf("lp: Grid(%d, %d) has a negative size", rows, cols))
	}
	grid := make([][]Var, rows)
	for r := range grid {
		grid[r] = make([]Var, cols)
		for c := range grid[r] {
			grid[r][c] = m.Bool()
		}
	}
	return grid
}

// Eq requires that e = n.
func (m *Model) Eq(e Expr, n int) {
	sum := m.flatten("Eq", e)
	m.atLeast(sum, clamp(n))
	m.atLeast(sat.Negated(sum), -clamp(n))
}

// Le requires that e <= n.
func (m *Model) Le(e Expr, n int) {
	m.atLeast(sat.Negated(m.flatten("Le", e)), -clamp(n))
}

// Ge requires that e >= n.
func (m *Model) Ge(e Expr, n int) {
	m.atLeast(m.flatten("Ge", e), clamp(n))
}

func (m *Model) atLeast(sum []sat.Term, bound int) {
	m.constraints = append(m.constraints, constraint{sum, bound})
	m.sat().AddAtLeast(sat.True, sum, bound)
}

// clamp brings a bound that no sum can reach near enough not to overflow.
func clamp(bound int) int { return min(max(bound, -maxWeight-1), maxWeight+1) }

// flatten checks e's variables and weights. The caller is the method to blame for misuse.
func (m *Model) flatten(caller string, e Expr) []sat.Term {
	var terms []sat.Term
	total := 0
	for l := e.last; l != nil; l = l.before {
		m.checkOwn(caller, l.v)
		if total += max(l.weight, -l.weight); l.weight > maxWeight || l.weight < -maxWeight || total > maxWeight {
			panic(fmt.Sprintf("lp: %s got weights that add up to more than %d; use smaller ones", caller, maxWeight))
		}
		terms = append(terms, sat.Term{Weight: l.weight, Lit: l.v.lit})
	}
	return terms
}

// Minimize makes Solve find a solution with the least e, in place of any
// earlier objective. To maximize, give e negative weights.
func (m *Model) Minimize(e Expr) {
	m.objective = m.flatten("Minimize", e)
}

// Solve looks for values that meet every constraint, and reports whether there are any.
func (m *Model) Solve() bool {
	solved, err := m.SolveContext(context.Background())
	if err != nil {
		panic(err.Error())
	}
	return solved
}

// SolveContext is like Solve, but gives up with ctx's error when ctx ends. It
// leaves nothing running, and the model can be solved again.
func (m *Model) SolveContext(ctx context.Context) (bool, error) {
	m.tried, m.values = true, nil
	best, err := m.sat().Minimize(ctx, m.objective, m.sat().NewLit)
	if best == nil {
		return false, err
	}
	for _, c := range m.constraints {
		if best.Total(c.sum) < c.bound {
			return false, errors.New("lp: the SAT solver's answer breaks a constraint")
		}
	}
	m.values = best
	return true, nil
}

// Value returns v's value, 0 or 1, in the solution that the last Solve found.
// Adding constraints does not change it until Solve is called again.
func (m *Model) Value(v Var) int {
	m.checkOwn("Value", v)
	switch {
	case !m.tried:
		panic("lp: Value was called before Solve; call Solve first")
	case m.values == nil:
		panic("lp: there are no values, because Solve found no solution; check what Solve returns, and the constraints")
	case !m.values.Covers(v.lit):
		panic("lp: Value got a Var that was made after Solve; call Solve again")
	case m.values.Holds(v.lit):
		return 1
	}
	return 0
}

// Values returns the Value of each variable of grid, in the same shape.
func (m *Model) Values(grid [][]Var) [][]int {
	values := make([][]int, len(grid))
	for r, row := range grid {
		values[r] = make([]int, len(row))
		for c, v := range row {
			values[r][c] = m.Value(v)
		}
	}
	return values
}

func (m *Model) checkOwn(caller string, v Var) {
	if v.model == nil {
		panic("lp: " + caller + " got a Var that was never set, such as a missing map entry; make each one with Bool or Grid")
	}
	if v.model != m {
		panic("lp: " + caller + " got a Var of another model; make all variables and constraints on one model")
	}
}
