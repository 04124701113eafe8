package main

import (
	"lp"
	"puzzle"
)

func main() {
	n := puzzle.Rows
	m := lp.NewModel()
	x := m.Grid(n, n)
	columns, regions := make([][]lp.Var, n), map[int][]lp.Var{}
	for r := range n {
		m.Eq(lp.Sum(x[r]...), 1)
		for c := range n {
			columns[c] = append(columns[c], x[r][c])
			regions[puzzle.Grid[r][c]] = append(regions[puzzle.Grid[r][c]], x[r][c])
			if r+1 < n && c+1 < n {
				m.Le(lp.Sum(x[r][c], x[r][c+1], x[r+1][c], x[r+1][c+1]), 1)
			}
		}
	}
	for i := range n {
		m.Eq(lp.Sum(columns[i]...), 1)
		m.Eq(lp.Sum(regions[i+1]...), 1)
	}
	if m.Solve() {
		puzzle.Answer(m.Values(x))
	}
}
