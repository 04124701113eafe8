package solvers

import (
	"slices"

	"agentsolve/puzzle"
)

func zipSizes() (usual int, all []int) { return 6, sizesFrom(4, 12) }

// draftZip numbers every cell of a random path, and takes symmetric pairs of
// numbers away. Like the published ones, three boards in five have walls.
func draftZip(g *generator) puzzle.Board {
	path, image := randomPath(g), g.symmetry()
	var walls []puzzle.Pair
	if g.chance(60) {
		walls = zipWalls(g, path, image)
	}
	groups := slices.DeleteFunc(g.orbits(image), func(cells []int) bool {
		return slices.Contains(cells, path[0]) || slices.Contains(cells, path[len(path)-1])
	})
	return g.thin(g.area(), g.size, groups, func(hidden []bool) puzzle.Board {
		numbers, number := make([]int, len(path)), 0
		for _, cell := range path {
			if !hidden[cell] {
				number++
				numbers[cell] = number
			}
		}
		return &puzzle.Zip{Grid: inRows(numbers, g.size), Walls: walls}
	})
}

// randomPath returns a path through every cell. It starts from a snake and makes
// backbite moves: an end joins a neighbour, which frees that one's next cell to
// be the end. Moves that add turns are often refused, because published paths
// turn at about four cells in ten, and wholly random ones at six.
func randomPath(g *generator) []int {
	const movesPerCell, turnPercent = 150, 70
	path := make([]int, g.area())
	for cell := range path {
		path[cell] = cell
	}
	for r := 1; r < g.size; r += 2 {
		slices.Reverse(path[r*g.size : (r+1)*g.size])
	}
	bends := func(before, at, after int) int { return count(at-before != after-at) }
	for range movesPerCell * g.area() {
		if g.chance(50) {
			slices.Reverse(path)
		}
		i := slices.Index(path, g.beside(path[0])[0])
		if i == 1 {
			continue
		}
		added := bends(path[1], path[0], path[i]) - bends(path[i-2], path[i-1], path[i])
		if i+1 < len(path) {
			added += bends(path[0], path[i], path[i+1]) - bends(path[i-1], path[i], path[i+1])
		}
		if added <= 0 || (g.chance(turnPercent) && (added == 1 || g.chance(turnPercent))) {
			slices.Reverse(path[:i])
		}
	}
	return path
}

// zipWalls returns symmetric straight runs of walls that path does not cross.
func zipWalls(g *generator, path []int, image symmetry) []puzzle.Pair {
	taken := map[puzzle.Pair]bool{}
	for i := range len(path) - 1 {
		taken[g.edge(path[i], path[i+1])] = true
	}
	var walls []puzzle.Pair
	wanted := g.between(g.area()/6, g.area()*2/5)
	for _, start := range g.Perm(g.area()) {
		across, along := right, down
		if g.chance(50) {
			across, along = down, right
		}
		for cell := start; len(walls) < wanted && g.exits[cell]>>across&1 != 0; cell += g.stride[along] {
			next := cell + g.stride[across]
			wall, mirrored := g.edge(cell, next), g.edge(image(cell), image(next))
			if taken[wall] || taken[mirrored] {
				break
			}
			taken[wall], taken[mirrored] = true, true
			walls = append(walls, slices.Compact([]puzzle.Pair{wall, mirrored})...)
			if g.exits[cell]>>along&1 == 0 {
				break
			}
		}
	}
	return walls
}
