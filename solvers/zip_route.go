package solvers

import (
	"errors"
	"math/rand/v2"
	"slices"

	"agentsolve/solvers/internal/sat"
)

// A zipRouter works on an open board with few numbers. There the exact search is at its
// worst, since it learns only near the end that the legs from one number to the next have
// no room to wind round each other. The router asks that alone, by clause learning: is
// there a path through the numbers, even one that misses cells? If not, the board has no
// answer. If so, it stretches that path over the other cells.
type zipRouter struct {
	*zipBoard
	random *rand.Rand
	stops  []int // the numbered cells, in order
	solver *sat.Solver
	on     [][]sat.Lit // by leg and cell
	// routes counts the paths that were found. Each is then ruled out, to get another.
	routes int
	// next and before link the cells of the path. They are -1 where there is no such cell.
	next, before [maxCells]int
	length       int
}

func newZipRouter(board *zipBoard) *zipRouter {
	r := &zipRouter{zipBoard: board, random: rand.New(rand.NewPCG(1, 1)), stops: make([]int, board.highest), solver: sat.New()}
	for i := range r.stops {
		r.stops[i] = slices.Index(board.numbers, i+1)
	}
	r.on = make([][]sat.Lit, r.highest-1)
	taken := make([]sat.Lit, r.area())
	for cell, number := range r.numbers {
		taken[cell] = sat.True
		if number == 0 {
			taken[cell] = r.solver.NewLit()
		}
		some := []sat.Lit{taken[cell].Not()}
		for leg := range r.on {
			lit := sat.False
			switch number {
			case 0:
				lit = r.solver.NewLit()
				for _, other := range some[1:] {
					r.solver.AddClause(lit.Not(), other.Not())
				}
			case leg + 1, leg + 2:
				lit = sat.True
			}
			r.on[leg], some = append(r.on[leg], lit), append(some, lit)
		}
		r.solver.AddClause(some...)
	}
	for _, on := range r.on {
		for cell := range r.area() {
			r.addCell(on, taken, cell)
		}
	}
	return r
}

// addCell says how a leg passes through a cell. Of all paths it allows only the tightest,
// which exist if any does: no leg runs beside itself, and no corner could be moved up.
func (r *zipRouter) addCell(on, taken []sat.Lit, cell int) {
	var around []sat.Lit
	for _, next := range r.neighbours(cell) {
		around = append(around, on[next])
	}
	needed := 2 - count(r.numbers[cell] != 0)
	for chosen := range uint8(1) << len(around) {
		notAll, some := []sat.Lit{on[cell].Not()}, []sat.Lit{on[cell].Not()}
		for i := range eachBit(chosen) {
			notAll, some = append(notAll, around[i].Not()), append(some, around[i])
		}
		if len(notAll)-1 == needed+1 {
			r.solver.AddClause(notAll...)
		}
		if len(some)-1 == max(len(around)-needed+1, 0) {
			r.solver.AddClause(some...)
		}
	}
	if r.numbers[cell] != 0 || r.exits[cell]>>up&1 == 0 {
		return
	}
	above := cell + r.stride[up]
	for d, side := range r.toward(cell, r.exits[cell]&r.exits[above]&(1<<left|1<<right)) {
		if r.exits[side]>>up&1 != 0 {
			r.solver.AddClause(on[cell].Not(), on[above].Not(), on[side].Not(), taken[above+r.stride[d]])
		}
	}
}

// lay makes the path of a solution, and rules it out.
func (r *zipRouter) lay(values sat.Assignment) {
	for cell := range r.next {
		r.next[cell], r.before[cell] = -1, -1
	}
	var differs []sat.Lit
	r.length = 1
	for leg, on := range r.on {
		for cell := r.stops[leg]; cell != r.stops[leg+1]; cell = r.next[cell] {
			for _, next := range r.neighbours(cell) {
				if values.Holds(on[next]) && next != r.before[cell] {
					r.link(cell, next)
				}
			}
			differs = append(differs, on[cell].Not())
			r.length++
		}
	}
	r.solver.AddClause(differs...)
	r.routes++
}

