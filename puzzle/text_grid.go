package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode"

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
	return slices.Contains([]string{"", ".", "0", "_", "-", "*", "·", "•", "–", "—", "□", "⬜", "⬛", "none", "null", "nan", "empty"}, cell)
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
	paired, hasPairs := form.(withPairs)
	if hasPairs {
		if err := checkStrayPairs(paired, lines); err != nil {
			return nil, err
		}
	}
	if lines = unwrapArray(lines); len(lines) > 0 && gameInTitle(lines[0].text) != "" {
		lines = lines[1:]
	}
	cuts := cutsOf(form, lines)
	if len(cuts) == 0 {
		return nil, errors.New("the text holds no grid")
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

// cutsOf returns each way of cutting the lines into rows of cells, the nearest
// to a square first.
func cutsOf(form gridForm, lines []textLine) [][]row {
	misfit := func(rows []row) int { return distance(len(rows), commonWidth(rows)) }
	// A line such as ",,,," or "------" is a row of empty cells, or else no row.
	unruled := slices.DeleteFunc(slices.Clone(lines), func(l textLine) bool { return isRule(l.text) })
	var cuts [][]row
	for _, kept := range [][]textLine{lines, unruled} {
		for _, s := range splittersFor(kept, len(kept) < len(lines)) {
			if rows := cutRows(form, kept, s); isPlausible(rows, len(kept)) && (!s.needsSquare || misfit(rows) == 0) {
				cuts = append(cuts, rows)
			}
		}
	}
	slices.SortStableFunc(cuts, func(a, b []row) int { return misfit(a) - misfit(b) })
	return cuts
}

// isPlausible rejects a cut that makes a grid of prose: one that leaves out most
// lines, or takes whole rows for single cells.
func isPlausible(rows []row, lines int) bool {
	const mostCaptions = 3 // beside a grid of fewer rows
	if len(rows) == 0 || lines-len(rows) > max(len(rows), mostCaptions) {
		return false
	}
	return commonWidth(rows) > 1 || (len(rows) == lines && !slices.ContainsFunc(rows, func(r row) bool {
		return len(r.cells) != 1 || (len(r.cells[0]) > 1 && !unicode.IsDigit(rune(r.cells[0][0])))
	}))
}

// cutRows cuts the lines into cells, and drops what stands around the grid.
func cutRows(form gridForm, lines []textLine, s splitter) []row {
	rows := make([]row, len(lines))
	for i, line := range lines {
		rows[i] = row{line, s.split(line.text)}
	}
	if rows = withoutCaptions(form, withoutLabels(rows)); len(rows) == 1 {
		return foldLine(rows[0])
	}
	return rows
}

// foldLine turns one line of n*n cells, the usual way to pass a Sudoku around,
// into n rows.
func foldLine(line row) []row {
	const smallestFolded = 4
	n := smallestFolded
	for n*n < len(line.cells) {
		n++
	}
	if n*n != len(line.cells) {
		return []row{line}
	}
	var rows []row
	for cells := range slices.Chunk(line.cells, n) {
		rows = append(rows, row{line.textLine, cells})
	}
	return rows
}

// commonWidth returns the most frequent number of cells, the larger on a tie.
func commonWidth(rows []row) int {
	counts, width := map[int]int{}, 0
	for _, r := range rows {
		n := len(r.cells)
		if counts[n]++; counts[n] > counts[width] || (counts[n] == counts[width] && n > width) {
			width = n
		}
	}
	return width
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
