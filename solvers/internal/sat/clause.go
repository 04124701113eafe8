package sat

import (
	"cmp"
	"slices"
)

// Clauses of three or more literals lie end to end in Solver.clauses. Each has
// a header of these fields, and then its literals. The first two are watched.
const (
	sizeField = iota
	glueField // how many decisions a learned clause tied together; 0 for a given one
	usedField // the count of conflicts when it last took part in one
	headerSize
)

// pair stands for the place of a clause of two, which lives in its watches alone.
const pair = -1

// keptGlue is the glue up to which a learned clause is never forgotten.
const keptGlue = 2

// A watch is a clause, and one of its literals that meets it if true.
type watch struct {
	clause int32
	other  Lit
}

func (s *Solver) literals(clause int32) []Lit {
	start := clause + headerSize
	return s.clauses[start : start+int32(s.clauses[clause+sizeField])]
}

// attach stores a copy of a clause, and returns it as the cause of its first literal.
func (s *Solver) attach(lits []Lit, glue int) cause {
	at, why := int32(pair), cause{byPair, int32(lits[1])}
	if len(lits) > 2 {
		at = int32(len(s.clauses))
		why = cause{byClause, at}
		s.clauses = append(append(s.clauses, Lit(len(lits)), Lit(glue), Lit(s.conflicts)), lits...)
		if glue > keptGlue {
			s.learned = append(s.learned, at)
		}
	}
	s.watches[lits[0]] = append(s.watches[lits[0]], watch{at, lits[1]})
	s.watches[lits[1]] = append(s.watches[lits[1]], watch{at, lits[0]})
	return why
}

// visitClauses draws the consequences of a literal becoming false. It reports
// false, with s.conflict set, if a clause can't be met.
func (s *Solver) visitClauses(failed Lit) bool {
	watches, kept, values := s.watches[failed], 0, s.values
next:
	for i, w := range watches {
		if values[w.other] > 0 {
			watches[kept] = w
			kept++
			continue
		}
		why := cause{byPair, int32(failed)}
		if w.clause != pair {
			lits := s.literals(w.clause)
			if lits[0] == failed {
				lits[0], lits[1] = lits[1], failed
			}
			w.other, why = lits[0], cause{byClause, w.clause}
			for k := 2; k < len(lits) && values[w.other] <= 0; k++ {
				if l := lits[k]; values[l] >= 0 {
					lits[1], lits[k] = l, failed
					s.watches[l] = append(s.watches[l], w)
					continue next
				}
			}
		}
		watches[kept] = w
		kept++
		if values[w.other] == 0 {
			s.assign(w.other, why)
		} else if values[w.other] < 0 {
			s.watches[failed] = append(watches[:kept], watches[i+1:]...)
			s.conflict = append(append(s.conflict[:0], w.other), s.explain(w.other, why)...)
			return false
		}
	}
	s.watches[failed] = watches[:kept]
	return true
}

// forget drops the half of the learned clauses that has gone longest unused.
// No decision may be in force, so that no clause is the cause of anything that matters.
func (s *Solver) forget() {
	slices.SortFunc(s.learned, func(a, b int32) int {
		return cmp.Or(cmp.Compare(s.clauses[a+usedField], s.clauses[b+usedField]), cmp.Compare(a, b))
	})
	const dropped = -1
	for _, at := range s.learned[:len(s.learned)/2] {
		s.clauses[at+glueField] = dropped
	}
	for l, watches := range s.watches {
		s.watches[l] = slices.DeleteFunc(watches, func(w watch) bool { return w.clause != pair })
	}
	old := s.clauses
	s.clauses, s.learned = make([]Lit, 0, len(old)), s.learned[:0]
	for len(old) > 0 {
		lits := old[headerSize : headerSize+old[sizeField]]
		if old[glueField] != dropped && !slices.ContainsFunc(lits, s.IsTrue) {
			at := s.attach(lits, int(old[glueField])).index
			s.clauses[at+usedField] = old[usedField]
		}
		old = old[headerSize+len(lits):]
	}
}
