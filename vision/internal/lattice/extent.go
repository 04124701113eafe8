package lattice

const (
	// maxShaved is the share of an outer cell that a crop may remove before
	// the board counts as cut off.
	maxShaved = 0.2

	// minClarity is the least mean rise of a lattice's lines.
	minClarity = 0.08

	// minRunOn is the least rise of lines that run on beyond a lattice.
	minRunOn = 0.15
)

// An axisView shows a lattice from one of its axes, so that one piece of code
// serves both.
type axisView struct {
	// own maps the lines that divide axis, and crossing those that run along it.
	own, crossing *lineMap
	axis, other   *Axis
}

// settle fits a lattice exactly to its lines, and reports whether it could be
// a board.
func settle(vertical, horizontal *lineMap, l Lattice) (Lattice, bool) {
	x, y := axisView{vertical, horizontal, &l.X, &l.Y}, axisView{horizontal, vertical, &l.Y, &l.X}
	if x.clarity() < minClarity/2 || y.clarity() < minClarity/2 {
		return l, false // before the costly part
	}
	// A lattice that has grown is fitted again, and its ends judged afresh.
	const maxPasses = 3
	for range maxPasses {
		x.refine()
		y.refine()
		squareUp(x, y)
		if l.clarity = (x.clarity() + y.clarity()) / 2; l.clarity < minClarity {
			return l, false
		}
		before := l
		cutAcross, cutDown := x.findEnds(), y.findEnds()
		l.Cut = cutAcross || cutDown
		if min(l.X.Cells, l.Y.Cells) < minCells || max(l.X.Cells, l.Y.Cells) > MaxCells {
			return l, false
		}
		if l.resembles(before) {
			break
		}
	}
	l.lined = x.linedThroughout() && y.linedThroughout()
	// Real boards are nearly all square, so any other must be beyond doubt.
	return l, l.X.Cells == l.Y.Cells || l.lined && (l.Cut || x.endsAreLined() && y.endsAreLined())
}

// findEnds moves both ends of the axis to where its lines stop, and reports
// whether they stop in the middle of a cell.
func (v axisView) findEnds() (cut bool) {
	for _, outward := range []float64{-1, 1} {
		v.trim(outward)
		cut = v.grow(outward) || cut
	}
	return cut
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

func (v axisView) profile() profile {
	return v.own.presence.profile(v.other.span())
}

// clarity returns the mean rise of the lines that divide the axis.
func (v axisView) clarity() float64 { return mean(v.profile().rises(*v.axis, looseReach)) }

// room returns the distance, in cells, from one end to the picture's edge.
func (v axisView) room(outward float64) float64 {
	if outward < 0 {
		return v.axis.Start / v.axis.Pitch
	}
	return (float64(v.own.Width) - v.axis.End()) / v.axis.Pitch
}

// strip returns the rises, lowest first, of the lines that run along the axis,
// between two distances in cells beyond one end.
func (v axisView) strip(outward, from, to, reach float64, e *evidence) []float64 {
	a := v.axis.edge(outward) + outward*from*v.axis.Pitch
	b := a + outward*max(2*Stretch, (to-from)*v.axis.Pitch)
	return e.profile(span{min(a, b), max(a, b)}).rises(*v.other, reach)
}

// lined reports whether lines pass through the cell that lies a number of cells
// in from one end. It is lenient, since marks hide many lines.
func (v axisView) lined(outward float64, cell int, inside float64) bool {
	rises := v.strip(outward, -float64(cell)-0.9, -float64(cell)-0.1, looseReach, v.crossing.presence)
	return rises[len(rises)/2] > inside/3
}

// runsOn reports whether the lines continue between two distances beyond one
// end. It is strict, since anything may lie next to a board.
func (v axisView) runsOn(outward, from, to, inside float64) bool {
	rises := v.strip(outward, from, to, tightReach, v.crossing.presence)
	return rises[len(rises)/4] > minRunOn/2 && rises[len(rises)/2] > max(minRunOn, inside/2) && v.asBold(outward, from, to)
}

// asBold reports whether the lines between two distances beyond one end are
// about as bold as they are in the lattice as a whole.
func (v axisView) asBold(outward, from, to float64) bool {
	within := v.strip(outward, -float64(v.axis.Cells), 0, tightReach, v.crossing.boldness)
	part := v.strip(outward, from, to, tightReach, v.crossing.boldness)
	low, middle := len(within)/4, len(within)/2
	return part[low] > within[low]/3 && part[middle] > within[middle]/2.5 && part[0] < 3*within[len(within)-1]
}

// inside returns the typical rise of the lines that run along the axis.
func (v axisView) inside() float64 {
	return mean(v.crossing.presence.profile(v.axis.span()).rises(*v.other, looseReach))
}

// linedThroughout reports whether the lines pass every cell of the axis, as
// they do not where a lattice has taken in the buttons under a board.
func (v axisView) linedThroughout() bool {
	inside := v.inside()
	for cell := range v.axis.Cells {
		if !v.lined(-1, cell, inside) {
			return false
		}
	}
	return true
}

// endsAreLined reports whether the first and last cells pass the strict test of
// cells beyond the ends.
func (v axisView) endsAreLined() bool {
	inside := v.inside()
	return v.runsOn(-1, -0.9, -0.1, inside) && v.runsOn(1, -0.9, -0.1, inside)
}

// trim drops cells from one end while they are cut off by the picture's edge,
// or have neither lines between them nor a frame.
func (v axisView) trim(outward float64) {
	inside := v.inside()
	for v.axis.Cells >= minCells {
		framed := v.profile().rise(v.axis.edge(outward), v.axis.Pitch, looseReach) > inside/2
		if v.room(outward) >= -maxShaved && (framed || v.lined(outward, 0, inside)) {
			return
		}
		v.axis.extend(outward, -1)
	}
}

// grow adds cells at one end while the lines run on through them. It reports
// whether they then run on into a part of a cell.
func (v axisView) grow(outward float64) (cut bool) {
	inside := v.inside()
	// A path along the outer cells leaves the lines in sight only at their ends.
	width := max(0.14, 2*Stretch/v.axis.Pitch)
	runsOnAt := func(from float64) bool { return v.runsOn(outward, from, from+width, inside) }
	// Lines may show only past the frame, or only past a wall.
	pastFrame, pastWall := max(0.1, Stretch/v.axis.Pitch), 0.18
	for v.axis.Cells <= MaxCells && (runsOnAt(pastFrame) || pastWall > pastFrame && runsOnAt(pastWall)) {
		if v.room(outward) < 1-maxShaved || !runsOnAt(0.92-width) && !runsOnAt(0.82-width) {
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
