package hint

import (
	"fmt"
	"slices"
	"strings"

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
			where: "Look at " + p.locate(k) + ".",
			why:   fmt.Sprintf("It asks for %s.", wants(clue)), move: p.extend(k, gained),
			clause: fmt.Sprintf("%s must cover %s", p.name(k), span(p.corners(patch.shared))), at: p.cell(cells[0]),
		}
		if ways := p.ruledOut(k, cellSet{}); ways != nil {
			told.why += fmt.Sprintf(" It can't %s, as noted before.", p.noted(k, ways))
		}
		subject := "That"
		if patch.owned.size() > 1 {
			subject = "With the cells that it has, the patch"
		}
		told.why += fmt.Sprintf(" %s fits between the other clues and patches in %s.", subject, oneOrMany(n, "only one way", counted(n, "way")))
		told.Look = []puzzle.Cell{clue.Cell}
		told.Reason = told.Look
		if n == 1 {
			told.technique = "only-fit"
			return told
		}
		told.why += fmt.Sprintf(" A cell that %s of them cover must be in the patch.", oneOrMany(n-1, "both", "all"))
		if n <= fewPlacements {
			told.Outlines = mapped(patch.left, func(i int) figure.Outline { return p.placements[i].Outline })
		} else {
			told.Reason = p.cells(patch.reach.list()...)
		}
		return told
	}}
}

// ruledOut returns a clue's placements over some cells that the board still has room for, but that a deduction has taken away.
func (p *patches) ruledOut(k int, over cellSet) (ways []cellSet) {
	patch := p.of[k]
	for i, placed := range p.placements {
		if placed.Value == k+1 && placed.cells.and(p.owned) == patch.owned && over.minus(placed.cells).isEmpty() && !slices.Contains(patch.left, i) {
			ways = append(ways, placed.cells)
		}
	}
	return ways
}

// noted words the notes that ruled out some ways for a patch, as what it can't do: "cover row 4, column 1".
func (p *patches) noted(k int, ways []cellSet) string {
	var refused cellSet
	var deeds []string
	for _, way := range ways {
		if cells := way.and(p.of[k].refused); cells.isEmpty() {
			deeds = append(deeds, "be exactly "+span(p.corners(way)))
		} else {
			refused = refused.or(cells)
		}
	}
	if !refused.isEmpty() {
		deeds = append(deeds, "cover "+p.places(refused.list()))
	}
	return strings.Join(deeds, ", or ")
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
	gain := p.grown(k, setOf(cell)).minus(p.owned).size()
	return &deduction{[]fact{{p.covering(k, cell), true}}, -gain, func() telling {
		told := telling{
			where:  "Look at " + p.place(cell) + ".",
			why:    "Some patch must cover it.",
			move:   p.extend(k, setOf(cell)),
			clause: fmt.Sprintf("only %s can reach %s", p.name(k), p.place(cell)), at: p.cell(cell),
		}
		for _, other := range without(upTo(len(p.of)), []int{k}) {
			if ways := p.ruledOut(other, setOf(cell)); ways != nil {
				told.why += " " + sentence(fmt.Sprintf("%s can't get there, since it can't %s, as noted before", p.name(other), p.noted(other, ways)))
			}
		}
		told.why += " Only one can reach it: any other would break its clue's size or shape, or run into another clue or patch."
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
				return []puzzle.Cell{p.clues[k].Cell}, named("clue", p.tag(k)) + " has no room for " + wants(p.clues[k])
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

// fewRivals is the most patches whose failure to reach a cell is worth spelling out.
const fewRivals = 3

// since says what stops each patch that could reach a stranded cell in an earlier state.
func (p *patches) since(earlier state, breach telling) string {
	before, ok := earlier.(*patches)
	if !ok || breach.technique != "stranded-cell" {
		return ""
	}
	cell := p.index(breach.Look[0])
	rivals := before.reaching(cell)
	if len(rivals) == 0 || len(rivals) > fewRivals {
		return ""
	}
	return ": " + strings.Join(mapped(rivals, func(k int) string {
		taken := p.owned.minus(p.of[k].owned)
		for _, i := range before.of[k].left {
			if placed := p.placements[i].cells; placed.has(cell) {
				taken = taken.and(placed)
			}
		}
		switch {
		case !taken.isEmpty():
			return fmt.Sprintf("%s would need %s, now taken", p.name(k), p.places(taken.list()))
		case p.of[k].owned != before.of[k].owned:
			return p.name(k) + " can't cover it as well"
		}
		return p.name(k) + " has no room left to get there"
	}), "; ")
}
