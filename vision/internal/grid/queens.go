package grid

import (
	"slices"

	"agentsolve/puzzle"
)

// readRegions reads Queens, or another game whose board is a grid of regions.
func readRegions(b *board, o Options) *observation {
	lightLines, lined := lineShade(b)
	if !lined {
		return nil
	}
	points := mesh(0.32, 7)
	paints := make([]colour, len(b.cells))
	flat := 0
	for i, cell := range b.cells {
		var isFlat bool
		if paints[i], isFlat = regionPaint(b.samples(cell, points), points); isFlat {
			flat++
		}
	}
	if 3*flat < 2*len(b.cells) {
		return nil
	}
	regions := max(b.rows, b.cols)
	d, doubtful, distinct := divide(b, paints, lightLines, regions)
	if !isColourful(paints) && (2*len(d.pieces()) < regions || d.hasWholeBorders()) {
		return nil
	}

	entries := make([]int, len(b.cells))
	for i, cell := range b.cells {
		entries[i] = queensMark(b, cell, paints[i], lightLines)
	}

	// Half of all neighbours are alike, at least, when every region is in one piece.
	const crownReach, minAlike = 0.36, 1.0 / 3
	s := &observation{entries: entries, colours: d.colours()}
	s.account = account{lineReach: 0.09, hasLine: everyEdge, hasBorders: true, hasSmallPrint: true, draws: func(cell int, o offset) bool {
		return entries[cell] != 0 && o.reach() < crownReach
	}}
	for i, cell := range b.cells {
		s.add(sure(d.labels[i]+1), cell)
	}
	s.build = func(labels []int) puzzle.Board { return regionBoard(b.grid(labels), o) }
	if o.FromRegions != nil {
		s.advice = "only the regions are read, so add to the text any other setting, such as a number of stars"
	}
	switch {
	case share(d.steps, func(step float64) bool { return step < minRegionGap }) < minAlike:
		s.flaw = "the board's colours are scattered, as in a chart, and do not make regions"
	case !distinct:
		s.flaw, s.flawed = "the board's colours and borders do not make one region a row, so part of it may be covered or cut off", doubtful
	}
	return s
}

// regionBoard returns the wanted game's board with some regions. Regions that
// the game rejects come back as Queens, so that a refusal can show them.
func regionBoard(regions [][]int, o Options) puzzle.Board {
	queens := &puzzle.Queens{Grid: regions}
	if o.FromRegions == nil {
		return queens
	}
	puzzle.Normalize(queens)
	board, err := o.FromRegions(queens.Grid)
	if err != nil {
		return rejectedRegions{queens, err}
	}
	return board
}

// rejectedRegions are regions that make no board of the wanted game.
type rejectedRegions struct {
	*puzzle.Queens
	why error
}

func (r rejectedRegions) Validate() error { return r.why }

// lineShade reports whether lines divide nearly all the cells, and whether they are lighter than those.
func lineShade(b *board) (light, lined bool) {
	const minDepth = 7 // a hairline in a dim picture that has been shrunk
	const along = 0.22 // clear of the arrows on a Wend word
	const minTint = 40 // of a grey line in a strong colour that is as dark
	darker, lighter := 0, 0
	lined = share(b.edges(), func(edge puzzle.Pair) bool {
		section := b.crossSection(edge, 0.08, along)
		before, after := b.onEdge(edge, -0.15, along), b.onEdge(edge, 0.15, along)
		lumas := measure(section, colour.luma)
		depth, height := min(before.luma(), after.luma())-slices.Min(lumas), slices.Max(lumas)-max(before.luma(), after.luma())
		switch {
		case depth > max(height, minDepth):
			darker++
		case height > minDepth:
			lighter++
		default:
			return slices.Min(measure(section, colour.chroma)) < min(before.chroma(), after.chroma())-minTint
		}
		return true
	}) > 0.85
	return lighter > darker, lined
}

// isColourful reports whether there are several clearly different colours, of
// which some are not grey.
func isColourful(paints []colour) bool {
	const minColours, minChroma, paper = 4, 20, 242
	var distinct []colour
	for _, paint := range paints {
		if !slices.ContainsFunc(distinct, func(c colour) bool { return c.distance(paint) < 1.5*minRegionGap }) {
			distinct = append(distinct, paint)
		}
	}
	return len(distinct) >= minColours &&
		share(distinct, func(c colour) bool { return c.chroma() > minChroma }) >= 0.5 &&
		share(paints, func(c colour) bool { return c.lowest() < paper }) > 0.75
}

// regionPaint returns a cell's colour around any crown or x, and reports
// whether the cell is of one colour.
func regionPaint(samples []colour, points []offset) (paint colour, flat bool) {
	const crownReach, noise = 0.3, 30
	var rim []colour
	for i, sample := range samples {
		if points[i].reach() > crownReach {
			rim = append(rim, sample)
		}
	}
	rough := underStripes(rim)
	alike := slices.DeleteFunc(samples, func(c colour) bool { return c.distance(rough) > noise })
	if len(alike) == 0 {
		return rough, false
	}
	return middleColour(alike), 2*len(alike) > len(points)
}

// queensMark tells a crown from an x by how much of the cell it covers.
func queensMark(b *board, cell puzzle.Cell, paint colour, lightInk bool) int {
	const crownContrast, crossContrast = 50, 25
	body := b.samples(cell, mesh(0.13, 9)) // a coarser mesh can fall between a crown's points and above its base
	if share(body, func(c colour) bool { return c.distance(paint) > crownContrast }) > 0.4 ||
		share(body, func(c colour) bool { return c.distance(paint) > crownContrast/2 && isGilded(c, paint) }) > 0.4 {
		return EntryQueen
	}
	inked := func(c colour) bool {
		depth := paint.luma() - c.luma()
		if lightInk {
			depth = -depth
		}
		return depth > crossContrast && c.redness() < max(0, paint.redness())+crossContrast
	}
	if share(b.samples(cell, mesh(0.015, 2)), inked) >= 0.5 {
		return EntryCross
	}
	return 0
}

// isGilded reports whether a colour is nearer to gold than a paint is. A gold crown may
// hardly differ from its cell in a faded picture, but neither an x nor red stripes, however
// blurred, take more blue from it than green.
func isGilded(c, paint colour) bool {
	const minYellowing = 12
	tint := c.minus(paint)
	return min(tint.r, tint.g)-tint.b > minYellowing && c.g-c.b > minYellowing
}
