package main

import (
	"cp"
	"puzzle"
)

func main() {
	m := cp.New(puzzle.Rows, puzzle.Cols, 1, puzzle.Rows*puzzle.Cols)
	path := m.Path(m.Numbered(puzzle.Grid))
	path.Visit(m.Cells())
	path.Walls(puzzle.Walls)
	path.WriteSteps()
	if m.Solve() {
		puzzle.Answer(m.Values())
	}
}
