package solvers

import (
	"context"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"slices"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// proofSteps bounds each search that a generator makes. Counting steps, not
// time, gives the same puzzle on every machine; it also keeps out boards that
// only a long search could solve.
const proofSteps = 1000

// Generate returns a board of size by size cells that has exactly one solution, unless
// its game allows several. Size 0 means the game's usual size. The same arguments give
// the same board on every platform. An error is for a game or size that can't be made,
// or ctx's. For a game with no generator, it matches errors.ErrUnsupported.
func Generate(ctx context.Context, game puzzle.Game, size int, seed uint64) (puzzle.Board, error) {
	g, err := GeneratorOf(game)
	if err != nil {
		return nil, err
	}
	usual, sizes := g.Sizes()
	if size == 0 {
		size = usual
	}
	if !slices.Contains(sizes, size) {
		return nil, fmt.Errorf("can't generate a %s board of size %d; use %s", game.Title(), size, describeSizes(sizes))
	}
	return g.Generate(ctx, size, seed)
}

// GeneratorOf returns the generator of a game in the catalogue. If there is none,
// the error matches errors.ErrUnsupported.
func GeneratorOf(game puzzle.Game) (Generator, error) {
	if d, err := puzzle.Lookup(string(game)); err == nil {
		if g := abilitiesOf(d.New()).generator; g != nil {
			return g, nil
		}
	}
	var names []string
	for _, d := range puzzle.Catalogue() {
		if abilitiesOf(d.New()).generator != nil {
			names = append(names, string(d.Game))
		}
	}
	return nil, plain.Unsupported("%q is not a grid game with a generator; use %s", game, plain.List(names, "or"))
}

// A drafter is the Generator of a built-in game.
type drafter struct {
	// draft makes one try at a board with one solution, or returns nil.
	draft func(*generator) puzzle.Board
	sizes func() (usual int, all []int) // those that draft can make
	solve solver
}

func (d drafter) Sizes() (usual int, all []int) { return d.sizes() }

func (d drafter) Generate(ctx context.Context, size int, seed uint64) (puzzle.Board, error) {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	g := &generator{Rand: rand.New(rand.NewChaCha8(key)), lattice: newLattice(size, size), ctx: ctx, size: size, solve: d.solve}
	for ctx.Err() == nil {
		// A draft that ctx cut short may not be the seed's own.
		if b := d.draft(g); b != nil && ctx.Err() == nil {
			puzzle.Normalize(b)
			return b, nil
		}
	}
	return nil, ctx.Err()
}

func describeSizes(sizes []int) string {
	if smallest, largest := sizes[0], sizes[len(sizes)-1]; largest-smallest == len(sizes)-1 {
		return fmt.Sprintf("%d to %d", smallest, largest)
	}
	return plain.List(sizes, "or")
}

// sizesFrom returns the sizes from smallest to largest.
func sizesFrom(smallest, largest int) []int {
	var sizes []int
	for size := smallest; size <= largest; size++ {
		sizes = append(sizes, size)
	}
	return sizes
}

// A generator is what the games' drafts share. To be the same everywhere, a
// draft uses no floating point, no clock and no map's order.
type generator struct {
	*rand.Rand
	*lattice
	ctx   context.Context
	size  int
	solve solver
}

// between returns a random number from low to high, inclusive.
func (g *generator) between(low, high int) int { return low + g.IntN(high-low+1) }

// chance returns true so many times in a hundred.
func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }

func pick[T any](g *generator, options []T) T { return options[g.IntN(len(options))] }

func shuffled[T any](g *generator, items []T) []T {
	g.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// beside returns the neighbours of cell, in random order.
func (g *generator) beside(cell int) []int {
	cells := make([]int, 0, directions)
	for _, next := range g.neighbours(cell) {
		cells = append(cells, next)
	}
	return shuffled(g, cells)
}

// answers returns up to two of b's answers, and whether the search got to its end.
func (g *generator) answers(b puzzle.Board) (found [][][]int, sure bool) {
	if b.Contradiction() != nil {
		return nil, true
	}
	s := newSearch(g.ctx)
	s.budget = proofSteps
	g.solve(s, b)
	return s.answers, s.err == nil
}

func (g *generator) unique(b puzzle.Board) bool {
	found, sure := g.answers(b)
	return sure && len(found) == 1
}

// fillAtRandom returns a random answer to the blank board b, in reading order.
// It fixes one cell after another to a value from low to high, by calling set,
// until the rest is forced. Setting low-1 must clear the cell.
func (g *generator) fillAtRandom(b puzzle.Board, low, high int, set func(cell puzzle.Cell, value int)) []int {
	for _, cell := range g.Perm(g.area()) {
		set(g.cell(cell), g.between(low, high))
		switch found, _ := g.answers(b); len(found) {
		case 0:
			set(g.cell(cell), low-1)
		case 1:
			return slices.Concat(found[0]...)
		}
	}
	if found, _ := g.answers(b); len(found) > 0 {
		return slices.Concat(found[0]...)
	}
	return nil
}

// thin takes groups of hints off a board, in the order given, so long as it has
// one solution and more than fewest hints. Hints are numbered from 0 to total-1,
// and build makes the board without the hidden ones. Thin returns nil if even
// the board with every hint has not exactly one solution.
func (g *generator) thin(total, fewest int, groups [][]int, build func(hidden []bool) puzzle.Board) puzzle.Board {
	hidden := make([]bool, total)
	best := build(hidden)
	if !g.unique(best) {
		return nil
	}
	for _, group := range groups {
		if total-len(group) < fewest {
			continue
		}
		trial := slices.Clone(hidden)
		for _, hint := range group {
			trial[hint] = true
		}
		if b := build(trial); g.unique(b) {
			best, hidden, total = b, trial, total-len(group)
		}
	}
	return best
}

// A symmetry takes a cell to its image. Setters lay out most boards' clues with one.
type symmetry func(cell int) int

// symmetry returns a half turn, which is commonest, or a left-right mirror.
func (g *generator) symmetry() symmetry {
	if g.chance(75) {
		return func(cell int) int { return g.area() - 1 - cell }
	}
	return func(cell int) int { return cell + g.size - 1 - 2*(cell%g.size) }
}

// orbits returns every cell, grouped with its image, in random order.
func (g *generator) orbits(image symmetry) [][]int {
	var groups [][]int
	for cell := range g.area() {
		if cell <= image(cell) {
			groups = append(groups, slices.Compact([]int{cell, image(cell)}))
		}
	}
	return shuffled(g, groups)
}

// clumps marks at least so many cells, and their images, in short runs.
func (g *generator) clumps(cells int, image symmetry) []bool {
	marked := make([]bool, g.area())
	for cell := g.IntN(g.area()); cells > 0; {
		for _, c := range []int{cell, image(cell)} {
			cells -= count(!marked[c])
			marked[c] = true
		}
		if g.chance(60) {
			cell = g.beside(cell)[0]
		} else {
			cell = g.IntN(g.area())
		}
	}
	return marked
}

func (g *generator) edge(a, b int) puzzle.Pair { return puzzle.NewPair(g.cell(a), g.cell(b)) }
