package grid

import (
	"image/color"
	"math"
	"slices"

	"agentsolve/puzzle"
)

// Half the sides of the badges, in cells. The badge for any shape is a wide one
// and a tall one, each half transparent.
const (
	squareBadge = 0.285
	shortSide   = 0.245
	longSide    = 0.365
)

const (
	// minBadges is more than a blotchy wallpaper shows by chance.
	minBadges = 3

	// minBadgeContrast is under that of a brown badge on its own drawn patch.
	minBadgeContrast = 22

	// maxBadgeMisfit is the largest mean squared error of a real badge.
	maxBadgeMisfit = 0.085

	// hopelessMisfit is about twice that of a badge under the pointer. The best of
	// several such fits says nothing of the shape, or of where the number is.
	hopelessMisfit = 0.2

	// digitReach is half the height of a badge's number, with a margin.
	digitReach = 0.2
)

// A badge is the coloured shape that holds a clue.
type badge struct {
	cell    puzzle.Cell
	centred *board // in which the badge is exactly in the middle of its cell
	paint   colour
	shapes  []option // indexes into badgeShapes
	misfit  float64
}

// noBadge is a cell of one colour, whose corners a patch's outline has tinted.
const noBadge puzzle.Shape = ""

func badgeShapes() []puzzle.Shape {
	return []puzzle.Shape{puzzle.ShapeSquare, puzzle.ShapeWide, puzzle.ShapeTall, puzzle.ShapeAny, noBadge}
}

// readPatches reads the badges' shapes and white numbers. A drawn patch shows
// its own area in a small outline, which is too thin to pass for a badge.
func readPatches(b *board, _ Options) *observation {
	var badges []badge
	var others []puzzle.Cell
	for _, cell := range b.cells {
		if found, ok := findBadge(b, cell); ok {
			badges = append(badges, found)
		} else {
			others = append(others, cell)
		}
		if len(badges) == 2*minBadges && share(badges, func(found badge) bool { return found.misfit < maxBadgeMisfit }) < 1.0/3 {
			return nil // before fitting the rest, which is costly
		}
	}
	if !areBadges(b, badges) || !areBare(b, others) {
		return nil
	}

	s := &observation{entries: drawnPatches(b), colours: map[puzzle.Cell]color.RGBA{}}
	s.account = patchesAccount(b, badges, s.entries)
	ink := numberInk(b, badges)
	for _, found := range badges {
		s.colours[found.cell] = found.paint.opaque()
		if found.misfit > hopelessMisfit {
			s.add(orAnyOf(nil, 0, len(badgeShapes())-1), found.cell)
			s.add(orAnyOf(nil, 0, len(b.cells)), found.cell)
			continue
		}
		if found.misfit > maxBadgeMisfit { // It may be a scribble.
			found.shapes[slices.Index(badgeShapes(), noBadge)].p = 1.0 / 10
		}
		s.add(found.shapes, found.cell)
		s.add(badgeArea(b, found, ink), found.cell)
	}
	for _, cell := range others {
		if hasLoneNumber(b, cell, ink) {
			s.flaw, s.flawed = "a clue's badge is too faint to make out: take a clearer screenshot, or clear the board", append(s.flawed, cell)
		}
	}
	s.build = func(values []int) puzzle.Board {
		p := &puzzle.Patches{Rows: b.rows, Cols: b.cols}
		for i, found := range badges {
			if shape := badgeShapes()[values[2*i]]; shape != noBadge {
				p.Clues = append(p.Clues, puzzle.Clue{Cell: found.cell, Shape: shape, Area: values[2*i+1]})
			}
		}
		return p
	}
	return s
}

// patchesAccount allows for the badges, and for the outline and the label of each drawn patch.
func patchesAccount(b *board, badges []badge, drawn []int) account {
	badged := make([]bool, len(b.cells))
	for _, found := range badges {
		badged[b.index(found.cell)] = found.misfit < hopelessMisfit
	}
	return account{
		lineReach: 0.12, minCell: minGlyphCell, hasSmallPrint: true,
		hasLine: func(edge puzzle.Pair) bool { return drawn[b.index(edge[0])] == 0 && drawn[b.index(edge[1])] == 0 },
		draws:   func(cell int, _ offset) bool { return badged[cell] },
	}
}

