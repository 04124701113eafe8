package solvers

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"
)

// untangled reports whether the numbers round each face of the remaining edges,
// such as the board's rim, rise once and fall once. Otherwise the path would
// have to cross itself. A cell counts as its piece's nearest number.
func (z *zipSearch) untangled(st *zipState) bool {
	var walked [maxCells]uint8 // masks of directions
	for cell, c := range st.cells[:z.area()] {
		if c.number == 0 {
			continue
		}
		for d := range eachBit(c.open | c.used) {
			if walked[cell]>>d&1 == 0 && z.peaksRound(st, cell, d, &walked) > 1 {
				z.blame[cell]++
				return false
			}
		}
	}
	return true
}

// roundFace walks round the face on the right of an edge, and yields each cell that
// it comes to with the direction in which it leaves. It marks the edges as walked,
// and yields nothing if they are already.
func (z *zipSearch) roundFace(st *zipState, cell, direction int, walked *[maxCells]uint8) iter.Seq2[int, int] {
	return func(yield func(cell, direction int) bool) {
		for walked[cell]>>direction&1 == 0 {
			walked[cell] |= 1 << direction
			cell += z.stride[direction]
			c := st.cells[cell]
			for direction = (direction + 1) % directions; (c.open|c.used)>>direction&1 == 0; {
				direction = (direction + directions - 1) % directions
			}
			if !yield(cell, direction) {
				return
			}
		}
	}
}

// peaksRound counts how often the numbers stop rising and fall, round the face on
// the right of an edge that leaves a numbered cell.
func (z *zipSearch) peaksRound(st *zipState, start, direction int, walked *[maxCells]uint8) int {
	previous := int(st.cells[start].number)
	peaks, firstSlope, slope := 0, 0, 0
	for cell := range z.roundFace(st, start, direction, walked) {
		c := st.cells[cell]
		if next := int(c.number) - previous; c.number != 0 && next != 0 {
			peaks += count(slope > 0 && next < 0)
			previous, firstSlope, slope = int(c.number), cmp.Or(firstSlope, next), next
		}
	}
	return peaks + count(slope > 0 && firstSlope < 0)
}

// reachable looks at the rooms: the connected areas that no number's piece has
// entered. It reports whether some two consecutive numbers can meet through
// each room, and whether all that are still apart can meet somewhere.
func (z *zipSearch) reachable(st *zipState) bool {
	var seen cellSet
	canMeet := st.joined
	for cell, c := range st.cells[:z.area()] {
		switch {
		case c.need == 0 || seen.has(cell):
		case c.number != 0:
			for _, next := range z.toward(cell, c.open) {
				if st.cells[next].number == c.number+1 {
					canMeet.add(int(c.number))
				}
			}
		default:
			meeting := z.meetingIn(st, cell, &seen)
			if meeting = meeting.without(st.joined); meeting == (cellSet{}) {
				z.blame[cell]++
				return false
			}
			for i, word := range meeting {
				canMeet[i] |= word
			}
		}
	}
	for number := 1; number < z.highest; number++ {
		if !canMeet.has(number) {
			z.blame[slices.Index(z.numbers, number)]++
			return false
		}
	}
	return true
}

// meetingIn adds the room around start to seen, and returns the numbers k such
// that the pieces of both k and k+1 open on it.
func (z *zipSearch) meetingIn(st *zipState, start int, seen *cellSet) (meeting cellSet) {
	var doors cellSet
	var queue [maxCells]uint8
	queued := 0
	visit := func(cell int) {
		if number := st.cells[cell].number; number != 0 {
			doors.add(int(number))
		} else if !seen.has(cell) {
			seen.add(cell)
			queue[queued] = uint8(cell)
			queued++
		}
	}
	visit(start)
	for i := 0; i < queued; i++ {
		c := st.cells[queue[i]]
		visit(int(c.far))
		for _, next := range z.toward(int(queue[i]), c.open) {
			visit(next)
		}
	}
	for number := range doors.all() {
		if doors.has(number + 1) {
			meeting.add(number)
		}
	}
	return meeting
}

// replan mends the plan: a set of open edges that gives each cell just as many
// as it needs, regardless of loops and numbers. If there is none, some area has
// too many cells of one chessboard colour, which guessing finds out very late.
func (z *zipSearch) replan(st *zipState) bool {
	for cell, c := range st.cells[:z.area()] {
		for d := range eachBit(z.plan[cell]) {
			if c.open>>d&1 == 0 || z.unplanned(st, cell) < 0 {
				z.togglePlan(cell, d)
			}
		}
	}
	for cell := range z.area() {
		for z.unplanned(st, cell) > 0 {
			if !z.augment(st, cell, new(cellSet)) {
				z.blame[cell]++
				return false
			}
		}
	}
	return true
}

func (z *zipSearch) unplanned(st *zipState, cell int) int {
	return int(st.cells[cell].need) - bits.OnesCount8(z.plan[cell])
}

func (z *zipSearch) togglePlan(cell, direction int) {
	z.plan[cell] ^= 1 << direction
	z.plan[cell+z.stride[direction]] ^= 1 << reverse(direction)
}

// augment plans one more edge at cell, by an augmenting path that avoids seen.
func (z *zipSearch) augment(st *zipState, cell int, seen *cellSet) bool {
	seen.add(cell)
	spare := st.cells[cell].open &^ z.plan[cell]
	for d, next := range z.toward(cell, spare) {
		if z.unplanned(st, next) > 0 {
			z.togglePlan(cell, d)
			return true
		}
	}
	for d, next := range z.toward(cell, spare) {
		if seen.has(next) {
			continue
		}
		seen.add(next)
		for onward, rival := range z.toward(next, z.plan[next]) {
			if !seen.has(rival) && z.augment(st, rival, seen) {
				z.togglePlan(next, onward)
				z.togglePlan(cell, d)
				return true
			}
		}
	}
	return false
}
