package lattice

import "math"

const (
	// How far from its expected place a line is looked for, in cells.
	narrowLook, usualLook, wideLook = 0.13, 0.16, 0.25

	// minLook, in pixels, takes in the whole width of the thinnest line.
	minLook = 2.5

	// faintRise is the rise under which inner lines are a poor guide.
	faintRise = 0.4

	// boldFrame is the least rise of a frame that is a better one.
	boldFrame = 0.25
)

// refine centres the axis on its lines. No one way always works, so it keeps
// the sharpest of several: a comb that caught one side of a wall takes a wide
// look to mend, a wide look can be drawn to the side of a path, and where the
// inner lines are invisible only the frame will do.
func (v axisView) refine() {
	p, rough := v.profile(), *v.axis
	best := p.refine(p.refine(rough, wideLook), usualLook)
	rivals := []Axis{p.refine(p.refine(rough, narrowLook), narrowLook)}
	if mean(p.rises(best, tightReach)) < faintRise {
		if framed := v.own.boldness.profile(v.other.span()).betweenFrames(rough, usualLook); v.frameRise(framed) > boldFrame {
			rivals = append(rivals, framed)
		}
	}
	for _, rival := range rivals {
		if v.sharpness(rival) > 1.1*v.sharpness(best) {
			best = rival
		}
	}
	*v.axis = best
}

// squareUp gives one axis the other's pitch, where they differ and that costs
// little sharpness or fit. Cells are square unless the picture has been stretched,
// and the edge of a card beside the frame can mislead one axis.
func squareUp(x, y axisView) {
	const alike, affordable, stretched = 0.006, 0.8, 0.01
	if math.Abs(x.axis.Pitch/y.axis.Pitch-1) < alike {
		return
	}
	var chosen *Axis
	var best Axis
	kept := affordable
	for _, v := range []axisView{x, y} {
		spare := (v.axis.Pitch - v.other.Pitch) * float64(v.axis.Cells)
		p := v.profile()
		a := p.slide(Axis{Start: v.axis.Start + spare/2, Pitch: v.other.Pitch, Cells: v.axis.Cells})
		if p.scatter(a) > p.scatter(*v.axis)+stretched {
			continue
		}
		if share := v.sharpness(a) / max(minClarity, v.sharpness(*v.axis)); share > kept {
			chosen, best, kept = v.axis, a, share
		}
	}
	if chosen != nil {
		*chosen = best
	}
}

// sharpness returns the mean rise at exactly the lines of an axis. It adds
// a bold frame's, which the pale edge of a card cannot mimic.
func (v axisView) sharpness(a Axis) float64 {
	inner := mean(v.profile().rises(a, tightReach))
	return inner + v.frameRise(a)/2
}

// frameRise returns how bold the fainter of an axis's outer lines is.
func (v axisView) frameRise(a Axis) float64 {
	p := v.own.boldness.profile(v.other.span())
	return min(p.rise(a.Start, a.Pitch, tightReach), p.rise(a.End(), a.Pitch, tightReach))
}

// refine moves an axis to the least-squares fit of its lines' centres. The
// frame has little say, since a thick one lies mostly outside the cells.
func (p profile) refine(a Axis, reach float64) Axis {
	const frameWeight = 0.1
	var total, sumK, sumKK, sumAt, sumKAt float64
	for line := range a.Cells + 1 {
		k := float64(line)
		at, weight := p.centre(a.At(k), max(minLook, reach*a.Pitch))
		if line == 0 || line == a.Cells {
			weight *= frameWeight
		}
		total += weight
		sumK += weight * k
		sumKK += weight * k * k
		sumAt += weight * at
		sumKAt += weight * k * at
	}
	pitch := (total*sumKAt - sumK*sumAt) / (total*sumKK - sumK*sumK)
	if math.IsNaN(pitch) || math.Abs(pitch/a.Pitch-1) > 0.1 {
		return a
	}
	return Axis{Start: (sumAt - pitch*sumK) / total, Pitch: pitch, Cells: a.Cells}
}

// slide centres an axis on its inner lines, keeping its pitch.
func (p profile) slide(a Axis) Axis {
	shift, _ := p.misses(a, narrowLook)
	a.Start += shift
	return a
}

// scatter returns the mean distance, in cells, of the inner lines from where an
// axis puts them.
func (p profile) scatter(a Axis) float64 {
	_, distance := p.misses(a, usualLook)
	return distance / a.Pitch
}

// misses returns the mean shift and the mean distance, in pixels, of the inner
// lines from where an axis puts them. Both are 0 if no line is within reach.
func (p profile) misses(a Axis, reach float64) (shift, distance float64) {
	var total float64
	for line := 1; line < a.Cells; line++ {
		ideal := a.At(float64(line))
		at, weight := p.centre(ideal, max(minLook, reach*a.Pitch))
		total += weight
		shift += weight * (at - ideal)
		distance += weight * math.Abs(at-ideal)
	}
	if total == 0 {
		return 0, 0
	}
	return shift / total, distance / total
}

// betweenFrames spreads an axis between the lines nearest to its two ends.
func (p profile) betweenFrames(a Axis, reach float64) Axis {
	start, _ := p.centre(a.Start, reach*a.Pitch)
	end, _ := p.centre(a.End(), reach*a.Pitch)
	return Axis{Start: start, Pitch: (end - start) / float64(a.Cells), Cells: a.Cells}
}

// centre returns the middle of the line near a position, and how clear it is.
func (p profile) centre(position, reach float64) (at, clarity float64) {
	lo, hi := p.window(position, reach)
	low, high := 1.0, p.peak(position, reach)
	for x := lo; x < hi; x++ {
		if v := p.at(x); v < low {
			low = v
		}
	}
	var mass, moment float64
	for x := lo; x < hi; x++ {
		if weight := p.at(x) - (2*low+high)/3; weight > 0 {
			mass += weight
			moment += weight * (float64(x) + 0.5)
		}
	}
	if mass == 0 {
		return position, 0
	}
	return moment / mass, (high - low) * (high - low)
}
