package lattice

// cutAlongLines reports whether the picture's edge has probably cut a board
// along inner lines, leaving nothing to run on. A crop that is merely tight is
// about as tight all round, or else leaves a square, well-lined board with its
// frame on three sides.
func cutAlongLines(x, y axisView, lined bool) bool {
	switch {
	case x.axis.Cells != y.axis.Cells:
		return !x.standsClear() || !y.standsClear()
	case x.axis.Cells == minCells:
		return x.open(-1) || x.open(1) || y.open(-1) || y.open(1)
	case !lined:
		return x.lopsided() || y.lopsided()
	default:
		return x.lopsided() && y.lopsided()
	}
}

// standsClear reports whether both ends have a margin with not even a wall
// running on into it.
func (v axisView) standsClear() bool {
	inside := v.inside()
	for _, outward := range []float64{-1, 1} {
		beyond := v.strip(outward, 0.15, 0.35, looseReach, v.crossing.presence)
		if v.room(outward) < maxShaved || beyond[len(beyond)/2] > inside/2 {
			return false
		}
	}
	return true
}

// open reports whether one end meets the picture's edge without a frame like
// that of the other end.
func (v axisView) open(outward float64) bool {
	room := v.room(outward) * v.axis.Pitch
	if room < 1 || room > maxShaved*v.axis.Pitch {
		return room < 1
	}
	p := v.own.boldness.profile(v.other.span())
	rim := func(end float64) float64 {
		edge := v.axis.edge(end)
		return p.total(edge-end*v.axis.Pitch*looseReach, edge+end*room)
	}
	here, there := rim(outward), rim(-outward)
	return room < 2 || min(here, there) < 0.75*max(here, there)
}

// lopsided reports whether one end is open while the other has a wide margin.
func (v axisView) lopsided() bool {
	const wide = 0.15
	return v.open(-1) && v.room(1) > wide || v.open(1) && v.room(-1) > wide
}
