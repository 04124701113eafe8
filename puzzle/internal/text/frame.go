package text

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A frame is a board drawn as a terminal shows it: cells of one width on every other
// line, with their edges between. Labels may stand before the lines.
//
//	╭───────┬───╮     +---+---+
//	│[S]= M │ · │     | 1   . |
//	│ × ·   ╰───┤     +---+   +
type frame struct {
	lines  []Line
	chars  [][]rune // of each line, from the frame's left side to its right
	around []note
	// pitch is the number of characters from one cell to the next.
	pitch, rows, cols int
}

func isBoxDrawing(r rune) bool { return r >= '─' && r <= '╿' }

func isJunction(r rune) bool { return r == '+' || (isBoxDrawing(r) && !isBar(r) && !isAlongRow(r)) }

// isFrameEnd reports a line that could be the top or the bottom of a frame.
func isFrameEnd(line Line) bool {
	chars := []rune(line.Text)
	return len(chars) > 2 && isJunction(chars[0]) && isJunction(chars[len(chars)-1]) &&
		!slices.ContainsFunc(chars, func(r rune) bool { return !isJunction(r) && !isAlongRow(r) })
}

// findFrame returns the frame among the lines, or nil.
func findFrame(lines []Line) *frame {
	top, bottom := slices.IndexFunc(lines, isFrameEnd), len(lines)-1
	for bottom > top && !isFrameEnd(lines[bottom]) {
		bottom--
	}
	if top < 0 || bottom == top || (bottom-top)%2 != 0 {
		return nil
	}
	f := &frame{lines: lines[top : bottom+1], rows: (bottom - top) / 2}
	for _, line := range slices.Concat(lines[:top], lines[bottom+1:]) {
		f.around = append(f.around, note{Line: line})
	}
	width := len([]rune(lines[top].Text))
	for _, line := range f.lines {
		chars := []rune(strings.TrimLeft(line.Text, "0123456789 "))
		if len(chars) < width {
			return nil
		}
		f.chars = append(f.chars, chars[:width])
		if line.Text = strings.TrimSpace(string(chars[width:])); line.Text != "" && !isNumber(line.Text) {
			f.around = append(f.around, note{Line: line})
		}
	}
	if f.pitch = f.findPitch(width - 1); f.pitch == 0 {
		return nil
	}
	f.cols = (width - 1) / f.pitch
	return f
}

// findPitch returns the one pitch that fits the frame, or 0. Where several fit, that
// of a square board wins, or else the one that boards are printed with.
func (f *frame) findPitch(span int) int {
	const printed, widest = 4, 8
	var fitting []int
	for pitch := 2; pitch <= widest; pitch++ {
		if span%pitch == 0 && f.fits(pitch) {
			fitting = append(fitting, pitch)
		}
	}
	switch {
	case span%f.rows == 0 && slices.Contains(fitting, span/f.rows):
		return span / f.rows
	case len(fitting) == 1:
		return fitting[0]
	case slices.Contains(fitting, printed) && f.isPrinted():
		return printed
	}
	return 0
}

func (f *frame) isPrinted() bool { return isBoxDrawing(f.chars[0][0]) }

// answerMarks are drawn over a board's edges to show an answer, or are shading.
const answerMarks = "←↑→↓░▓"

// fits reports whether, at this pitch, corners, edges and cells each hold only what they can.
func (f *frame) fits(pitch int) bool {
	for y, chars := range f.chars {
		for x, r := range chars {
			onRule, onBar := y%2 == 0, x%pitch == 0
			isLine := isBar(r) || isAlongRow(r) || r == ' ' || r == '#' || signOf(string(r)) != 0 || strings.ContainsRune(answerMarks, r)
			switch {
			case onRule && onBar:
				isLine = isLine || isJunction(r) || r == '·'
			case onBar:
				isLine = isLine && r != '-' && r != '_' // those are empty cells
			case !onRule:
				isLine = r != '|' && r != '│' && r != '+' && r != '─'
			}
			if !isLine {
				return false
			}
		}
		for x := 1; y%2 == 1 && x < len(chars); x += pitch {
			if len(strings.Fields(cellText(chars[x:x+pitch-1]))) > 1 {
				return false
			}
		}
	}
	return true
}

// cellText returns a cell's characters, less any path that is drawn through it.
func cellText(chars []rune) string {
	return strings.TrimFunc(string(chars), func(r rune) bool { return r == ' ' || isBoxDrawing(r) })
}

// An edge is what stands between two cells.
type edge struct {
	Pair
	line int
	char rune
	// isLine says that char is a stroke along the edge, and not a sign or a path across it.
	isLine bool
}

func (f *frame) edges() []edge {
	var edges []edge
	for r := range f.rows {
		for c := range f.cols {
			x, y := c*f.pitch, 2*r+1
			if char := f.chars[y][x]; c > 0 {
				edges = append(edges, edge{Pair{{r, c - 1}, {r, c}}, f.lines[y].Number, char, isBar(char) || char == '#'})
			}
			if over := f.chars[y-1][x+1 : x+f.pitch]; r > 0 {
				char := over[max(slices.IndexFunc(over, func(r rune) bool { return r != ' ' }), 0)]
				if i := slices.IndexFunc(over, func(r rune) bool { return signOf(string(r)) != 0 }); i >= 0 {
					char = over[i]
				}
				edges = append(edges, edge{Pair{{r - 1, c}, {r, c}}, f.lines[y-1].Number, char, isAlongRow(char) || char == '#'})
			}
		}
	}
	return edges
}

