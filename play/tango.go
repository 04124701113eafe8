package play

import (
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// tangoMoves clicks each cell that is not given on to its sun or moon.
func tangoMoves(p position) Plan {
	givens := p.reading.Puzzle.(*puzzle.Tango).Grid
	var plan Plan
	for _, c := range p.cells() {
		if givens[c.Row][c.Col] != '.' {
			continue
		}
		mark := vision.EntryMoon
		if p.wanted(c) == 1 {
			mark = vision.EntrySun
		}
		plan = append(plan, p.cycleTo(c, mark, 0, vision.EntrySun, vision.EntryMoon)...)
	}
	return plan
}
