package solvers

import (
	"fmt"

	"agentsolve/puzzle"
)

// A solver records in s up to two answers of a board that is valid and has no
// plain contradiction.
type solver func(s *search, b puzzle.Board)

// A game is what this package can do with one kind of board.
type game struct {
	native, linear solver
}

func lookUp(name puzzle.Game) (game, error) {
	switch name {
	case puzzle.GameQueens:
		return game{typed(searchQueens), typed(modelQueens)}, nil
	case puzzle.GameTango:
		return game{typed(searchTango), typed(modelTango)}, nil
	case puzzle.GameSudoku:
		return game{typed(searchSudoku), typed(modelSudoku)}, nil
	case puzzle.GameZip:
		return game{typed(searchZip), typed(modelZip)}, nil
	case puzzle.GamePatches:
		return game{typed(searchPatches), typed(modelPatches)}, nil
	case puzzle.GameWend:
		return game{typed(searchWend), typed(modelWend)}, nil
	default:
		return game{}, fmt.Errorf("%q is not a grid game; use queens, tango, sudoku, zip, patches or wend", name)
	}
}

// typed makes a solver of a function that takes its own game's board.
func typed[B puzzle.Board](solve func(*search, B)) solver {
	return func(s *search, b puzzle.Board) {
		if board, ok := b.(B); ok {
			solve(s, board)
		} else {
			s.err = fmt.Errorf("the board is a %T, not a %T", b, board)
		}
	}
}
