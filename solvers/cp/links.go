package cp

import (
	"slices"

	"agentsolve/solvers/internal/sat"
)

// Links are unknown lines between the middles of cells that share a side. Their
// methods that take a position give a condition, which is false off the grid.
type Links struct {
	grid    *Model
	graph   *graph       // its nodes are the cells that have a line
	leaving [][4]sat.Lit // by cell, in the order of sides
	areas   *areaSizes   // made by the first AreaSize

	start int     // of a path
	moves [][]arc // by cell, for a path: where it may go next
}

// Links returns lines that are free of any rule.
func (m *Model) Links() *Links {
	p := m.problem
	l := &Links{grid: m, leaving: slices.Repeat([][4]sat.Lit{{sat.False, sat.False, sat.False, sat.False}}, len(m.cells))}
	l.graph = m.sideGraph(slices.Repeat([]sat.Lit{sat.True}, len(m.cells)), func(a, b int) sat.Lit {
		side, edge := l.sideTowards(a, b), p.newLit()
		l.leaving[a][side], l.leaving[b][(side+2)%4] = edge, edge
		return edge
	})
	for i := range m.cells {
		l.graph.nodes[i] = p.or(l.leaving[i][:]...)
	}
	p.steps = append(p.steps, func(s *sat.Solver) { s.DecideFirst(l.graph.edges) })
	return l
}

// sideTowards returns the side of cell a that it shares with b, or -1.
func (l *Links) sideTowards(a, b int) int {
	from, to := l.grid.cells[a], l.grid.cells[b]
	return slices.Index(sides[:], step{to.Row - from.Row, to.Col - from.Col})
}

// Loop returns lines that form one closed loop, which never branches or touches
// itself. It need not visit every cell.
func (m *Model) Loop() *Links {
	l, p := m.Links(), m.problem
	single, unbranched := p.rule(0), p.rule(1)
	for i := range m.cells {
		l.passThrough(unbranched, i)
	}
	p.needsOne(single, l.graph.nodes)
	p.connect(single, l.graph)
	return l
}

// passThrough states that a cell has no line or two.
func (l *Links) passThrough(on sat.Lit, cell int) {
	p, edges := l.grid.problem, l.leaving[cell][:]
	for side, edge := range edges {
		others := slices.Delete(slices.Clone(edges), side, side+1)
		p.needsOne(on, opposites(others))
		p.clause(append(slices.Clone(others), on.Not(), edge.Not())...)
		p.clause(append(others, on.Not(), l.graph.nodes[cell].Not())...)
	}
}

// Path returns lines that form one path, which starts at the first of stops, passes
// them in order and ends at the last. It need not visit every cell.
func (m *Model) Path(stops ...any) *Links {
	const call = "m.Path(first, second, last), or m.Path(m.Numbered(board))"
	order := mapped(m.cellsOf(call, stops...), func(cell Var) int { return m.indexOf(call, cell) })
	if len(order) < 2 || len(slices.Compact(slices.Sorted(slices.Values(order)))) < len(order) {
		misuse("a path needs two or more stops, each at a cell of its own; the call is %s", call)
	}
	l, p := m.Links(), m.problem
	single, unbranched := p.rule(0), p.rule(1)
	l.start = order[0]
	arriving := l.direct()
	for i, visited := range l.graph.nodes {
		going := mapped(l.moves[i], func(a arc) sat.Lit { return a.edge })
		active := p.and(unbranched, visited)
		ins, outs := 1, 1
		switch i {
		case order[0]:
			ins = 0
		case order[len(order)-1]:
			outs = 0
		default:
			l.passThrough(unbranched, i)
		}
		p.between(active, arriving[i], ins, ins)
		p.between(active, going, outs, outs)
		if ins != outs {
			p.between(active, l.leaving[i][:], 1, 1)
		}
	}
	for _, stop := range order {
		p.clause(unbranched.Not(), l.graph.nodes[stop])
	}
	p.connect(single, l.graph)
	l.keepOrder(p.rule(2), order)
	return l
}

