package mock

import (
	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

type zip struct{ *puzzle.Zip }

func (z zip) draw(s scene) {
	const disc, pathWidth, wallWidth = 0.6, 0.52, 0.19
	line, solid, hue := s.pick(0xa3a19c, 0x8c9094), s.pick(0x070707, 0xeaeaea), s.hue(0)
	start, played := art.Holding(z.Grid, 1), art.Filled(s.Entries)
	s.Shade(hue.Faded(0.3), func(cell puzzle.Cell) bool { return start(cell) || played(cell) })
	s.tintHover()
	s.lattice(canvas.Paint{Stroke: line, Width: 0.028})
	s.frame(line, 0.028, 0.4)
	s.Moves(s.Steps(s.Entries), hue, pathWidth)
	s.borders(art.Listed(z.Walls), solid, wallWidth)
	s.Stamp(art.Disc(), disc+0.08, canvas.Paint{Fill: hue}, start)
	s.Stamp(art.Disc(), disc, canvas.Paint{Fill: solid}, art.Filled(z.Grid))
	s.Write(0.26, s.paper(), art.Numbers(z.Grid))
}

func (zip) halfPlayed(grid art.Grid, answer, entries [][]int) {
	enterUpTo(grid.Rows*grid.Cols/2, grid, answer, entries)
}

func (zip) example() (puzzle.Board, [][]int) {
	board := &puzzle.Zip{Grid: [][]int{{1, 0, 0, 2}, {3, 0, 0, 0}, {0, 0, 0, 4}, {5, 0, 0, 0}}}
	return board, [][]int{{1, 2, 3, 4}, {8, 7, 6, 5}}
}
