package hint

import (
	"fmt"
	"slices"

	"agentsolve/internal/figure"
	"agentsolve/puzzle"
)

// fewPlacements is the most ways to lie that a picture can show for one patch.
const fewPlacements = 6

// wants words a clue: "a wide rectangle of 6 cells".
func wants(clue puzzle.Clue) string {
	text := map[puzzle.Shape]string{
		puzzle.ShapeSquare: "a square", puzzle.ShapeWide: "a wide rectangle", puzzle.ShapeTall: "a tall rectangle", puzzle.ShapeAny: "a rectangle",
	}[clue.Shape]
	if clue.Area == 0 {
		return text + " of any size"
	}
	return fmt.Sprintf("%s of %d %s", text, clue.Area, oneOrMany(clue.Area, "cell", "cells"))
}

// sharedCells gives a patch the cells that all of its placements cover.
func (p *patches) sharedCells(k int) *deduction {
	patch := &p.of[k]
	gained := patch.shared.minus(patch.owned)
	if gained.isEmpty() {
		return nil
	}
	cells, n := gained.list(), len(patch.left)
	return &deduction{mapped(cells, func(cell int) fact { return fact{p.covering(k, cell), true} }), n, func() telling {
		clue := p.clues[k]
		told := telling{
			where: fmt.Sprintf("Look at the %s clue in %s.", p.colours[k], Place(clue.Cell)),
			why:   fmt.Sprintf("It asks for %s. Clear of the other clues and patches, ", wants(clue)), move: p.extend(k, gained),
			clause: fmt.Sprintf("%s must cover %s", p.name(k), span(p.corners(patch.shared))), at: p.cell(cells[0]),
		}
		if patch.owned.size() > 1 {
			told.why += "and keeping the cells that it has, "
		}
		if p.isNarrowed(k) {
			told.why += "and after what was noted before, "
		}
		told.Look = []puzzle.Cell{clue.Cell}
		told.Reason = told.Look
		if n == 1 {
			told.technique, told.why = "only-fit", told.why+"that fits in only one way."
			told.move = fmt.Sprintf("Draw %s over %s.", p.name(k), span(p.corners(patch.shared)))
			return told
		}
		told.why += fmt.Sprintf("that fits in %s, and they %s cover some of the same empty cells.", counted(n, "way"), oneOrMany(n-1, "both", "all"))
		if n <= fewPlacements {
			told.Outlines = mapped(patch.left, func(i int) figure.Outline { return p.placements[i].Outline })
		} else {
			told.Reason = p.cells(patch.reach.list()...)
		}
		return told
	}}
}

// isNarrowed reports whether a deduction has taken a placement from a clue that the board still has room for.
func (p *patches) isNarrowed(k int) bool {
	patch := p.of[k]
	for i, placed := range p.placements {
		if placed.Value == k+1 && placed.cells.and(p.owned) == patch.owned && !slices.Contains(patch.left, i) {
			return true
		}
	}
	return false
}

// onlyReach gives a cell to the one clue that can cover it.
func (p *patches) onlyReach(cell int) *deduction {
	if p.owned.has(cell) {
		return nil
	}
	k := unknown
	for other := range p.of {
		if p.of[other].reach.has(cell) {
			if k != unknown {
				return nil
			}
			k = other
		}
	}
	if k == unknown {
		return nil
	}
	// A cell far from the clue settles most, and is the plainest to see.
	gain := p.rectangle(p.corners(p.of[k].owned.or(setOf(cell)))).minus(p.owned).size()
	return &deduction{[]fact{{p.covering(k, cell), true}}, -gain, func() telling {
		told := telling{
			where:  "Look at " + p.place(cell) + ".",
			why:    "Some patch must cover it, and only one can: any other would break its clue's size or shape, or run into another clue or patch.",
			move:   fmt.Sprintf("Only the %s clue reaches it. %s", p.colours[k], p.extend(k, setOf(cell))),
			clause: fmt.Sprintf("only %s can reach %s", p.name(k), p.place(cell)), at: p.cell(cell),
		}
		if slices.ContainsFunc(upTo(len(p.of)), func(other int) bool { return other != k && p.isNarrowed(other) }) {
			told.why = told.why[:len(told.why)-1] + ", or go against what was noted before."
		}
		told.Look = p.cells(cell)
		told.Reason = told.Look
		return told
	}}
}

func (p *patches) breach() *deduction {
	var reached cellSet
	for k := range p.of {
		if len(p.of[k].left) == 0 {
			return broken("no-room", func() ([]puzzle.Cell, string) {
				return []puzzle.Cell{p.clues[k].Cell}, fmt.Sprintf("the %s clue has no room for %s", p.colours[k], wants(p.clues[k]))
			})
		}
		reached = reached.or(p.of[k].reach)
	}
	if reached.size() == p.area() {
		return nil
	}
	return broken("stranded-cell", func() ([]puzzle.Cell, string) {
		cell := slices.IndexFunc(upTo(p.area()), func(cell int) bool { return !reached.has(cell) })
		return p.cells(cell), "no patch can reach " + p.place(cell)
	})
}
