package play

import "agentsolve/vision"

// queensMoves removes wrong queens before it places any, so that the game flags no
// clash on the way. Crosses do no harm and stay. A locked queen is always right,
// so it is never clicked.
func queensMoves(p position) Plan {
	cycle := []int{0, vision.EntryCross, vision.EntryQueen}
	var remove, place Plan
	for _, c := range p.cells() {
		switch {
		case p.wanted(c) == 1:
			place = append(place, p.cycleTo(c, vision.EntryQueen, cycle...)...)
		case p.entry(c) == vision.EntryQueen:
			remove = append(remove, p.cycleTo(c, 0, cycle...)...)
		}
	}
	return append(remove, place...)
}
