package main

import (
	"lp"
	"puzzle"
)

func main() {
	n := puzzle.Rows
	m := lp.NewModel()
	sun := m.Grid(n, n)
	line := func(cells []lp.Var) {
		m.Eq(lp.Sum(cells...), n/2)
		for i := range n - 2 {
			m.Ge(lp.Sum(cells[i:i+3]...), 1)
			m.Le(lp.Sum(cells[i:i+3]...), 2)
		}
	}
	for i := range n {
		var column []lp.Var
		for j := range n {
			column = append(column, sun[j][i])
			switch puzzle.Grid[i][j] {
			case 'S':
				m.Eq(lp.Sum(sun[i][j]), 1)
			case 'M':
				m.Eq(lp.Sum(sun[i][j]), 0)
			}
		}
		line(sun[i])
		line(column)
	}
	at := func(c puzzle.Cell) lp.Var { return sun[c.Row][c.Col] }
	for _, p := range puzzle.Equal {
		m.Eq(lp.Sum(at(p.A)).Plus(-1, at(p.B)), 0)
	}
	for _, p := range puzzle.Opposite {
		m.Eq(lp.Sum(at(p.A), at(p.B)), 1)
	}
	if m.Solve() {
		puzzle.Answer(m.Values(sun))
	}
}
