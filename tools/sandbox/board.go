package sandbox

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"reflect"

	"agentsolve/puzzle"
	"agentsolve/tools/sandbox/internal/library"
	data "agentsolve/tools/sandbox/internal/puzzle"
)

// A view is what package "puzzle" holds for one game, besides Rows, Cols and Answer.
type view struct {
	// declarations describes the symbols to a model.
	declarations string
	empty        func() puzzle.Board
	symbols      func(puzzle.Board) library.Symbols
}

func newView[T any, B interface {
	*T
	puzzle.Board
}](declarations string, symbols func(B) library.Symbols) view {
	return view{
		declarations: declarations,
		empty:        func() puzzle.Board { return B(new(T)) },
		symbols:      func(b puzzle.Board) library.Symbols { return symbols(b.(B)) },
	}
}

func viewOf(game puzzle.Game) view {
	return map[puzzle.Game]view{
		puzzle.GameQueens:  newView(queensDeclarations, queensSymbols),
		puzzle.GameTango:   newView(tangoDeclarations, tangoSymbols),
		puzzle.GameSudoku:  newView(sudokuDeclarations, sudokuSymbols),
		puzzle.GameZip:     newView(zipDeclarations, zipSymbols),
		puzzle.GamePatches: newView(patchesDeclarations, patchesSymbols),
		puzzle.GameWend:    newView(wendDeclarations, wendSymbols),
	}[game]
}

const (
	sizeDeclaration   = "var Rows, Cols int // the board's size\n"
	cellDeclaration   = "type Cell struct{ Row, Col int } // counted from 0\n"
	pairDeclaration   = "type Pair struct{ A, B Cell } // two side-by-side cells\n"
	answerDeclaration = "func Answer(answer [][]int) // prints the answer as one JSON line; call it last\n"
)

// Reference returns the Go declarations of package "puzzle" for b's game, with
// comments, for a prompt. It holds none of b's data. A nil board has only Answer.
func Reference(b puzzle.Board) string {
	if b == nil {
		return answerDeclaration
	}
	return sizeDeclaration + viewOf(b.Game()).declarations + answerDeclaration
}

// puzzleSymbols returns the table of package "puzzle" for the job's board.
func puzzleSymbols(job request) (func() library.Symbols, error) {
	symbols := library.Symbols{"Answer": printAnswer}
	if job.Board == nil {
		return func() library.Symbols { return symbols }, nil
	}
	// puzzle.Unmarshal would sort the clues, and the answer's numbers must be the caller's.
	game := viewOf(job.Game)
	board := game.empty()
	if err := json.Unmarshal(job.Board, board); err != nil {
		return nil, fmt.Errorf("the sandbox can't read the board: %w", err)
	}
	setExtraWords(board, job.ExtraWords)
	return func() library.Symbols {
		rows, cols := board.Size()
		symbols["Rows"], symbols["Cols"] = &rows, &cols
		maps.Copy(symbols, game.symbols(board))
		return symbols
	}, nil
}

func printAnswer(answer [][]int) {
	rows := make([][]int, len(answer))
	for i, row := range answer {
		rows[i] = append([]int{}, row...) // A nil row would print as null.
	}
	_ = json.NewEncoder(os.Stdout).Encode(rows) // It fails only if the parent has gone.
}

// withPairs adds the types Cell and Pair.
func withPairs(symbols library.Symbols) library.Symbols {
	symbols["Cell"], symbols["Pair"] = reflect.TypeFor[data.Cell](), reflect.TypeFor[data.Pair]()
	return symbols
}

func pairs(list []puzzle.Pair) *[]data.Pair {
	converted := make([]data.Pair, len(list))
	for i, pair := range list {
		converted[i] = data.Pair{A: data.Cell(pair[0]), B: data.Cell(pair[1])}
	}
	return &converted
}
