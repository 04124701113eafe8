package mock

import (
	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

type queens struct{ *puzzle.Queens }

// regionColour returns the colour of a label. Palettes differ in where they start
// and, as displays do, in saturation. The daily sizes get the closest colours.
func (q queens) regionColour(palette, label int) canvas.Colour {
	const dailyColours = 11
	colours := []uint32{
		0xb9a1e4, 0xffc890, 0x94bdff, 0xb1e0a0, 0xe0e0e0, 0xff7c62, 0xe5f286, 0xb8b19c, 0xdf9fc0, 0xa2d2d9, 0x64eee8,
		0x8e8cf5, 0xf5b02e, 0x5cc486, 0xf070d0, 0x40b0e0, 0xfff0c0, 0xc88860, 0x9cc040, 0x8898a8,
	}
	colours = colours[:min(max(len(q.Grid), dailyColours), len(colours))]
	colour := canvas.RGB(art.Cycle(colours, label-1+palette))
	grey := black().Mix(white(), colour.Luma())
	return colour.Mix(grey, art.Cycle([]float64{0, 0.15, 0.07}, palette))
}

func (q queens) draw(s scene) {
	s.Fill(func(cell puzzle.Cell) canvas.Colour { return q.regionColour(s.Palette, art.At(q.Grid, cell)) })
	s.Shade(black().Faded(0.2), s.hovered)
	s.lattice(canvas.Paint{Stroke: black().Faded(0.7), Width: 0.02})
	s.borders(art.Differing(q.Grid), black(), max(0.05, 2*s.pixel))
	s.frame(black(), 0.09, 0.08)
	s.Stamp(art.Cross(), 0.13, canvas.Paint{Stroke: black(), Width: 0.03}, art.Holding(s.Entries, EntryCross))
	s.Stamp(art.Crown(), 0.5, canvas.Paint{Fill: black()}, art.Holding(s.Entries, EntryQueen))
}

func (queens) halfPlayed(grid art.Grid, answer, entries [][]int) {
	enterUpperHalf(grid, entries, func(cell puzzle.Cell) int {
		if art.At(answer, cell) == 1 {
			return EntryQueen
		}
		return EntryCross
	})
}

func (queens) example() (puzzle.Board, [][]int) {
	board := &puzzle.Queens{Grid: [][]int{{1, 2, 2, 2, 2}, {3, 3, 2, 3, 3}, {3, 4, 3, 3, 3}, {3, 4, 3, 5, 5}, {3, 3, 3, 3, 3}}}
	return board, [][]int{{EntryQueen, EntryCross, EntryCross, EntryCross, EntryCross}}
}
