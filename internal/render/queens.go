package render

import (
	"fmt"
	"slices"
	"strconv"

	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

type queens struct {
	*puzzle.Queens
	hues hues
}

const queenSign = '♛'

func (q queens) text(grid art.Grid, answer [][]int, colour bool) *sheet {
	regions := q.regions(grid)
	if colour {
		return q.colouredText(grid, regions, answer)
	}
	s := newSheet(grid, usualCell)
	s.outline(thinLines, style{}, art.Differing(regions))
	// Outlines say all there is about a region in one piece. One in several is
	// lettered, so that its pieces can be matched.
	for region, cells := range grid.Groups(regions) {
		free, queen := "·", string(queenSign)
		if !connected(cells) {
			free = string(rune('a' + (region-1)%('z'-'a'+1)))
			queen = free + queen
		}
		for _, cell := range cells {
			s.write(cell, free, style{})
			if art.At(answer, cell) == 1 {
				s.tile(cell, queen, style{})
			}
		}
	}
	return s
}

// colouredText fills each region with its colour. It draws the borders too, for those
// who can't tell the colours apart.
func (q queens) colouredText(grid art.Grid, regions, answer [][]int) *sheet {
	s, styles := q.text(grid, answer, false), q.hues.styles()
	for cell := range grid.Cells() {
		region := art.At(regions, cell)
		x, y := s.corner(cell)
		inside := slices.Clone(s.lines[y+1][x+1 : x+1+s.cellWidth])
		s.flood(cell, glyph{' ', styleAt(styles, region)}, art.Holding(regions, region))
		for i, g := range inside {
			at := &s.lines[y+1][x+1+i]
			if at.char = g.char; art.At(answer, cell) == 1 {
				at.style = style{fg: xtermGold, bg: xtermBlack}
			}
		}
	}
	return s
}

// noteNames says, under a board that has no colours, where each colour's region starts,
// if hints name the regions by colour.
func (q queens) noteNames(s *sheet) {
	if len(q.hues) == 0 || q.hues[0].Name == "" {
		return
	}
	s.note("Regions, by row,column of their first cell:", style{})
	for region, cells := range s.Groups(q.regions(s.Grid)) {
		if region <= len(q.hues) {
			s.note(fmt.Sprintf(" %s %d,%d ", q.hues[region-1].Name, cells[0].Row+1, cells[0].Col+1), style{})
		}
	}
}

// regions numbers the regions from 1 by first appearance, whatever their labels.
func (q queens) regions(grid art.Grid) [][]int {
	numbers := map[int]int{}
	regions := make([][]int, grid.Rows)
	for cell := range grid.Cells() {
		label := art.At(q.Grid, cell)
		if numbers[label] == 0 {
			numbers[label] = len(numbers) + 1
		}
		regions[cell.Row] = append(regions[cell.Row], numbers[label])
	}
	return regions
}

// connected reports whether the cells, of which there are some, are one piece.
func connected(cells []puzzle.Cell) bool {
	unreached := make(map[puzzle.Cell]bool, len(cells))
	for _, cell := range cells {
		unreached[cell] = true
	}
	var reach func(puzzle.Cell)
	reach = func(cell puzzle.Cell) {
		delete(unreached, cell)
		for _, next := range art.Neighbours(cell) {
			if unreached[next] {
				reach(next)
			}
		}
	}
	reach(cells[0])
	return len(unreached) == 0
}

func (q queens) drawCells(s scene) {
	regions := q.regions(s.Grid)
	s.Fill(func(cell puzzle.Cell) canvas.Colour { return q.hues.at(art.At(regions, cell)) })
	s.Lattice(canvas.Paint{Stroke: s.ink.Faded(0.3), Width: lineWidth})
	s.Borders(art.Differing(regions), s.ink, borderWidth)
}

func (queens) drawPlay(s scene, answer [][]int) {
	s.erase(0.12, s.Contains)
	queen := art.Holding(answer, 1)
	// Regions are pale in dark mode too, so the piece is the same in both.
	light := lightTheme()
	s.Stamp(art.Disc(), 0.76, canvas.Paint{Fill: light.ink, Stroke: light.paper, Width: 0.04}, queen)
	s.Stamp(art.Crown(), 0.46, canvas.Paint{Fill: canvas.RGB(0xffd54a)}, queen)
}

func (q queens) drawReading(s scene) {
	s.Borders(art.Differing(q.Grid), s.accent, frameWidth)
	s.tagCells(func(cell puzzle.Cell) string { return strconv.Itoa(art.At(q.Grid, cell)) })
}