// areBadges reports whether there are enough badges, and most are well formed.
func areBadges(b *board, badges []badge) bool {
	fits := func(found badge) bool {
		// A pale cell whose corners are darkened by its borders is no badge.
		deeper := b.dark || found.paint.luma() < b.fill(found.cell).luma()
		return deeper && found.misfit < maxBadgeMisfit
	}
	return len(badges) >= minBadges && share(badges, fits) >= 0.75 && hasSquareCorners(b, badges)
}

// areBare reports whether nearly all of some cells are of one flat colour.
func areBare(b *board, cells []puzzle.Cell) bool {
	const noise = 25
	ring := circle(0.27, 8)
	return share(cells, func(cell puzzle.Cell) bool {
		return quantile(measure(b.samples(cell, ring), b.fill(cell).distance), 0.7) > noise
	}) < 0.15
}

// hasSquareCorners tells badges from round icons of about their size.
func hasSquareCorners(b *board, badges []badge) bool {
	return share(badges, func(found badge) bool {
		fill := b.fill(found.cell)
		corner := middleColour(found.centred.samples(found.cell, mirrored(offset{0.215, 0.215})))
		return corner.distance(found.paint) < 0.4*fill.distance(found.paint)
	}) > 0.7
}

// findBadge compares a cell with each shape of badge.
func findBadge(b *board, cell puzzle.Cell) (badge, bool) {
	fill := b.fill(cell)
	painted := func(c colour) bool { return c.distance(fill) > minBadgeContrast }
	if share(b.samples(cell, circle(0.2, 12)), painted) < 0.5 {
		return badge{}, false
	}
	b = centredOnBadge(b, cell)
	core := b.samples(cell, mirrored(offset{0.19, 0.19}, offset{0.12, 0.205}, offset{0.04, 0.205}))
	found := badge{cell: cell, centred: b, paint: middleColour(core)}
	contrast := found.paint.minus(fill)
	strength := found.paint.distance(fill)
	if strength < minBadgeContrast || share(core, func(c colour) bool { return c.distance(fill) > strength/2 }) < 0.7 {
		return found, false
	}

	// The rim is all that differs between shapes, and the number is not on it.
	rim := slices.DeleteFunc(mesh(0.36, 19), func(o offset) bool { return o.reach() < digitReach })
	cover := measure(b.samples(cell, rim), func(c colour) float64 {
		return max(0, min(1, sharpDot(c.minus(fill), contrast)/sharpDot(contrast, contrast)))
	})
	blur := max(0.02, 1/b.cellPixels())
	misfits := measure(badgeShapes(), func(shape puzzle.Shape) float64 {
		var sum float64
		for i, o := range rim {
			miss := cover[i] - badgeCover(shape, o, blur)
			sum += miss * miss
		}
		return max(0.002, sum/float64(len(rim)))
	})
	found.misfit = slices.Min(misfits)
	for i, misfit := range misfits {
		// A shape with 1.6 times the error of the best is ruled out.
		found.shapes = append(found.shapes, option{i, math.Pow(minOdds, (misfit/found.misfit-1)/0.6)})
	}
	return found, badgeShapes()[slices.Index(misfits, found.misfit)] != noBadge
}

// centredOnBadge finds the middle of a badge. Shapes differ by less than the
// outline of a drawn patch can displace the lattice.
func centredOnBadge(b *board, cell puzzle.Cell) *board {
	fill := b.fill(cell)
	strength := median(measure(b.samples(cell, circle(0.2, 12)), fill.distance))
	points := slices.DeleteFunc(mesh(0.385, 15), func(o offset) bool { return min(math.Abs(o.x), math.Abs(o.y)) > 0.26 })
	for range 2 {
		cover := measure(points, func(o offset) float64 {
			if o.reach() < digitReach {
				return 1 // whatever the number does to it
			}
			return min(1, 2*b.at(cell, o).distance(fill)/strength)
		})
		b = b.moved(centreOfInk(offset{}, points, cover))
	}
	return b
}

