package sandbox

import (
	"context"
	"reflect"

	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/tools/sandbox/internal/library"
	data "agentsolve/tools/sandbox/internal/puzzle"
)

const wendDeclarations = `var Grid []string // Grid[r][c] is a capital letter, or '#' if the cell is blocked
var Lengths []int // the length of each word to find; lengths may repeat
type Word struct {
	Text string
	Path []int // its cells in order, each as row*Cols+col
	Rank int // lower is commoner
}
var Words []Word // every way to trace a dictionary word of one of the lengths
`

func wendSymbols(wend *puzzle.Wend) library.Symbols {
	candidates, err := solvers.Candidates(context.Background(), wend) // The parent's time limit ends the child.
	if err != nil {
		panic(err) // Run has validated the board, so this can't happen.
	}
	words := make([]data.Word, len(candidates))
	for i, candidate := range candidates {
		words[i] = data.Word{Text: candidate.Word, Path: candidate.Path, Rank: candidate.Rank}
	}
	return library.Symbols{"Grid": &wend.Grid, "Lengths": &wend.Lengths, "Word": reflect.TypeFor[data.Word](), "Words": &words}
}

// extraWords returns the user's own words, which a board's JSON leaves out.
func extraWords(b puzzle.Board) []string {
	if wend, ok := b.(*puzzle.Wend); ok {
		return wend.Extra
	}
	return nil
}

func setExtraWords(b puzzle.Board, words []string) {
	if wend, ok := b.(*puzzle.Wend); ok {
		wend.Extra = words
	}
}
