package grid

import (
	"math"
	"slices"

	"agentsolve/puzzle"
)

const (
	// The radius of a disc, in cells, depends on the device and the board.
	minDisc, maxDisc = 0.21, 0.41

	// minDiscInk is the least zipInk of a disc or wall.
	minDiscInk = 0.52

	// Between the ink of a line at 0 and that of a disc at 1, a wall has at least
	// thinWall, and half of what the board's boldest wall has.
	thinWall, wallMargin = 0.22, 0.1

	// minPathChroma separates a drawn path from walls and lines.
	minPathChroma = 28
)

// readZip reads numbered discs and walls, which are black, or white in dark
// mode, and the coloured path drawn so far.
func readZip(b *board, _ Options) *observation {
	discs, misshapen := map[puzzle.Cell]disc{}, map[puzzle.Cell]bool{}
	for _, cell := range b.cells {
		if d, ok := findDisc(b, cell); ok {
			discs[cell] = d
		} else if discCover(b, cell) >= 0.5 {
			misshapen[cell] = true
		}
	}
	if len(discs) < 2 || share(b.fills, func(c colour) bool { return zipInk(b, c) > minDiscInk }) > 0.05 {
		return nil
	}

	if !hasZipLines(b) {
		return nil
	}

	s := &observation{distinct: true, provesWhole: hasRoundFrame(b), hasPaths: true}
	read, highest := 0, len(discs)+len(misshapen)
	for _, cell := range b.cells {
		options := sure(0)
		if d, ok := discs[cell]; ok {
			// A cut-off board has numbers beyond its count of discs.
			if options = d.number(b, cell); legible(options) {
				read++
			}
			options = atMost(options, highest)
		} else if misshapen[cell] {
			// Without its last disc, a board may well have another solution.
			options = orAnyOf(nil, 0, highest)
		}
		s.add(options, cell)
	}
	if 2*read < len(discs) {
		return nil
	}
	const wall = -1 // not positive, since only the numbers must be distinct
	edges := b.edges()
	var discInks []float64
	for _, d := range discs {
		discInks = append(discInks, zipInk(b, d.paint))
	}
	fullInk := median(discInks)
	crossed := pathEdges(b)
	inks := measure(edges, func(edge puzzle.Pair) float64 {
		ink := wallInk(b, edge, -0.3, -0.15, 0, 0.15, 0.3)
		if slices.Contains(crossed, edge) { // A dull path looks like ink, but leaves the edge's ends free.
			return min(ink, wallInk(b, edge, -0.39), wallInk(b, edge, 0.39))
		}
		return ink
	})
	line := quantile(slices.Clone(inks), 0.3)
	wallLevel := max(thinWall, 0.45*min(1, (slices.Max(inks)-line)/(fullInk-line)))
	for i, edge := range edges {
		s.add(either(0, wall, (inks[i]-line)/(fullInk-line), wallLevel, wallMargin), edge[:]...)
	}
	s.build = func(values []int) puzzle.Board {
		return &puzzle.Zip{Grid: b.grid(values), Walls: edgesWith(edges, values[len(b.cells):], wall)}
	}
	s.entries = drawnPath(b, crossed, slices.Index(s.likeliest(), 1))
	onPath := b.groups(func(edge puzzle.Pair) bool { return slices.Contains(crossed, edge) })
	s.account = account{lineReach: 0.15, hasLine: everyEdge, hasBorders: !s.provesWhole, minCell: minGlyphCell, draws: func(cell int, o offset) bool {
		const ring = 0.1 // round the first disc
		d, numbered := discs[b.cells[cell]]
		return onPath[cell] != 0 || numbered && math.Hypot(o.x, o.y) < d.radius+ring
	}}
	if !slices.Contains(s.entries, 0) {
		s.advice = "this game is finished, and its path may hide walls"
	}
	return s
}

// hasZipLines reports whether most edges show a line or a wall, beside any path.
// The lattices that fit a finished game, which hides them all, are spurious.
func hasZipLines(b *board) bool {
	const minContrast = 10
	return share(b.edges(), func(edge puzzle.Pair) bool {
		lumas := measure(b.crossSection(edge, 0.14, 0.36), colour.luma)
		return slices.Max(lumas)-slices.Min(lumas) > minContrast
	}) > 0.75
}

// zipInk returns how near a colour is to black, or in dark mode to white, from
// 0 to 1. A path's deep colour is far from both in one channel at least.
func zipInk(b *board, c colour) float64 {
	if b.dark {
		return c.lowest() / 255
	}
	return 1 - (c.highest()+c.chroma()/2)/255
}

// A disc is the round plate under a number.
type disc struct {
	radius float64
	paint  colour
}

// discCover returns how much of the smallest disc's rim is inked in a cell.
func discCover(b *board, cell puzzle.Cell) float64 {
	return share(b.samples(cell, circle(minDisc, 12)), func(c colour) bool { return zipInk(b, c) > minDiscInk })
}

// findDisc measures a disc along the diagonals, where no wall touches it, and
// then checks that it is round.
func findDisc(b *board, cell puzzle.Cell) (disc, bool) {
	const step = 0.0125
	inked := func(c colour) bool { return zipInk(b, c) > minDiscInk }
	if inked(b.fill(cell)) || discCover(b, cell) < 0.3 {
		return disc{}, false
	}
	for radius := maxDisc; radius >= minDisc; radius -= step {
		if share(b.samples(cell, circle(radius, 4)), inked) > 0.5 {
			rim := b.samples(cell, circle(radius-max(0.03, 0.8/b.cellPixels()), 20))
			around := b.samples(cell, circle(radius+0.08, 12))
			return disc{radius, middleColour(rim)}, share(rim, inked) > 0.65 && share(around, inked) < 0.5
		}
	}
	return disc{}, false
}

