package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// This file reads grids with signs or walls typed between the cells:
//
//	S = .   .        1 . | .
//	    x              -
//	.   .   M        . .   2

// A token is a cell or a mark, and the columns of the screen that it covers.
type token struct {
	text     string
	mark     Mark // 0 for a cell
	from, to int
}

func (t token) overlaps(other token) bool { return t.from < other.to && other.from < t.to }

// isAlongRow reports a stroke that runs between two rows.
func isAlongRow(r rune) bool { return strings.ContainsRune("-_=—–─━═", r) }

// holdsMarks reports whether some line has signs or walls among its cells, or
// between its neighbours' cells.
func holdsMarks(form Form, lines []Line) bool {
	if len(form.Pairs) == 0 {
		return false
	}
	for _, line := range lines {
		tokens := tokensOf(form, line, false)
		cells := cellsAmong(tokens)
		isTable := form.has(Border) && len(tokens) >= 2*len(cells)-1 && len(cells) > 2
		if isEdgeLine(form, line) || (len(cells) < len(tokens) && !isTable && isRowOf(form, cells[min(1, len(cells)):])) {
			return true
		}
	}
	return false
}

// isEdgeLine reports a line that holds only marks for the rows above and below.
// Dashes are those only if there are gaps among them, for they may be empty cells too.
func isEdgeLine(form Form, line Line) bool {
	isMark := func(r rune) bool { return signOf(string(r)) != 0 }
	if form.has(Border) {
		isMark = isAlongRow
	}
	return strings.ContainsFunc(line.Text, isMark) &&
		strings.TrimFunc(line.Text, func(r rune) bool { return isMark(r) || unicode.IsSpace(r) || r == '+' }) == ""
}

func isRowOf(form Form, cells []token) bool {
	return len(cells) > 0 && !slices.ContainsFunc(cells, func(t token) bool { return !form.IsCell(strings.ToLower(t.text)) })
}

// withoutRowNumber drops a row's number from its start, if it could be no cell.
func withoutRowNumber(form Form, tokens []token, number int) []token {
	if len(tokens) > 2 && tokens[0].text == strconv.Itoa(number) && !form.IsCell(tokens[0].text) {
		return tokens[1:]
	}
	return tokens
}

func cellsAmong(tokens []token) []token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.mark != 0 })
}

// tokensOf cuts a line into characters, but keeps a number or a stroke whole.
func tokensOf(form Form, line Line, betweenRows bool) []token {
	const tabStop = 8
	var tokens []token
	column := line.indent
	for rest, state := line.Text, -1; rest != ""; {
		var t token
		var width int
		t.text, rest, width, state = uniseg.FirstGraphemeClusterInString(rest, state)
		if t.text == "\t" {
			width = tabStop - column%tabStop
		}
		t.from, t.to, column = column, column+width, column+width
		switch first := []rune(t.text)[0]; {
		case unicode.IsSpace(first) || (betweenRows && first == '+'):
			continue
		case form.has(Border) && (isBar(first) || (betweenRows && isAlongRow(first))):
			t.mark = Border
		case form.has(Equals):
			t.mark = signOf(t.text)
		}
		if last := len(tokens) - 1; last >= 0 && tokens[last].to == t.from &&
			((t.mark == Border && tokens[last].mark == Border) || isNumber(tokens[last].text+t.text) && isNumber(tokens[last].text)) {
			tokens[last].text, tokens[last].to = tokens[last].text+t.text, t.to
			continue
		}
		tokens = append(tokens, t)
	}
	return tokens
}

// markedLayout reads the rows that have marks between their cells. A mark between two
// rows has to stand under one cell and over the next.
func markedLayout(form Form, lines []Line) (layout, error) {
	l := layout{drawn: map[Mark][]Pair{}}
	var above []token
	var edges []Line // since the row above
	for _, line := range lines {
		tokens := withoutRowNumber(form, tokensOf(form, line, false), len(l.rows)+1)
		cells := cellsAmong(tokens)
		if isEdgeLine(form, line) {
			edges = append(edges, line)
			continue
		}
		if !isRowOf(form, cells) {
			l.notes = append(l.notes, note{Line: line})
			continue
		}
		if err := l.addEdges(form, edges, above, cells); err != nil {
			return l, err
		}
		if err := l.addRow(form, line, tokens); err != nil {
			return l, err
		}
		above, edges = cells, nil
	}
	if len(l.rows) == 0 {
		return l, misplaced(form, lines[0])
	}
	for _, n := range l.notes {
		if n.Number > l.rows[0].Number && n.Number < l.rows[len(l.rows)-1].Number {
			return l, fmt.Errorf("line %d: can't read %s as a row, or as marks between two rows; %s", n.Number, Quote(n.Text), pairsCure(form))
		}
	}
	return l, l.addEdges(form, edges, above, nil)
}

func misplaced(form Form, line Line) error {
	return fmt.Errorf("line %d: can't tell which cells a mark stands between; line the marks up with the cells, or %s", line.Number, pairsCure(form))
}

// addRow adds a row's cells and the marks between them. Bars at its ends are a frame.
func (l *layout) addRow(form Form, line Line, tokens []token) error {
	var cells []string
	for i, t := range tokens {
		atEnd := i == 0 || i == len(tokens)-1
		switch r, c := len(l.rows), len(cells); {
		case t.mark == 0:
			cells = append(cells, CleanCell(t.text))
		case atEnd && t.mark == Border:
		case atEnd || tokens[i-1].mark != 0:
			return misplaced(form, line)
		default:
			l.drawn[t.mark] = append(l.drawn[t.mark], Pair{{r, c - 1}, {r, c}})
		}
	}
	l.rows = append(l.rows, newRow(line, cells))
	return nil
}

// addEdges adds the marks between the last row and the next. Either may be missing,
// where an unbroken line is a frame.
func (l *layout) addEdges(form Form, edges []Line, above, below []token) error {
	for i, line := range edges {
		if (above == nil || below == nil) && isUnbroken(line.Text, len(above)+len(below)) {
			continue
		}
		isDash := func(t token) bool { return strings.ContainsFunc(t.text, isAlongRow) }
		if i > 0 || (form.has(Border) && slices.ContainsFunc(slices.Concat(above, below), isDash)) {
			return misplaced(form, line)
		}
		for _, t := range tokensOf(form, line, true) {
			columns := overlapped(t, above)
			if len(columns) == 0 || !slices.Equal(columns, overlapped(t, below)) {
				return misplaced(form, line)
			}
			for _, c := range columns {
				l.drawn[t.mark] = append(l.drawn[t.mark], Pair{{len(l.rows) - 1, c}, {len(l.rows), c}})
			}
		}
	}
	return nil
}

// overlapped returns the places of the cells that a mark lines up with.
func overlapped(mark token, cells []token) []int {
	var places []int
	for c, cell := range cells {
		if cell.overlaps(mark) {
			places = append(places, c)
		}
	}
	return places
}
