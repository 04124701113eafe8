package render

import (
	"agentsolve/internal/render/art"
	"agentsolve/puzzle"
)

type sudoku struct{ *puzzle.Sudoku }

const digitHeight = 0.42

// entered reports whether the answer has a digit in the cell that was not given.
func (u sudoku) entered(answer [][]int, cell puzzle.Cell) bool {
	digit := art.At(answer, cell)
	return digit != 0 && digit != art.At(u.Grid, cell)
}

func (u sudoku) text(grid art.Grid, answer [][]int, colour bool) *sheet {
	s := newSheet(grid, usualCell)
	s.outline(thinLines, style{fg: xtermGrey}, art.Boxes(u.Box()))
	for cell := range grid.Cells() {
		switch clue := art.Number(art.At(u.Grid, cell)); {
		case u.entered(answer, cell):
			s.write(cell, art.Number(art.At(answer, cell)), style{fg: xtermBlue, bold: true})
		case clue != "":
			s.write(cell, given(clue, colour), style{})
		default:
			s.write(cell, "·", style{fg: xtermGrey})
		}
	}
	return s
}

func (u sudoku) drawCells(s scene) {
	s.Shade(s.shade, art.Filled(u.Grid))
	s.lattice()
	s.Borders(art.Boxes(u.Box()), s.ink, borderWidth)
}

func (u sudoku) drawPlay(s scene, answer [][]int) {
	entered := func(cell puzzle.Cell) bool { return u.entered(answer, cell) }
	s.erase(0.08, entered)
	if !s.onScreenshot() {
		s.Write(digitHeight, s.ink, only(func(cell puzzle.Cell) bool { return !entered(cell) }, art.Numbers(u.Grid)))
	}
	s.Write(digitHeight, s.accent, only(entered, art.Numbers(answer)))
}

func (u sudoku) drawReading(s scene) { s.tagCells(art.Numbers(u.Grid)) }
