package grid

import (
	"image/color"
	"math"
	"slices"

	"agentsolve/puzzle"
)

const (
	// minRegionGap is half the distance between the closest two colours that
	// any palette uses for regions.
	minRegionGap = 17

	// The cell under the pointer keeps about 80% of its brightness.
	minHoverShade, maxHoverShade = 0.7, 0.92
	maxHoverError                = 12
)

// readQueens groups the cells by colour. Borders are no help, since a region
// may be in several pieces.
func readQueens(b *board, o Options) *observation {
	if !hasDarkLines(b) {
		return nil
	}
	points := mesh(0.32, 7)
	paints, entries := make([]colour, len(b.cells)), make([]int, len(b.cells))
	flat := 0
	for i, cell := range b.cells {
		var isFlat bool
		if paints[i], isFlat = regionPaint(b.samples(cell, points), points); isFlat {
			flat++
		}
		entries[i] = queensMark(b, cell, paints[i])
	}
	regions := max(b.rows, b.cols)
	if 3*flat < 2*len(b.cells) || !isColourful(paints) {
		return nil
	}
	undoHover(paints, regions)
	palette := clusterColours(paints, regions)

	s := &observation{hasLines: true, entries: entries, colours: map[puzzle.Cell]color.RGBA{}}
	for i, cell := range b.cells {
		s.add(palette.options(paints[i]), cell)
		s.colours[cell] = palette[s.features[i].options[0].value-1].mean.opaque()
	}
	s.build = func(labels []int) puzzle.Board { return regionBoard(b.grid(labels), o) }
	if runsOffPicture(b, paints) {
		s.flaw = cutOff
	} else if gap := palette.smallestGap(); gap < minRegionGap || palette.largestSpread(paints) > max(minRegionGap, 0.75*gap) {
		s.flaw = "the board's colours do not make one region a row, so part of it may be covered or cut off"
	} else if isScattered(b, s.likeliest()) {
		s.flaw = "the board's colours are scattered, as in a chart, and do not make regions"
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

// isScattered reports whether few neighbours share a region. Half do, at least,
// when every region is in one piece.
func isScattered(b *board, labels []int) bool {
	const minAlike = 1.0 / 3
	return share(b.edges(), func(edge puzzle.Pair) bool {
		return labels[b.index(edge[0])] == labels[b.index(edge[1])]
	}) < minAlike
}

// hasDarkLines reports whether lines darker than the cells divide nearly all
// of them.
func hasDarkLines(b *board) bool {
	const minDepth = 12 // a hairline in a picture that has been shrunk
	const along = 0.22  // clear of the arrows on a Wend word
	return share(b.edges(), func(edge puzzle.Pair) bool {
		line := slices.Min(measure(b.crossSection(edge, 0.08, along), colour.luma))
		beside := func(side float64) float64 {
			return max(b.onEdge(edge, 0.13*side, along).luma(), b.onEdge(edge, 0.22*side, along).luma())
		}
		return line < min(beside(-1), beside(1))-minDepth
	}) > 0.85
}

// isColourful reports whether there are several clearly different colours, of
// which some are not grey.
func isColourful(paints []colour) bool {
	const minColours, minChroma, minLuma, paper = 4, 30, 80, 242
	var distinct []colour
	for _, paint := range paints {
		if !slices.ContainsFunc(distinct, func(c colour) bool { return c.distance(paint) < 2*minRegionGap }) {
			distinct = append(distinct, paint)
		}
	}
	return len(distinct) >= minColours &&
		share(distinct, func(c colour) bool { return c.chroma() > minChroma }) >= 0.5 &&
		share(paints, func(c colour) bool { return c.luma() > minLuma && c.lowest() < paper }) > 0.75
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
func queensMark(b *board, cell puzzle.Cell, paint colour) int {
	const crownContrast, crossContrast = 50, 25
	body := b.samples(cell, mesh(0.13, 9)) // a coarser mesh can fall between a crown's points and above its base
	if share(body, func(c colour) bool { return c.distance(paint) > crownContrast }) > 0.4 {
		return EntryQueen
	}
	darker := func(c colour) bool {
		return c.luma() < paint.luma()-crossContrast && c.redness() < max(0, paint.redness())+crossContrast
	}
	if share(b.samples(cell, mesh(0.015, 2)), darker) >= 0.5 {
		return EntryCross
	}
	return 0
}

// undoHover restores the colour of the cell under the pointer: the one that is
// alone in its colour, and is a shade of another region's.
func undoHover(paints []colour, regions int) {
	palette := clusterColours(paints, regions+1)
	if len(palette) <= regions || palette.smallestGap() < minRegionGap/2 {
		return // there is no colour to spare
	}
	hovered, restored, least := -1, colour{}, float64(maxHoverError)
	for _, lone := range palette {
		if lone.size > 1 {
			continue
		}
		for _, region := range palette {
			kept := lone.mean.dot(region.mean) / region.mean.dot(region.mean)
			miss := lone.mean.distance(region.mean.times(kept))
			if kept > minHoverShade && kept < maxHoverShade && miss < least {
				hovered, restored, least = lone.first, region.mean, miss
			}
		}
	}
	if hovered >= 0 {
		paints[hovered] = restored
	}
}

// options returns the regions, numbered from 1, that a colour may belong to.
func (p palette) options(paint colour) []option {
	distances := measure(p, func(s shade) float64 { return s.mean.distance(paint) })
	nearest := max(1, slices.Min(distances))
	options := make([]option, len(p))
	for i, distance := range distances {
		// A region twice as far as the nearest is ruled out.
		options[i] = option{i + 1, math.Pow(minOdds, max(1, distance)/nearest-1)}
	}
	return options
}

// runsOffPicture reports whether the regions' colours show again beyond one
// side of the board, in a strip too thin to have lines in it.
func runsOffPicture(b *board, paints []colour) bool {
	for _, side := range []puzzle.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
		rim := slices.DeleteFunc(slices.Clone(b.cells), func(c puzzle.Cell) bool {
			return b.contains(puzzle.Cell{Row: c.Row + side.Row, Col: c.Col + side.Col})
		})
		if share(rim, func(c puzzle.Cell) bool { return regionBeyond(b, c, side, paints) }) > 0.5 {
			return true
		}
	}
	return false
}

// regionBeyond reports whether a line, and then a region's colour, lie past one
// side of a cell.
func regionBeyond(b *board, cell, side puzzle.Cell, paints []colour) bool {
	const minChroma = 30
	at := func(cells float64) colour {
		return b.at(cell, offset{cells * float64(side.Col), cells * float64(side.Row)})
	}
	beyond := at(0.58)
	matches := func(paint colour) bool { return paint.distance(beyond) < minRegionGap/2 }
	if at(0.5).distance(beyond) < minRegionGap || !matches(at(0.62)) {
		return false
	}
	// A page may be as grey as a region, but is never as colourful.
	return matches(paints[b.index(cell)]) || beyond.chroma() > minChroma && slices.ContainsFunc(paints, matches)
}
