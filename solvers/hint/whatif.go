package hint

import (
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/figure"
	"agentsolve/puzzle"
)

// mostForcedMoves is the longest chain that a person is asked to follow.
const mostForcedMoves = 4

// whatIf returns the rule that refutes a guess within so many forced moves. Its
// sites are the guesses.
func (l *ladder) whatIf(difficulty Difficulty, limit int) *rule {
	sites := func(s state) []int {
		guesses := s.guesses()
		sites := make([]int, len(guesses))
		for i, guess := range guesses {
			sites[i] = 2*guess.question + count(guess.yes)
		}
		return sites
	}
	try := func(s state, site int) *deduction {
		guess := fact{site / 2, site%2 == 1}
		if !s.isOpen(guess.question) {
			return nil
		}
		chain, ok := l.refute(s, []fact{guess}, limit)
		if !ok {
			return nil
		}
		// It is easier to suppose a thing than its absence, and a chain that lets the
		// player go on is worth a move more.
		effort := 2*len(chain) + count(!guess.yes)
		if t := after(s, guess.negated()); t.progress() == s.progress() && len(l.forced(t)) == 0 {
			effort += 3
		}
		return &deduction{[]fact{guess.negated()}, effort, func() telling { return tellChain(s, guess, chain) }}
	}
	return &rule{WhatIf, difficulty, sites, try}
}

// refute returns at most limit forced moves that lead from a guess to a broken rule.
func (l *ladder) refute(s state, guess []fact, limit int) (chain []use, ok bool) {
	t := after(s, guess...)
	for round := 0; t.breach() == nil; round++ {
		if round == limit {
			return nil, false
		}
		made := l.forceRound(t)
		if len(made) == 0 {
			return nil, false
		}
		chain = append(chain, made...)
	}
	if len(chain) > 1 {
		chain = needed(after(s, guess...), chain, func(t state) bool { return t.breach() != nil })
	}
	return chain, len(chain) <= limit
}

// forced lists the moves that are forced in s.
func (l *ladder) forced(s state) []use {
	var uses []use
	for _, r := range l.forcing {
		for _, site := range r.sites(s) {
			if r.try(s, site) != nil {
				uses = append(uses, use{r, site})
			}
		}
	}
	return uses
}

// forceRound makes the moves that are forced in s, but not those that they force in turn.
func (l *ladder) forceRound(s state) []use {
	return slices.DeleteFunc(l.forced(s), func(u use) bool {
		d := u.on(s)
		if d != nil {
			settleAll(s, d.facts)
		}
		return d == nil
	})
}

// A sided state has facts that lie between two cells, and can be told from either.
type sided interface {
	// describeFrom is describe, from the side that is among the cells if just one is.
	describeFrom(f fact, cells []puzzle.Cell) telling
}

// A comparer can say how a breach came about.
type comparer interface {
	// since words what was lost after an earlier state, to follow the breach's clause. It may be "".
	since(earlier state, breach telling) string
}

// tellChain spells out why a guess is wrong. With no forced move, the technique is
// that of the broken rule.
func tellChain(s state, guess fact, chain []use) telling {
	describe := s.describe
	if sides, ok := s.(sided); ok && !guess.yes && len(chain) == 0 {
		// What needs the fact is the place to look.
		needy := after(s, guess).breach().tell().Look
		describe = func(f fact) telling { return sides.describeFrom(f, needy) }
	}
	supposed := describe(guess)
	told := tellConsequences(s, []fact{guess}, supposed.at, chain)
	told.where, told.Look, told.move = supposed.where, supposed.Look, describe(guess.negated()).move
	told.why, told.Outlines = "Suppose "+supposed.clause+". "+told.why, supposed.Outlines
	return told
}

// tellConsequences words and draws the moves that a guess about a cell forces, and the rule that they break.
func tellConsequences(s state, guess []fact, at puzzle.Cell, chain []use) (told telling) {
	t := after(s, guess...)
	told.Chain = []figure.Layer{added(s, t, at)}
	var sentences []string
	for _, u := range chain {
		if d := u.on(t); d != nil {
			move, next := d.tell(), after(t, d.facts...)
			sentences = append(sentences, fmt.Sprintf("(%d) %s", len(told.Chain), sentence(move.clause)))
			told.Chain, t = append(told.Chain, added(t, next, move.at)), next
		}
	}
	broken := t.breach().tell()
	if c, ok := t.(comparer); ok {
		broken.clause += c.since(s, broken)
	}
	told.Clash = broken.Look
	told.why = strings.Join(append(sentences, "Then "+broken.clause+".", "That can't be."), " ")
	if len(chain) == 0 {
		told.technique = broken.technique
	}
	return told
}

// added returns what is known in next and not in s.
func added(s, next state, at puzzle.Cell) figure.Layer {
	old, layer := s.layer(), next.layer()
	return figure.Layer{
		Position: puzzle.Position{Marks: without(layer.Marks, old.Marks), Links: without(layer.Links, old.Links)},
		RuledOut: without(layer.RuledOut, old.RuledOut), Blocked: without(layer.Blocked, old.Blocked), At: at,
	}
}

// broken returns a breach. Look is where the rule breaks, and the clause says how.
func broken(technique string, tell func() (look []puzzle.Cell, clause string)) *deduction {
	return &deduction{tell: func() telling {
		told := telling{technique: technique}
		told.Look, told.clause = tell()
		return told
	}}
}
