package render

import (
	"fmt"
	"strconv"
	"unicode/utf8"

	"agentsolve/internal/palette"
	"agentsolve/internal/render/art"
	"agentsolve/puzzle"
)

const (
	// terminalWidth is the narrowest terminal that a board must fit.
	terminalWidth = 80
	// usualCell is the width of a cell's inside. With its edges a cell is then
	// four characters by two, which is square in most fonts.
	usualCell = 3
	// rowNumberWidth is the room for a row's number, left of the board.
	rowNumberWidth = 3
)

// style is how a character is coloured. The zero style is the terminal's own.
type style struct {
	fg, bg xterm
	bold   bool
}

// glyph is one character on a sheet. The zero glyph is a space.
type glyph struct {
	char  rune
	style style
}

// sheet is a board laid out in characters. Cells are on the odd lines; the even
// lines, and a column between every two cells, are for their edges.
type sheet struct {
	art.Grid
	cellWidth int
	lines     [][]glyph // the board's, then any notes
	outside   outside
}

// newSheet returns a blank sheet, its cells one narrower than asked if need be.
func newSheet(grid art.Grid, cellWidth int) *sheet {
	if rowNumberWidth+grid.Cols*(cellWidth+1)+1 > terminalWidth {
		cellWidth--
	}
	width, height := grid.Cols*(cellWidth+1)+1, 2*grid.Rows+1
	glyphs := make([]glyph, width*height)
	s := &sheet{Grid: grid, cellWidth: cellWidth, lines: make([][]glyph, height)}
	for y := range s.lines {
		s.lines[y] = glyphs[y*width : (y+1)*width]
	}
	return s
}

// corner returns the position of the top left corner of a cell.
func (s *sheet) corner(cell puzzle.Cell) (x, y int) {
	return cell.Col * (s.cellWidth + 1), 2 * cell.Row
}

// middle returns the position of the middle of a cell.
func (s *sheet) middle(cell puzzle.Cell) (x, y int) {
	x, y = s.corner(cell)
	return x + (s.cellWidth+1)/2, y + 1
}

// fill sets a run of characters in a line.
func (s *sheet) fill(x, y, length int, g glyph) {
	for i := range length {
		s.lines[y][x+i] = g
	}
}

// write centres text in a cell, over what is there. Text too long for it shows as "?".
func (s *sheet) write(cell puzzle.Cell, text string, st style) {
	length := utf8.RuneCountInString(text)
	if length > s.cellWidth {
		text, length = "?", 1
	}
	x, y := s.corner(cell)
	x += 1 + (s.cellWidth-length)/2
	for _, char := range text {
		s.lines[y+1][x] = glyph{char, st}
		x++
	}
}

// tile is write on a cell that is first cleared to the style's background.
func (s *sheet) tile(cell puzzle.Cell, text string, st style) {
	x, y := s.corner(cell)
	s.fill(x+1, y+1, s.cellWidth, glyph{' ', st})
	s.write(cell, text, st)
}

// between puts a character on the edge between two cells, if both are on the board.
func (s *sheet) between(pair puzzle.Pair, g glyph) {
	if s.Contains(pair[0]) && s.Contains(pair[1]) {
		x0, y0 := s.middle(pair[0])
		x1, y1 := s.middle(pair[1])
		if x0 != x1 {
			x0, _ = s.corner(puzzle.Cell{Col: max(pair[0].Col, pair[1].Col)})
		}
		s.lines[(y0+y1)/2][x0] = g
	}
}

// flood fills a cell with a glyph, and also the edges and the corner to its
// right and below that lie between joined cells.
func (s *sheet) flood(cell puzzle.Cell, g glyph, joined func(puzzle.Cell) bool) {
	joinedAt := func(down, right int) bool {
		other := puzzle.Cell{Row: cell.Row + down, Col: cell.Col + right}
		return s.Contains(other) && joined(other)
	}
	right, below := joinedAt(0, 1), joinedAt(1, 0)
	across := right && joinedAt(1, 1)
	x, y := s.corner(cell)
	s.fill(x+1, y+1, s.cellWidth+count(right), g)
	if below {
		s.fill(x+1, y+2, s.cellWidth+count(across), g)
	}
}

// count is 1 for true and 0 for false.
func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// note adds a piece of text below the board, on a new line if the last is full.
func (s *sheet) note(text string, st style) {
	first := len(s.lines) == 2*s.Rows+1
	if first || len(s.lines[len(s.lines)-1])+utf8.RuneCountInString(text) > terminalWidth {
		s.lines = append(s.lines, nil)
	}
	last := &s.lines[len(s.lines)-1]
	for _, char := range text {
		*last = append(*last, glyph{char, st})
	}
}

// withMargins returns the sheet's lines with the clues outside its grid, or if there
// are none, with the numbers of its rows and columns.
func (s *sheet) withMargins() [][]glyph {
	if o := s.outside; s.cellWidth == 0 || len(o.top)+len(o.bottom)+len(o.left)+len(o.right) > 0 {
		return s.withOutside()
	}
	number := func(width, n int) []glyph {
		text := glyphs(fmt.Sprintf("%*d", width, n))
		for i := range text {
			text[i].style.fg = xtermGrey
		}
		return text
	}
	header := make([]glyph, rowNumberWidth-(s.cellWidth-1)/2)
	for col := range s.Cols {
		header = append(header, number(s.cellWidth+1, col+1)...)
	}
	lines := [][]glyph{header}
	for y, line := range s.lines[:2*s.Rows+1] {
		left := make([]glyph, rowNumberWidth)
		if y%2 == 1 {
			copy(left, number(rowNumberWidth-1, y/2+1))
		}
		lines = append(lines, append(left, line...))
	}
	return append(lines, s.lines[2*s.Rows+1:]...)
}

// bytes returns the sheet as UTF-8. No line ends in a space or with a style set.
func (s *sheet) bytes(colour bool) []byte {
	const bytesPerGlyph = 6 // a box-drawing character and its share of escapes
	out := make([]byte, 0, len(s.lines)*len(s.lines[0])*bytesPerGlyph)
	for _, line := range s.withMargins() {
		var current style
		for _, g := range trimmed(line, colour) {
			if colour && g.style != current {
				out, current = g.style.appendEscape(out), g.style
			}
			out = utf8.AppendRune(out, max(g.char, ' '))
		}
		if current != (style{}) {
			out = style{}.appendEscape(out)
		}
		out = append(out, '\n')
	}
	return out
}

// trimmed returns line without the invisible glyphs at its end.
func trimmed(line []glyph, colour bool) []glyph {
	for len(line) > 0 {
		if last := line[len(line)-1]; last.char > ' ' || colour && last.style.bg != 0 {
			break
		}
		line = line[:len(line)-1]
	}
	return line
}

// appendEscape adds the sequence that sets the style, whatever was set before.
func (st style) appendEscape(out []byte) []byte {
	out = append(out, "\x1b[0"...)
	if st.bold {
		out = append(out, ";1"...)
	}
	if st.fg != 0 {
		out = strconv.AppendInt(append(out, ";38;5;"...), int64(st.fg), 10)
	}
	if st.bg != 0 {
		out = strconv.AppendInt(append(out, ";48;5;"...), int64(st.bg), 10)
	}
	return append(out, 'm')
}

// onPastel returns black on the pastel of an index.
func onPastel(index int) style {
	return style{fg: xtermBlack, bg: nearestXterm(palette.Pastel(index), nil)}
}

// given brackets a clue when no colour tells it from the answer.
func given(text string, colour bool) string {
	if colour {
		return text
	}
	return "[" + text + "]"
}
