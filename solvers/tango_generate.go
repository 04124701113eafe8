package solvers

import (
	"slices"
	"strings"

	"agentsolve/puzzle"
)

func tangoSizes() (usual int, all []int) { return 6, []int{4, 6, 8, 10, 12} }

// draftTango gives a symmetric pattern of a random answer's cells, and as few
// signs between the others as it can. Published boards give 8 cells of 36.
func draftTango(g *generator) puzzle.Board {
	blank := &puzzle.Tango{Grid: slices.Repeat([]string{strings.Repeat(".", g.size)}, g.size)}
	suns := g.fillAtRandom(blank, 0, 1, func(cell puzzle.Cell, value int) { setTango(blank.Grid, cell, value) })
	if suns == nil {
		return nil
	}
	image := g.symmetry()
	given := g.clumps(g.between(g.area()/7, g.area()/4), image)
	grid := blank.Grid
	for cell, sun := range suns {
		if !given[cell] {
			sun = -1
		}
		setTango(grid, g.cell(cell), sun)
	}
	signs, groups := signPlaces(g, given, image)
	return g.thin(len(signs), g.size/2, groups, func(hidden []bool) puzzle.Board {
		b := &puzzle.Tango{Grid: grid}
		for i, sign := range signs {
			switch {
			case hidden[i]:
			case suns[g.index(sign[0])] == suns[g.index(sign[1])]:
				b.Equal = append(b.Equal, sign)
			default:
				b.Opposite = append(b.Opposite, sign)
			}
		}
		return b
	})
}

// setTango writes a sun for 1, a moon for 0 and nothing for -1.
func setTango(grid []string, cell puzzle.Cell, value int) {
	row := []byte(grid[cell.Row])
	row[cell.Col] = ".MS"[value+1]
	grid[cell.Row] = string(row)
}

// signPlaces returns the edges between cells that are not given, and their
// indexes grouped with their images', in random order.
func signPlaces(g *generator, given []bool, image symmetry) (signs []puzzle.Pair, groups [][]int) {
	for cell := range g.area() {
		for _, next := range g.neighbours(cell) {
			if given[cell] || given[next] || slices.Contains(signs, g.edge(cell, next)) {
				continue
			}
			var group []int
			for _, sign := range slices.Compact([]puzzle.Pair{g.edge(cell, next), g.edge(image(cell), image(next))}) {
				group, signs = append(group, len(signs)), append(signs, sign)
			}
			groups = append(groups, group)
		}
	}
	return signs, shuffled(g, groups)
}
