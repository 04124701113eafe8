package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"agentsolve/puzzle/internal/text"
)

const maxSudokuSize = 9

// Sudoku asks for each digit once in every row, column and box. An answer is
// the filled grid.
type Sudoku struct {
	// Grid holds the givens, 0 for an empty cell.
	Grid [][]int `json:"grid"`
}

// Game implements Puzzle.
func (*Sudoku) Game() Game { return GameSudoku }

// Size implements Board.
func (s *Sudoku) Size() (rows, cols int) { return gridSize(s.Grid) }

// Box returns the size of a box: 2 by 2, 2 by 3 or 3 by 3, and 0 by 0 for a
// board of any other size than 4, 6 or 9.
func (s *Sudoku) Box() (rows, cols int) {
	switch len(s.Grid) {
	case 4:
		return 2, 2
	case 6:
		return 2, 3
	case 9:
		return 3, 3
	}
	return 0, 0
}

// Form implements Board.
func (s *Sudoku) Form() Form {
	n := len(s.Grid)
	return Form{Rows: n, Cols: n, Min: 1, Max: n}
}

// Validate accepts a square of 4, 6 or 9 cells a side.
func (s *Sudoku) Validate() error {
	if err := validateSquare(GameSudoku, s.Grid, maxSudokuSize); err != nil {
		return err
	}
	if height, _ := s.Box(); height == 0 {
		return fmt.Errorf("the board is %dx%[1]d, but a Sudoku is 4x4, 6x6 or 9x9", len(s.Grid))
	}
	return validateNumbers(s.Grid, len(s.Grid))
}

// Text implements Puzzle.
func (s *Sudoku) Text() string { return gridText(GameSudoku, numberCells(s.Grid, ".")) }

// MarshalJSON adds the game's name to the fields.
func (s *Sudoku) MarshalJSON() ([]byte, error) { return marshalPuzzle(GameSudoku, *s) }

// Contradiction finds a digit given twice in a row, column or box.
func (s *Sudoku) Contradiction() error { return s.checkRepeats(s.Grid) }

// Check implements Board.
func (s *Sudoku) Check(answer [][]int) error {
	if err := s.Form().Check(answer); err != nil {
		return err
	}
	for cell, given := range cellsOf(s.Grid) {
		if got := answer[cell.Row][cell.Col]; given != 0 && got != given {
			return violation("given", []Cell{cell}, "%v is a given %d, but the answer has %d", cell, given, got)
		}
	}
	return s.checkRepeats(answer)
}

func (s *Sudoku) checkRepeats(grid [][]int) error {
	n := len(grid)
	units := linesOf(n)
	height, width := s.Box()
	for i := range n {
		units = append(units, unit{"box", i, Cell{i / height * height, i % height * width}, height, width})
	}
	for _, u := range units {
		var seenAt [maxSudokuSize + 1]int // place in the unit, plus one
		for i := range n {
			cell := u.cell(i)
			digit := grid[cell.Row][cell.Col]
			if digit != 0 && seenAt[digit] != 0 {
				first := u.cell(seenAt[digit] - 1)
				return violation(u.kind, []Cell{first, cell}, "two %ds in %v, at %v and %v", digit, u, first, cell)
			}
			seenAt[digit] = i + 1
		}
	}
	return nil
}

func (*Sudoku) textForm() text.Form {
	box := func(size int) (rows, cols int) { return (&Sudoku{Grid: make([][]int, size)}).Box() }
	return text.Form{AnyLabels: true, Box: box, BracketsGivens: true}
}

func (*Sudoku) fromCells(cells [][]string) (Puzzle, error) {
	if len(cells) > 1 && slices.Contains([]int{4 * 4, 6 * 6, 9 * 9}, len(cells[0])) && len(cells) != len(cells[0]) {
		return nil, errors.New(`each line is a whole Sudoku, but a text holds one; write each as a JSON line, {"grid": "530070..."}`)
	}
	read := readSudokuCell
	// Colours or pictures, with no digit among them, count from 1 as they appear.
	if !slices.ContainsFunc(slices.Concat(cells...), func(cell string) bool { digit, _ := read(cell); return digit != 0 }) {
		var symbols []string
		// Beside other marks for an empty cell, an x is one more symbol.
		isEmpty := func(cell string) bool { _, empty := readSudokuCell(cell); return empty }
		if slices.ContainsFunc(slices.Concat(cells...), text.IsEmptyCell) {
			isEmpty = text.IsEmptyCell
		}
		read = func(cell string) (int, bool) {
			if !isEmpty(cell) && !slices.Contains(symbols, cell) {
				symbols = append(symbols, cell)
			}
			return slices.Index(symbols, cell) + 1, true
		}
	}
	grid, err := text.ReadCells(cells, read, "write a digit, or . for an empty cell")
	return &Sudoku{Grid: grid}, err
}

// readSudokuCell takes 1 as "1", "a" or "one".
func readSudokuCell(cell string) (int, bool) {
	names := [...]string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}
	for i, name := range names {
		if cell == name || cell == string(rune('1'+i)) || cell == string(rune('a'+i)) {
			return i + 1, true
		}
	}
	return 0, text.IsEmptyCell(cell) || cell == "x" || cell == "?" || cell == "zero"
}
