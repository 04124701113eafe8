package sandbox

import (
	"reflect"

	"agentsolve/puzzle"
	"agentsolve/tools/sandbox/internal/library"
	data "agentsolve/tools/sandbox/internal/puzzle"
)

const patchesDeclarations = `type Clue struct {
	Row, Col int // the clue's cell, counted from 0
	Area int // the rectangle's number of cells, or 0 if any will do
	Shape string // "square", "wide", "tall" or "any"
}
var Clues []Clue // Clues[i] is clue number i+1
`

func patchesSymbols(patches *puzzle.Patches) library.Symbols {
	var clues []data.Clue
	for _, clue := range patches.Clues {
		clues = append(clues, data.Clue{Row: clue.Cell.Row, Col: clue.Cell.Col, Area: clue.Area, Shape: string(clue.Shape)})
	}
	return library.Symbols{"Clue": reflect.TypeFor[data.Clue](), "Clues": &clues}
}
