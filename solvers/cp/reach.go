package cp

import "agentsolve/solvers/internal/sat"

// reach is the propagator of "the cells that are there are joined to the root, and
// there are at most size of them". It rules out those that are too far away.
type reach struct {
	*graph
	cells      []Var
	on         sat.Lit
	root, size int

	fromRoot, fromFar distances
	because           []sat.Lit
}

// distances hold a breadth-first search. It meets obstacles, but does not pass them.
type distances struct {
	visit
	steps []int
}

func (m *Model) keepInReach(on sat.Lit, inside []sat.Lit, root, size int) {
	r := &reach{graph: m.sideGraph(inside, always), cells: m.cells, on: on, root: root, size: size}
	r.fromRoot, r.fromFar = distances{newVisit(r.graph), make([]int, len(inside))}, distances{newVisit(r.graph), make([]int, len(inside))}
	m.problem.propagate(r, inside, []sat.Lit{on})
}

// distance is the number of steps between two cells on an empty grid.
func distance(a, b Var) int { return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col) }

func (r *reach) Propagate(s *sat.Solver) bool {
	if !s.IsTrue(r.on) {
		return true
	}
	r.measure(s, &r.fromRoot, r.root)
	far := r.root
	for node, there := range r.nodes {
		switch {
		case s.IsFalse(there):
		case !r.fromRoot.met[node]:
			r.because = append(r.because[:0], r.on)
			if r.blame(s, &r.fromRoot, node); !s.Imply(there.Not(), r.because) {
				return false
			}
		case s.IsTrue(there) && r.fromRoot.steps[node] > r.fromRoot.steps[far]:
			far = node
		}
	}
	return far == r.root || r.limitDetours(s, far)
}

// limitDetours rules out the cells that can't be joined to both the root and far,
// which is there. A tree through three cells has half as many edges as the three
// ways between them, at least.
func (r *reach) limitDetours(s *sat.Solver, far int) bool {
	r.measure(s, &r.fromFar, far)
	for _, node := range r.fromRoot.order {
		if s.IsFalse(r.nodes[node]) || r.fromRoot.steps[far]+r.fromRoot.steps[node]+r.stepsTo(&r.fromFar, node) <= 2*(r.size-1) {
			continue
		}
		r.because = append(r.because[:0], r.on, r.nodes[far])
		r.blame(s, &r.fromRoot, far)
		r.blame(s, &r.fromRoot, node)
		if r.blame(s, &r.fromFar, node); !s.Imply(r.nodes[node].Not(), r.because) {
			return false
		}
	}
	return true
}

// measure searches from start, as far as an area of r.size could stretch.
func (r *reach) measure(s *sat.Solver, d *distances, start int) {
	d.restart(start)
	d.steps[start] = 0
	for i := 0; i < len(d.order); i++ {
		node := d.order[i]
		if s.IsFalse(r.nodes[node]) || d.steps[node] == r.size-1 {
			continue
		}
		for _, a := range r.arcs[node] {
			if !d.met[a.to] {
				d.add(a.to)
				d.steps[a.to] = d.steps[node] + 1
			}
		}
	}
}

// stepsTo returns the least number of steps to a node.
func (r *reach) stepsTo(d *distances, node int) int {
	if d.met[node] {
		return d.steps[node]
	}
	return r.size
}

// blame adds to r.because the obstacles that a shorter way to a node could pass.
func (r *reach) blame(s *sat.Solver, d *distances, node int) {
	steps := r.stepsTo(d, node)
	for _, met := range d.order {
		if s.IsFalse(r.nodes[met]) && d.steps[met]+distance(r.cells[met], r.cells[node]) < steps {
			r.because = append(r.because, r.nodes[met].Not())
		}
	}
}
