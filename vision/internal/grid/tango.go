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
	greyIcons := guessGreyIcons(b, icons)
	if !looksLikeTango(b, icons, len(bare), plain) {
		return nil
	}

	s := &observation{provesWhole: true, entries: make([]int, len(b.cells))}
	shadings := addGivens(s, b, icons, plain)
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
	const minClues = 4 // more than chance finds on a page
	clues := 0
	for i, f := range s.features {
		if i < len(icons) && icons[i] != 0 && greyIcons == nil || i >= len(icons) && len(f.options) == 1 && f.options[0].value != noSign {
			clues++
		}
	}
	if strays > maxStrayMarks || clues < minClues {
		return nil
	}
	s.account = tangoAccount(b, icons, shadings, edges, s.likeliest()[len(b.cells):])
	switch {
	case greyIcons != nil:
		s.flaw, s.flawed = "suns and moons are told apart by their colour, and this picture has none: take it in colour", greyIcons
	case hasSwappedColours(b, icons):
		s.flaw = "the suns are blue and the moons orange, so the picture's colours are changed: take it without the filter"
	case shimmers(b, plain):
		s.flaw = "the cells are unevenly shaded, as in a win's shimmer, so the givens can't be told: take another screenshot"
	case !slices.Contains(s.likeliest()[:len(b.cells)], '.'):
		s.flaw = "the board is full, and no shading tells its givens from the player's entries: take a clearer screenshot"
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

// guessGreyIcons fills in the icons of a board that has marks but no colour, and returns
// their cells. It goes by shape, which themed icons don't keep, so it is only a guess.
func guessGreyIcons(b *board, icons []int) []puzzle.Cell {
	const maxChroma, minContrast, disc, fullInk = 20, 20, 0.9, 0.85
	if slices.Max(icons) != 0 {
		return nil
	}
	marked := slices.DeleteFunc(slices.Clone(b.cells), func(cell puzzle.Cell) bool { return isBare(b, cell) })
	coloured := func(cell puzzle.Cell) bool { return b.at(cell, offset{0.1, 0.1}).chroma() > maxChroma }
	likeZip := func(cell puzzle.Cell) bool { // no icon turns as black, or as white, as a number's disc
		d, ok := findDisc(b, cell)
		return ok && zipInk(b, d.paint) > fullInk
	}
	if len(marked) < 2 || slices.ContainsFunc(marked, coloured) || share(marked, likeZip) > 0.5 {
		return nil
	}
	for _, cell := range marked {
		inked := func(c colour) bool { return math.Abs(c.luma()-b.fill(cell).luma()) > minContrast }
		if icons[b.index(cell)] = EntryMoon; share(b.samples(cell, circle(0.15, 16)), inked) > disc {
			icons[b.index(cell)] = EntrySun
		}
	}
	return marked
}

// addGivens records what is given in each cell, and returns the cells' shadings. On a
// board whose shading marks no givens, every icon is one.
func addGivens(s *observation, b *board, icons []int, plain colour) []float64 {
	shadings := relativeShadings(b, icons, plain)
	shadedIcons, shadedBlanks := 0, 0
	for i, shading := range shadings {
		if shading > givenShading && icons[i] != 0 {
			shadedIcons++
		} else if shading > givenShading {
			shadedBlanks++
		}
	}
	chequered := shadedBlanks > len(b.cells)/5
	symbols := [...]int{0: '.', EntrySun: 'S', EntryMoon: 'M'}
	for i, shading := range shadings {
		switch symbol := symbols[icons[i]]; {
		case shadedIcons == 0 || chequered:
			s.add(sure(symbol), b.cells[i])
		case icons[i] == 0:
			s.add(withoutIcon(b, b.cells[i], shading), b.cells[i])
		case shading > hoverShading:
			s.add([]option{{'.', 0.5}, {symbol, 0.5}}, b.cells[i])
		default:
			s.add(either('.', symbol, shading, givenShading, givenShadingMargin), b.cells[i])
			if shading < givenShading {
				s.entries[i] = icons[i]
			}
		}
	}
	return shadings
}

// tangoAccount allows for the icons and the signs. A line hardly shows beside a shaded cell.
func tangoAccount(b *board, icons []int, shadings []float64, edges []puzzle.Pair, signs []int) account {
	const iconSize, minCell = 0.38, 19
	signed := make([][]offset, len(b.cells))
	for i, edge := range edges {
		if o := middleOfEdge(edge); signs[i] != noSign {
			first, second := b.index(edge[0]), b.index(edge[1])
			signed[first], signed[second] = append(signed[first], o), append(signed[second], offset{-o.x, -o.y})
		}
	}
	return account{
		lineReach: 0.05, minCell: minCell,
		hasLine: func(edge puzzle.Pair) bool {
			return max(shadings[b.index(edge[0])], shadings[b.index(edge[1])]) < givenShading
		},
		draws: func(cell int, o offset) bool {
			return icons[cell] != 0 && o.reach() < iconSize || slices.ContainsFunc(signed[cell], func(sign offset) bool {
				return offset{o.x - sign.x, o.y - sign.y}.reach() < signWindow+0.03
			})
		},
	}
}

// hasSwappedColours reports whether the blue icons are full discs while no orange one
// is, or the orange ones are crescents. Inverted colours would swap the whole answer.
func hasSwappedColours(b *board, icons []int) bool {
	const disc, crescent, contrast = 0.93, 0.8, 50
	var fullness [EntryMoon + 1][]float64
	for i, icon := range icons {
		if icon != 0 {
			fullness[icon] = append(fullness[icon], share(b.samples(b.cells[i], circle(0.15, 16)), func(c colour) bool {
				return c.minus(b.fills[i]).chroma() > contrast
			}))
		}
	}
	suns, moons := fullness[EntrySun], fullness[EntryMoon]
	return (len(moons) == 0 || median(moons) > disc) && (len(suns) == 0 || median(suns) < crescent) && len(suns)+len(moons) > 0
}

// shimmers reports whether several cells are shaded in some of their corners only.
func shimmers(b *board, plain colour) bool {
	const unevenShade, minCells = 10, 4
	uneven := share(b.corners, func(corners [4]colour) bool {
		lumas := measure(corners[:], colour.luma)
		striped := slices.ContainsFunc(corners[:], func(c colour) bool { return c.minus(plain).redness() > stripeRedness })
		return !striped && slices.Max(lumas)-slices.Min(lumas) > unevenShade
	})
	return uneven*float64(len(b.cells)) >= minCells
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
