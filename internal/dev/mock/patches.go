package mock

import (
	"slices"

	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

type patches struct{ *puzzle.Patches }

// patchTint is the opacity of a patch, and of a tinted clue cell.
const patchTint = 0.3

func (p patches) draw(s scene) {
	s.Draw(canvas.Box(s.Rect(), 0), canvas.Paint{Fill: s.paper()})
	for i, clue := range p.Clues {
		if s.oddPalette() && art.At(s.Entries, clue.Cell) == 0 {
			s.Draw(canvas.Box(art.Span(clue.Cell), 0), canvas.Paint{Fill: s.hue(i).Faded(patchTint)})
		}
	}
	s.tintHover()
	s.lattice(canvas.Paint{Stroke: s.pick(0xc2c2c2, 0x76797d), Width: 0.015, Dash: max(0.08, 4*s.pixel)})
	s.frame(s.pick(0xdedede, 0x3a3e42), 0.025, 0.12)
	for _, cells := range s.Groups(s.Entries) {
		p.drawPatch(s, cells)
	}
	for i, clue := range p.Clues {
		s.Badge(clue, s.hue(i))
		s.Label(art.Number(clue.Area), art.Centre(clue.Cell), 0.28, white())
	}
}

// drawPatch draws a player's patch in its clue's colour, or grey if it has none.
// The small number in its middle is the patch's area, and no clue.
func (p patches) drawPatch(s scene, cells []puzzle.Cell) {
	colour := canvas.RGB(0x909090)
	if i := slices.IndexFunc(p.Clues, func(clue puzzle.Clue) bool { return slices.Contains(cells, clue.Cell) }); i >= 0 {
		colour = s.hue(i)
	}
	span := art.Span(cells[0], cells[1:]...)
	s.Draw(canvas.Box(span.Inset(0.05), 0.1), canvas.Paint{Fill: colour.Faded(patchTint), Stroke: colour, Width: 0.045})
	s.Draw(art.Tile().Placed(span.Centre(), 0.22), canvas.Paint{Stroke: colour, Width: 0.018})
	s.Label(art.Number(len(cells)), span.Centre(), 0.1, colour)
}

func (p patches) halfPlayed(grid art.Grid, answer, entries [][]int) {
	enterUpTo(len(p.Clues)/2, grid, answer, entries)
}

func (patches) example() (puzzle.Board, [][]int) {
	board := &puzzle.Patches{Rows: 4, Cols: 4, Clues: []puzzle.Clue{
		{Cell: puzzle.Cell{Row: 0, Col: 0}, Area: 4, Shape: puzzle.ShapeSquare},
		{Cell: puzzle.Cell{Row: 1, Col: 3}, Area: 8, Shape: puzzle.ShapeTall},
		{Cell: puzzle.Cell{Row: 3, Col: 1}, Shape: puzzle.ShapeAny},
	}}
	return board, [][]int{{1, 1}, {1, 1}}
}
