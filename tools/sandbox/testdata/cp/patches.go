package main

import (
	"cp"
	"puzzle"
)

func main() {
	m := cp.New(puzzle.Rows, puzzle.Cols, 1, len(puzzle.Clues))
	for i, clue := range puzzle.Clues {
		for _, r := range m.Rectangles(clue.Row, clue.Col, puzzle.Clues) {
			is := map[string]bool{"any": true, "square": r.Width == r.Height, "wide": r.Width > r.Height, "tall": r.Width < r.Height}
			if is[clue.Shape] && (clue.Area == 0 || clue.Area == len(r.Cells)) {
				m.Place(i+1, r.Cells)
			}
		}
	}
	m.Cover()
	if m.Solve() {
		puzzle.Answer(m.Values())
	}
}