// direct gives each line a direction, in l.moves, and returns the moves into each cell.
func (l *Links) direct() (arriving [][]sat.Lit) {
	p := l.grid.problem
	l.moves, arriving = make([][]arc, len(l.leaving)), make([][]sat.Lit, len(l.leaving))
	for from, arcs := range l.graph.arcs {
		for _, a := range arcs {
			if a.to < from {
				continue
			}
			forth, back := p.newLit(), p.newLit()
			p.clause(a.edge.Not(), forth, back)
			p.clause(a.edge, forth.Not())
			p.clause(a.edge, back.Not())
			p.clause(forth.Not(), back.Not())
			l.moves[from], arriving[a.to] = append(l.moves[from], arc{a.to, forth}), append(arriving[a.to], forth)
			l.moves[a.to], arriving[from] = append(l.moves[a.to], arc{from, back}), append(arriving[from], back)
		}
	}
	return arriving
}

// keepOrder gives each cell its leg, the last stop that the path has passed, and
// lets the path enter a stop only from the leg before.
func (l *Links) keepOrder(on sat.Lit, stops []int) {
	p := l.grid.problem
	legs, entered := make([]*number, len(l.moves)), make([]*number, len(l.moves))
	for i := range legs {
		if stop := slices.Index(stops, i); stop >= 0 {
			legs[i], entered[i] = constant(stop), constant(stop-1)
		} else {
			legs[i] = p.newChoice(span(0, len(stops)-2))
			entered[i] = legs[i]
		}
	}
	for from, arcs := range l.graph.arcs {
		for i, a := range arcs {
			switch {
			case legs[from] != entered[from] || legs[a.to] != entered[a.to]:
				move := l.moves[from][slices.IndexFunc(l.moves[from], func(move arc) bool { return move.to == arcs[i].to })]
				p.clause(on.Not(), move.edge.Not(), equal(legs[from], entered[a.to]))
			default:
				for _, leg := range legs[from].values {
					p.clause(on.Not(), a.edge.Not(), legs[from].is(leg).Not(), legs[a.to].is(leg))
				}
			}
		}
	}
}

func (l *Links) at(row, col int) [4]sat.Lit {
	if !l.grid.Has(row, col) {
		return [4]sat.Lit{sat.False, sat.False, sat.False, sat.False}
	}
	return l.leaving[row*l.grid.cols+col]
}

// Up is the condition that a line joins a cell to the one above it.
func (l *Links) Up(row, col int) Var { return condition(l.grid.problem, l.at(row, col)[0]) }

// Right is the condition that a line joins a cell to the one on its right.
func (l *Links) Right(row, col int) Var { return condition(l.grid.problem, l.at(row, col)[1]) }

// Down is the condition that a line joins a cell to the one below it.
func (l *Links) Down(row, col int) Var { return condition(l.grid.problem, l.at(row, col)[2]) }

// Left is the condition that a line joins a cell to the one on its left.
func (l *Links) Left(row, col int) Var { return condition(l.grid.problem, l.at(row, col)[3]) }

// Between is the condition that a line joins two cells.
func (l *Links) Between(a, b Var) Var {
	const call = "l.Between(m.At(r, c), m.At(r, c+1))"
	return condition(l.grid.problem, l.between(call, l.grid.indexOf(call, a), l.grid.indexOf(call, b)))
}

func (l *Links) between(call string, a, b int) sat.Lit {
	side := l.sideTowards(a, b)
	if side < 0 {
		misuse("%v and %v share no side; the call is %s", l.grid.cells[a], l.grid.cells[b], call)
	}
	return l.leaving[a][side]
}

// Visits is the condition that a cell has a line.
func (l *Links) Visits(row, col int) Var {
	if !l.grid.Has(row, col) {
		return Or()
	}
	return condition(l.grid.problem, l.graph.nodes[row*l.grid.cols+col])
}

