package render

import (
	"fmt"
	"strconv"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/internal/render/art"
	"agentsolve/puzzle"
)

// general is the view of any game that has no file here. It shows the board's own
// Drawing, or else the answer's numbers.
type general struct{ puzzle.Board }

func (g general) drawing(answer [][]int) puzzle.Drawing {
	if drawer, ok := g.Board.(puzzle.Drawer); ok {
		return drawer.Draw(answer)
	}
	var d puzzle.Drawing
	if !g.answersByCell() {
		return d
	}
	for r, row := range answer {
		for c, value := range row {
			d.Marks = append(d.Marks, puzzle.Mark{Cell: puzzle.Cell{Row: r, Col: c}, Text: strconv.Itoa(value)})
		}
	}
	return d
}

// answersByCell reports whether an answer has one number for each cell.
func (g general) answersByCell() bool {
	rows, cols := g.Size()
	return g.Form().Rows == rows && g.Form().Cols == cols
}

func (g general) text(grid art.Grid, answer [][]int, _ bool) *sheet {
	if _, drawn := g.Board.(puzzle.Drawer); !drawn && (answer == nil || !g.answersByCell()) {
		return g.listing(answer)
	}
	d, s := g.drawing(answer), newSheet(grid, usualCell)
	s.dotCorners()
	s.outline(thinLines, style{}, art.Differing(d.Regions))
	traceLines(s, art.Listed(d.Lines))
	for _, mark := range d.Marks {
		if !grid.Contains(mark.Cell) {
			continue
		}
		var st style
		if !mark.Given {
			st = style{fg: xtermBlue, bold: true}
		}
		if mark.Shaded {
			s.write(mark.Cell, strings.Repeat("▓", s.cellWidth), st)
		}
		s.write(mark.Cell, plain.Line(mark.Text), st)
	}
	return s
}

// listing is the board's text form and the answer's rows, for a game that can't be laid out in cells.
func (g general) listing(answer [][]int) *sheet {
	lines := strings.Split(strings.TrimRight(plain.Text(g.Text()), "\n"), "\n")
	for _, row := range answer {
		lines = append(lines, fmt.Sprint(row))
	}
	s := &sheet{lines: make([][]glyph, len(lines))}
	for y, line := range lines {
		for _, char := range line {
			s.lines[y] = append(s.lines[y], glyph{char: char})
		}
	}
	return s
}

func (g general) drawCells(s scene) {
	s.lattice()
	s.Borders(art.Differing(g.drawing(nil).Regions), s.ink, borderWidth)
}

func (g general) drawPlay(s scene, answer [][]int) {
	const textHeight = 0.4
	d := g.drawing(answer)
	s.wash(g)
	s.Moves(d.Lines, s.accent, 0.16)
	shaded := map[puzzle.Cell]bool{}
	for _, mark := range d.Marks {
		if !s.Contains(mark.Cell) {
			continue
		}
		colour := s.accent
		if mark.Given {
			colour = s.ink
		}
		if mark.Shaded {
			shaded[mark.Cell] = true
			s.Shade(colour, func(cell puzzle.Cell) bool { return cell == mark.Cell })
		}
		if shaded[mark.Cell] {
			colour = s.paper
		}
		if mark.Text != "" {
			s.Label(plain.Line(mark.Text), art.Centre(mark.Cell), textHeight, colour)
		}
	}
}

func (g general) drawReading(s scene) {
	d := g.drawing(nil)
	s.Borders(art.Differing(d.Regions), s.accent, frameWidth)
	for _, mark := range d.Marks {
		if mark.Text != "" && s.Contains(mark.Cell) {
			s.tag(plain.Line(mark.Text), art.Span(mark.Cell).Min)
		}
	}
}
