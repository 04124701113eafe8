package mock

import (
	"cmp"
	"math"
	"slices"

	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

type tango struct{ *puzzle.Tango }

// given returns a cell's given as an entry, or 0.
func (t tango) given(cell puzzle.Cell) int {
	switch art.LetterAt(t.Grid, cell) {
	case 'S':
		return EntrySun
	case 'M':
		return EntryMoon
	}
	return 0
}

func (t tango) draw(s scene) {
	line := s.pick(0xebe4da, 0x404a52)
	s.Draw(canvas.Box(s.Rect(), 0), canvas.Paint{Fill: s.paper()})
	s.Shade(s.pick(0xeeebe7, 0x383c40), func(cell puzzle.Cell) bool { return t.given(cell) != 0 })
	s.lattice(canvas.Paint{Stroke: line, Width: 0.028})
	s.frame(line, 0.028, 0.04)
	if s.Hover != nil && t.given(*s.Hover) == 0 && art.At(s.Entries, *s.Hover) == 0 {
		s.tintHover() // on an entry, a tint could not be told from a given's shade
	}
	t.drawIcons(s)

	const sign = 0.13
	pen := canvas.Paint{Stroke: s.pick(0x8d724d, 0xb4b8bc), Width: 0.028}
	s.StampEdges(art.Tile(), 0.27, canvas.Paint{Fill: s.paper()}, slices.Concat(t.Equal, t.Opposite))
	s.StampEdges(art.Equals(), sign, pen, t.Equal)
	s.StampEdges(art.Cross(), sign, pen, t.Opposite)
}

func (t tango) drawIcons(s scene) {
	const size, outline = 0.44, 0.035
	sun, moon := art.Disc(), art.Moon()
	if s.Themed {
		sun, moon = star(8), star(3)
	}
	holding := func(entry int) func(puzzle.Cell) bool {
		return func(cell puzzle.Cell) bool { return cmp.Or(t.given(cell), art.At(s.Entries, cell)) == entry }
	}
	s.Stamp(sun, size, canvas.Paint{Fill: canvas.RGB(0xffb224), Stroke: s.pick(0xcd6d32, 0xffd590), Width: outline}, holding(EntrySun))
	s.Stamp(moon, size, canvas.Paint{Fill: s.pick(0x468ae6, 0x82aef0), Stroke: s.pick(0x0a54aa, 0xb4d0fa), Width: outline}, holding(EntryMoon))
}

// star returns a piece with so many points.
func star(points int) canvas.Path {
	var corners []canvas.Point
	for i := range 2 * points {
		radius := art.Cycle([]float64{0.54, 0.33}, i)
		corners = append(corners, canvas.Pt(0, -radius).Turn(float64(i)*math.Pi/float64(points)))
	}
	return canvas.Polygon(corners...)
}

func (t tango) halfPlayed(grid art.Grid, answer, entries [][]int) {
	enterUpperHalf(grid, entries, func(cell puzzle.Cell) int {
		switch {
		case t.given(cell) != 0:
			return 0
		case art.At(answer, cell) == 1:
			return EntrySun
		default:
			return EntryMoon
		}
	})
}

func (tango) example() (puzzle.Board, [][]int) {
	board := &puzzle.Tango{
		Grid:  []string{"SS..", "....", "M...", "...S"},
		Equal: []puzzle.Pair{{{Row: 1, Col: 2}, {Row: 1, Col: 3}}},
	}
	return board, [][]int{{0, 0, EntryMoon, EntryMoon}}
}
