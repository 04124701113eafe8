package solvers

import (
	"fmt"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers/lp"
)

// A solver records in s the answers that it wants, of a board that is valid and
// has no plain contradiction.
type solver func(s *search, b puzzle.Board)

// abilities are what can be done with one kind of board. Any may be nil.
type abilities struct {
	native, linear solver
	generator      Generator
}

// abilitiesOf returns those of a game of package puzzle, or else the ones that p brings.
func abilitiesOf(p puzzle.Puzzle) abilities {
	switch p.(type) {
	case *puzzle.Queens:
		return builtIn(searchQueens, modelQueens, draftQueens, queensSizes)
	case *puzzle.Tango:
		return builtIn(searchTango, modelTango, draftTango, tangoSizes)
	case *puzzle.Sudoku:
		return builtIn(searchSudoku, modelSudoku, draftSudoku, sudokuSizes)
	case *puzzle.Zip:
		return builtIn(searchZip, modelZip, draftZip, zipSizes)
	case *puzzle.Patches:
		return builtIn(searchPatches, modelPatches, draftPatches, patchesSizes)
	case *puzzle.Wend:
		return builtIn(searchWend, modelWend, draftWend, wendSizes)
	}
	var own abilities
	if _, ok := p.(Searcher); ok {
		own.native = ownSearch
	}
	if _, ok := p.(LinearModeler); ok {
		own.linear = ownModel
	}
	own.generator, _ = p.(Generator)
	return own
}

func builtIn[B puzzle.Board](native, linear func(*search, B), draft func(*generator) puzzle.Board, sizes func() (int, []int)) abilities {
	return abilities{typed(native), typed(linear), drafter{draft, sizes, typed(native)}}
}

// typed makes a solver of a function that takes its own game's board.
func typed[B puzzle.Board](solve func(*search, B)) solver {
	return func(s *search, b puzzle.Board) { solve(s, b.(B)) }
}

func ownSearch(s *search, b puzzle.Board) {
	s.err = b.(Searcher).Search(s.ctx, func(answer [][]int) bool {
		if !s.finished() {
			s.record(cloneRows(answer))
		}
		return !s.finished()
	})
}

func ownModel(s *search, b puzzle.Board) {
	m := lp.NewModel()
	deciding, read := b.(LinearModeler).Model(m)
	s.enumerate(m, deciding, read)
}

func cloneRows(rows [][]int) [][]int {
	clone := make([][]int, len(rows))
	for i, row := range rows {
		clone[i] = append([]int{}, row...)
	}
	return clone
}

// Supports reports whether an engine can solve boards like p, which may be blank.
func Supports(p puzzle.Puzzle, engine Engine) bool {
	_, err := solverFor(p, engine)
	return err == nil
}

func solverFor(p puzzle.Puzzle, engine Engine) (solver, error) {
	var solve solver
	switch engine {
	case Native:
		solve = abilitiesOf(p).native
	case ILP:
		solve = abilitiesOf(p).linear
	default:
		return nil, fmt.Errorf("unknown engine %q; use %s or %s", engine, Native, ILP)
	}
	if solve == nil {
		return nil, plain.Unsupported("the %s engine is unsupported for %s", engine, p.Game().Title())
	}
	return solve, nil
}
