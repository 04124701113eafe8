package main

import (
	"lp"
	"puzzle"
)

func main() {
	n := puzzle.Rows
	m := lp.NewModel()
	x := make([][][]lp.Var, n) // x[r][c][d]: the cell holds d+1
	type unit struct {
		kind      string
		at, digit int
	}
	units := map[unit][]lp.Var{}
	for r := range n {
		x[r] = m.Grid(n, n)
		for c := range n {
			m.Eq(lp.Sum(x[r][c]...), 1)
			if given := puzzle.Grid[r][c]; given > 0 {
				m.Eq(lp.Sum(x[r][c][given-1]), 1)
			}
			box := r/puzzle.BoxRows*n + c/puzzle.BoxCols
			for d, v := range x[r][c] {
				for _, u := range []unit{{"row", r, d}, {"column", c, d}, {"box", box, d}} {
					units[u] = append(units[u], v)
				}
			}
		}
	}
	for _, vars := range units {
		m.Eq(lp.Sum(vars...), 1)
	}
	if !m.Solve() {
		return
	}
	for r := range n {
		for c := range n {
			for d, v := range x[r][c] {
				if m.Value(v) == 1 {
					puzzle.Grid[r][c] = d + 1
				}
			}
		}
	}
	puzzle.Answer(puzzle.Grid)
}
