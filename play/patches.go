package play

import (
	"slices"

	"agentsolve/puzzle"
)

// patchesMoves clicks away each patch that is not in the answer, then drags the
// missing ones from corner to corner.
func patchesMoves(p position) Plan {
	drawn, wanted := patchesOf(p.cells(), p.entry), patchesOf(p.cells(), p.wanted)
	var plan Plan
	for _, patch := range drawn {
		if !hasPatch(wanted, patch) {
			plan = append(plan, click(p.target(patch[0]), 1))
		}
	}
	for _, patch := range wanted {
		if !hasPatch(drawn, patch) {
			plan = append(plan, p.dragThrough(patch[0], patch[len(patch)-1]))
		}
	}
	return plan
}

// patchesOf gathers the cells that share each number other than 0, keeping their order.
func patchesOf(cells []puzzle.Cell, number func(puzzle.Cell) int) [][]puzzle.Cell {
	var patches [][]puzzle.Cell
	for _, c := range cells {
		switch i := slices.IndexFunc(patches, func(patch []puzzle.Cell) bool { return number(patch[0]) == number(c) }); {
		case i >= 0:
			patches[i] = append(patches[i], c)
		case number(c) != 0:
			patches = append(patches, []puzzle.Cell{c})
		}
	}
	return patches
}

func hasPatch(patches [][]puzzle.Cell, patch []puzzle.Cell) bool {
	return slices.ContainsFunc(patches, func(other []puzzle.Cell) bool { return slices.Equal(other, patch) })
}
