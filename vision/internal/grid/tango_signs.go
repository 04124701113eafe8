package grid

import (
	"math"
	"slices"
	"sync"

	"agentsolve/puzzle"
)

// What may stand on the line between two of Tango's cells.
const (
	noSign = iota
	equalSign
	crossSign
)

const (
	// A sign is about a sixth of a cell wide. The window shows it and its
	// margin, and no part of the icons on either side.
	signWindow  = 0.14
	signSamples = 17

	// signReach takes in a sign without its margin.
	signReach = 0.09

	// A sign's ink has over 100 levels of contrast, and keeps about 40 when a
	// cell is 20 pixels wide. A line has under 30.
	signContrast, signContrastMargin = 16, 6

	// usualSignInk is the mean ink of a bold sign's window, which blur does not change.
	usualSignInk = 11

	// brownRedness is above that of a sign, and below that of error stripes.
	brownRedness = 35

	// minSignFit is the least correlation of a real sign with its template.
	minSignFit = 0.6

	// minCrowdedSignFit is that of a sign with something else in its margin.
	minCrowdedSignFit = 0.75

	// minHalfSignFit is that of half a sign and its reflection.
	minHalfSignFit = 0.78
)

// A signReader reads the signs of one Tango board.
type signReader struct {
	board *board
	plain colour
	floor float64 // the ink of lines and shading, which is no part of a sign
	// maxInk is twice the mean ink of a sign's window. A solid pointer has more,
	// and would pass for a blurred sign.
	maxInk float64
}

func newSignReader(b *board, plain colour) signReader {
	r := signReader{board: b, plain: plain}
	lines := measure(b.edges(), func(edge puzzle.Pair) float64 {
		return slices.Max(measure(b.crossSection(edge, 0.05, 0.3), r.ink))
	})
	r.floor = max(quantile(lines, 0.8), quantile(measure(b.fills, r.ink), 0.97))
	r.maxInk = 2 * max(usualSignInk, r.typicalInk())
	return r
}

// typicalInk returns the mean ink of the board's typical sign, or 0 if it has so
// few marks that a pointer could be the typical one.
func (r signReader) typicalInk() float64 {
	const minMarks, minInk = 3, usualSignInk / 4.0
	points := mesh(signWindow, signSamples/2)
	inks := slices.DeleteFunc(measure(r.board.edges(), func(edge puzzle.Pair) float64 {
		return sum(r.window(edge[0], middleOfEdge(edge), points)) / float64(len(points))
	}), func(ink float64) bool { return ink < minInk })
	if len(inks) < minMarks {
		return 0
	}
	return quantile(inks, 0.3)
}

// middleOfEdge returns the place of an edge's sign, from its first cell.
func middleOfEdge(edge puzzle.Pair) offset {
	if edge[0].Row == edge[1].Row {
		return offset{0.5, 0}
	}
	return offset{0, 0.5}
}

// ink discounts red, so that error stripes are not taken for strokes.
func (r signReader) ink(c colour) float64 {
	return r.board.inkiness(c, r.plain) - 2*max(0, c.minus(r.plain).redness()-brownRedness)
}

// read returns the signs that may stand on an edge, and reports whether the
// edge has a mark that is no sign.
func (r signReader) read(edge puzzle.Pair) (options []option, stray bool) {
	middle := middleOfEdge(edge)
	contrast := quantile(r.window(edge[0], middle, mesh(0.06, 5)), 0.85)
	presence := either(noSign, equalSign, contrast, signContrast, signContrastMargin)
	absent, present := presence[0], presence[1].p
	if present < minOdds {
		return sure(noSign), false
	}

	equal, cross := r.fit(edge[0], middle, signWindow)
	if max(equal, cross) < minSignFit {
		// A pointer, most likely. It may be beside a sign, or on one.
		if equal, cross = r.fit(edge[0], middle, signReach); max(equal, cross) < minCrowdedSignFit {
			return r.halfHidden(edge[0], middle), present > absent.p
		}
	}
	// The sign that leaves two thirds as much unexplained as the other is sure,
	// unless it is a blot that is much like both, above all one of a few pixels.
	const sharp, blot, coarseCell, fineCell = 0.72, 0.85, 27, 33
	blotted, coarse := ramp(min(equal, cross), sharp, blot), ramp(r.board.cellPixels(), fineCell, coarseCell)
	sureRatio := 1.5 + blotted*(0.3+2.2*coarse)
	kinds := either(equalSign, crossSign, math.Log((1-equal*equal)/(1-cross*cross)), 0, math.Log(sureRatio))
	return append(weighted(kinds, present), absent), false
}

