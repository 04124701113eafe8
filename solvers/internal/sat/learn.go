package sat

import "slices"

// analysis holds the buffers for learning from a conflict.
type analysis struct {
	seen    []bool  // by variable: it is in the lesson, or follows from it
	marked  []int32 // the variables that are seen
	lesson  []Lit
	stack   []Lit
	depths  []int32
	scratch []Lit
}

// learn turns s.conflict into a clause, jumps back to where that clause forces
// a literal, and sets it. It returns the clause's glue, or 0 if the conflict
// rests on no decision.
func (s *Solver) learn() int {
	deepest := int32(0)
	for _, l := range s.conflict {
		deepest = max(deepest, s.vars[l.variable()].level)
	}
	if deepest == 0 {
		return 0
	}
	s.backtrack(int(deepest)) // A propagator may notice a conflict late.
	s.resolve(deepest)
	s.shorten()

	lesson := s.lesson
	s.depths = s.depths[:0]
	for i := 1; i < len(lesson); i++ {
		depth := s.vars[lesson[i].variable()].level
		s.depths = append(s.depths, depth)
		if depth > s.vars[lesson[1].variable()].level {
			lesson[1], lesson[i] = lesson[i], lesson[1]
		}
	}
	if len(lesson) == 1 {
		s.backtrack(0)
		s.assign(lesson[0], cause{})
		return 1
	}
	slices.Sort(s.depths)
	glue := 1 + len(slices.Compact(s.depths))
	s.backtrack(int(s.vars[lesson[1].variable()].level))
	s.assign(lesson[0], s.attach(lesson, glue))
	return glue
}

// resolve replaces the conflict's literals by their causes until only one is
// left from the latest decision. That one comes first in s.lesson.
func (s *Solver) resolve(depth int32) {
	s.lesson, s.marked = append(s.lesson[:0], False), s.marked[:0]
	pending, because := 0, s.conflict
	for i := len(s.trail) - 1; ; i-- {
		for _, l := range because {
			v := l.variable()
			if s.seen[v] || s.vars[v].level == 0 {
				continue
			}
			s.seen[v] = true
			s.order.bump(v)
			if s.vars[v].level == depth {
				pending++
			} else {
				s.lesson, s.marked = append(s.lesson, l), append(s.marked, v)
			}
		}
		for !s.seen[s.trail[i].variable()] {
			i--
		}
		l := s.trail[i]
		s.seen[l.variable()] = false
		if pending--; pending == 0 {
			s.lesson[0] = l.Not()
			return
		}
		because = s.explain(l, s.vars[l.variable()].cause)
	}
}

// shorten drops the lesson's literals that follow from its others.
func (s *Solver) shorten() {
	var depths uint64
	for _, l := range s.lesson[1:] {
		depths |= 1 << (s.vars[l.variable()].level & 63)
	}
	rest := slices.DeleteFunc(s.lesson[1:], func(l Lit) bool { return s.follows(l, depths) })
	s.lesson = s.lesson[:1+len(rest)]
	s.unmark(0)
}

// follows reports whether every chain of causes from l ends in the lesson.
// Depths is a hash of the lesson's levels, which tells early that one will not.
func (s *Solver) follows(l Lit, depths uint64) bool {
	if s.vars[l.variable()].cause.kind == decided {
		return false
	}
	start := len(s.marked)
	for s.stack = append(s.stack[:0], l); len(s.stack) > 0; {
		top := s.stack[len(s.stack)-1]
		s.stack = s.stack[:len(s.stack)-1]
		for _, b := range s.explain(top.Not(), s.vars[top.variable()].cause) {
			v := &s.vars[b.variable()]
			if s.seen[b.variable()] || v.level == 0 {
				continue
			}
			if v.cause.kind == decided || depths&(1<<(v.level&63)) == 0 {
				s.unmark(start)
				return false
			}
			s.seen[b.variable()] = true
			s.marked, s.stack = append(s.marked, b.variable()), append(s.stack, b)
		}
	}
	return true
}

func (s *Solver) unmark(from int) {
	for _, v := range s.marked[from:] {
		s.seen[v] = false
	}
	s.marked = s.marked[:from]
}
