package solvers

import (
	_ "embed"
	"slices"
	"strings"

	"agentsolve/puzzle"
)

// everydayWords is what generated Wend boards are made of: common, inoffensive
// words of each length from shortestWord to longestWord.
//
//go:embed wend_words.txt
var everydayWords string

const shortestWord, longestWord = 3, 11

func wendSizes() (usual int, all []int) { return 5, sizesFrom(5, 8) }

// draftWend blocks a symmetric pattern of cells, about a fifth as on published
// boards, cuts the rest into paths and writes a word along each.
func draftWend(g *generator) puzzle.Board {
	paths := cutPaths(g, g.clumps(g.between(g.area()/8, g.area()/4), g.symmetry()))
	if paths == nil {
		return nil
	}
	b := new(puzzle.Wend)
	letters := slices.Repeat([]byte{'#'}, g.area())
	for _, path := range paths {
		word := pick(g, slices.DeleteFunc(strings.Fields(everydayWords), func(w string) bool { return len(w) != len(path) }))
		if g.chance(50) {
			slices.Reverse(path)
		}
		for i, cell := range path {
			letters[cell] = word[i]
		}
		b.Lengths = append(b.Lengths, len(path))
	}
	slices.Sort(b.Lengths)
	for row := range slices.Chunk(letters, g.size) {
		b.Grid = append(b.Grid, string(row))
	}
	if !g.unique(b) {
		return nil
	}
	return b
}

// cutPaths covers the cells that are not taken with paths of different lengths,
// or returns nil. Each step goes to the cell that is most hemmed in, which
// seldom strands one.
func cutPaths(g *generator, taken []bool) [][]int {
	var paths [][]int
	longest := min(2*g.size-3, longestWord)
	for _, extra := range g.Perm(longest - shortestWord + 1) {
		var path []int
		for options := g.Perm(g.area()); len(path) < shortestWord+extra; {
			cell, ok := mostHemmedIn(g, options, taken)
			if !ok {
				break
			}
			path, taken[cell], options = append(path, cell), true, g.beside(cell)
		}
		if len(path) < shortestWord || slices.ContainsFunc(paths, func(p []int) bool { return len(p) == len(path) }) {
			return nil
		}
		if paths = append(paths, path); !slices.Contains(taken, false) {
			return paths
		}
	}
	return nil
}

// mostHemmedIn returns the first free cell of options with the fewest free neighbours.
func mostHemmedIn(g *generator, options []int, taken []bool) (cell int, ok bool) {
	var best choice
	for _, option := range options {
		if taken[option] {
			continue
		}
		free := 0
		for _, next := range g.neighbours(option) {
			free += count(!taken[next])
		}
		best.offer(option, free, 0)
	}
	return best.place, best.found()
}
