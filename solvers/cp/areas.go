package cp

import (
	"slices"

	"agentsolve/solvers/internal/sat"
)

// Connected states that the cells that hold value form one area, joined through
// shared sides, or that there are none. With groups, that holds inside each group.
func (m *Model) Connected(value any, groups ...any) {
	const call = "m.Connected(value)"
	holds, on := m.holding(m.cellValue(call, value)), m.problem.rule(0)
	if len(groups) == 0 {
		groups = []any{m}
	}
	for _, group := range slices.Concat(m.groupsOf(call, groups)...) {
		nodes := slices.Repeat([]sat.Lit{sat.False}, len(m.cells))
		for _, cell := range group {
			nodes[m.indexOf(call, cell)] = holds[m.indexOf(call, cell)]
		}
		m.problem.connect(on, m.sideGraph(nodes, always))
	}
}

// Network states that all cells named in pairs are joined into one piece by the
// pairs whose number in used is not 0. The two cells of a pair may be far apart.
func (m *Model) Network(pairs any, used []Var) {
	const call = "m.Network(pairs, used), with a [][]cp.Var of two cells each, and a cp.Var for each pair"
	ends := m.pairsOf(call, pairs)
	if len(ends) != len(used) {
		misuse("there are %d pairs and %d variables; the call is %s", len(ends), len(used), call)
	}
	g := newGraph(slices.Repeat([]sat.Lit{sat.False}, len(m.cells)))
	for i, pair := range ends {
		g.nodes[pair[0]], g.nodes[pair[1]] = sat.True, sat.True
		g.join(pair[0], pair[1], m.own(call, used[i]).is(0).Not())
	}
	m.problem.connect(m.problem.rule(0), g)
}

// pairsOf reads groups of two cells, as places in m.cells.
func (m *Model) pairsOf(call string, pairs ...any) [][2]int {
	return mapped(slices.Concat(m.groupsOf(call, pairs)...), func(pair []Var) [2]int {
		if len(pair) != 2 {
			misuse("a pair has two cells, and this group has %d; the call is %s", len(pair), call)
		}
		return [2]int{m.indexOf(call, pair[0]), m.indexOf(call, pair[1])}
	})
}

// Areas states that each seed holds value, and that each area of value has exactly
// one seed and that seed's size. A size of 0 is any. It returns, for each seed, a
// grid whose cells are 1 in its area and otherwise 0.
func (m *Model) Areas(value any, seeds any, sizes []int) []*Model {
	const call = "m.Areas(value, seeds, sizes), with a []cp.Var of cells and an []int"
	p, holds, cells := m.problem, m.holding(m.cellValue(call, value)), m.cellsOf(call, seeds)
	if len(cells) != len(sizes) || slices.ContainsFunc(sizes, func(size int) bool { return size < 0 }) {
		misuse("each of the %d seeds needs a size of 0 or more, and the sizes are %v; the call is %s", len(cells), sizes, call)
	}
	shaped, sized, seeded := p.rule(0), p.rule(1), p.rule(2)
	owners := make([][]sat.Lit, len(m.cells))
	areas := make([]*Model, len(cells))
	for i, seed := range cells {
		size := sizes[i]
		if size > 0 {
			size = min(size, len(m.cells)+1)
		} else {
			size = len(m.cells)
		}
		inside := m.growArea(shaped, holds, m.indexOf(call, seed), size)
		areas[i] = &Model{problem: p, rows: m.rows, cols: m.cols, high: 1, cells: m.Cells()}
		for at, l := range inside {
			areas[i].cells[at].number = p.truth(l)
			if l != sat.False {
				owners[at] = append(owners[at], l)
			}
		}
		if sizes[i] > 0 {
			p.between(sized, inside, size, size)
		}
	}
	for at, lits := range owners {
		p.between(shaped, lits, 0, 1)
		p.clause(append(slices.Clone(lits), seeded.Not(), holds[at].Not())...)
	}
	return areas
}

