package render

import (
	"strconv"

	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

type queens struct{ *puzzle.Queens }

const queenSign = '♛'

func (q queens) text(grid art.Grid, answer [][]int, colour bool) *sheet {
	regions := q.regions(grid)
	if colour {
		return mosaic(grid, regions, answer)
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

// mosaic lays regions out as solid colour. Each cell takes the edge column on
// its right, and shares the edge lines with its neighbours in half blocks.
func mosaic(grid art.Grid, regions, answer [][]int) *sheet {
	width := min(usualCell+1, terminalWidth/grid.Cols)
	s := &sheet{Grid: grid, lines: make([][]glyph, 2*grid.Rows+1)}
	for y := range s.lines {
		s.lines[y] = make([]glyph, width*grid.Cols)
	}
	for cell := range grid.Cells() {
		st := onPastel(art.At(regions, cell) - 1)
		x, y := cell.Col*width, 2*cell.Row+1
		s.fill(x, y-1, width, glyph{'▄', style{fg: st.bg, bg: s.lines[y-1][x].style.fg}})
		s.fill(x, y, width, glyph{' ', st})
		s.fill(x, y+1, width, glyph{'▀', style{fg: st.bg}})
		middle := x + (width-1)/2
		s.lines[y][middle].char = '·'
		if art.At(answer, cell) == 1 {
			// Two columns, as many fonts draw the queen wider than one.
			s.fill(middle, y, width-width/2, glyph{' ', style{fg: xtermGold, bg: xtermBlack}})
			s.lines[y][middle].char = queenSign
		}
	}
	return s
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
	s.Fill(func(cell puzzle.Cell) canvas.Colour { return canvas.RGB(pastel(art.At(regions, cell) - 1).rgb) })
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
