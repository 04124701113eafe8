package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/plain"
)

// gridForm is the part of reading a typed grid that differs by game. The
// receivers are blank puzzles.
type gridForm interface {
	Board
	// fromCells builds a board from cleaned cells. A bad one is a *cellError.
	fromCells(cells [][]string) (Puzzle, error)
}

// A cellError is a cell that its game has no meaning for.
type cellError struct {
	cell       Cell
	text, cure string
}

func (e *cellError) Error() string {
	return fmt.Sprintf("can't read %s at %v; %s", quote(e.text), e.cell, e.cure)
}

// readCells converts each cell, and gives the cure for the first that fails.
func readCells[T any](cells [][]string, read func(string) (T, bool), cure string) ([][]T, error) {
	grid := make([][]T, len(cells))
	for r, row := range cells {
		grid[r] = make([]T, len(row))
		for c, text := range row {
			var ok bool
			if grid[r][c], ok = read(text); !ok {
				return nil, &cellError{Cell{r, c}, text, cure}
			}
		}
	}
	return grid, nil
}

// readSymbols is readCells for a grid of strings.
func readSymbols(cells [][]string, read func(string) (byte, bool), cure string) ([]string, error) {
	symbols, err := readCells(cells, read, cure)
	grid := make([]string, len(symbols))
	for r, row := range symbols {
		grid[r] = string(row)
	}
	return grid, err
}

// isEmptyCell reports the ways in which people write a cell with nothing in it.
func isEmptyCell(cell string) bool {
	return slices.Contains([]string{
		"", ".", "0", "_", "-", "*", "·", "•", "–", "—", "□", "⬜", "⬛", "none", "null", "nan", "empty",
		"..", "__", "--", // to line up with numbers of two digits
	}, cell)
}

// A row is a line cut into cells.
type row struct {
	textLine
	cells []string
}

// parseGrid reads a board from its text form.
func parseGrid(form gridForm, lines []textLine, finish func(Puzzle) (Puzzle, error)) (Puzzle, error) {
	var names []string
	if extra, ok := form.(withFields); ok {
		names = extra.fieldNames()
	}
	found, lines, err := takeFields(lines, names)
	if err != nil {
		return nil, err
	}
	if p, ok := readPrinted(form, lines, found); ok {
		return finish(p)
	}
	paired, hasPairs := form.(withPairs)
	if hasPairs {
		if err := checkStrayPairs(paired, lines); err != nil {
			return nil, err
		}
	}
	if lines = unwrapArray(lines); len(lines) > 0 && gameInTitle(lines[0].text) != "" {
		lines = lines[1:]
	}
	lines = unfoldRows(withoutGridName(lines))
	cuts := cutsOf(form, lines)
	if len(cuts) == 0 {
		return nil, errors.New("the text holds no grid")
	}
	if line := doubtfulHeader(cuts); line != 0 {
		return nil, fmt.Errorf("line %d could name the columns or be a row; remove it, or remove the blank rows", line)
	}
	var firstErr error
	for _, rows := range cuts {
		p, err := buildBoard(form, rows, found)
		if err == nil && hasPairs {
			err = checkDrawnPairs(paired, rows, lines)
		}
		if err == nil {
			if p, err = finish(p); err == nil {
				return p, nil
			}
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return nil, firstErr
}

// readPrinted reads a grid that is just as Text prints it. That has no labels,
// even where a row or a column happens to count up.
func readPrinted(form gridForm, lines []textLine, found fields) (Puzzle, bool) {
	if len(lines) < 2 || lines[0].text != string(form.Game()) {
		return nil, false
	}
	rows := make([]row, len(lines)-1)
	for i, line := range lines[1:] {
		rows[i] = row{line, splitWords(line.text)}
	}
	p, err := buildBoard(form, rows, found)
	if err != nil {
		return nil, false
	}
	if Normalize(p); p.Validate() != nil {
		return nil, false
	}
	printed := strings.Split(p.Text(), "\n")[:len(lines)]
	return p, slices.EqualFunc(lines, printed, func(line textLine, text string) bool { return line.text == strings.TrimSpace(text) })
}

func buildBoard(form gridForm, rows []row, found fields) (Puzzle, error) {
	width := commonWidth(rows)
	cells := make([][]string, len(rows))
	for i, r := range rows {
		if len(r.cells) != width {
			return nil, fmt.Errorf("line %d has %s, but most rows have %d", r.number, plain.Count(len(r.cells), "cell"), width)
		}
		if len(rows) > width && countFilled(r.cells) == 0 {
			return nil, fmt.Errorf("line %d could be a row of empty cells or a blank line; write . in its cells, or remove it", r.number)
		}
		if name := found.between(rows[0].number, r.number); name != "" {
			return nil, fmt.Errorf("line %d could be a row or belong to %q; keep the grid's rows together, and put each list on one line", r.number, name)
		}
		cells[i] = r.cells
	}
	p, err := form.fromCells(cells)
	if bad := (*cellError)(nil); errors.As(err, &bad) {
		return nil, fmt.Errorf("line %d: %w", rows[bad.cell.Row].number, err)
	}
	if extra, ok := p.(withFields); ok && err == nil {
		err = extra.setFields(found)
	}
	return p, err
}
