package sandbox

import (
	"agentsolve/puzzle"
	"agentsolve/tools/sandbox/internal/library"
)

const sudokuDeclarations = `var Grid [][]int // Grid[r][c] is the given digit, or 0 if the cell is empty
var BoxRows, BoxCols int // the height and width of a box
`

func sudokuSymbols(sudoku *puzzle.Sudoku) library.Symbols {
	rows, cols := sudoku.Box()
	return library.Symbols{"Grid": &sudoku.Grid, "BoxRows": &rows, "BoxCols": &cols}
}