func (r *zipRouter) link(cells ...int) {
	for i := 1; i < len(cells); i++ {
		r.next[cells[i-1]], r.before[cells[i]] = cells[i], cells[i-1]
	}
}

func (r *zipRouter) isFree(cell int) bool { return r.next[cell] < 0 && r.before[cell] < 0 }

// stretch makes random changes to the path, each within a square of four cells. Most
// lengthen it or move a free cell. A few shorten it, or the free cells would get stuck.
func (r *zipRouter) stretch(moves int) {
	const oneInShrinks = 12
	for ; moves > 0 && r.length < r.area(); moves-- {
		draw := r.random.Uint64()
		a, side := int(draw>>32)%r.area(), int(draw%directions)
		b := r.next[a]
		if b < 0 || r.exits[a]&r.exits[b]>>side&1 == 0 {
			continue
		}
		// The edge from a to b moves sideways, to run from c to d.
		c, d := a+r.stride[side], b+r.stride[side]
		if c == b || d == a || r.exits[c]>>slices.Index(r.stride[:], b-a)&1 == 0 {
			continue
		}
		losesA, losesB := r.before[a] == c && r.numbers[a] == 0, r.next[b] == d && r.numbers[b] == 0
		switch {
		case r.isFree(c) && r.isFree(d):
			r.link(a, c, d, b)
			r.length += 2
		case losesA && r.isFree(d):
			r.next[a], r.before[a] = -1, -1
			r.link(c, d, b)
		case losesB && r.isFree(c):
			r.next[b], r.before[b] = -1, -1
			r.link(a, c, d)
		case losesA && losesB && (draw>>8&0xffff)%oneInShrinks == 0:
			r.next[a], r.before[a], r.next[b], r.before[b] = -1, -1, -1, -1
			r.link(c, d)
			r.length -= 2
		}
	}
}

// tryRouting takes a turn about as long as the coming run of the exact search, and has that
// search finish any path that the router finds. It reports false if there can be no answer.
func (z *zipSearch) tryRouting(start zipState) bool {
	const stepsOfTry, movesOfTry, widestReach = 100, 10_000, 4
	if z.router == nil {
		z.router = newZipRouter(&z.zipBoard)
	}
	r, turn := z.router, z.cutoff-z.steps
	r.solver.MaxConflicts = turn
	values, err := r.solver.Solve(z.ctx)
	if errors.Is(err, sat.ErrGaveUp) {
		return true
	}
	if z.err = err; values == nil {
		return r.routes > 0
	}
	r.lay(values)
	for try := 0; try < turn/stepsOfTry && !z.finished(); try++ {
		r.stretch(movesOfTry)
		z.cutoff = z.steps + stepsOfTry
		z.explore(z.keeping(start, 1+try%widestReach))
	}
	z.cutoff = z.steps + turn
	return true
}

// keeping returns the state that has the router's path, but for its edges within
// reach of a free cell. If no cell is free, it lets go of the edges near a random one.
func (z *zipSearch) keeping(st zipState, reach int) zipState {
	r := z.router
	var loose cellSet
	for cell := range z.area() {
		if r.isFree(cell) {
			loose.add(cell)
		}
	}
	if loose == (cellSet{}) {
		loose.add(r.random.IntN(z.area()))
	}
	for range reach {
		inner := loose
		for cell := range inner.all() {
			for _, next := range z.neighbours(cell) {
				loose.add(next)
			}
		}
	}
	for cell, next := range r.next[:z.area()] {
		if next >= 0 && !loose.has(cell) && !loose.has(next) && st.canJoin(cell, next) {
			z.join(&st, cell, slices.Index(z.stride[:], next-cell))
		}
	}
	return st
}
