package cp

import "agentsolve/solvers/internal/sat"

// A graph has nodes and edges that are there when their literals are true.
type graph struct {
	nodes []sat.Lit
	arcs  [][]arc // by node: each edge, from both of its ends
	edges []sat.Lit
}

type arc struct {
	to   int
	edge sat.Lit
}

func newGraph(nodes []sat.Lit) *graph { return &graph{nodes: nodes, arcs: make([][]arc, len(nodes))} }

func (g *graph) join(a, b int, edge sat.Lit) {
	g.arcs[a], g.arcs[b] = append(g.arcs[a], arc{b, edge}), append(g.arcs[b], arc{a, edge})
	g.edges = append(g.edges, edge)
}

// sideGraph returns the graph of m's cells and their shared sides. It leaves out
// the cells whose literal is the constant false.
func (m *Model) sideGraph(nodes []sat.Lit, edge func(a, b int) sat.Lit) *graph {
	g := newGraph(nodes)
	for a, cell := range m.cells {
		for _, other := range m.near(cell.Row, cell.Col, sides[1:3]) {
			if b := other.Row*m.cols + other.Col; nodes[a] != sat.False && nodes[b] != sat.False {
				g.join(a, b, edge(a, b))
			}
		}
	}
	return g
}

func always(int, int) sat.Lit { return sat.True }

// A visit is a set of nodes in the order in which a search met them. It is quick to empty.
type visit struct {
	order []int
	met   []bool
}

func newVisit(g *graph) visit { return visit{met: make([]bool, len(g.nodes))} }

func (v *visit) restart(node int) {
	for _, n := range v.order {
		v.met[n] = false
	}
	v.order = v.order[:0]
	v.add(node)
}

func (v *visit) add(node int) {
	if !v.met[node] {
		v.met[node], v.order = true, append(v.order, node)
	}
}

// flood fills v with the nodes that may still be joined to start without the node
// gap, and stops early once it has limit of them.
func (g *graph) flood(s *sat.Solver, v *visit, start, gap, limit int) {
	v.restart(start)
	for i := 0; i < len(v.order) && len(v.order) < limit; i++ {
		for _, a := range g.arcs[v.order[i]] {
			if !v.met[a.to] && a.to != gap && !s.IsFalse(g.nodes[a.to]) && !s.IsFalse(a.edge) {
				v.add(a.to)
			}
		}
	}
}

// connectivity is the propagator of "the nodes that are there form one piece". It
// rules out what is cut off, and puts in a node that is the only way between two
// others. Its reasons are cuts, which it gives only when the search has made one.
type connectivity struct {
	*graph
	on sat.Lit

	// The state of a depth-first search from root, through all that may be there.
	root, count int
	entered     []int // by node: when the search came to it, from 1; 0 for never
	necks       []neck

	piece, rest visit
	because     []sat.Lit
}

// A neck is an undecided node, without which the node behind it would be cut off.
type neck struct{ node, behind int }

const noNode = -1

func (p *problem) connect(on sat.Lit, g *graph) {
	c := &connectivity{graph: g, on: on, entered: make([]int, len(g.nodes)), piece: newVisit(g), rest: newVisit(g)}
	p.propagate(c, g.nodes, g.edges, []sat.Lit{on})
}

func (c *connectivity) Propagate(s *sat.Solver) bool {
	if c.root = s.FirstTrue(c.nodes); c.root < 0 || !s.IsTrue(c.on) {
		return true
	}
	clear(c.entered)
	c.count, c.necks = 0, c.necks[:0]
	c.search(s, c.root)
	for node, there := range c.nodes {
		if c.entered[node] > 0 || s.IsFalse(there) {
			continue
		}
		c.cut(s, node, noNode)
		for _, cutOff := range c.piece.order {
			if !s.Imply(c.nodes[cutOff].Not(), c.because) {
				return false
			}
		}
	}
	for _, n := range c.necks {
		if !s.IsTrue(c.nodes[n.node]) {
			c.cut(s, n.behind, n.node)
			s.Imply(c.nodes[n.node], append(c.because, c.nodes[n.behind])) // It is undecided, so this holds.
		}
	}
	return true
}

// search returns the earliest entry that node's subtree has an edge to, and one of
// the subtree's nodes that is there, or noNode.
func (c *connectivity) search(s *sat.Solver, node int) (earliest, there int) {
	c.count++
	c.entered[node], earliest, there = c.count, c.count, noNode
	decided := s.IsTrue(c.nodes[node])
	for _, a := range c.arcs[node] {
		switch {
		case s.IsFalse(c.nodes[a.to]) || s.IsFalse(a.edge):
		case c.entered[a.to] > 0:
			earliest = min(earliest, c.entered[a.to])
		default:
			reached, behind := c.search(s, a.to)
			if !decided && behind != noNode && reached >= c.entered[node] {
				c.necks = append(c.necks, neck{node, behind})
			}
			earliest, there = min(earliest, reached), max(there, behind)
		}
	}
	if decided {
		there = node
	}
	return earliest, there
}

// cut sets c.piece to what start may be joined to without the node gap, and
// c.because to what else parts that from the root. Obstacles that don't face the
// root, such as those inside the piece, are left out.
func (c *connectivity) cut(s *sat.Solver, start, gap int) {
	c.flood(s, &c.piece, start, gap, len(c.nodes))
	c.because = append(c.because[:0], c.on, c.nodes[c.root])
	c.rest.restart(c.root)
	for i := 0; i < len(c.rest.order); i++ {
		node := c.rest.order[i]
		if node == gap {
			continue
		}
		if s.IsFalse(c.nodes[node]) && c.bordersPiece(s, node) {
			c.because = append(c.because, c.nodes[node].Not())
			continue
		}
		for _, a := range c.arcs[node] {
			if c.piece.met[a.to] {
				c.because = append(c.because, a.edge.Not())
			} else {
				c.rest.add(a.to)
			}
		}
	}
}

// bordersPiece reports whether an edge that may be there leads from a node into c.piece.
func (c *connectivity) bordersPiece(s *sat.Solver, node int) bool {
	for _, a := range c.arcs[node] {
		if c.piece.met[a.to] && !s.IsFalse(a.edge) {
			return true
		}
	}
	return false
}
