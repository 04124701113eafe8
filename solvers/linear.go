package solvers

import (
	"agentsolve/solvers/lp"
)

// enumerate solves m until it has enough answers or no more. An answer is
// identified by which of the deciding variables are 1, and read turns the
// model's values into it. Read may instead add cuts to m and return nil.
func (s *search) enumerate(m *lp.Model, deciding []lp.Var, read func() [][]int) {
	for !s.finished() {
		var solved bool
		if solved, s.err = m.SolveContext(s.ctx); !solved {
			return
		}
		answer := read()
		if answer == nil {
			continue
		}
		s.record(answer)
		exclude(m, deciding)
	}
}

// exclude requires that one of vars differs from m's solution. Both ways of
// differing count, so a solution that only has more 1s is still allowed.
func exclude(m *lp.Model, vars []lp.Var) {
	var changes lp.Expr
	set := 0
	for _, v := range vars {
		changes = changes.Plus(1-2*m.Value(v), v)
		set += m.Value(v)
	}
	m.Ge(changes, 1-set)
}

// ones returns the indexes of the variables that are 1 in m's solution.
func ones(m *lp.Model, vars []lp.Var) []int {
	var indexes []int
	for i, v := range vars {
		if m.Value(v) == 1 {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func column(grid [][]lp.Var, c int) []lp.Var {
	vars := make([]lp.Var, len(grid))
	for r, row := range grid {
		vars[r] = row[c]
	}
	return vars
}
