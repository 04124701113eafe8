package grid

import (
	"cmp"
	"slices"

	"agentsolve/puzzle"
)

// drawnPatches groups the cells that one tint joins with no outline between. A
// patch of one cell has its outline all round.
func drawnPatches(b *board) []int {
	const sameTint, minTint, outline = 20, 14, 45
	page := patchesPage(b)
	tinted := func(cell puzzle.Cell) bool { return b.fill(cell).distance(page) > minTint }
	patches := b.groups(func(edge puzzle.Pair) bool {
		fill := b.fill(edge[0])
		return tinted(edge[0]) && tinted(edge[1]) && fill.distance(b.fill(edge[1])) < sameTint &&
			share(b.crossSection(edge, 0.09, 0.33), func(c colour) bool { return c.distance(fill) > outline }) < 0.4
	})
	for i, cell := range b.cells {
		outlined := func(side offset) bool {
			return slices.ContainsFunc([]float64{0.42, 0.44, 0.46}, func(reach float64) bool {
				return b.at(cell, offset{reach * side.x, reach * side.y}).distance(page) > b.fills[i].distance(page)+outline
			})
		}
		if patches[i] == 0 && tinted(cell) && share(mirrored(offset{1, 0.5}, offset{0.5, 1}), outlined) > 0.7 {
			patches[i] = slices.Max(patches) + 1
		}
	}
	return patches
}

// patchesPage returns the colour of a bare cell, or the theme's usual one when
// patches cover them all.
func patchesPage(b *board) colour {
	const samePage = 20
	// Evening the light of a board with no bare cell takes some patch to white, and the page beyond it.
	usual := colour{255, 255, 255}.lighter(quantileColour(b.fills, 0.85))
	if b.dark {
		usual = colour{28, 32, 36}
	}
	nearest := slices.MinFunc(b.fills, func(c, d colour) int { return cmp.Compare(c.distance(usual), d.distance(usual)) })
	alike := share(b.fills, func(c colour) bool { return c.distance(nearest) < samePage/2 })
	if nearest.distance(usual) < samePage || alike > 0.5 {
		return nearest
	}
	return usual
}
