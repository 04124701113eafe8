package text

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"agentsolve/internal/plain"
)

// A row is a line cut into cells.
type row struct {
	Line
	typed []string
	cells []string // typed, in lower case
}

func newRow(line Line, typed []string) row { return row{line, typed, lowerRow(typed)} }

func holdsLine(rows []row, line Line) bool {
	return slices.ContainsFunc(rows, func(r row) bool { return r.Number == line.Number })
}

// A layout is one way of seeing a board in a text.
type layout struct {
	rows []row
	// drawn holds the pairs of cells that have a mark between them.
	drawn map[Mark][]Pair
	// notes are the rest of the text.
	notes []note
}

// A reading is the work on one text, once its comments and fields have been taken out.
type reading[B any] struct {
	form     Form
	lists    lists
	lines    []Line
	comments []note
	finish   Builder[B]
}

func newReading[B any](form Form, lines []Line, build Builder[B]) (*reading[B], error) {
	r := &reading[B]{form: form, finish: build}
	lines = slices.DeleteFunc(slices.Clone(lines), func(line Line) bool {
		if isComment(line.Text) {
			r.comments = append(r.comments, note{Line: line})
		}
		return isComment(line.Text)
	})
	var err error
	r.lists, r.lines, err = takeLists(form, lines)
	return r, err
}

// ReadGrid returns the board of the first way of cutting the lines that build
// accepts. If there is none, it returns the error of the likeliest way.
func ReadGrid[B any](form Form, lines []Line, build Builder[B]) (none B, err error) {
	r, err := newReading(form, lines, build)
	if err != nil {
		return none, err
	}
	if f := findFrame(r.lines); f != nil && !f.isTable() {
		l, err := f.layout(form, r.lists.fields)
		if err != nil {
			return none, err
		}
		return r.build(l)
	}
	if err := checkStrayPairs(form, r.lines); err != nil {
		return none, err
	}
	board, err := r.readCut()
	if _, isNote := errors.AsType[*NoteError](err); err == nil || isNote || !holdsMarks(form, r.lines) {
		return board, err
	}
	l, err := markedLayout(form, r.lines)
	if err != nil {
		return none, err
	}
	return r.build(l)
}

// ReadPlainGrid is ReadGrid for lines that are all fields, or rows of cells
// parted by spaces. It looks for no labels and no captions.
func ReadPlainGrid[B any](form Form, lines []Line, build Builder[B]) (none B, err error) {
	r, err := newReading(form, lines, build)
	if err != nil {
		return none, err
	}
	var l layout
	for _, line := range r.lines {
		l.rows = append(l.rows, newRow(line, SplitWords(line.Text)))
	}
	r.lines = nil // so that no first column passes for labels
	return r.build(l)
}

// readCut reads a grid that has no marks between its cells.
func (r *reading[B]) readCut() (none B, err error) {
	all, around := unwrapArray(r.lines)
	all = withoutGridName(r.form, all)
	lines := all
	if len(lines) > 0 && r.form.IsTitle(lines[0].Text) {
		around, all, lines = append(around, note{Line: lines[0]}), lines[1:], lines[1:]
	}
	lines = unfoldRows(lines)
	cuts := cutsOf(r.form, lines)
	if len(cuts) == 0 {
		return none, errors.New("the text holds no grid")
	}
	if line := doubtfulHeader(cuts); line != 0 {
		return none, fmt.Errorf("line %d could name the columns or be a row; remove it, or remove the blank rows", line)
	}
	var firstErr error
	for _, rows := range cuts {
		board, err := r.build(layout{rows: rows, notes: slices.Concat(around, leftOut(rows, lines))})
		if _, isNote := errors.AsType[*NoteError](err); isNote {
			return none, err
		}
		if err == nil {
			err = checkDrawnLines(r.form, rows, all)
		}
		if err == nil {
			return board, nil
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return none, firstErr
}

// leftOut returns the lines that are not among the rows. An array's rows may share
// a line, so those are told apart by their text.
func leftOut(rows []row, lines []Line) []note {
	var notes []note
	for i, line := range lines {
		shared := (i > 0 && lines[i-1].Number == line.Number) || (i+1 < len(lines) && lines[i+1].Number == line.Number)
		if !holdsLine(rows, line) || (shared && !slices.ContainsFunc(rows, func(r row) bool { return strings.HasSuffix(line.Text, r.Text) })) {
			notes = append(notes, note{Line: line})
		}
	}
	return notes
}

// build makes the board of a layout, if nothing that matters is left out of it.
func (r *reading[B]) build(l layout) (none B, err error) {
	cells, err := r.cellsOf(l.rows)
	if err != nil {
		return none, err
	}
	if r.lists.lettered != 0 && countsFromElsewhere(l.rows, r.lines) {
		return none, fmt.Errorf("line %d: a name such as B1 means column B and row 1 from the top, but the rows are labelled otherwise; write r1c2", r.lists.lettered)
	}
	pairs := maps.Clone(r.lists.pairs)
	for mark, drawn := range l.drawn {
		pairs[mark] = slices.Concat(pairs[mark], drawn)
	}
	board, err := r.finish(Grid{cells, r.lists.fields, pairs})
	if err != nil {
		return none, withLine(err, l.rows)
	}
	around := Surroundings{Form: r.form, Rows: len(cells), Cols: commonWidth(l.rows), HasPairs: len(pairs) > 0}
	for _, n := range slices.Concat(l.notes, r.comments) {
		if err := around.check(n); err != nil {
			return none, err
		}
	}
	return board, nil
}

func (r *reading[B]) cellsOf(rows []row) ([][]string, error) {
	width := commonWidth(rows)
	cells := make([][]string, len(rows))
	for i, row := range rows {
		if len(row.cells) != width {
			return nil, fmt.Errorf("line %d has %s, but most rows have %d", row.Number, plain.Count(len(row.cells), "cell"), width)
		}
		if len(rows) > width && countFilled(row.cells) == 0 {
			return nil, fmt.Errorf("line %d could be a row of empty cells or a blank line; write . in its cells, or remove it", row.Number)
		}
		if name := r.lists.fields.between(rows[0].Number, row.Number); name != "" {
			return nil, fmt.Errorf("line %d could be a row or belong to %q; keep the grid's rows together, and put each list on one line", row.Number, name)
		}
		cells[i] = row.typed
	}
	return cells, nil
}
