package sandbox

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	data "agentsolve/tools/sandbox/internal/puzzle"
)

const (
	sizeDeclaration      = "var Rows, Cols int // the board's size\n"
	cellDeclaration      = "type Cell struct{ Row, Col int } // counted from 0\n"
	pairDeclaration      = "type Pair struct{ A, B Cell } // two side-by-side cells\n"
	neighborsDeclaration = "func Neighbors(r, c int) []Cell // the side-by-side cells with no wall in between\n"
	answerDeclaration    = "func Answer(answer [][]int) // prints the answer as one JSON line; call it last\n"

	queensDeclarations = "var Grid [][]int // Grid[r][c] is the cell's region, from 1 to Rows\n"
	tangoDeclarations  = cellDeclaration + pairDeclaration + `var Grid []string // Grid[r][c] is 'S' (a sun), 'M' (a moon) or '.' (empty)
var Equal []Pair // pairs that must hold the same symbol
var Opposite []Pair // pairs that must hold different symbols
`
	sudokuDeclarations = `var Grid [][]int // Grid[r][c] is the given digit, or 0 if the cell is empty
var BoxRows, BoxCols int // the height and width of a box
`
	zipDeclarations = cellDeclaration + pairDeclaration + `var Grid [][]int // Grid[r][c] is the cell's number, or 0 if it has none
var Walls []Pair // pairs with a wall between them
` + neighborsDeclaration
	patchesDeclarations = `type Clue struct {
	Row, Col int // the clue's cell, counted from 0
	Area int // the rectangle's number of cells, or 0 if any will do
	Shape string // "square", "wide", "tall" or "any"
}
var Clues []Clue // Clues[i] is clue number i+1
`
	wendDeclarations = `var Grid []string // Grid[r][c] is a capital letter, or '#' if the cell is blocked
var Lengths []int // the length of each word to find; lengths may repeat
type Word struct {
	Text string
	Path []int // its cells in order, each as row*Cols+col
	Rank int // lower is commoner
}
var Words []Word // every way to trace a dictionary word of one of the lengths
`
)

// Reference returns the Go declarations of package "puzzle" for b's game, with
// comments, for a prompt. It holds none of b's data. A nil board has only Answer.
func Reference(b puzzle.Board) string {
	if b == nil {
		return answerDeclaration
	}
	declarations, _ := contentsOf(b)
	return sizeDeclaration + declarations + answerDeclaration
}

// values are the variables of package "puzzle", by name.
type values map[string]any

// contentsOf returns what package "puzzle" declares for b, besides Rows, Cols and
// Answer, and the variables' values. Wend's Words are costly, and left to [packBoard].
func contentsOf(board puzzle.Board) (declarations string, v values) {
	switch b := board.(type) {
	case *puzzle.Queens:
		numbered := *b // from 1, whatever labels the regions came with
		puzzle.Normalize(&numbered)
		return queensDeclarations, values{"Grid": numbered.Grid}
	case *puzzle.Tango:
		return tangoDeclarations, values{"Grid": b.Grid, "Equal": b.Equal, "Opposite": b.Opposite}
	case *puzzle.Sudoku:
		rows, cols := b.Box()
		return sudokuDeclarations, values{"Grid": b.Grid, "BoxRows": rows, "BoxCols": cols}
	case *puzzle.Zip:
		return zipDeclarations, values{"Grid": b.Grid, data.Walls: b.Walls}
	case *puzzle.Patches:
		var clues []data.Clue
		for _, clue := range b.Clues {
			clues = append(clues, data.Clue{Row: clue.Cell.Row, Col: clue.Cell.Col, Area: clue.Area, Shape: string(clue.Shape)})
		}
		return patchesDeclarations, values{"Clues": clues}
	case *puzzle.Wend:
		return wendDeclarations, values{"Grid": b.Grid, "Lengths": b.Lengths}
	case puzzle.DataProvider:
		return declare(b.Variables())
	}
	return declare(exportedFields(board))
}

// declare is contentsOf for a list of variables.
func declare(variables []puzzle.Variable) (string, values) {
	var lines, types strings.Builder
	v := values{}
	for _, variable := range variables {
		name, _ := data.TypeName(reflect.TypeOf(variable.Value)) // packBoard reports a type that can't be passed
		v[variable.Name] = variable.Value
		fmt.Fprintf(&lines, "var %s %s", variable.Name, name)
		if variable.Doc != "" {
			lines.WriteString(" // " + plain.Line(variable.Doc))
		}
		lines.WriteString("\n")
		if variable.Name == data.Walls && name == "[]Pair" {
			lines.WriteString(neighborsDeclaration)
		}
		types.WriteString(name)
	}
	switch {
	case strings.Contains(types.String(), "Pair"):
		return cellDeclaration + pairDeclaration + lines.String(), v
	case strings.Contains(types.String(), "Cell"):
		return cellDeclaration + lines.String(), v
	}
	return lines.String(), v
}

// exportedFields returns those of b's fields that can be passed, and its text
// form, which holds whatever they leave out.
func exportedFields(b puzzle.Board) []puzzle.Variable {
	var variables []puzzle.Variable
	if value := reflect.Indirect(reflect.ValueOf(b)); value.Kind() == reflect.Struct {
		for field, v := range value.Fields() {
			taken := slices.Contains([]string{"Rows", "Cols", "Text"}, field.Name) || data.Reserved(field.Name)
			if _, err := data.TypeName(field.Type); err == nil && field.IsExported() && field.Tag.Get("json") != "-" && !taken {
				variables = append(variables, puzzle.Variable{Name: field.Name, Value: v.Interface()})
			}
		}
	}
	return append(variables, puzzle.Variable{Name: "Text", Value: b.Text(), Doc: "the board in its text form"})
}

// packBoard returns the variables of package "puzzle" in the form that a child reads.
func packBoard(ctx context.Context, b puzzle.Board) ([]data.Packed, error) {
	if err := b.Validate(); err != nil {
		return nil, err
	}
	_, v := contentsOf(b)
	v["Rows"], v["Cols"] = b.Size()
	if wend, ok := b.(*puzzle.Wend); ok {
		candidates, err := solvers.Candidates(ctx, wend)
		if err != nil {
			return nil, err
		}
		words := make([]data.Word, len(candidates))
		for i, candidate := range candidates {
			words[i] = data.Word{Text: candidate.Word, Path: candidate.Path, Rank: candidate.Rank}
		}
		v["Words"] = words
	}
	return data.Pack(v)
}
