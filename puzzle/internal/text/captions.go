package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxCaptionLines is the most that may stand above and below a grid.
const maxCaptionLines = 20

// withoutCaptions drops a title, a header of column names and a footnote.
func withoutCaptions(form Form, rows []row) []row {
	for i := 0; i < maxCaptionLines && len(rows) > 1; i++ {
		last := len(rows) - 1
		footnote := isCaption(form, rows[last], rows[:last])
		// A footnote of another width goes first, or it would count as a row.
		switch plainly := footnote && len(rows[last].cells) != commonWidth(rows); {
		case !plainly && isCaption(form, rows[0], rows[1:]):
			rows = withoutBlanksUnderTitle(form, rows[1:])
		case footnote:
			rows = rows[:last]
		default:
			return rows
		}
	}
	return rows
}

// withoutBlanksUnderTitle drops the empty rows under a title that a square has no room for.
func withoutBlanksUnderTitle(form Form, rows []row) []row {
	width := max(commonWidth(rows), 1)
	spare := len(rows) - width
	isFilled := func(r row) bool { return countFilled(r.cells) > 0 }
	// If the last row is empty or a footnote, it may be the spare one.
	if last := rows[len(rows)-1]; spare > 0 && !slices.ContainsFunc(rows[:spare], isFilled) &&
		isFilled(last) && !isCaption(form, last, rows[:len(rows)-1]) {
		return rows[spare:]
	}
	return rows
}

// isCaption reports whether an outer line is no part of the grid. A mistyped
// row must not pass for one, so its cells have to be unlike the others'.
func isCaption(form Form, line row, others []row) bool {
	width := commonWidth(others)
	if len(line.cells) == width && len(others) < width {
		return false // a square needs it
	}
	if len(others) == width && startsWithWord(line.Text) && !slices.ContainsFunc(others, func(r row) bool { return strings.ContainsFunc(r.Text, isWordMark) }) {
		return true
	}
	besideSquare := len(others) == width && distance(len(line.cells), width) > 1
	isHeader := len(others) == width && len(line.cells) == width && countsUp(line.cells)
	if !form.AnyLabels {
		if (isHeader && width >= fewestLabels) || (besideSquare && statesSize(line.cells, width)) {
			return true
		}
		unreadable := func(cell string) bool { return !form.IsCell(cell) }
		return isTitleInLetters(line, others) || isMostly(line.cells, unreadable) ||
			(besideSquare && slices.ContainsFunc(line.cells, unreadable))
	}
	if besideSquare || isHeader {
		return true
	}
	if len(line.cells) == width && (repeatsLabels(line.cells) || isNumbersOrSymbols(line.cells)) {
		return false // its regions or digits happen to be in no other row
	}
	seen := map[string]bool{}
	for _, r := range others {
		for _, cell := range r.cells {
			seen[cell] = true
		}
	}
	return isMostly(line.cells, func(cell string) bool { return !seen[cell] })
}

// isMostly reports whether most of the cells that aren't empty pass the test.
func isMostly(cells []string, test func(string) bool) bool {
	passed := 0
	for _, cell := range cells {
		if cell != "" && test(cell) {
			passed++
		}
	}
	return 2*passed > countFilled(cells)
}

func countFilled(cells []string) int {
	count := 0
	for _, cell := range cells {
		if strings.TrimSpace(cell) != "" {
			count++
		}
	}
	return count
}

// repeatsLabels reports cells that hold a few letters, numbers, words or emoji,
// as a row of regions does and prose doesn't.
func repeatsLabels(cells []string) bool {
	labels := slices.Compact(slices.Sorted(slices.Values(cells)))
	isLabel := func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit, unicode.So) }
	return 2*len(labels) <= max(len(cells), 2) &&
		!slices.ContainsFunc(labels, func(label string) bool { return !strings.ContainsFunc(label, isLabel) })
}

// startsWithWord reports a line that starts as "Day 100" or "#412" does.
func startsWithWord(line string) bool {
	start := strings.TrimSuffix(line, strings.TrimLeftFunc(line, isWordMark))
	return start == "#" || len(start) > 1
}

func isWordMark(r rune) bool { return unicode.IsLetter(r) || r == '#' }

// isNumbersOrSymbols reports a line of numbers, or of single symbols with gaps between.
func isNumbersOrSymbols(cells []string) bool {
	sparse := slices.Contains(cells, "")
	return slices.ContainsFunc(cells, func(cell string) bool { return isNumber(cell) || (sparse && cell != "") }) &&
		!slices.ContainsFunc(cells, func(cell string) bool {
			return !isNumber(cell) && !IsEmptyCell(cell) && (!sparse || utf8.RuneCountInString(cell) > 1)
		})
}

// isTitleInLetters reports a title that was cut into letters, as Wend's rows are. Its
// small letters, beside rows of capitals, give it away.
func isTitleInLetters(line row, others []row) bool {
	hasLower := func(r row) bool { return strings.ContainsFunc(r.Text, unicode.IsLower) }
	capitals := slices.DeleteFunc(slices.Clone(others), func(r row) bool { return hasLower(r) || !strings.ContainsFunc(r.Text, unicode.IsUpper) })
	return hasLower(line) && 2*len(capitals) > len(others) && len(line.cells) > len(SplitWords(line.Text)) &&
		(distance(len(line.cells), commonWidth(others)) > 1 || len(capitals) == commonWidth(others))
}
