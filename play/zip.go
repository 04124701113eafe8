package play

import "agentsolve/puzzle"

// zipMoves drags on from the last cell up to which the drawn path is right.
// Pressing there also cuts off whatever wrong turn follows it.
func zipMoves(p position) Plan {
	path := make([]puzzle.Cell, p.rows*p.cols)
	for _, c := range p.cells() {
		path[p.wanted(c)-1] = c
	}
	right := 1 // The path starts at 1 whether or not it is drawn.
	for right < len(path) && p.entry(path[right]) == right+1 {
		right++
	}
	if right == len(path) {
		return nil
	}
	return Plan{p.dragThrough(path[right-1:]...)}
}