// growArea returns literals for the whole area of holds around a seed, which has at most size cells.
func (m *Model) growArea(on sat.Lit, holds []sat.Lit, seed, size int) []sat.Lit {
	p, from := m.problem, m.cells[seed]
	inside := mapped(m.cells, func(cell Var) sat.Lit {
		if distance(cell, from) >= size {
			return sat.False
		}
		return p.newLit()
	})
	p.clause(on.Not(), inside[seed])
	for at, cell := range m.cells {
		p.clause(on.Not(), inside[at].Not(), holds[at])
		joined := []sat.Lit{on.Not(), inside[at].Not()}
		for _, next := range m.Neighbors(cell.Row, cell.Col) {
			beside := next.Row*m.cols + next.Col
			p.clause(on.Not(), inside[at].Not(), holds[beside].Not(), inside[beside])
			joined = append(joined, inside[beside])
		}
		if at != seed {
			p.clause(joined...)
		}
	}
	m.keepInReach(on, inside, seed, size)
	return inside
}

// AreaSize states that the area of equal values around a cell has size cells.
// Where size is 0 or less it says nothing, so a Var can make it conditional.
func (m *Model) AreaSize(cell Var, size any) {
	if m.areas == nil {
		m.areas = m.newAreaSizes(m.sideGraph(slices.Repeat([]sat.Lit{sat.True}, len(m.cells)), func(a, b int) sat.Lit {
			return equal(m.cells[a].number, m.cells[b].number)
		}))
	}
	m.areas.demand(m, "m.AreaSize(m.At(r, c), size)", cell, size)
}

// areaSizes is the propagator for the sizes of a graph's pieces. All its nodes are there.
type areaSizes struct {
	*graph
	demands []sizeDemand
	area    visit
	because []sat.Lit
}

type sizeDemand struct {
	on      sat.Lit
	node    int
	atLeast []sat.Lit // by size, up to one that is false or is more than the graph has
}

func (m *Model) newAreaSizes(g *graph) *areaSizes {
	a := &areaSizes{graph: g, area: newVisit(g)}
	m.problem.propagate(a, g.edges)
	return a
}

func (a *areaSizes) demand(m *Model, call string, cell Var, size any) {
	n := m.own(call, size)
	d := sizeDemand{m.problem.rule(0), m.indexOf(call, cell), mapped(span(0, max(min(n.high, len(a.nodes)), 0)+1), n.atLeast)}
	m.problem.clause(d.on.Not(), d.atLeast[len(d.atLeast)-1].Not())
	a.demands = append(a.demands, d)
	m.problem.propagate(a, d.atLeast, []sat.Lit{d.on})
}

func (a *areaSizes) Propagate(s *sat.Solver) bool {
	for _, d := range a.demands {
		if !s.IsTrue(d.on) || !s.IsTrue(d.atLeast[1]) {
			continue
		}
		most := slices.IndexFunc(d.atLeast, s.IsFalse) - 1
		if most > 0 && (!a.limitGrowth(s, d, most) || !a.limitSize(s, d, most)) {
			return false
		}
	}
	return true
}

// limitGrowth makes the size at least what is joined already, and closes an area that is full.
func (a *areaSizes) limitGrowth(s *sat.Solver, d sizeDemand, most int) bool {
	a.because = append(a.because[:0], d.on, d.atLeast[1])
	a.area.restart(d.node)
	for i := 0; i < len(a.area.order); i++ {
		for _, next := range a.arcs[a.area.order[i]] {
			if !a.area.met[next.to] && s.IsTrue(next.edge) && len(a.area.order) <= most {
				a.area.add(next.to)
				a.because = append(a.because, next.edge)
			}
		}
	}
	if joined := len(a.area.order); joined != most {
		return s.Imply(d.atLeast[joined], a.because)
	}
	if !s.Imply(d.atLeast[most], a.because) {
		return false
	}
	a.because = append(a.because, d.atLeast[most+1].Not())
	for _, node := range a.area.order {
		for _, next := range a.arcs[node] {
			if !a.area.met[next.to] && !s.Imply(next.edge.Not(), a.because) {
				return false
			}
		}
	}
	return true
}

// limitSize makes the size at most the room that the area has.
func (a *areaSizes) limitSize(s *sat.Solver, d sizeDemand, most int) bool {
	if a.flood(s, &a.area, d.node, noNode, most); len(a.area.order) >= most {
		return true
	}
	a.because = append(a.because[:0], d.on)
	for _, node := range a.area.order {
		for _, next := range a.arcs[node] {
			if !a.area.met[next.to] {
				a.because = append(a.because, next.edge.Not())
			}
		}
	}
	return s.Imply(d.atLeast[len(a.area.order)+1].Not(), a.because)
}
