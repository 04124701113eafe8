package solvers

import (
	"slices"

	"agentsolve/puzzle"
	"agentsolve/solvers/lp"
)

// A zipArc is a move from a cell to its neighbour.
type zipArc struct {
	from, to int
	taken    lp.Var
}

type zipModel struct {
	*lp.Model
	zipBoard
	arcs  []zipArc
	edges []lp.Var // 1 where either of two opposite arcs is
}

// modelZip has a variable for each edge and for each way along it. That leaves
// room for loops apart from the path, which are cut off as they turn up.
func modelZip(s *search, b *puzzle.Zip) {
	z := zipModel{Model: lp.NewModel(), zipBoard: newZipBoard(b)}
	z.addMoves()
	z.addOrder()
	s.enumerate(z.Model, z.edges, z.pathOrCuts)
}

// addMoves gives each cell one way in and one way out, but for the path's ends.
func (z *zipModel) addMoves() {
	var edges, in, out [maxCells]lp.Expr
	for cell := range z.area() {
		for _, next := range z.toward(cell, z.exits[cell]&(1<<right|1<<down)) {
			edge, forth, back := z.Bool(), z.Bool(), z.Bool()
			z.Eq(lp.Sum(forth, back).Plus(-1, edge), 0)
			z.edges = append(z.edges, edge)
			z.arcs = append(z.arcs, zipArc{cell, next, forth}, zipArc{next, cell, back})
			edges[cell], edges[next] = edges[cell].Plus(1, edge), edges[next].Plus(1, edge)
		}
	}
	for _, arc := range z.arcs {
		out[arc.from], in[arc.to] = out[arc.from].Plus(1, arc.taken), in[arc.to].Plus(1, arc.taken)
	}
	for cell := range z.area() {
		z.Eq(edges[cell], z.edgesAt(cell))
		z.Eq(in[cell], count(cell != z.first))
		z.Eq(out[cell], count(cell != z.last))
	}
}

// addOrder gives each cell the last number that the path has met there. A move
// carries it on, and may enter a number only from the one before.
func (z *zipModel) addOrder() {
	met := z.Grid(z.area(), z.highest+1)
	for cell, number := range z.numbers {
		z.Eq(lp.Sum(met[cell]...), 1)
		z.Eq(lp.Sum(met[cell][0]), 0)
		if number != 0 {
			z.Eq(lp.Sum(met[cell][number]), 1)
		}
	}
	for _, arc := range z.arcs {
		if number := z.numbers[arc.to]; number != 0 {
			z.Le(lp.Sum(arc.taken).Plus(-1, met[arc.from][number-1]), 0)
			continue
		}
		for number := 1; number <= z.highest; number++ {
			z.Le(lp.Sum(arc.taken, met[arc.from][number]).Plus(-1, met[arc.to][number]), 1)
		}
	}
}

// pathOrCuts returns the solution's path if it visits every cell. Otherwise it
// demands a way out of each loop, and returns nil.
func (z *zipModel) pathOrCuts() [][]int {
	var after [maxCells]int
	for _, arc := range z.arcs {
		if z.Value(arc.taken) == 1 {
			after[arc.from] = arc.to
		}
	}
	after[z.last] = z.first
	steps := make([]int, z.area())
	follow := func(cell int) (loop cellSet) {
		for step := 1; steps[cell] == 0; step, cell = step+1, after[cell] {
			steps[cell] = step
			loop.add(cell)
		}
		return loop
	}
	if follow(z.first); steps[z.last] == z.area() {
		return inRows(steps, z.cols)
	}
	for slices.Contains(steps, 0) {
		z.cut(follow(slices.Index(steps, 0)))
	}
	return nil
}

func (z *zipModel) cut(loop cellSet) {
	var leaving lp.Expr
	for _, arc := range z.arcs {
		if loop.has(arc.from) && !loop.has(arc.to) {
			leaving = leaving.Plus(1, arc.taken)
		}
	}
	z.Ge(leaving, 1)
}

// count returns 1 for true and 0 for false.
func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
