package lattice

import "slices"

const (
	// maxShaved is the share of an outer cell that a crop may remove before
	// the board counts as cut off.
	maxShaved = 0.2

	// minClarity is the least mean rise of a lattice's lines.
	minClarity = 0.08

	// minRunOn is the least rise of lines that run on beyond a lattice.
	minRunOn = 0.15
)

// A view shows a lattice from one of its axes, so that one piece of code
// serves both.
type view struct {
	// own maps the lines that divide axis, and crossing those that run along it.
	own, crossing Lines
	axis, other   *Axis
}

// settle fits a lattice exactly to its lines, and reports whether it could be
// a board.
func settle(vertical, horizontal Lines, l Lattice) (Lattice, bool) {
	views := []view{{vertical, horizontal, &l.X, &l.Y}, {horizontal, vertical, &l.Y, &l.X}}
	for _, v := range views {
		v.refine()
	}
	if views[0].clarity()+views[1].clarity() < 2*minClarity {
		return l, false
	}
	for _, v := range views {
		for _, outward := range []float64{-1, 1} {
			v.trim(outward)
			l.Cut = v.grow(outward) || l.Cut
		}
	}
	for _, v := range views {
		if v.axis.Cells < MinCells || v.axis.Cells > MaxCells {
			return l, false
		}
		if l.X.Cells != l.Y.Cells && !v.linedThroughout() {
			return l, false
		}
		v.refine()
		l.clarity += v.clarity() / 2
	}
	return l, true
}

func (a Axis) span() span { return span{a.Start, a.End()} }

// edge returns the first line's position if outward is -1, and the last's if 1.
func (a Axis) edge(outward float64) float64 {
	if outward < 0 {
		return a.Start
	}
	return a.End()
}

// extend adds cells at one end, or removes them if the count is negative.
func (a *Axis) extend(outward float64, cells int) {
	a.Cells += cells
	if outward < 0 {
		a.Start -= float64(cells) * a.Pitch
	}
}

func (v view) profile() profile {
	return v.own.profile(v.axis.span().padded(v.axis.Pitch/2), v.other.span(), presence())
}

func (v view) refine() {
	p := v.profile()
	// A comb may have caught one side of a wall, so the first look is wide.
	for _, reach := range []float64{0.25, 0.16} {
		*v.axis = p.refine(*v.axis, reach)
	}
}

// clarity returns the mean rise of the lines that divide the axis.
func (v view) clarity() float64 { return mean(v.profile().rises(*v.axis, looseReach)) }

// room returns the distance, in cells, from one end to the picture's edge.
func (v view) room(outward float64) float64 {
	if outward < 0 {
		return v.axis.Start / v.axis.Pitch
	}
	return (float64(v.own.Width) - v.axis.End()) / v.axis.Pitch
}

// strip returns the rises, lowest first, of the lines that run along the axis,
// between two distances in cells beyond one end.
func (v view) strip(outward, from, to, reach float64, s *scale) []float64 {
	a := v.axis.edge(outward) + outward*from*v.axis.Pitch
	b := a + outward*max(2*Stretch, (to-from)*v.axis.Pitch)
	rises := v.crossing.profile(v.other.span(), span{min(a, b), max(a, b)}, s).rises(*v.other, reach)
	slices.Sort(rises)
	return rises
}

// lined reports whether lines pass through the cell that lies a number of cells
// in from one end. It is lenient, since marks hide many lines.
func (v view) lined(outward float64, cell int, inside float64) bool {
	rises := v.strip(outward, -float64(cell)-0.9, -float64(cell)-0.1, looseReach, presence())
	return rises[len(rises)/2] > inside/3
}

// runsOn reports whether the lines continue between two distances beyond one
// end, about as bold as they were. It is strict, since anything may lie next to
// a board.
func (v view) runsOn(outward, from, to, inside float64) bool {
	rises := v.strip(outward, from, to, tightReach, presence())
	if rises[len(rises)/4] < minRunOn/2 || rises[len(rises)/2] < max(minRunOn, inside/2) {
		return false
	}
	within := v.strip(outward, -float64(v.axis.Cells), 0, tightReach, boldness())
	beyond := v.strip(outward, from, to, tightReach, boldness())
	middle := len(within) / 2
	return beyond[middle] > within[middle]/3 && beyond[0] < 3*within[len(within)-1]
}

// inside returns the typical rise of the lines that run along the axis.
func (v view) inside() float64 {
	return mean(v.crossing.profile(v.other.span(), v.axis.span(), presence()).rises(*v.other, looseReach))
}

// linedThroughout reports whether the lines pass every cell of the axis, as
// they do not where a lattice has taken in the buttons under a board.
func (v view) linedThroughout() bool {
	inside := v.inside()
	for cell := range v.axis.Cells {
		if !v.lined(-1, cell, inside) {
			return false
		}
	}
	return true
}

// trim drops cells from one end while they are cut off by the picture's edge,
// or have neither lines between them nor a frame.
func (v view) trim(outward float64) {
	inside := v.inside()
	for v.axis.Cells >= MinCells {
		framed := v.profile().rise(v.axis.edge(outward), v.axis.Pitch, looseReach) > inside/2
		if v.room(outward) >= -maxShaved && (framed || v.lined(outward, 0, inside)) {
			return
		}
		v.axis.extend(outward, -1)
	}
}

// grow adds cells at one end while the lines run on through them. It reports
// whether they then run on into a part of a cell.
func (v view) grow(outward float64) (cut bool) {
	inside := v.inside()
	farSide := 0.9 - max(0.25, 2*Stretch/v.axis.Pitch)
	for v.axis.Cells <= MaxCells && v.runsOn(outward, 0.12, 0.35, inside) {
		if v.room(outward) < 1-maxShaved || !v.runsOn(outward, farSide, 0.9, inside) {
			return true
		}
		v.axis.extend(outward, 1)
	}
	return false
}


func mean(values []float64) float64 {
	var sum float64
	for _, v := range values {
		sum += v
	}
	return sum / float64(max(1, len(values)))
}
