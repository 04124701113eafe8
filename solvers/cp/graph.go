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

// obstacle returns the true literal that closes an arc, and false if it may still be open.
func (g *graph) obstacle(s *sat.Solver, a arc) (sat.Lit, bool) {
	if s.IsFalse(g.nodes[a.to]) {
		return g.nodes[a.to].Not(), true
	}
	return a.edge.Not(), s.IsFalse(a.edge)
}

// flood fills v with the nodes that may still be joined to start, and stops early
// once it has limit of them.
func (g *graph) flood(s *sat.Solver, v *visit, start, limit int) {
	v.restart(start)
	for i := 0; i < len(v.order) && len(v.order) < limit; i++ {
		for _, a := range g.arcs[v.order[i]] {
			if !v.met[a.to] && !s.IsFalse(g.nodes[a.to]) && !s.IsFalse(a.edge) {
				v.add(a.to)
			}
		}
	}
}

// connectivity is the propagator of "the nodes that are there form one piece". It
// gives a cut, the obstacles between two nodes, only when the search has made one.
type connectivity struct {
	*graph
	on                sat.Lit
	main, piece, rest visit
	because           []sat.Lit
}

func (p *problem) connect(on sat.Lit, g *graph) {
	c := &connectivity{graph: g, on: on, main: newVisit(g), piece: newVisit(g), rest: newVisit(g)}
	p.propagate(c, g.nodes, g.edges, []sat.Lit{on})
}

func (c *connectivity) Propagate(s *sat.Solver) bool {
	root := s.FirstTrue(c.nodes)
	if root < 0 || !s.IsTrue(c.on) {
		return true
	}
	c.flood(s, &c.main, root, len(c.nodes))
	for node, there := range c.nodes {
		if c.main.met[node] || s.IsFalse(there) {
			continue
		}
		c.flood(s, &c.piece, node, len(c.nodes))
		c.cut(s, root)
		for _, cutOff := range c.piece.order {
			if !s.Imply(c.nodes[cutOff].Not(), c.because) {
				return false
			}
		}
	}
	return true
}

// cut sets c.because to what parts c.piece from root. Obstacles that don't face
// the root, such as those inside the piece, are left out.
func (c *connectivity) cut(s *sat.Solver, root int) {
	c.because = append(c.because[:0], c.on, c.nodes[root])
	c.rest.restart(root)
	for i := 0; i < len(c.rest.order); i++ {
		node := c.rest.order[i]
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

// reach is the propagator of "the nodes that are there are joined to the root, and
// there are at most size of them". It rules out those that are too far away.
type reach struct {
	*graph
	on         sat.Lit
	root, size int
	near       visit
	because    []sat.Lit
}

func (r *reach) Propagate(s *sat.Solver) bool {
	if !s.IsTrue(r.on) {
		return true
	}
	r.because = append(r.because[:0], r.on)
	r.near.restart(r.root)
	for length, done := 1, 0; length < r.size && done < len(r.near.order); length++ {
		for end := len(r.near.order); done < end; done++ {
			r.spread(s, r.near.order[done])
		}
	}
	for node, there := range r.nodes {
		if !r.near.met[node] && !s.Imply(there.Not(), r.because) {
			return false
		}
	}
	return true
}

func (r *reach) spread(s *sat.Solver, node int) {
	for _, a := range r.arcs[node] {
		if obstacle, closed := r.obstacle(s, a); closed {
			r.because = append(r.because, obstacle)
		} else {
			r.near.add(a.to)
		}
	}
}
