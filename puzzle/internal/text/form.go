package text

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Form says what the text of a game's board may hold.
type Form struct {
	// Fields name the lines of numbers that may stand beside the grid, such as "lengths".
	Fields []string
	// Pairs are the lists of pairs of cells that the game has: walls or signs.
	Pairs []PairList
	// AnyLabels says that the board is square, and that any text may be a cell.
	AnyLabels bool
	// Regions says that a cell is the label of its region, so that borders may
	// stand in for labels.
	Regions bool
	// Box, if set, gives the size of the boxes of a board with so many rows. Lines
	// that are drawn between its cells must agree.
	Box func(rows int) (height, width int)
	// BracketsGivens says that where some cells of a framed board are in square
	// brackets, the others hold an answer and no clues.
	BracketsGivens bool
	// Printed, if set, turns the symbols of a board that was printed in a terminal
	// into those of a typed one.
	Printed *strings.Replacer
	// WordLengths names the field that a list of words under a framed board gives
	// the lengths for, if there is one.
	WordLengths string
	// IsCell reports whether the game has a meaning for a cleaned cell in lower case.
	IsCell func(cell string) bool
	// IsTitle reports whether a line names a game.
	IsTitle func(line string) bool
}

// A PairList is a field that lists pairs of cells.
type PairList struct {
	Name string
	// Mark stands between the two cells, in a list or in the grid.
	Mark Mark
}

// A Mark is what may be drawn between two cells.
type Mark rune

// The marks.
const (
	Border Mark = '|'
	Equals Mark = '='
	Cross  Mark = 'x'
)

// A Pair is two cells, each a row and a column counted from 0.
type Pair [2][2]int

// A Grid is what a text holds, before a game gives it meaning.
type Grid struct {
	// Cells are cleaned, and keep their letter case.
	Cells  [][]string
	Fields Fields
	// Pairs holds the pairs that are listed or drawn, by their mark.
	Pairs map[Mark][]Pair
}

// A Builder makes a board of a grid.
type Builder[B any] func(Grid) (B, error)

// PairNames returns the names of the form's lists of pairs.
func (f Form) PairNames() []string {
	var names []string
	for _, list := range f.Pairs {
		names = append(names, list.Name)
	}
	return names
}

func (f Form) has(mark Mark) bool {
	return slices.ContainsFunc(f.Pairs, func(list PairList) bool { return list.Mark == mark })
}

// A cellError is a cell that its game has no meaning for.
type cellError struct {
	row, col   int
	text, cure string
}

func (e *cellError) Error() string {
	return fmt.Sprintf("can't read %s at [%d,%d]; %s", Quote(e.text), e.row, e.col, e.cure)
}

// withLine adds to a cell's error the line that its row is on.
func withLine(err error, rows []row) error {
	if bad, ok := errors.AsType[*cellError](err); ok {
		return fmt.Errorf("line %d: %w", rows[bad.row].Number, err)
	}
	return err
}

// ReadCells converts each cell, and gives the cure for the first that fails.
func ReadCells[T any](cells [][]string, read func(string) (T, bool), cure string) ([][]T, error) {
	grid := make([][]T, len(cells))
	for r, row := range cells {
		grid[r] = make([]T, len(row))
		for c, text := range row {
			var ok bool
			if grid[r][c], ok = read(text); !ok {
				return nil, &cellError{r, c, text, cure}
			}
		}
	}
	return grid, nil
}

// ReadSymbols is ReadCells for a grid of strings.
func ReadSymbols(cells [][]string, read func(string) (byte, bool), cure string) ([]string, error) {
	symbols, err := ReadCells(cells, read, cure)
	grid := make([]string, len(symbols))
	for r, row := range symbols {
		grid[r] = string(row)
	}
	return grid, err
}

// IsEmptyCell reports the ways in which people write a cell with nothing in it.
func IsEmptyCell(cell string) bool {
	return slices.Contains([]string{
		"", ".", "0", "_", "-", "*", "·", "•", "–", "—", "□", "⬜", "⬛", "none", "null", "nan", "empty",
		"..", "__", "--", // to line up with numbers of two digits
	}, cell)
}

// Lower returns the cells in lower case.
func Lower(cells [][]string) [][]string {
	lower := make([][]string, len(cells))
	for r, row := range cells {
		lower[r] = lowerRow(row)
	}
	return lower
}

func lowerRow(cells []string) []string {
	lower := make([]string, len(cells))
	for c, cell := range cells {
		lower[c] = strings.ToLower(cell)
	}
	return lower
}
