package puzzle

import (
	"fmt"
	"iter"
	"strings"

	"agentsolve/internal/plain"
)

// sequence is a row of either kind of grid.
type sequence interface{ ~[]int | ~string }

func gridSize[R sequence](grid []R) (rows, cols int) {
	if len(grid) == 0 {
		return 0, 0
	}
	return len(grid), len(grid[0])
}

// validateSize checks the sides of a board against its game's limit.
func validateSize(game Game, rows, cols, limit int) error {
	if rows < 1 || cols < 1 {
		return fmt.Errorf("the %s board has no cells", game.Title())
	}
	if rows > limit || cols > limit {
		return fmt.Errorf("the board is %dx%d, and the limit for %s is %dx%[4]d", rows, cols, game.Title(), limit)
	}
	return nil
}

func validateRectangle[R sequence](game Game, grid []R, limit int) error {
	rows, cols := gridSize(grid)
	if err := validateSize(game, rows, cols, limit); err != nil {
		return err
	}
	for r, row := range grid {
		if len(row) != cols {
			return fmt.Errorf("row %d has %d cells, but row 0 has %d", r, len(row), cols)
		}
	}
	return nil
}

func validateSquare[R sequence](game Game, grid []R, limit int) error {
	if err := validateRectangle(game, grid, limit); err != nil {
		return err
	}
	if rows, cols := gridSize(grid); rows != cols {
		return fmt.Errorf("the grid has %s of %s, but a %s board is square",
			plain.Count(rows, "row"), plain.Count(cols, "cell"), game.Title())
	}
	return nil
}

// validateSymbols checks that a grid of strings holds only allowed characters.
func validateSymbols(grid []string, allowed, cure string) error {
	for r, row := range grid {
		for c, symbol := range row {
			if !strings.ContainsRune(allowed, symbol) {
				return fmt.Errorf("the grid has %q at %v; %s", symbol, Cell{r, c}, cure)
			}
		}
	}
	return nil
}

// validateNumbers checks that a grid holds only 0 to highest.
func validateNumbers(grid [][]int, highest int) error {
	for cell, v := range cellsOf(grid) {
		if v < 0 || v > highest {
			return fmt.Errorf("the grid has %d at %v; write 1 to %d, or 0 for an empty cell", v, cell, highest)
		}
	}
	return nil
}

// cellsOf yields each cell and its value in reading order.
func cellsOf(grid [][]int) iter.Seq2[Cell, int] {
	return func(yield func(Cell, int) bool) {
		for r, row := range grid {
			for c, v := range row {
				if !yield(Cell{r, c}, v) {
					return
				}
			}
		}
	}
}

// A unit is a rectangle of cells that a rule speaks of: a row, column or box.
type unit struct {
	kind          string
	index         int
	corner        Cell
	height, width int
}

func (u unit) String() string { return fmt.Sprintf("%s %d", u.kind, u.index) }

func (u unit) len() int { return u.height * u.width }

// cell returns the unit's i-th cell in reading order.
func (u unit) cell(i int) Cell { return Cell{u.corner.Row + i/u.width, u.corner.Col + i%u.width} }

// cellsWhere returns the unit's cells that pass the test; a nil test passes all.
func (u unit) cellsWhere(test func(Cell) bool) []Cell {
	var cells []Cell
	for i := range u.len() {
		if cell := u.cell(i); test == nil || test(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// linesOf returns the rows and then the columns of an n by n board.
func linesOf(n int) []unit {
	lines := make([]unit, 2*n, 3*n) // with room for Sudoku's boxes
	for i := range n {
		lines[i] = unit{"row", i, Cell{i, 0}, 1, n}
		lines[n+i] = unit{"column", i, Cell{0, i}, n, 1}
	}
	return lines
}

func upperRows(grid []string) {
	for r, row := range grid {
		grid[r] = strings.ToUpper(row)
	}
}
