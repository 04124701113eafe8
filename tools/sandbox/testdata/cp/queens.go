package main

import (
	"cp"
	"puzzle"
)

func main() {
	m := cp.New(puzzle.Rows, puzzle.Cols, 0, 1)
	m.Exactly(1, 1, m.Rows(), m.Cols(), m.Regions(puzzle.Grid))
	m.NoTouch(1)
	if m.Solve() {
		puzzle.Answer(m.Values())
	}
}
