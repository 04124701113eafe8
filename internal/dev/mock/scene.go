package mock

import (
	"math"

	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// look turns options into colours.
type look struct{ Options }

// pick returns the colour for the light or the dark page.
func (l look) pick(light, dark uint32) canvas.Colour {
	if l.Dark {
		return canvas.RGB(dark)
	}
	return canvas.RGB(light)
}

func (l look) card() canvas.Colour  { return l.pick(0xf9fafc, 0x1b1f23) }
func (l look) paper() canvas.Colour { return l.pick(0xffffff, 0x1b1f23) }
func (l look) ink() canvas.Colour   { return l.pick(0x181818, 0xeaeaea) }
func (l look) muted() canvas.Colour { return l.pick(0xe4e4e4, 0x3a3e42) }

func (l look) oddPalette() bool { return l.Palette%2 != 0 }

// hue returns one of the strong colours of paths, badges and words.
func (l look) hue(index int) canvas.Colour {
	return canvas.RGB(art.Cycle([]uint32{
		0x10a34a, 0xee6c0a, 0x0c9ff2, 0xe31c5f, 0x7a4cf5, 0xbd8b06,
		0x0b8c99, 0xe21010, 0x2f46b8, 0xa5189a, 0x6f4c3e, 0x54707e,
	}, index+l.Palette))
}

func white() canvas.Colour { return canvas.RGB(0xffffff) }
func black() canvas.Colour { return canvas.RGB(0x000000) }

// scene is a board that is being drawn.
type scene struct {
	art.Board
	look
	pixel float64 // in cells
}

// weight rounds a line's width to whole pixels, at least one, as browsers do.
func (s scene) weight(width float64) float64 { return max(1, math.Round(width/s.pixel)) * s.pixel }

func (s scene) lattice(paint canvas.Paint) { s.edges(art.Everywhere, paint) }

func (s scene) borders(divided func(a, b puzzle.Cell) bool, colour canvas.Colour, width float64) {
	s.edges(divided, canvas.Paint{Stroke: colour, Width: width, Square: true})
}

// edges draws inner lines on whole pixels, so that thin ones keep their colour.
func (s scene) edges(divided func(a, b puzzle.Cell) bool, paint canvas.Paint) {
	paint.Width = s.weight(paint.Width)
	shift := math.Mod(math.Round(paint.Width/s.pixel), 2) * s.pixel / 2
	s.Draw(s.Edges(divided).Placed(canvas.Pt(-shift, -shift), 1), paint)
}

// frame rounds the board's corners off and draws a line round the outside.
func (s scene) frame(colour canvas.Colour, width, radius float64) {
	if s.Layout == Frameless {
		return
	}
	ring := func(colour canvas.Colour, width float64) {
		s.Draw(canvas.Box(s.Rect().Inset(-width/2), radius+width/2), canvas.Paint{Stroke: colour, Width: width})
	}
	ring(s.card(), radius/2) // wide enough to cover the square corners
	ring(colour, s.weight(width))
}

func (s scene) hovered(cell puzzle.Cell) bool { return s.Hover != nil && *s.Hover == cell }

// tintHover shades the hovered cell faintly.
func (s scene) tintHover() { s.Shade(s.ink().Faded(0.04), s.hovered) }

// pointer draws a mouse pointer with its tip just off the middle of a cell.
func (s scene) pointer(cell puzzle.Cell) {
	arrow := canvas.Polygon(
		canvas.Pt(0, 0), canvas.Pt(0.62, 0.6), canvas.Pt(0.36, 0.62), canvas.Pt(0.5, 0.94),
		canvas.Pt(0.36, 1), canvas.Pt(0.22, 0.68), canvas.Pt(0, 0.86))
	tip := art.Centre(cell).Add(canvas.Pt(0.12, 0.08))
	s.Draw(arrow.Placed(tip, 0.28), canvas.Paint{Fill: black(), Stroke: white(), Width: 0.018})
}

// enterUpperHalf sets the entries of the upper rows.
func enterUpperHalf(grid art.Grid, entries [][]int, entryOf func(puzzle.Cell) int) {
	grid.Rows /= 2
	for cell := range grid.Cells() {
		entries[cell.Row][cell.Col] = entryOf(cell)
	}
}

// enterUpTo copies the answer's numbers up to last into the entries.
func enterUpTo(last int, grid art.Grid, answer, entries [][]int) {
	for cell := range grid.Cells() {
		if number := art.At(answer, cell); number <= last {
			entries[cell.Row][cell.Col] = number
		}
	}
}
