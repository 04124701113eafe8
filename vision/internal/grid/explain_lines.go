package grid

import (
	"math"
	"slices"

	"agentsolve/puzzle"
)

// A ruling is the lines of a board that run one way, seen as if they were vertical.
// Places are in cells: across the lines from the first, and along them from the board's rim.
type ruling struct {
	board       *board
	transposed  bool
	lanes, span int // the cells across the lines, and along them
}

func (b *board) rulings() [2]ruling {
	return [2]ruling{{b, false, b.cols, b.rows}, {b, true, b.rows, b.cols}}
}

// luma returns the brightness at a place, and whether that is in the picture.
func (r ruling) luma(across, along float64) (float64, bool) {
	if r.transposed {
		across, along = along, across
	}
	x, y := r.board.lattice.X.At(across), r.board.lattice.Y.At(along)
	size := r.board.img.Rect.Size()
	return r.board.interpolate(x, y).luma(), x >= 0 && y >= 0 && x <= float64(size.X) && y <= float64(size.Y)
}

const (
	// A section shows sectionSteps samples to each side of a line, out to sectionReach.
	sectionSteps, sectionReach = 10, 0.2

	// minRidge is the contrast below which lines are too faint to say anything.
	minRidge = 2
)

// A section is the brightness across a line.
type section [2*sectionSteps + 1]float64

// section returns the typical section of some lines. Taking each one's mean at several
// places makes faint and dashed lines plain, and the median of those leaves out what
// lies on a few.
func (r ruling) section(firstLine, lastLine int, places ...float64) (typical section) {
	var means []section
	for line := firstLine; line <= lastLine; line++ {
		var mean section
		for _, along := range places {
			for i, v := range r.sectionAt(line, along) {
				mean[i] += v / float64(len(places))
			}
		}
		means = append(means, mean)
	}
	for i := range typical {
		// Of two middle values, the fainter.
		values := measure(means, func(s section) float64 { return s[i] })
		slices.Sort(values)
		typical[i] = max(values[(len(values)-1)/2], min(0, values[len(values)/2]))
	}
	return typical
}

// sectionAt returns how far the brightness across a line lies outside the range of its two
// sides, so that a mere change of shade is no line. It is blank outside the picture.
func (r ruling) sectionAt(line int, along float64) (s section) {
	for i := range s {
		var seen bool
		if s[i], seen = r.luma(float64(line)+sectionReach*float64(i-sectionSteps)/sectionSteps, along); !seen {
			return section{}
		}
	}
	low, high := min(s[0], s[len(s)-1]), max(s[0], s[len(s)-1])
	for i, v := range s {
		s[i] = v - max(low, min(high, v))
	}
	return s
}

// ridge returns the contrast of the line within a reach of the section's middle, which
// is negative for a dark one, and how far from the middle it lies.
func (s section) ridge(reach float64) (contrast, shift float64) {
	steps := int(math.Round(reach / sectionReach * sectionSteps))
	near := s[sectionSteps-steps : sectionSteps+steps+1]
	if contrast = slices.Max(near); -slices.Min(near) > contrast {
		contrast = slices.Min(near)
	}
	var mass, moment float64
	for i, v := range near {
		weight := max(0, v/contrast-0.5)
		mass, moment = mass+weight, moment+weight*float64(i-steps)
	}
	return contrast, moment / mass * sectionReach / sectionSteps
}

// besideCorners returns places along a run of cells that signs, discs and paths leave free.
func besideCorners(first, cells int) []float64 {
	var places []float64
	for cell := first; cell < first+cells; cell++ {
		places = append(places, float64(cell)+0.15, float64(cell)+0.19, float64(cell)+0.85)
	}
	return places
}

// isCrooked reports whether the lines lie in other places at one end than at the other.
func (b *board) isCrooked() bool {
	const maxDrift, reach, strong = 0.07, 0.18, 1.5 * minRidge
	for _, r := range b.rulings() {
		for _, lines := range [][2]int{{1, r.lanes / 2}, {(r.lanes + 1) / 2, r.lanes - 1}} {
			near, from := r.section(lines[0], lines[1], besideCorners(0, 2)...).ridge(reach)
			far, to := r.section(lines[0], lines[1], besideCorners(r.span-2, 2)...).ridge(reach)
			if near*far > 0 && min(math.Abs(near), math.Abs(far)) > strong && math.Abs(to-from) > maxDrift+0.5/b.cellPixels() {
				return true
			}
		}
	}
	return false
}

// linesGoOn reports whether the board's lines show in the next cells beyond one of its
// sides, or in the ones after, since a banner may hide a whole row.
func (b *board) linesGoOn() bool {
	for _, r := range b.rulings() {
		for _, cell := range []int{-1, r.span, -2, r.span + 1} {
			if start := float64(cell); r.showsLinesAt(start+0.2, start+0.26, start+0.32) && r.showsLinesAt(start+0.68, start+0.74, start+0.8) {
				return true
			}
		}
	}
	return false
}

// showsLinesAt reports whether most inner lines pass some places, about as bold as they are on the board.
func (r ruling) showsLinesAt(places ...float64) bool {
	const reach, fainter, bolder = 0.06, 0.4, 4
	section := r.section(1, r.lanes-1, places...)
	there, _ := section.ridge(reach)
	// Text and buttons show as much beside the lines' places as on them.
	beside := slices.Concat(section[:sectionSteps/3+1], section[len(section)-sectionSteps/3-1:])
	if math.Abs(there) < max(minRidge, 3*slices.Max(measure(beside, math.Abs))) {
		return false
	}
	inside, _ := r.section(1, r.lanes-1, besideCorners(r.span/2-1, 2)...).ridge(reach)
	return math.Abs(inside) > minRidge && there/inside > fainter && there/inside < bolder
}

// brokenLine returns two cells that should have a line between them, and have none. It
// passes over a line that is missing for over a third of its length, since rescaling
// can drop a hairline.
func (b *board) brokenLine(hasLine func(puzzle.Pair) bool) []puzzle.Cell {
	if hasLine == nil {
		return nil
	}
	const plain, lost = 12, 0.2
	edges := slices.DeleteFunc(b.edges(), func(edge puzzle.Pair) bool { return !hasLine(edge) })
	contrasts := measure(edges, b.lineContrast)
	usual := quantile(slices.Clone(contrasts), 0.3)
	if usual < plain {
		return nil
	}
	missing := map[puzzle.Cell]int{}
	for i, edge := range edges {
		if contrasts[i] < lost*usual {
			missing[lineOf(edge)]++
		}
	}
	for i, edge := range edges {
		if contrasts[i] < lost*usual && 3*missing[lineOf(edge)] <= b.rows {
			return edge[:]
		}
	}
	return nil
}

// lineContrast returns the widest range of brightness across an edge, at a few places
// along it. Some of those fall on a dash of a dashed line.
func (b *board) lineContrast(edge puzzle.Pair) float64 {
	const reach, plenty = 0.15, 60 // wider than a wall
	var widest float64
	for _, along := range []float64{-0.33, 0.3, -0.26, 0.2} {
		lumas := measure(b.crossSection(edge, reach, along), colour.luma)
		if widest = max(widest, slices.Max(lumas)-slices.Min(lumas)); widest > plenty {
			return plenty
		}
	}
	return widest
}
