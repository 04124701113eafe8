package lp

import (
	"context"
	"fmt"
	"slices"
)

// A Model is a set of variables, constraints on them and an optional objective.
type Model struct {
	size        int
	constraints []constraint
	objective   linear
	tried       bool   // Solve has been called
	values      []bool // the last Solve's solution; nil if it had none
}

// NewModel returns an empty model.
func NewModel() *Model { return new(Model) }

// Bool returns a new variable.
func (m *Model) Bool() Var {
	m.size++
	return Var{m, m.size - 1}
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
	m.constraints = append(m.constraints, atLeast(sum, n), atMost(sum, n))
}

// Le requires that e <= n.
func (m *Model) Le(e Expr, n int) {
	m.constraints = append(m.constraints, atMost(m.flatten("Le", e), n))
}

// Ge requires that e >= n.
func (m *Model) Ge(e Expr, n int) {
	m.constraints = append(m.constraints, atLeast(m.flatten("Ge", e), n))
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
	// After a few more constraints, a solution usually lies near the last one.
	near := make([]bool, m.size)
	copy(near, m.values)
	m.tried, m.values = true, nil
	best, err := satisfy(ctx, near, m.constraints)
	if best != nil {
		m.values, err = m.improve(ctx, best)
	}
	return m.values != nil, err
}

// improve turns a solution into an optimal one by bisecting the objective's
// range. Gophersat's own optimiser can miss the optimum.
func (m *Model) improve(ctx context.Context, best []bool) ([]bool, error) {
	for low := m.objective.least(); low < m.objective.value(best); {
		middle := low + (m.objective.value(best)-low)/2
		better, err := satisfy(ctx, best, append(slices.Clip(m.constraints), atMost(m.objective, middle)))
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

// Value returns v's value, 0 or 1, in the solution that the last Solve found.
// Adding constraints does not change it until Solve is called again.
func (m *Model) Value(v Var) int {
	m.checkOwn("Value", v)
	switch {
	case !m.tried:
		panic("lp: Value was called before Solve; call Solve first")
	case m.values == nil:
		panic("lp: there are no values, because Solve found no solution; check what Solve returns, and the constraints")
	case v.index >= len(m.values):
		panic("lp: Value got a Var that was made after Solve; call Solve again")
	case m.values[v.index]:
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
