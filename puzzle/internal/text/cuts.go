package text

import (
	"slices"
	"unicode"
)

// cutsOf returns each way of cutting the lines into rows of cells, the nearest
// to a square first.
func cutsOf(form Form, lines []Line) [][]row {
	// A line such as ",,,," or "------" is a row of empty cells, or else no row.
	undrawn := slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return isDrawnLine(l.Text) })
	var cuts, unmarked [][]row
	for _, kept := range [][]Line{lines, undrawn} {
		leftOut := len(kept) < len(lines)
		bare, sure := withoutRowLabels(kept)
		if sure {
			kept = bare
		} else if bare != nil {
			unmarked = append(unmarked, cutEachWay(form, bare, leftOut)...)
		}
		cuts = append(cuts, cutEachWay(form, kept, leftOut)...)
	}
	// A first column that could be labels is one, if only the rest is square.
	unmarked = slices.DeleteFunc(unmarked, func(rows []row) bool { return !isFullSquare(rows) })
	isRival := func(rows []row) bool { return isFullSquare(rows) && len(rows) >= len(unmarked[0]) }
	if len(unmarked) > 0 && !slices.ContainsFunc(cuts, isRival) {
		return unmarked
	}
	slices.SortStableFunc(cuts, func(a, b []row) int { return distanceFromSquare(a) - distanceFromSquare(b) })
	return cuts
}

func cutEachWay(form Form, lines []Line, leftOut bool) [][]row {
	var cuts [][]row
	for _, s := range splittersFor(lines, leftOut) {
		if rows := cutRows(form, lines, s); isPlausible(form, rows, len(lines)) && (!s.needsSquare || distanceFromSquare(rows) == 0) {
			cuts = append(cuts, rows)
		}
	}
	return cuts
}

// distanceFromSquare is how far the rows are from a square.
func distanceFromSquare(rows []row) int { return distance(len(rows), commonWidth(rows)) }

// isFullSquare reports a square with no ragged row.
func isFullSquare(rows []row) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != len(rows) })
}

// isPlausible rejects a cut that makes a grid of prose: one that leaves out most
// lines, or takes whole rows for single cells.
func isPlausible(form Form, rows []row, lines int) bool {
	const (
		mostCaptions = 3 // beside a grid of fewer rows
		longestCell  = len("12t")
	)
	if len(rows) == 0 || lines-len(rows) > max(len(rows), mostCaptions) {
		return false
	}
	isCell := func(text string) bool {
		return len(text) <= 1 || (len(text) <= longestCell && unicode.IsDigit(rune(text[0])) && !form.AnyLabels)
	}
	return commonWidth(rows) > 1 ||
		(len(rows) == lines && !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != 1 || !isCell(r.cells[0]) }))
}

// cutRows cuts the lines into cells, and drops what stands around the grid.
func cutRows(form Form, lines []Line, s splitter) []row {
	rows := make([]row, len(lines))
	for i, line := range lines {
		rows[i] = newRow(line, s.split(line.Text))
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
	for cells := range slices.Chunk(line.typed, n) {
		rows = append(rows, newRow(line.Line, cells))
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

// doubtfulHeader returns the number of a line such as "1,2,3,4" that the best cut
// takes for a header, and another for a row in place of a blank one; or 0.
func doubtfulHeader(cuts [][]row) int {
	best := cuts[0]
	for _, rows := range cuts[1:] {
		if first := rows[0]; len(rows) == len(best) && isFullSquare(rows) &&
			first.Number < best[0].Number && first.cells[0] == "1" && countsUp(first.cells) {
			return first.Number
		}
	}
	return 0
}
