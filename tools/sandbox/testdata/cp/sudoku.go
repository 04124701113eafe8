package main

import (
	"cp"
	"puzzle"
)

func main() {
	m := cp.New(puzzle.Rows, puzzle.Cols, 1, puzzle.Rows)
	m.Given(puzzle.Grid)
	m.AllDifferent(m.Rows(), m.Cols(), m.Boxes(puzzle.BoxRows, puzzle.BoxCols))
	if m.Solve() {
		puzzle.Answer(m.Values())
	}
}