// halfHidden returns the signs that may lie under a pointer. Both signs are
// symmetrical, so any half that shows stands for the whole.
func (r signReader) halfHidden(cell puzzle.Cell, middle offset) []option {
	points := mesh(signWindow, signSamples)
	var equal, cross float64
	for _, way := range []offset{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		folded := make([]offset, len(points))
		for i, o := range points {
			back := 2 * min(0, o.x*way.x+o.y*way.y)
			folded[i] = offset{o.x - back*way.x, o.y - back*way.y}
		}
		halfEqual, halfCross := r.likeness(r.window(cell, middle, folded))
		equal, cross = max(equal, halfEqual), max(cross, halfCross)
	}
	switch {
	case equal > max(cross, minHalfSignFit):
		return probably(equalSign, noSign, crossSign)
	case cross > minHalfSignFit:
		return probably(crossSign, noSign, equalSign)
	case r.showsBrown(cell, middle):
		return []option{{equalSign, 0.45}, {crossSign, 0.45}, {noSign, 0.1}}
	default:
		return probably(noSign, equalSign, crossSign)
	}
}

// showsBrown reports whether the ink of a light board's signs, which no pointer
// has, shows near a place in a cell.
func (r signReader) showsBrown(cell puzzle.Cell, middle offset) bool {
	const minWarmth, minDepth = 30, 50
	return share(r.board.moved(middle).samples(cell, mesh(signReach, signSamples)), func(c colour) bool {
		tint := c.minus(r.plain)
		return tint.r-tint.b > minWarmth && tint.redness() < brownRedness && tint.luma() < -minDepth
	}) > 0.01
}

// fit returns how like each sign the ink is, within a reach of a place in a cell.
func (r signReader) fit(cell puzzle.Cell, middle offset, reach float64) (equal, cross float64) {
	points := mesh(signWindow, signSamples)
	near := func() []float64 {
		ink := r.window(cell, middle, points)
		for i, point := range points {
			if reach < signWindow && point.reach() > reach {
				ink[i] = 0
			}
		}
		return ink
	}
	for range 2 {
		middle = centreOfInk(middle, points, near())
	}
	return r.likeness(near())
}

// likeness returns how like each sign the ink in a window is. It changes the ink.
func (r signReader) likeness(ink []float64) (equal, cross float64) {
	if sum(ink) > r.maxInk*float64(len(ink)) {
		return 0, 0
	}
	ink, templates := standardised(ink), signTemplates()
	return bestFit(ink, templates[equalSign]), bestFit(ink, templates[crossSign])
}

// window returns the ink at points around a place in a cell.
func (r signReader) window(cell puzzle.Cell, middle offset, points []offset) []float64 {
	return measure(points, func(o offset) float64 {
		return max(0, r.ink(r.board.at(cell, offset{middle.x + o.x, middle.y + o.y}))-r.floor)
	})
}

func centreOfInk(middle offset, points []offset, ink []float64) offset {
	var moment offset
	mass := 1e-9
	for i, point := range points {
		mass += ink[i]
		moment = offset{moment.x + ink[i]*point.x, moment.y + ink[i]*point.y}
	}
	return offset{middle.x + moment.x/mass, middle.y + moment.y/mass}
}

// standardised shifts and scales values, in place, to mean 0 and length 1.
func standardised(values []float64) []float64 {
	var squares float64
	for _, v := range values {
		squares += v * v
	}
	total := sum(values)
	mean := total / float64(len(values))
	length := math.Sqrt(max(1e-9, squares-mean*total))
	for i, v := range values {
		values[i] = (v - mean) / length
	}
	return values
}

// bestFit returns the highest correlation of standardised ink with a template.
func bestFit(ink []float64, templates [][]float64) float64 {
	return slices.Max(measure(templates, func(template []float64) float64 {
		var correlation float64
		for i, v := range ink {
			correlation += v * template[i]
		}
		return min(correlation, 0.999)
	}))
}

// signTemplates draws each sign at the sizes of different devices and at
// several degrees of blur, all in cells.
var signTemplates = sync.OnceValue(func() (templates [crossSign + 1][][]float64) {
	points := mesh(signWindow, signSamples)
	for _, half := range []float64{0.05, 0.062, 0.075, 0.09} {
		for _, blur := range []float64{0.012, 0.018, 0.026, 0.036} {
			stroke := func(across, along, length float64) float64 {
				past := max(0, math.Abs(along)-length)
				return math.Exp(-(across*across + past*past) / (2 * blur * blur))
			}
			for _, gap := range []float64{0.35 * half, 0.47 * half, 0.6 * half} {
				templates[equalSign] = append(templates[equalSign], standardised(measure(points, func(o offset) float64 {
					return stroke(o.y-gap, o.x, half) + stroke(o.y+gap, o.x, half)
				})))
			}
			templates[crossSign] = append(templates[crossSign], standardised(measure(points, func(o offset) float64 {
				u, v := (o.x+o.y)/math.Sqrt2, (o.x-o.y)/math.Sqrt2
				a, b := stroke(u, v, 1.2*half), stroke(v, u, 1.2*half)
				return a + b - 0.6*a*b
			})))
		}
	}
	return templates
})