// sharpDot is a product of colours that favours brightness, which compression
// leaves sharper than hue.
func sharpDot(c, d colour) float64 { return c.dot(d) + 10*c.luma()*d.luma() }

// badgeCover returns how much of a badge's colour a shape has at an offset.
func badgeCover(shape puzzle.Shape, o offset, blur float64) float64 {
	rectangle := func(halfWidth, halfHeight float64) float64 {
		inside := min(halfWidth-math.Abs(o.x), halfHeight-math.Abs(o.y))
		return max(0, min(1, 0.5+inside/(2*blur)))
	}
	wide, tall := rectangle(longSide, shortSide), rectangle(shortSide, longSide)
	switch shape {
	case noBadge:
		return 1
	case puzzle.ShapeSquare:
		return rectangle(squareBadge, squareBadge)
	case puzzle.ShapeWide:
		return wide
	case puzzle.ShapeTall:
		return tall
	default:
		const arm = 0.58 // of the colour where the two overlap
		return arm*(wide+tall) + (1-2*arm)*wide*tall
	}
}

// numberInk returns the brightness of the badges' numbers. They are white, unless an
// extension has swapped light and dark.
func numberInk(b *board, badges []badge) float64 {
	var balance float64
	for _, found := range badges {
		lumas := measure(found.centred.samples(found.cell, mesh(0.1, 6)), colour.luma)
		balance += slices.Max(lumas) + slices.Min(lumas) - 2*found.paint.luma()
	}
	switch {
	case balance < -10*float64(len(badges)):
		return 0
	case b.dark:
		return math.MaxUint8
	}
	return slices.Max(measure(b.fills, colour.luma))
}

// hasLoneNumber reports whether a cell holds a clue's number, though no badge was found round it.
func hasLoneNumber(b *board, cell puzzle.Cell, ink float64) bool {
	const minContrast, minRoom, minHeight = 0.6, 60, 0.2
	fill := b.fill(cell).luma()
	inkiness := func(c colour) float64 { return (c.luma() - fill) / (ink - fill) }
	if math.Abs(ink-fill) < minRoom || slices.Max(measure(b.samples(cell, mesh(0.08, 5)), inkiness)) < minContrast {
		return false
	}
	m, ok := b.swatch(cell, offset{squareBadge, digitReach}, func(c colour, _ offset) float64 { return inkiness(c) }).mark(0.14, minContrast)
	return ok && m.height > minHeight && legible(m.numbers(len(b.cells)))
}

// badgeArea reads a badge's number, and gives 0 for a badge with none.
func badgeArea(b *board, found badge, ink float64) []option {
	const minContrast = 0.3
	tall := found.shapes[slices.Index(badgeShapes(), puzzle.ShapeTall)].p == 1
	reach := offset{squareBadge - 0.5/b.cellPixels(), digitReach + 0.015}
	if tall {
		reach.x = shortSide - 0.5/b.cellPixels()
	}
	room := ink - found.paint.luma()
	s := found.centred.swatch(found.cell, reach, func(c colour, _ offset) float64 {
		return math.Copysign(1, ink-1) * (c.luma() - found.paint.luma())
	})
	s.levelColumns()
	m, ok := s.mark(0.14, minContrast*max(math.Abs(room), 60))
	if !ok {
		return sure(0)
	}
	options := m.numbers(len(b.cells))
	if !legible(options) {
		options = append(options, option{0, 0.001}) // a pointer on a badge with no number
	}
	return options
}

// levelColumns subtracts from each column its least ink, since a wide number
// runs on to the paler arms of its badge.
func (s swatch) levelColumns() {
	for col := range s.width {
		if math.Abs(s.offset(col, 0).x) < digitReach {
			continue
		}
		least := math.Inf(1)
		for i := col; i < len(s.ink); i += s.width {
			least = min(least, s.ink[i])
		}
		for i := col; i < len(s.ink); i += s.width {
			s.ink[i] -= least
		}
	}
}
