package solvers

import (
	"slices"

	"agentsolve/solvers/cp"
)

const (
	// runsBeforeSides keeps [zipSearch.mustCross] for the boards that are really hard.
	runsBeforeSides = 8
	// maxChords bounds its work, which grows with their square. Fewer only prove less.
	maxChords = 200
)

// A corner is where a face of the board's remaining edges touches a number.
type corner struct {
	number  int
	onRight cp.Var // the face lies on the path's right there
}

// A chord is a line through a face, between two of its corners.
type chord struct {
	face int
	ends [2]corner
}

// mustCross reports whether any path through the numbers would cross itself, however
// much room it had. A search never sees that on an open board, since it can always
// try another detour.
//
// The path crosses no face, so the chords of two faces cross neither it nor each
// other. Walking up the path's right side and back down its left, their ends
// therefore never alternate. It remains to choose a side for each corner.
func (z *zipSearch) mustCross(st zipState) bool {
	if !z.propagate(&st) {
		return true
	}
	m := cp.New(1, 1, 0, 0)
	chords := z.chords(&st, z.corners(m, &st))
	for i, a := range chords {
		for _, b := range chords[:i] {
			if a.face != b.face {
				m.Forbidden(z.crossingSides(a, b), a.ends[0].onRight, a.ends[1].onRight, b.ends[0].onRight, b.ends[1].onRight)
			}
		}
	}
	solved, err := m.SolveContext(z.ctx)
	return !solved && err == nil
}

// corners returns, for each numbered cell, the corner that lies clockwise of each of its edges.
func (z *zipSearch) corners(m *cp.Model, st *zipState) map[int][directions]corner {
	all := map[int][directions]corner{}
	for cell, number := range z.numbers {
		if number == 0 {
			continue
		}
		var around [directions]corner
		var sides []cp.Var
		for d := range around {
			around[d] = corner{number, m.Bool()}
			sides = append(sides, around[d].onRight)
		}
		if all[cell] = around; z.edgesAt(cell) == 2 {
			m.Allowed(waysThrough(st.cells[cell].open|st.cells[cell].used), sides)
		}
	}
	return all
}

// waysThrough returns which corners are on the right, for each way in and out by these edges.
func waysThrough(edges uint8) [][]int {
	var ways [][]int
	for out := range eachBit(edges) {
		for in := range eachBit(edges &^ (1 << out)) {
			onRight := make([]int, directions)
			for d := out; d != in; d = (d + 1) % directions {
				onRight[d] = 1
			}
			ways = append(ways, onRight)
		}
	}
	return ways
}

func (z *zipSearch) chords(st *zipState, corners map[int][directions]corner) []chord {
	var chords []chord
	var walked [maxCells]uint8
	face := 0
	for start, c := range st.cells[:z.area()] {
		for d := range eachBit(c.open | c.used) {
			var touched []corner
			for cell, direction := range z.roundFace(st, start, d, &walked) {
				if z.numbers[cell] == 0 {
					continue
				}
				here := corners[cell][direction]
				for _, earlier := range touched {
					chords = append(chords, chord{face, [2]corner{earlier, here}})
				}
				touched = append(touched, here)
			}
			face++
		}
	}
	return chords[:min(len(chords), maxChords)]
}

// crossingSides lists the sides of the four ends for which two chords would cross.
func (z *zipSearch) crossingSides(a, b chord) [][]int {
	ends := slices.Concat(a.ends[:], b.ends[:])
	var crossing [][]int
	for choice := range 1 << len(ends) {
		sides, places := make([]int, len(ends)), make([]int, len(ends))
		for i, end := range ends {
			if sides[i], places[i] = choice>>i&1, end.number; sides[i] == 0 && end.number > 1 {
				places[i] = 2*z.highest - end.number
			}
		}
		if (places[2]-places[0])*(places[2]-places[1])*(places[3]-places[0])*(places[3]-places[1]) < 0 {
			crossing = append(crossing, sides)
		}
	}
	return crossing
}
