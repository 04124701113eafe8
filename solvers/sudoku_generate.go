package solvers

import "agentsolve/puzzle"

func sudokuSizes() (usual int, all []int) { return 6, []int{4, 6, 9} }

// draftSudoku clears symmetric cells of a random answer. Published boards give
// about a third of their cells.
func draftSudoku(g *generator) puzzle.Board {
	blank := &puzzle.Sudoku{Grid: newGrid(g.size, g.size)}
	digits := g.fillAtRandom(blank, 1, g.size, func(cell puzzle.Cell, digit int) { blank.Grid[cell.Row][cell.Col] = digit })
	if digits == nil {
		return nil
	}
	return g.thin(g.area(), g.between(g.area()/5, g.area()*2/5), g.orbits(g.symmetry()), func(hidden []bool) puzzle.Board {
		givens := make([]int, len(digits))
		for cell, digit := range digits {
			givens[cell] = digit * count(!hidden[cell])
		}
		return &puzzle.Sudoku{Grid: inRows(givens, g.size)}
	})
}