func isHeavy(e edge) bool { return e.isLine && strings.ContainsRune("#=═║‖━┃", e.char) }

// isTable reports a frame with a like line between every two cells.
func (f *frame) isTable() bool {
	edges := f.edges()
	return len(edges) > 0 && !slices.ContainsFunc(edges, func(e edge) bool { return !e.isLine || isHeavy(e) != isHeavy(edges[0]) })
}

// layout reads the cells and the edges as the form has them.
func (f *frame) layout(form Form, fields Fields) (layout, error) {
	l := layout{drawn: map[Mark][]Pair{}, notes: f.around}
	edges := f.edges()
	// Among light lines everywhere, only the heavy ones count.
	ruled := !slices.ContainsFunc(edges, func(e edge) bool { return !e.isLine })
	var borders []edge
	for _, e := range edges {
		sign := signOf(string(e.char))
		switch {
		case sign != 0 && form.has(sign):
			l.drawn[sign] = append(l.drawn[sign], e.Pair)
		case e.isLine && (!ruled || isHeavy(e)):
			borders = append(borders, e)
		case sign != 0 && !e.isLine:
			return l, fmt.Errorf("line %d: this game has no sign %s between its cells", e.line, Quote(string(e.char)))
		}
	}
	cells := f.cells(form)
	switch {
	case form.has(Border):
		for _, e := range borders {
			l.drawn[Border] = append(l.drawn[Border], e.Pair)
		}
	case form.Regions:
		if err := f.labelRegions(cells, borders); err != nil {
			return l, err
		}
	case form.Box != nil:
		height, width := form.Box(f.rows)
		for _, e := range borders {
			if a, b := e.Pair[0], e.Pair[1]; height > 0 && a[0]/height == b[0]/height && a[1]/width == b[1]/width {
				return l, otherBoxes(e.line, height, width)
			}
		}
	case form.WordLengths != "" && fields[form.WordLengths] == nil:
		l.notes = takeWordLengths(l.notes, fields, form.WordLengths, f.lines[0].Number)
	}
	for r, row := range cells {
		l.rows = append(l.rows, newRow(f.lines[2*r+1], row))
	}
	return l, nil
}

// cells returns the clues in the cells, with "." for none.
func (f *frame) cells(form Form) [][]string {
	onlyBracketed := form.BracketsGivens && slices.ContainsFunc(f.chars, func(chars []rune) bool { return slices.Contains(chars, '[') })
	cells := make([][]string, f.rows)
	for r := range cells {
		for c := range f.cols {
			cell := cellText(f.chars[2*r+1][c*f.pitch+1 : (c+1)*f.pitch])
			if onlyBracketed && !strings.HasPrefix(cell, "[") {
				cell = ""
			}
			if form.Printed != nil && f.isPrinted() {
				cell = form.Printed.Replace(cell)
			}
			cells[r] = append(cells[r], cmp.Or(CleanCell(strings.Trim(cell, "[]")), "."))
		}
	}
	return cells
}

// labelRegions gives each cell that has no label that of its bordered area. An area
// with none is a region of its own.
func (f *frame) labelRegions(cells [][]string, borders []edge) error {
	isBlank := func(cell string) bool { return cell == "." || cell == "·" }
	if !slices.ContainsFunc(slices.Concat(cells...), isBlank) {
		return nil
	}
	for i, area := range f.areas(borders) {
		label := ""
		for _, at := range area {
			if cell := cells[at[0]][at[1]]; !isBlank(cell) {
				if label != "" && label != cell {
					return fmt.Errorf("line %d: %s and %s have no border between them; draw one, or give every cell a region",
						f.lines[2*at[0]+1].Number, Quote(label), Quote(cell))
				}
				label = cell
			}
		}
		for _, at := range area {
			cells[at[0]][at[1]] = cmp.Or(label, "area "+strconv.Itoa(i))
		}
	}
	return nil
}

// areas returns the groups of cells that the borders enclose.
func (f *frame) areas(borders []edge) [][][2]int {
	open := map[[2]int][][2]int{}
	for _, e := range f.edges() {
		if a, b := e.Pair[0], e.Pair[1]; !slices.Contains(borders, e) {
			open[a], open[b] = append(open[a], b), append(open[b], a)
		}
	}
	var areas [][][2]int
	seen := map[[2]int]bool{}
	for i := range f.rows * f.cols {
		var area [][2]int
		for queue := [][2]int{{i / f.cols, i % f.cols}}; len(queue) > 0; queue = queue[1:] {
			if at := queue[0]; !seen[at] {
				seen[at], area, queue = true, append(area, at), append(queue, open[at]...)
			}
		}
		if area != nil {
			areas = append(areas, area)
		}
	}
	return areas
}

var remark = lazyRegexp(`\([a-z ]*\)`)

// takeWordLengths adds to a field the lengths of the words in capitals that stand
// below a line, and returns the other notes.
func takeWordLengths(notes []note, fields Fields, name string, below int) []note {
	return slices.DeleteFunc(slices.Clone(notes), func(n note) bool {
		words := remark().ReplaceAllString(n.Text, "")
		if n.Number < below || strings.ContainsFunc(words, func(r rune) bool { return r != ' ' && !unicode.IsUpper(r) }) {
			return false
		}
		for word := range strings.FieldsSeq(words) {
			fields[name] = append(fields[name], Line{Number: n.Number, Text: strconv.Itoa(len(word))})
		}
		return true
	})
}