// number returns the numbers that may be written on the disc.
func (d disc) number(b *board, cell puzzle.Cell) []option {
	const minContrast = 60
	inside := d.radius - max(0.015, 0.4/b.cellPixels())
	m, ok := b.swatch(cell, offset{inside, min(inside, 0.24)}, func(c colour, o offset) float64 {
		if o.x*o.x+o.y*o.y > inside*inside {
			return 0
		}
		return b.inkiness(d.paint, c)
	}).mark(0.15, minContrast)
	if !ok {
		return orAnyOf(nil, 1, len(b.cells))
	}
	return m.numbers(len(b.cells))
}

// atMost drops the options above a limit, unless the reading is sure of them.
func atMost(options []option, limit int) []option {
	within := slices.DeleteFunc(slices.Clone(options), func(o option) bool { return o.value > limit })
	best := slices.Max(measure(options, func(o option) float64 { return o.p }))
	if !slices.ContainsFunc(within, func(o option) bool { return o.p >= minOdds*best }) {
		return options
	}
	return within
}

// wallInk returns the zipInk of a band along an edge that is narrower than a
// wall and much wider than a line: its median at some places.
func wallInk(b *board, edge puzzle.Pair, places ...float64) float64 {
	// The tint of a cell on the path, and the path itself, are no ink.
	ground := max(0, zipInk(b, b.fill(edge[0]))+zipInk(b, b.fill(edge[1]))) / 2
	return median(measure(places, func(along float64) float64 {
		var sum float64
		for _, across := range []float64{-0.045, -0.03, -0.015, 0, 0.015, 0.03, 0.045} {
			if c := b.onEdge(edge, across, along); c.chroma() < 2*minPathChroma {
				sum += max(0, zipInk(b, c)-ground) / (1 - ground)
			}
		}
		return sum / 7
	}))
}

// drawnPath numbers the cells along the player's path, from the cell with an
// index. It is all 0 if the path has not left that cell.
func drawnPath(b *board, crossed []puzzle.Pair, start int) []int {
	steps := make([]int, len(b.cells))
	if start < 0 || start >= len(steps) {
		return steps
	}
	for here, step := b.cells[start], 1; ; step++ {
		next := slices.IndexFunc(crossed, func(edge puzzle.Pair) bool {
			return slices.Contains(edge[:], here) && steps[b.index(beyond(edge, here))] == 0
		})
		if next >= 0 || step > 1 {
			steps[b.index(here)] = step
		}
		if next < 0 {
			return steps
		}
		here = beyond(crossed[next], here)
	}
}

// pathEdges returns the edges that the player's path crosses.
func pathEdges(b *board) []puzzle.Pair {
	return slices.DeleteFunc(b.edges(), func(edge puzzle.Pair) bool { return !pathCrosses(b, edge) })
}

// beyond returns the cell on the other side of an edge.
func beyond(edge puzzle.Pair, from puzzle.Cell) puzzle.Cell {
	if edge[0] == from {
		return edge[1]
	}
	return edge[0]
}

// pathCrosses reports whether a band of strong colour runs over the middle of
// an edge, and stops short of its ends. It goes by the band's width, not by
// where its sides lie, since a long straight path displaces the lattice.
func pathCrosses(b *board, edge puzzle.Pair) bool {
	const (
		minContrast = 45
		offLine     = 0.05 // clear of a line that shows through the path
		step        = 0.02
		// A path is about 0.6 of a cell wide; a cell's tint reaches to its walls.
		minWidth, maxWidth = 0.15, 0.73
	)
	band := middleColour([]colour{b.onEdge(edge, -offLine, -0.1), b.onEdge(edge, 0, 0), b.onEdge(edge, offLine, 0.1)})
	if band.chroma() <= minPathChroma {
		return false
	}
	onBand := func(along float64) bool {
		return min(b.onEdge(edge, -offLine, along).distance(band), b.onEdge(edge, offLine, along).distance(band)) <= minContrast
	}
	var width float64
	for _, way := range []float64{-1, 1} {
		for along := step / 2; width < maxWidth && onBand(way*along); along += step {
			width += step
		}
	}
	return width > minWidth && width < maxWidth
}

// hasRoundFrame reports whether a line curves through each corner cell, between
// its disc and its corner.
func hasRoundFrame(b *board) bool {
	const minDepth = 20
	for _, way := range mirrored(offset{1, 1}) {
		cell := puzzle.Cell{Row: max(0, int(way.y)) * (b.rows - 1), Col: max(0, int(way.x)) * (b.cols - 1)}
		page, crossed := b.at(cell, offset{0.44 * way.x, 0.44 * way.y}), false
		for out := 0.32; out < 0.42; out += 0.5 / b.cellPixels() {
			c := b.at(cell, offset{out * way.x, out * way.y})
			crossed = crossed || b.inkiness(c, page) > minDepth && c.chroma() < minPathChroma
		}
		if !crossed {
			return false
		}
	}
	return true
}
