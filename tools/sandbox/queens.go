package sandbox

import (
	"agentsolve/puzzle"
	"agentsolve/tools/sandbox/internal/library"
)

const queensDeclarations = `var Grid [][]int // Grid[r][c] is the cell's region, from 1 to Rows
`

// queensSymbols numbers the regions from 1, whatever labels they came with.
func queensSymbols(b puzzle.Board) library.Symbols {
	puzzle.Normalize(b)
	return library.Symbols{"Grid": &b.(*puzzle.Queens).Grid}
}
