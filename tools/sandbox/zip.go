package sandbox

import (
	"slices"

	"agentsolve/puzzle"
	"agentsolve/tools/sandbox/internal/library"
	data "agentsolve/tools/sandbox/internal/puzzle"
)

const zipDeclarations = cellDeclaration + pairDeclaration + `var Grid [][]int // Grid[r][c] is the cell's number, or 0 if it has none
var Walls []Pair // pairs with a wall between them
func Neighbors(r, c int) []Cell // the side-by-side cells with no wall in between
`

func zipSymbols(zip *puzzle.Zip) library.Symbols {
	rows, cols := zip.Size()
	neighbors := func(r, c int) []data.Cell {
		var open []data.Cell
		from := puzzle.Cell{Row: r, Col: c}
		for _, to := range []puzzle.Cell{{Row: r - 1, Col: c}, {Row: r, Col: c - 1}, {Row: r, Col: c + 1}, {Row: r + 1, Col: c}} {
			walled := slices.Contains(zip.Walls, puzzle.Pair{from, to}) || slices.Contains(zip.Walls, puzzle.Pair{to, from})
			if to.Row >= 0 && to.Row < rows && to.Col >= 0 && to.Col < cols && !walled {
				open = append(open, data.Cell(to))
			}
		}
		return open
	}
	return withPairs(library.Symbols{"Grid": &zip.Grid, "Walls": pairs(zip.Walls), "Neighbors": neighbors})
}
