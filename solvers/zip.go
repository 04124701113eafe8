package solvers

import (
	"math"
	"math/bits"
	"slices"

	"agentsolve/puzzle"
)

// A zipBoard is a Zip with its cells numbered and its walls built into the lattice.
type zipBoard struct {
	*lattice
	numbers     []int // by cell
	highest     int
	first, last int // the cells where the path starts and ends
}

func newZipBoard(b *puzzle.Zip) zipBoard {
	z := zipBoard{lattice: newLattice(b.Size()), numbers: slices.Concat(b.Grid...)}
	for _, wall := range b.Walls {
		z.separate(wall)
	}
	z.highest = slices.Max(z.numbers)
	z.first, z.last = slices.Index(z.numbers, 1), slices.Index(z.numbers, z.highest)
	return z
}

// edgesAt returns how many of a cell's edges the path uses.
func (z *zipBoard) edgesAt(cell int) int {
	edges := 2
	if cell == z.first {
		edges--
	}
	if cell == z.last {
		edges--
	}
	return edges
}

// A zipCell is a cell's part in a set of path pieces. At first each cell is a
// piece. Far and number mean something only at a piece's ends, where need > 0.
type zipCell struct {
	open, used uint8 // masks of directions: undecided, and on the path
	need       uint8 // how many more edges the path must use here
	far        uint8 // the piece's other end
	number     uint8 // the piece's nearest number, or 0 if it has none
}

type zipState struct {
	cells   [maxCells]zipCell
	joined  cellSet // the numbers k that are in one piece with k+1
	missing int     // how many more edges the path needs
	pending cellSet // the cells to look at again
}

type zipSearch struct {
	*search
	zipBoard
	plan   [maxCells]uint8 // see replan
	blame  [maxCells]int
	router *zipRouter // nil until it is needed
}

// routingSteps is when the search starts to share its time with a [zipRouter].
const routingSteps = 2000

// searchZip decides edges, not steps, so pieces of the path grow from every
// number and corner at once. The path's two ends count as one piece, which
// turns the puzzle into closing a single loop.
func searchZip(s *search, b *puzzle.Zip) {
	z, start := newZipSearch(s, b)
	runs := 0
	s.restarting(func() {
		if runs++; runs == runsBeforeSides && z.mustCross(start) {
			return
		}
		// A generator's search has a budget, and its puzzles depend on the steps that it takes.
		if s.steps > routingSteps && s.budget == math.MaxInt && z.highest > 1 && !z.tryRouting(start) {
			return
		}
		for cell := range z.blame {
			z.blame[cell] /= 4 // old blame would lead each run into the same tangle
		}
		z.explore(start)
	})
}

func newZipSearch(s *search, b *puzzle.Zip) (zipSearch, zipState) {
	z := zipSearch{search: s, zipBoard: newZipBoard(b)}
	start := zipState{missing: z.area() - 1}
	for cell, number := range z.numbers {
		start.cells[cell] = zipCell{open: z.exits[cell], need: uint8(z.edgesAt(cell)), far: uint8(cell), number: uint8(number)}
		start.pending.add(cell)
	}
	start.cells[z.first].far, start.cells[z.last].far = uint8(z.last), uint8(z.first)
	return z, start
}

func (z *zipSearch) explore(st zipState) {
	for z.step() && z.propagate(&st) {
		if st.missing == 0 {
			z.record(z.answer(&st))
			return
		}
		if !z.reachable(&st) || (z.struggling() && (!z.untangled(&st) || !z.replan(&st))) {
			return
		}
		cell, d := z.nextEdge(&st)
		guess := st
		z.join(&guess, cell, d)
		z.explore(guess)
		z.forbid(&st, cell, d)
	}
}

// nextEdge picks an edge to guess: at a tight cell, and planned if one is.
func (z *zipSearch) nextEdge(st *zipState) (cell, direction int) {
	var best choice
	for i, c := range st.cells[:z.area()] {
		if c.need == 0 {
			continue
		}
		options := bits.OnesCount8(c.open)
		if c.number == 0 {
			options *= 2 // a guess at a number's piece can break the order too, so it fails sooner
		}
		best.offer(i, options, z.blame[i])
	}
	open := st.cells[best.place].open
	if planned := open & z.plan[best.place]; planned != 0 {
		open = planned
	}
	return best.place, bits.TrailingZeros8(open)
}

// propagate decides every edge that one cell forces, and reports false at a dead end.
func (z *zipSearch) propagate(st *zipState) bool {
	for st.pending != (cellSet{}) {
		batch := st.pending
		st.pending = cellSet{}
		for cell := range batch.all() {
			if !z.settle(st, cell) {
				z.blame[cell]++
				return false
			}
		}
	}
	return true
}

// settle forbids a cell's impossible edges, and takes the rest if it has none to spare.
func (z *zipSearch) settle(st *zipState, cell int) bool {
	c := &st.cells[cell]
	for {
		// A plain loop, since this is where a daily board's time goes.
		for open := c.open; open != 0; open &= open - 1 {
			d := bits.TrailingZeros8(open) % directions
			if next := cell + z.stride[d]; !st.canJoin(cell, next) {
				c.open &^= 1 << d
				st.close(next, reverse(d))
			}
		}
		if spare := bits.OnesCount8(c.open) - int(c.need); spare != 0 || c.need == 0 {
			return spare >= 0
		}
		z.join(st, cell, bits.TrailingZeros8(c.open))
	}
}

func (st *zipState) canJoin(from, to int) bool {
	a, b := &st.cells[from], &st.cells[to]
	switch {
	case a.need == 0 || b.need == 0:
		return false
	case int(a.far) == to:
		return st.missing == 1
	}
	return a.number == 0 || b.number == 0 || a.number == b.number+1 || b.number == a.number+1
}

// close marks one side of an edge as decided.
func (st *zipState) close(cell, direction int) {
	st.cells[cell].open &^= 1 << direction
	st.pending.add(cell)
}

func (z *zipSearch) forbid(st *zipState, cell, direction int) {
	st.close(cell, direction)
	st.close(cell+z.stride[direction], reverse(direction))
}

// join puts an edge on the path, making one piece of two.
func (z *zipSearch) join(st *zipState, cell, direction int) {
	a, b := st.cells[cell], st.cells[cell+z.stride[direction]]
	st.use(cell, direction, b)
	st.use(cell+z.stride[direction], reverse(direction), a)
	if a.number != 0 && b.number != 0 {
		st.joined.add(int(min(a.number, b.number)))
	}
	st.missing--
}

// use extends the piece that ends at cell by the piece whose near end is other.
func (st *zipState) use(cell, direction int, other zipCell) {
	c := &st.cells[cell]
	c.used |= 1 << direction
	c.need--
	st.close(cell, direction)
	st.pending.add(int(c.far))
	end := &st.cells[c.far]
	end.far = other.far
	if end.number == 0 {
		end.number = other.number
	}
}

func (z *zipSearch) answer(st *zipState) [][]int {
	steps := make([]int, z.area())
	cell := z.first
	for step := range steps {
		steps[cell] = step + 1
		for _, next := range z.toward(cell, st.cells[cell].used) {
			if steps[next] == 0 {
				cell = next
			}
		}
	}
	return inRows(steps, z.cols)
}
