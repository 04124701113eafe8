package main

import (
	"cp"
	"puzzle"
)

func main() {
	m := cp.New(puzzle.Rows, puzzle.Cols, 0, 1)
	m.Given(puzzle.Grid, "S", 1, "M", 0)
	m.Exactly(puzzle.Rows/2, 1, m.Rows(), m.Cols())
	m.MaxRun(2, m.Rows(), m.Cols())
	m.Same(puzzle.Equal)
	m.AllDifferent(puzzle.Opposite)
	if m.Solve() {
		puzzle.Answer(m.Values())
	}
}