// Degree is the number of lines that leave a cell.
func (l *Links) Degree(row, col int) Var {
	return Sum(l.Up(row, col), l.Right(row, col), l.Down(row, col), l.Left(row, col))
}

// Straight is the condition that lines leave a cell on two opposite sides.
func (l *Links) Straight(row, col int) Var {
	return Or(And(l.Up(row, col), l.Down(row, col)), And(l.Left(row, col), l.Right(row, col)))
}

// Turns is the condition that a cell has both an upright line and a level one.
func (l *Links) Turns(row, col int) Var {
	return And(Or(l.Up(row, col), l.Down(row, col)), Or(l.Left(row, col), l.Right(row, col)))
}

// Visit states that all of the cells have a line.
func (l *Links) Visit(cells ...any) {
	const call = "l.Visit(m.Cells())"
	if len(cells) == 0 {
		misuse("Visit needs the cells, as in %s", call)
	}
	l.grid.Require(mapped(l.grid.cellsOf(call, cells...), func(cell Var) Var { return l.Visits(cell.Row, cell.Col) }))
}

// Walls states that no line joins the two cells of any of the pairs.
func (l *Links) Walls(pairs ...any) {
	const call = "l.Walls(pairs)"
	on := l.grid.problem.rule(0)
	for _, pair := range l.grid.pairsOf(call, pairs...) {
		l.grid.problem.clause(on.Not(), l.between(call, pair[0], pair[1]).Not())
	}
}

// Connected states that all the lines form one piece.
func (l *Links) Connected() { l.grid.problem.connect(l.grid.problem.rule(0), l.graph) }

// AreaSize is [Model.AreaSize] for the cells that lines join to a cell, itself included.
func (l *Links) AreaSize(cell Var, size any) {
	if l.areas == nil {
		everyCell := *l.graph
		everyCell.nodes = slices.Repeat([]sat.Lit{sat.True}, len(l.leaving))
		l.areas = l.grid.newAreaSizes(&everyCell)
	}
	l.areas.demand(l.grid, "l.AreaSize(m.At(r, c), size)", cell, size)
}

// WriteDirections makes each cell hold the sum of the directions in which lines
// leave it: up 1, right 2, down 4 and left 8.
func (l *Links) WriteDirections() {
	const straightAcross, all = 10, 15
	m, p := l.grid, l.grid.problem
	if m.low != 0 || m.high < straightAcross {
		misuse("directions need a grid with values from 0 to 15: make it with cp.New(rows, cols, 0, 15)")
	}
	for i, cell := range m.cells {
		for side, edge := range l.leaving[i] {
			var with, without []sat.Lit
			for _, value := range cell.number.values {
				switch is := cell.number.is(value); {
				case value > all:
					p.clause(is.Not())
				case value&(1<<side) != 0:
					with = append(with, is)
					p.clause(is.Not(), edge)
				default:
					without = append(without, is)
					p.clause(is.Not(), edge.Not())
				}
			}
			p.needsOne(edge, with)
			p.needsOne(edge.Not(), without)
		}
	}
	p.changed = true
}

// WriteSteps makes each cell hold its step along a path, from 1. Cells off the path hold 0.
func (l *Links) WriteSteps() {
	m, p := l.grid, l.grid.problem
	if l.moves == nil {
		misuse("only a path has steps: make it with m.Path(stops)")
	}
	on := p.rule(0)
	p.clause(on.Not(), m.cells[l.start].number.is(1))
	for i, cell := range m.cells {
		p.clause(on.Not(), l.graph.nodes[i], cell.number.is(0))
		for _, move := range l.moves[i] {
			for _, step := range cell.number.values {
				p.clause(on.Not(), move.edge.Not(), cell.number.is(step).Not(), m.cells[move.to].number.is(step+1))
			}
		}
	}
}
