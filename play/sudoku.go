package play

import (
	"strconv"

	"agentsolve/puzzle"
)

// sudokuMoves selects each cell that is empty or wrong and types over it.
func sudokuMoves(p position) Plan {
	givens := p.reading.Puzzle.(*puzzle.Sudoku).Grid
	var plan Plan
	for _, c := range p.cells() {
		if givens[c.Row][c.Col] == 0 && p.entry(c) != p.wanted(c) {
			plan = append(plan, click(p.target(c), 1), typing(strconv.Itoa(p.wanted(c))))
		}
	}
	return plan
}
