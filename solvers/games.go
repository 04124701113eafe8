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
	// draft makes one try at a board with one solution, or returns nil.
	draft func(*generator) puzzle.Board
	sizes func() (usual int, all []int) // those that draft can make
}

func lookUp(name puzzle.Game) (game, error) {
	switch name {
	case puzzle.GameQueens:
		return game{typed(searchQueens), typed(modelQueens), draftQueens, queensSizes}, nil
	case puzzle.GameTango:
		return game{typed(searchTango), typed(modelTango), draftTango, tangoSizes}, nil
	case puzzle.GameSudoku:
		return game{typed(searchSudoku), typed(modelSudoku), draftSudoku, sudokuSizes}, nil
	case puzzle.GameZip:
		return game{typed(searchZip), typed(modelZip), draftZip, zipSizes}, nil
	case puzzle.GamePatches:
		return game{typed(searchPatches), typed(modelPatches), draftPatches, patchesSizes}, nil
	case puzzle.GameWend:
		return game{typed(searchWend), typed(modelWend), draftWend, wendSizes}, nil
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
