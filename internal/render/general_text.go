package render

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"agentsolve/internal/plain"
	"agentsolve/internal/render/art"
	"agentsolve/puzzle"
)

func (g general) text(grid art.Grid, answer [][]int, _ bool) *sheet {
	if _, drawn := g.Board.(puzzle.Drawer); !drawn && (answer == nil || !g.answersByCell()) {
		return g.listing(answer)
	}
	d := g.drawing(answer)
	d.Marks = slices.DeleteFunc(slices.Clone(d.Marks), func(m puzzle.Mark) bool { return !grid.Contains(m.Cell) })
	s := newSheet(grid, widthFor(grid, d.Marks))
	s.dotCorners()
	s.outline(thinLines, style{}, art.Differing(d.Regions))
	s.traceAreas(d.Areas)
	traceLines(s, art.Listed(d.Lines))
	s.traceArrows(d.Arrows)
	for _, mark := range d.Marks {
		s.shadeMark(mark)
	}
	for _, mark := range d.Marks {
		s.writeMark(mark)
	}
	for _, sign := range d.Signs {
		if char, size := utf8.DecodeRuneInString(plain.Line(sign.Text)); size > 0 {
			s.between(sign.Pair, glyph{char: char})
		}
	}
	s.outside = outside{d.Top, d.Bottom, d.Left, d.Right}
	for _, note := range d.Notes {
		s.lines = append(s.lines, glyphs(plain.Line(note)))
	}
	return s
}

// widthFor returns the width of a cell that holds the longest text, as far as a terminal has room.
func widthFor(grid art.Grid, marks []puzzle.Mark) int {
	width := usualCell
	for _, mark := range marks {
		width = max(width, utf8.RuneCountInString(mark.Text)+count(mark.Tint != 0)) // a tile leaves room for a hint's sign
	}
	return max(usualCell, min(width|1, (terminalWidth-1)/grid.Cols-1))
}

func styleOf(mark puzzle.Mark) style {
	if mark.Given {
		return style{}
	}
	return style{fg: xtermBlue, bold: true}
}

func (s *sheet) shadeMark(mark puzzle.Mark) {
	shade := "▓"
	if mark.Given {
		shade = "█"
	}
	if mark.Shaded {
		s.write(mark.Cell, strings.Repeat(shade, s.cellWidth), styleOf(mark))
	}
}

// writeMark writes a mark's text, or else its symbol. A cell has one line, so text
// from its corner goes on the side above it, and from its lower half on the side below.
func (s *sheet) writeMark(mark puzzle.Mark) {
	text, st := plain.Line(mark.Text), styleOf(mark)
	x, y := s.corner(mark.Cell)
	onSide := func(y int) {
		for i, char := range []rune(plain.Clip(text, s.cellWidth)) {
			s.lines[y][x+1+i] = glyph{char, st}
		}
	}
	length := utf8.RuneCountInString(text)
	switch {
	case text == "":
		s.writeSymbol(mark, st)
	case mark.Place == puzzle.PlaceCorner:
		onSide(y)
	case mark.Place == puzzle.PlaceLowerLeft:
		onSide(y + 2)
	case mark.Place == puzzle.PlaceUpperRight && length <= s.cellWidth:
		for i, char := range []rune(text) {
			s.lines[y+1][x+1+s.cellWidth-length+i] = glyph{char, st}
		}
	case mark.Symbol == puzzle.SymbolRing && length+2 <= s.cellWidth:
		s.write(mark.Cell, "("+text+")", st)
	default:
		s.write(mark.Cell, text, st)
	}
}

func (s *sheet) writeSymbol(mark puzzle.Mark, st style) {
	char := shapeOf(mark.Symbol).char
	x, y := s.middle(mark.Cell)
	switch mark.Symbol {
	case puzzle.SymbolAcross, puzzle.SymbolDoubleAcross:
		left, _ := s.corner(mark.Cell)
		s.fill(left, y, s.cellWidth+2, glyph{char, st})
	case puzzle.SymbolDown, puzzle.SymbolDoubleDown:
		s.lines[y-1][x], s.lines[y][x], s.lines[y+1][x] = glyph{char, st}, glyph{char, st}, glyph{char, st}
	default:
		if char != 0 && (!mark.Shaded || mark.Symbol != puzzle.SymbolBackslash) {
			s.lines[y][x] = glyph{char, st}
		}
	}
}

// traceAreas draws the sides that part differently labelled cells, over the frame too.
func (s *sheet) traceAreas(areas [][]int) {
	s.traceSides(heavyLines, style{fg: xtermBlue}, func(a, b puzzle.Cell) bool {
		label := func(cell puzzle.Cell) int { return count(s.Contains(cell)) * art.At(areas, cell) }
		return label(a) != label(b)
	})
}

// outside holds the clues round a sheet, a list for each row or column.
type outside struct{ top, bottom, left, right [][]string }

// withOutside returns the sheet's lines with the clues outside the grid round them.
func (s *sheet) withOutside() [][]glyph {
	o, height := s.outside, 2*s.Rows+1
	if len(o.top)+len(o.bottom)+len(o.left)+len(o.right) == 0 {
		return s.lines
	}
	beside := func(lists [][]string, y int) []glyph {
		if y%2 == 0 || y/2 >= len(lists) {
			return nil
		}
		return glyphs(" " + plain.Line(strings.Join(lists[y/2], " ")) + " ")
	}
	indent := 0
	for y := range height {
		indent = max(indent, len(beside(o.left, y)))
	}
	lines := s.stacked(o.top, indent, true)
	for y, line := range s.lines[:height] {
		left := beside(o.left, y)
		lines = append(lines, slices.Concat(make([]glyph, indent-len(left)), left, line, beside(o.right, y)))
	}
	return slices.Concat(lines, s.stacked(o.bottom, indent, false), s.lines[height:])
}

// stacked returns the lines that hold a list for each column. Above the grid, the lists end level.
func (s *sheet) stacked(lists [][]string, indent int, above bool) [][]glyph {
	lines := make([][]glyph, longest(lists))
	for y := range lines {
		row := newSheet(art.Grid{Rows: 1, Cols: 1}, s.cellWidth)
		lines[y] = make([]glyph, indent)
		for _, list := range lists[:min(len(lists), s.Cols)] {
			clear(row.lines[1])
			if i := y - count(above)*(len(lines)-len(list)); i >= 0 && i < len(list) {
				row.write(puzzle.Cell{}, plain.Line(list[i]), style{})
			}
			lines[y] = append(lines[y], row.lines[1][:s.cellWidth+1]...)
		}
	}
	return lines
}

func glyphs(text string) []glyph {
	var line []glyph
	for _, char := range text {
		line = append(line, glyph{char: char})
	}
	return line
}

// listing is the board's text form and the answer's rows, for a game that can't be laid out in cells.
func (g general) listing(answer [][]int) *sheet {
	lines := strings.Split(strings.TrimRight(plain.Text(g.Text()), "\n"), "\n")
	for _, row := range answer {
		lines = append(lines, fmt.Sprint(row))
	}
	s := &sheet{lines: make([][]glyph, len(lines))}
	for y, line := range lines {
		s.lines[y] = glyphs(line)
	}
	return s
}
