package render

import (
	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

type zip struct{ *puzzle.Zip }

func (z zip) text(grid art.Grid, answer [][]int, colour bool) *sheet {
	return z.textWith(grid, func(a, b puzzle.Cell) bool {
		step, other := art.At(answer, a), art.At(answer, b)
		return min(step, other) > 0 && (other == step+1 || other == step-1)
	}, colour)
}

// textWith lays the board out with a line between the neighbours that are joined.
func (z zip) textWith(grid art.Grid, joined func(a, b puzzle.Cell) bool, colour bool) *sheet {
	s := newSheet(grid, usualCell)
	s.dotCorners()
	s.outline(doubleLines, style{}, art.Listed(z.Walls))
	traceLines(s, joined)
	for cell := range grid.Cells() {
		number := art.Number(art.At(z.Grid, cell))
		switch {
		case number == "":
		case colour:
			s.tile(cell, number, style{fg: xtermWhite, bg: xtermBlue, bold: true})
		default:
			s.tile(cell, number, style{})
		}
	}
	return s
}

// traceLines draws a line between the centres of the neighbours that are joined.
func traceLines(s *sheet, joined func(a, b puzzle.Cell) bool) {
	chars, st := []rune(heavyLines), style{fg: xtermBlue}
	for cell := range s.Cells() {
		arms := 0
		for i, next := range art.Neighbours(cell) {
			if s.Contains(next) && joined(cell, next) {
				arms |= 1 << i
			}
		}
		x, y := s.middle(cell)
		s.lines[y][x] = glyph{chars[arms], st}
		if arms&armRight != 0 {
			s.fill(x+1, y, s.cellWidth, glyph{chars[armLeft|armRight], st})
		}
		if arms&armDown != 0 {
			s.lines[y+1][x] = glyph{chars[armUp|armDown], st}
		}
	}
}

func (zip) drawCells(s scene) { s.lattice() }

func (z zip) drawPlay(s scene, answer [][]int) {
	s.wash(z)
	moves := s.Steps(answer)
	s.Moves(moves, s.accent, 0.38)
	s.Arrows(moves, s.paper, 0.18)
	// The discs are large enough to cover those of a screenshot.
	z.drawWallsAndNumbers(s, 0.68)
}

func (z zip) drawWallsAndNumbers(s scene, disc float64) {
	s.Borders(art.Listed(z.Walls), s.ink, 0.15)
	s.Stamp(art.Disc(), disc, canvas.Paint{Fill: s.ink}, art.Filled(z.Grid))
	s.Stamp(art.Disc(), disc, canvas.Paint{Stroke: canvas.RGB(0x22c064), Width: 0.09}, art.Holding(z.Grid, 1))
	s.Write(0.28, s.paper, art.Numbers(z.Grid))
}

func (z zip) drawReading(s scene) {
	// Walls are black or white, and this shows on both.
	s.Borders(art.Listed(z.Walls), canvas.RGB(0xff8a00), frameWidth)
	s.tagCells(art.Numbers(z.Grid))
}
