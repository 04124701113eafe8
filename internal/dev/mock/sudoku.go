package mock

import (
	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

type sudoku struct{ *puzzle.Sudoku }

func (u sudoku) draw(s scene) {
	const boxWidth, digitHeight = 0.065, 0.31
	boxLine, green := s.pick(0x666666, 0x989898), canvas.RGB(0x2f9468)
	s.Draw(canvas.Box(s.Rect(), 0), canvas.Paint{Fill: s.paper()})
	s.Shade(green.Faded(0.15), s.hovered)
	s.lattice(canvas.Paint{Stroke: s.pick(0x909090, 0x7e7f82), Width: 0.015})
	s.borders(art.Boxes(u.Box()), boxLine, boxWidth)
	s.frame(boxLine, boxWidth, 0.03)
	s.Stamp(canvas.Box(canvas.Around(canvas.Point{}, 1, 1), 0), 1-boxWidth, canvas.Paint{Stroke: green, Width: boxWidth}, s.hovered)

	givenInk := canvas.RGB(0x8e8e8e)
	if s.oddPalette() {
		givenInk = s.ink()
	}
	s.Write(digitHeight, givenInk, art.Numbers(u.Grid))
	s.Write(digitHeight, s.ink(), art.Numbers(s.Entries))
}

// drawFooter draws the keypad, whose keys make a grid of digits of their own.
func (u sudoku) drawFooter(p *page) {
	const perRow, keyHeight, keyGap = 3, 0.15, 0.025
	if !p.Layout.wholePage() {
		return
	}
	p.advance(keyGap, 0)
	for first := 1; first <= len(u.Grid); first += perRow {
		y := p.advance(keyGap, keyHeight).Centre().Y
		for i := range perRow + 1 {
			key := canvas.Around(canvas.Pt((float64(i)+0.5)/(perRow+1), y), 1.0/(perRow+1)-keyGap, keyHeight)
			p.Draw(canvas.Box(key, keyGap), canvas.Paint{Fill: p.pick(0xeef3f0, 0x2b3034)})
			if i == perRow {
				p.Draw(art.Cross().Placed(key.Centre(), gap), canvas.Paint{Stroke: p.ink(), Width: 2 * hairline})
			} else if first+i <= len(u.Grid) {
				p.Text(art.Number(first+i), key.Centre(), 2*textHeight, p.ink())
			}
		}
	}
}

func (u sudoku) halfPlayed(grid art.Grid, answer, entries [][]int) {
	enterUpperHalf(grid, entries, func(cell puzzle.Cell) int { return art.At(answer, cell) - art.At(u.Grid, cell) })
}

func (sudoku) example() (puzzle.Board, [][]int) {
	return &puzzle.Sudoku{Grid: [][]int{{1, 0, 0, 4}, {0, 4, 0, 0}, {0, 0, 4, 0}, {4, 0, 2, 0}}}, [][]int{{0, 2, 3}}
}
