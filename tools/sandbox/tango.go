package sandbox

import (
	"agentsolve/puzzle"
	"agentsolve/tools/sandbox/internal/library"
)

const tangoDeclarations = cellDeclaration + pairDeclaration + `var Grid []string // Grid[r][c] is 'S' (a sun), 'M' (a moon) or '.' (empty)
var Equal []Pair // pairs that must hold the same symbol
var Opposite []Pair // pairs that must hold different symbols
`

func tangoSymbols(tango *puzzle.Tango) library.Symbols {
	return withPairs(library.Symbols{"Grid": &tango.Grid, "Equal": pairs(tango.Equal), "Opposite": pairs(tango.Opposite)})
}
