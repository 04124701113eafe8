package grid

import (
	"math"
	"slices"

	"agentsolve/puzzle"
)

const (
	// minIconWarmth is the least difference of red and blue in an icon.
	minIconWarmth = 45

	// An icon covers at least minIconCover of the square within iconReach.
	minIconCover, iconReach = 0.12, 0.2

	// minShade is under half the shading of a given's cell, in either theme.
	minShade = 7

	// As a share of the typical given's, the shading that makes a given, and that
	// which only a highlight explains, hiding what is under it.
	givenShading, givenShadingMargin, hoverShading = 0.5, 0.2, 1.9
)

// readTango reads suns and moons by their colour, which themed icons keep, and
// tells givens from the player's entries by the shading of their cells.
func readTango(b *board, _ Options) *observation {
	icons := make([]int, len(b.cells))
	var bare []colour
	for i, cell := range b.cells {
		if icons[i] = tangoIcon(b, cell, minIconCover, minIconWarmth); icons[i] == 0 && isBare(b, cell) {
			bare = append(bare, b.fills[i])
		}
	}
	plain := plainFill(b, bare)
	if !looksLikeTango(b, icons, len(bare), plain) {
		return nil
	}

	s := &observation{provesWhole: true, entries: make([]int, len(b.cells))}
	symbols := [...]int{0: '.', EntrySun: 'S', EntryMoon: 'M'}
	for i, shading := range relativeShadings(b, icons, plain) {
		if icons[i] == 0 {
			s.add(withoutIcon(b, b.cells[i], shading), b.cells[i])
			continue
		}
		options := either('.', symbols[icons[i]], shading, givenShading, givenShadingMargin)
		if shading > hoverShading {
			options = []option{{'.', 0.5}, {symbols[icons[i]], 0.5}}
		}
		s.add(options, b.cells[i])
		if shading < givenShading {
			s.entries[i] = icons[i]
		}
	}
	edges := b.edges()
	signs := newSignReader(b, plain)
	const maxStrayMarks = 4 // a pointer touches two edges at most, but a table's text many
	strays := 0
	for _, edge := range edges {
		options, stray := signs.read(edge)
		s.add(options, edge[:]...)
		if stray {
			strays++
		}
	}
	if strays > maxStrayMarks || !slices.ContainsFunc(s.likeliest(), func(v int) bool { return v != '.' && v != noSign }) {
		return nil
	}
	s.build = func(values []int) puzzle.Board {
		signs := values[len(b.cells):]
		return &puzzle.Tango{
			Grid:     b.lines(values),
			Equal:    edgesWith(edges, signs, equalSign),
			Opposite: edgesWith(edges, signs, crossSign),
		}
	}
	return s
}

// relativeShadings returns each cell's shading, as a share of a typical given's.
func relativeShadings(b *board, icons []int, plain colour) []float64 {
	shadings := measure(b.fills, func(fill colour) float64 { return b.inkiness(fill, plain) })
	var shaded []float64
	for i, shading := range shadings {
		if icons[i] != 0 && shading > minShade {
			shaded = append(shaded, shading)
		}
	}
	typical := max(2*minShade, median(shaded))
	return measure(shadings, func(shading float64) float64 { return shading / typical })
}

// edgesWith returns the edges that have a value.
func edgesWith(edges []puzzle.Pair, values []int, value int) []puzzle.Pair {
	var chosen []puzzle.Pair
	for i, edge := range edges {
		if values[i] == value {
			chosen = append(chosen, edge)
		}
	}
	return chosen
}

// tangoIcon returns EntrySun for an icon that is orange, EntryMoon for one that is
// blue and otherwise 0. It goes by a share of the cell's middle, of which the
// warmth must differ from the fill's by an amount.
func tangoIcon(b *board, cell puzzle.Cell, minCover, minWarmth float64) int {
	tints := b.samples(cell, mesh(iconReach, 7))
	for i, c := range tints {
		tints[i] = c.minus(b.fill(cell))
	}
	// Orange has more green than blue, which the red of error stripes lacks.
	warm := share(tints, func(c colour) bool { return c.r-c.b > minWarmth && c.g-c.b > minWarmth/3 })
	cool := share(tints, func(c colour) bool { return c.b-c.r > minWarmth })
	switch {
	case warm > max(cool, minCover):
		return EntrySun
	case cool > minCover:
		return EntryMoon
	}
	return 0
}

// isBare reports whether nothing is drawn in the middle of a cell.
func isBare(b *board, cell puzzle.Cell) bool {
	const noise = 30
	fill := b.fill(cell).luma()
	return share(b.samples(cell, mesh(iconReach, 7)), func(c colour) bool { return math.Abs(c.luma()-fill) > noise }) < 0.05
}

// withoutIcon returns what a cell may hold that shows no clear icon. If it is
// shaded and not bare, the icon has faded or is under the pointer, or else the
// shade is the pointer's own.
func withoutIcon(b *board, cell puzzle.Cell, shading float64) []option {
	if shading < givenShading || isBare(b, cell) {
		return sure('.')
	}
	switch tangoIcon(b, cell, minIconCover/2, minIconWarmth/2) {
	case EntrySun:
		return probably('S', 'M', '.')
	case EntryMoon:
		return probably('M', 'S', '.')
	}
	return probably('.', 'S', 'M')
}

// plainFill returns the colour of a cell that is not shaded: that of the bare
// cells, or on a full board that of the least shaded ones.
func plainFill(b *board, bare []colour) colour {
	if len(bare) > 2 {
		return middleColour(bare)
	}
	shadings := measure(b.fills, func(c colour) float64 { return b.inkiness(c, colour{}) })
	limit := quantile(slices.Clone(shadings), 0.3)
	var least []colour
	for i, fill := range b.fills {
		if shadings[i] <= limit {
			least = append(least, fill)
		}
	}
	return middleColour(least)
}

// looksLikeTango reports whether the cells are all of one pale or dark colour,
// and nearly all either bare or holding an icon.
func looksLikeTango(b *board, icons []int, bare int, plain colour) bool {
	const maxShadeDistance, maxShadeChroma = 70, 25
	hasIcon := share(icons, func(icon int) bool { return icon != 0 })
	return hasIcon+float64(bare)/float64(len(icons)) > 0.8 && iconsFitCells(b, icons) &&
		share(b.fills, func(c colour) bool {
			return c.distance(plain) < maxShadeDistance && c.minus(plain).chroma() < maxShadeChroma
		}) > 0.85 &&
		hasFaintLines(b)
}

// iconsFitCells reports whether the icons stop short of their cells' sides.
func iconsFitCells(b *board, icons []int) bool {
	const iconChroma = 60
	var holders []puzzle.Cell
	for i, icon := range icons {
		if icon != 0 {
			holders = append(holders, b.cells[i])
		}
	}
	ring := circle(0.4, 12)
	return share(holders, func(cell puzzle.Cell) bool {
		return share(b.samples(cell, ring), func(c colour) bool {
			tint := c.minus(b.fill(cell))
			return tint.chroma() > iconChroma && tint.redness() < tint.chroma()*0.8
		}) > 0.1
	}) < 0.3
}

// hasFaintLines reports whether most lines are paler than those of the other
// games.
func hasFaintLines(b *board) bool {
	const maxContrast = 70
	return share(b.edges(), func(edge puzzle.Pair) bool {
		lumas := measure(b.crossSection(edge, 0.06, 0.3), colour.luma)
		return slices.Max(lumas)-slices.Min(lumas) < maxContrast
	}) > 0.7
}
