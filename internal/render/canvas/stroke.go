package canvas

import (
	"math"
	"slices"
)

// negligible is a length below which a line has no direction.
const negligible = 1e-9

// outline returns clockwise polygons that together cover the stroke of the figures.
func outline(figures [][]Point, paint Paint) [][]Point {
	var polygons [][]Point
	for _, figure := range figures {
		figure = slices.CompactFunc(figure, func(a, b Point) bool { return a.Sub(b).length() < negligible })
		for _, line := range dashes(figure, paint.Dash) {
			polygons = appendStroke(polygons, line, paint)
		}
	}
	return polygons
}

// appendStroke adds a quadrilateral for each side of line, a wedge at each
// bend and the two ends. They abut and hardly overlap, which keeps edges smooth.
func appendStroke(polygons [][]Point, line []Point, paint Paint) [][]Point {
	first, last := line[0], line[len(line)-1]
	left := Pt(0, -paint.Width/2) // from the line to its left edge
	firstLeft := left
	for i := 1; i < len(line); i++ {
		from, to, before := line[i-1], line[i], left
		along := to.Sub(from)
		left = Pt(along.Y, -along.X).Mul(paint.Width / 2 / max(along.length(), negligible))
		polygons = append(polygons, []Point{from.Add(left), to.Add(left), to.Sub(left), from.Sub(left)})
		if i == 1 {
			firstLeft = left
		} else {
			polygons = append(polygons, bend(from, before, left))
		}
	}
	if len(line) > 2 && first.Sub(last).length() < negligible {
		return append(polygons, bend(first, left, firstLeft))
	}
	return append(polygons, lineEnd(first, firstLeft.Mul(-1), paint.Square), lineEnd(last, left, paint.Square))
}

// bend fills the gap on the outside of a turn, given the left edges before and after it.
func bend(at, before, after Point) []Point {
	turn := math.Atan2(before.X*after.Y-before.Y*after.X, before.X*after.X+before.Y*after.Y)
	if turn < 0 {
		return wedge(at, after.Mul(-1), -turn)
	}
	return wedge(at, before, turn)
}

func lineEnd(at, left Point, square bool) []Point {
	if !square {
		return wedge(at, left, math.Pi)
	}
	beyond := at.Add(left.Turn(math.Pi / 2))
	return []Point{at.Add(left), beyond.Add(left), beyond.Sub(left), at.Sub(left)}
}

func wedge(centre, spoke Point, sweep float64) []Point {
	return appendArc([]Point{centre, centre.Add(spoke)}, centre, spoke, sweep)
}

// dashes cuts line into dashes, one every period. A period of 0 leaves it whole.
func dashes(line []Point, period float64) [][]Point {
	if period <= 0 {
		return [][]Point{line}
	}
	var cut [][]Point
	travelled := 0.0
	for i := 1; i < len(line); i++ {
		from, along := line[i-1], line[i].Sub(line[i-1])
		length := along.length()
		for start := -math.Mod(travelled, period); start < length; start += period {
			if lo, hi := max(start, 0), min(start+period*dashShare, length); lo < hi {
				cut = append(cut, []Point{from.Add(along.Mul(lo / length)), from.Add(along.Mul(hi / length))})
			}
		}
		travelled += length
	}
	return cut
}
