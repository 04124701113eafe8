package solvers

import (
	"slices"

	"agentsolve/puzzle"
)

func patchesSizes() (usual int, all []int) { return 6, sizesFrom(4, 12) }

// draftPatches puts a full clue in each rectangle of a random tiling, and blurs
// some. Of published clues, three in four show an area and three in ten a shape.
func draftPatches(g *generator) puzzle.Board {
	patches := cutPatches(g)
	if patches == nil {
		return nil
	}
	cells := clueCells(g, patches)
	var groups [][]int // hint 2i is the area of patch i, and 2i+1 its shape
	for _, i := range g.Perm(len(patches)) {
		if g.chance(30) {
			groups = append(groups, []int{2 * i})
			if g.chance(70) {
				continue
			}
		}
		if g.chance(85) {
			groups = append(groups, []int{2*i + 1})
		}
	}
	return g.thin(2*len(patches), 0, groups, func(hidden []bool) puzzle.Board {
		b := &puzzle.Patches{Rows: g.size, Cols: g.size}
		for i, patch := range patches {
			clue := puzzle.Clue{Cell: g.cell(cells[i]), Shape: puzzle.ShapeAny}
			if !hidden[2*i] {
				clue.Area = patch.height * patch.width
			}
			if !hidden[2*i+1] {
				clue.Shape = patch.shape()
			}
			b.Clues = append(b.Clues, clue)
		}
		return b
	})
}

func (r rectangle) shape() puzzle.Shape {
	switch {
	case r.width > r.height:
		return puzzle.ShapeWide
	case r.width < r.height:
		return puzzle.ShapeTall
	}
	return puzzle.ShapeSquare
}

// cutPatches tiles the board with rectangles of two cells or more, or returns nil.
func cutPatches(g *generator) []rectangle {
	var patches []rectangle
	bare := rectangle{0, 0, g.size, g.size}.cells(g.size)
	largest := g.between(g.size+2, 3*g.size)
	for cell := range g.area() {
		if !bare.has(cell) {
			continue
		}
		options := rectanglesAt(g, g.cell(cell), bare, largest)
		if len(options) == 0 {
			return nil
		}
		patch := pick(g, options)
		patches, bare = append(patches, patch), bare.without(patch.cells(g.size))
	}
	return patches
}

// rectanglesAt returns the rectangles of bare cells, of area 2 to largest, that have a top left corner.
func rectanglesAt(g *generator, corner puzzle.Cell, bare cellSet, largest int) []rectangle {
	var options []rectangle
	for height := 1; corner.Row+height <= g.size; height++ {
		for width := 1; corner.Col+width <= g.size && height*width <= largest; width++ {
			r := rectangle{corner.Row, corner.Col, height, width}
			if cells := r.cells(g.size); height*width > 1 && cells.within(bare) {
				options = append(options, r)
			}
		}
	}
	return options
}

// clueCells picks a cell in each patch, in symmetric pairs where it can.
func clueCells(g *generator, patches []rectangle) []int {
	patchAt := make([]int, g.area())
	for i, patch := range patches {
		cells := patch.cells(g.size)
		for cell := range cells.all() {
			patchAt[cell] = i
		}
	}
	clues := slices.Repeat([]int{-1}, len(patches))
	for _, pair := range g.orbits(g.symmetry()) {
		a, b := pair[0], pair[len(pair)-1]
		if (a == b || patchAt[a] != patchAt[b]) && clues[patchAt[a]] < 0 && clues[patchAt[b]] < 0 {
			clues[patchAt[a]], clues[patchAt[b]] = a, b
		}
	}
	for _, cell := range g.Perm(g.area()) {
		if clues[patchAt[cell]] < 0 {
			clues[patchAt[cell]] = cell
		}
	}
	return clues
}
