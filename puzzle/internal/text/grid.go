package text

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"agentsolve/internal/plain"
)

// A Form says what the text of a game's board may hold.
type Form struct {
	// Fields name the lines that may stand beside the grid, such as "walls".
	Fields []string
	// ListsPairs says that the fields list pairs of cells: walls or signs.
	ListsPairs bool
	// AnyLabels says that the board is square, and that any text may be a cell.
	AnyLabels bool
	// IsCell reports whether the game has a meaning for a cleaned cell.
	IsCell func(cell string) bool
	// IsTitle reports whether a line names a game.
	IsTitle func(line string) bool
}

// A cellError is a cell that its game has no meaning for.
type cellError struct {
	row, col   int
	text, cure string
}

func (e *cellError) Error() string {
	return fmt.Sprintf("can't read %s at [%d,%d]; %s", Quote(e.text), e.row, e.col, e.cure)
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

// A row is a line cut into cells.
type row struct {
	Line
	cells []string
}

// A Builder makes a board of cleaned cells and the fields beside them.
type Builder[B any] func(cells [][]string, fields Fields) (B, error)

// ReadGrid returns the board of the first way of cutting the lines that build
// accepts. If there is none, it returns the error of the likeliest way.
func ReadGrid[B any](form Form, lines []Line, build Builder[B]) (none B, err error) {
	found, lines, err := TakeFields(lines, form.Fields)
	if err != nil {
		return none, err
	}
	if form.ListsPairs {
		if err := checkStrayPairs(form, lines); err != nil {
			return none, err
		}
	}
	if lines = unwrapArray(lines); len(lines) > 0 && form.IsTitle(lines[0].Text) {
		lines = lines[1:]
	}
	lines = unfoldRows(withoutGridName(lines))
	cuts := cutsOf(form, lines)
	if len(cuts) == 0 {
		return none, errors.New("the text holds no grid")
	}
	if line := doubtfulHeader(cuts); line != 0 {
		return none, fmt.Errorf("line %d could name the columns or be a row; remove it, or remove the blank rows", line)
	}
	var firstErr error
	for _, rows := range cuts {
		board, err := buildBoard(rows, found, build)
		if err == nil && form.ListsPairs {
			err = checkDrawnPairs(form, rows, lines)
		}
		if err == nil {
			return board, nil
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return none, firstErr
}

// ReadPlainGrid is ReadGrid for lines that are all fields, or rows of cells
// parted by spaces. It looks for no labels and no captions.
func ReadPlainGrid[B any](form Form, lines []Line, build Builder[B]) (none B, err error) {
	found, lines, err := TakeFields(lines, form.Fields)
	if err != nil {
		return none, err
	}
	rows := make([]row, len(lines))
	for i, line := range lines {
		rows[i] = row{line, SplitWords(line.Text)}
	}
	return buildBoard(rows, found, build)
}

func buildBoard[B any](rows []row, found Fields, build Builder[B]) (none B, err error) {
	width := commonWidth(rows)
	cells := make([][]string, len(rows))
	for i, r := range rows {
		if len(r.cells) != width {
			return none, fmt.Errorf("line %d has %s, but most rows have %d", r.Number, plain.Count(len(r.cells), "cell"), width)
		}
		if len(rows) > width && countFilled(r.cells) == 0 {
			return none, fmt.Errorf("line %d could be a row of empty cells or a blank line; write . in its cells, or remove it", r.Number)
		}
		if name := found.between(rows[0].Number, r.Number); name != "" {
			return none, fmt.Errorf("line %d could be a row or belong to %q; keep the grid's rows together, and put each list on one line", r.Number, name)
		}
		cells[i] = r.cells
	}
	board, err := build(cells, found)
	if bad, ok := errors.AsType[*cellError](err); ok {
		return none, fmt.Errorf("line %d: %w", rows[bad.row].Number, err)
	}
	return board, err
}
