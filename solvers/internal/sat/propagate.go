package sat

// A Propagator is a constraint that would take too many clauses to write out,
// such as "these cells are connected". It gives the clauses as they are needed.
type Propagator interface {
	// Propagate looks at the search through IsTrue and IsFalse, and calls Imply
	// for what follows. It returns false as soon as Imply does. It may miss
	// consequences, but it must find a conflict if all its variables are set and
	// break the constraint. It keeps nothing from one call to the next.
	Propagate(s *Solver) bool
}

// AddPropagator runs p whenever one of the watched variables has been set.
func (s *Solver) AddPropagator(p Propagator, watched []Lit) {
	index := int32(0)
	for int(index) < len(s.propagators) && s.propagators[index] != p {
		index++
	}
	if int(index) == len(s.propagators) { // Otherwise p only has more to watch.
		s.propagators, s.due = append(s.propagators, p), append(s.due, true)
	}
	s.due[index] = true
	for _, l := range watched {
		v := &s.vars[l.variable()]
		v.wakes = append(v.wakes, index)
	}
}

// Imply makes l true, because the literals in because are. It reports false if l is false.
func (s *Solver) Imply(l Lit, because []Lit) bool {
	switch {
	case s.IsFalse(l):
		s.conflict = append(s.conflict[:0], l)
		for _, b := range because {
			s.conflict = append(s.conflict, b.Not())
		}
		return false
	case !s.IsTrue(l):
		s.assign(l, cause{byPropagator, int32(len(s.reasons))})
		s.reasons = append(s.reasons, Lit(len(because)))
		for _, b := range because {
			s.reasons = append(s.reasons, b.Not())
		}
	}
	return true
}

// propagate sets all that follows from the trail. It reports false, with
// s.conflict set, at a dead end.
func (s *Solver) propagate() bool {
	for s.propagateConstraints() {
		for i := 0; i < len(s.due) && s.head == len(s.trail); i++ {
			if !s.due[i] {
				continue
			}
			if !s.propagators[i].Propagate(s) {
				return false
			}
			s.due[i] = s.head < len(s.trail) // It may have stopped at its first finding.
		}
		if s.head == len(s.trail) {
			return true
		}
	}
	return false
}

// propagateConstraints is propagate without the propagators, which cost more.
func (s *Solver) propagateConstraints() bool {
	for s.head < len(s.trail) {
		failed := s.trail[s.head].Not()
		s.head++
		for _, p := range s.vars[failed.variable()].wakes {
			s.due[p] = true
		}
		if !s.visitSums(failed) || !s.visitClauses(failed) {
			return false
		}
	}
	return true
}

// explain returns the false literals that forced l. They are valid until its next call.
func (s *Solver) explain(l Lit, why cause) []Lit {
	switch why.kind {
	case byPair:
		s.scratch = append(s.scratch[:0], Lit(why.index))
		return s.scratch
	case byClause:
		s.clauses[why.index+usedField] = Lit(s.conflicts)
		return s.literals(why.index)[1:]
	case bySum:
		return s.explainSum(&s.sums[why.index], l, s.vars[l.variable()].position)
	case byPropagator:
		return s.reasons[why.index+1:][:s.reasons[why.index]]
	default:
		return nil
	}
}
