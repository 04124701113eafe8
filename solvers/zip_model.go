package solvers

import (
	"slices"

	"agentsolve/puzzle"
	"agentsolve/solvers/lp"
)

// A zipEdge joins two neighbouring cells.
type zipEdge struct{ a, b int }

type zipModel struct {
	*lp.Model
	zipBoard
	edges []zipEdge
	taken []lp.Var // by edge
}

// modelZip has a variable for each edge, and gives each cell its two. That
// leaves room for loops apart from the path, which are cut off as they turn up.
func modelZip(s *search, b *puzzle.Zip) {
	z := zipModel{Model: lp.NewModel(), zipBoard: newZipBoard(b)}
	var around [maxCells]lp.Expr
	for cell := range z.area() {
		for _, next := range z.toward(cell, z.exits[cell]&(1<<right|1<<down)) {
			taken := z.Bool()
			z.edges, z.taken = append(z.edges, zipEdge{cell, next}), append(z.taken, taken)
			around[cell], around[next] = around[cell].Plus(1, taken), around[next].Plus(1, taken)
		}
	}
	for cell := range z.area() {
		z.Eq(around[cell], z.edgesAt(cell))
	}
	z.addOrder()
	s.enumerate(z.Model, z.taken, z.pathOrCuts)
}

// addOrder puts each cell without a number on one leg of the path, where leg k
// runs from the number k+1 to k+2. An edge keeps to a leg, and a number lies on
// the two legs that meet there.
func (z *zipModel) addOrder() {
	on := z.Grid(z.area(), z.highest-1)
	for cell, number := range z.numbers {
		if number == 0 {
			z.Eq(lp.Sum(on[cell]...), 1)
			continue
		}
		for leg, v := range on[cell] {
			z.Eq(lp.Sum(v), count(leg == number-2 || leg == number-1))
		}
	}
	for i, edge := range z.edges {
		a, b := z.numbers[edge.a], z.numbers[edge.b]
		if a != 0 && b != 0 && a != b+1 && b != a+1 {
			z.Eq(lp.Sum(z.taken[i]), 0)
		}
		for _, ends := range [][2]int{{edge.a, edge.b}, {edge.b, edge.a}} {
			if z.numbers[ends[0]] != 0 {
				continue
			}
			for leg, v := range on[ends[0]] {
				z.Le(lp.Sum(z.taken[i], v).Plus(-1, on[ends[1]][leg]), 1)
			}
		}
	}
}

// pathOrCuts returns the solution's path if it visits every cell. Otherwise it
// demands a way out of each separate part, and returns nil.
func (z *zipModel) pathOrCuts() [][]int {
	var linked [maxCells][]int
	for _, i := range ones(z.Model, z.taken) {
		a, b := z.edges[i].a, z.edges[i].b
		linked[a], linked[b] = append(linked[a], b), append(linked[b], a)
	}
	steps := make([]int, z.area())
	follow := func(cell int) (part cellSet) {
		for step := 1; steps[cell] == 0; step++ {
			steps[cell] = step
			part.add(cell)
			if i := slices.IndexFunc(linked[cell], func(next int) bool { return steps[next] == 0 }); i >= 0 {
				cell = linked[cell][i]
			}
		}
		return part
	}
	if follow(z.first); steps[z.last] == z.area() {
		return inRows(steps, z.cols)
	}
	for slices.Contains(steps, 0) {
		z.cut(follow(slices.Index(steps, 0)))
	}
	return nil
}

// cut makes the path enter and leave a set of cells that holds neither of its ends.
func (z *zipModel) cut(loop cellSet) {
	var crossing lp.Expr
	for i, edge := range z.edges {
		if loop.has(edge.a) != loop.has(edge.b) {
			crossing = crossing.Plus(1, z.taken[i])
		}
	}
	z.Ge(crossing, 2)
}

// count returns 1 for true and 0 for false.
func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
