package sandbox

import (
	"agentsolve/puzzle"
	"agentsolve/tools/sandbox/internal/library"
)

const queensDeclarations = `var Grid [][]int // Grid[r][c] is the cell's region, from 1 to Rows
`

// queensSymbols numbers the regions from 1, whatever labels they came with.
func queensSymbols(queens *puzzle.Queens) library.Symbols {
	puzzle.Normalize(queens)
	return library.Symbols{"Grid": &queens.Grid}
}
