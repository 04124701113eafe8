package hint

import (
	"cmp"
	"context"
	"slices"

	"agentsolve/internal/figure"
	"agentsolve/puzzle"
)

// A fact answers one of a game's yes-or-no questions, such as whether a cell has
// a queen. Each game numbers its own questions.
type fact struct {
	question int
	yes      bool
}

func (f fact) negated() fact { return fact{f.question, !f.yes} }

// A state is what is known of a board. It never holds the solution.
type state interface {
	clone() state
	// settle adds a fact and what plainly goes with it, such as the crosses round
	// a queen. The fact may break a rule, which breach then reports.
	settle(fact)
	// breach returns a rule that is broken or can no longer be kept, or nil.
	breach() *deduction
	// progress grows with each mark that a player could enter.
	progress() int
	// answer returns the answer once all of it is known, and nil until then.
	answer() [][]int
	// isOpen reports whether a question is still unanswered.
	isOpen(question int) bool
	// guesses lists the open facts that are worth supposing.
	guesses() []fact
	// choices returns a few open facts, of which every solution has one.
	choices() []fact
	// factsOf translates a player's marks.
	factsOf(puzzle.Position) []fact
	// layer returns all that is known, for drawing.
	layer() figure.Layer
	// describe words an open fact: where to look, the fact as a clause, and the move that enters it.
	describe(fact) telling
}

// A deduction is some new facts and their reason.
type deduction struct {
	facts []fact
	// effort orders the deductions of one rule: a person sees the least first.
	effort int
	// tell words the deduction. The state must not have changed since it was found.
	tell func() telling
}

// A telling is a deduction in words and cells.
type telling struct {
	technique        string // "": the rule's
	where, why, move string
	// clause is the deduction as part of a longer argument, and at the cell that it is about.
	clause string
	at     puzzle.Cell
	figure.Figure
}

// A rule is one rung of a ladder: a named way to deduce, which is tried at each of
// its sites. A site is whatever the rule looks at, such as a row or a cell.
type rule struct {
	technique  string
	difficulty Difficulty
	sites      func(state) []int
	try        func(s state, site int) *deduction
}

// newRule makes a rule of a game's method, for the sites 0 to count-1.
func newRule[S state](technique string, difficulty Difficulty, count int, try func(S, int) *deduction) *rule {
	sites := upTo(count)
	return &rule{technique, difficulty, func(state) []int { return sites }, func(s state, site int) *deduction { return try(s.(S), site) }}
}

// A use is a rule at one of its sites.
type use struct {
	*rule
	site int
}

func (u use) on(s state) *deduction { return u.try(s, u.site) }

// A ladder is the deductions of one board.
type ladder struct {
	// start is the untouched board.
	start state
	// rules are in the order in which a person would try them.
	rules []*rule
	// forcing are the plain rules whose moves count as forced under a supposition.
	forcing []*rule
}

// after returns a copy of s that has the facts too.
func after(s state, facts ...fact) state {
	s = s.clone()
	settleAll(s, facts)
	return s
}

func settleAll(s state, facts []fact) {
	for _, f := range facts {
		s.settle(f)
	}
}

// A climber takes the easiest deduction again and again. It remembers the sites
// where each rule applied, and looks at all sites again only when those are used up.
type climber struct {
	*ladder
	pending map[*rule][]int
}

func (l *ladder) newClimber() climber { return climber{l, map[*rule][]int{}} }

// next returns the easiest deduction, or nil if no rule applies or ctx has ended.
func (c climber) next(ctx context.Context, s state) (use, *deduction) {
	for _, r := range c.rules {
		if u, d := c.takePending(r, s); d != nil {
			return u, d
		}
		efforts := map[int]int{}
		for _, site := range r.sites(s) {
			if d := r.try(s, site); d != nil {
				c.pending[r], efforts[site] = append(c.pending[r], site), d.effort
			}
		}
		if ctx.Err() != nil {
			break
		}
		slices.SortStableFunc(c.pending[r], func(a, b int) int { return cmp.Compare(efforts[a], efforts[b]) })
		if u, d := c.takePending(r, s); d != nil {
			return u, d
		}
	}
	return use{}, nil
}

func (c climber) takePending(r *rule, s state) (use, *deduction) {
	for len(c.pending[r]) > 0 {
		u := use{r, c.pending[r][0]}
		c.pending[r] = c.pending[r][1:]
		if d := u.on(s); d != nil {
			return u, d
		}
	}
	return use{}, nil
}

// toNextMark returns the deductions that lead from s to a mark that the player
// can enter, without any that the last does not need. When the rules run out, it
// uses the last resort. It returns nil if ctx ends.
func (l *ladder) toNextMark(ctx context.Context, s state, lastResort *rule) (uses []use) {
	progressed := func(t state) bool { return t.progress() > s.progress() }
	for t, c := s.clone(), l.newClimber(); !progressed(t); {
		u, d := c.next(ctx, t)
		if ctx.Err() != nil {
			return nil
		}
		if d == nil {
			u = use{rule: lastResort}
			d = u.on(t)
		}
		settleAll(t, d.facts)
		uses = append(uses, u)
	}
	return needed(s, uses, progressed)
}

// needed drops each use without which the others still lead from s to the goal.
// It tries the last ones first.
func needed(s state, uses []use, goal func(state) bool) []use {
	before := make([]state, len(uses))
	for i, u := range uses {
		before[i], s = s, replay(s, []use{u})
	}
	var kept []use
	for i, u := range slices.Backward(uses) {
		if !goal(replay(before[i], kept)) {
			kept = slices.Insert(kept, 0, u)
		}
	}
	return kept
}

// replay returns a copy of s after those of the uses that apply in their turn.
func replay(s state, uses []use) state {
	s = s.clone()
	for _, u := range uses {
		if d := u.on(s); d != nil {
			settleAll(s, d.facts)
		}
	}
	return s
}

// grade returns the difficulty of the hardest rule that the board needs. The order
// within a rule doesn't matter here, so each goes on from the site that it last used.
func (l *ladder) grade(ctx context.Context) (Difficulty, error) {
	s, hardest := l.start.clone(), Easy
	resume := make([]int, len(l.rules))
	for rung := 0; s.answer() == nil; {
		if rung == len(l.rules) || ctx.Err() != nil {
			return Expert, ctx.Err()
		}
		r := l.rules[rung]
		if !applyOnce(r, s, &resume[rung]) {
			rung++
			continue
		}
		if rung = 0; r.difficulty.rank() > hardest.rank() {
			hardest = r.difficulty
		}
		if hardest == Expert {
			break
		}
	}
	return hardest, nil
}

// applyOnce applies r at the first site that allows it, going round from *resume.
func applyOnce(r *rule, s state, resume *int) bool {
	sites := r.sites(s)
	for i := range sites {
		at := (*resume + i) % len(sites)
		if d := r.try(s, sites[at]); d != nil {
			settleAll(s, d.facts)
			*resume = at
			return true
		}
	}
	return false
}

// complete searches for a solution that has all that s knows. It returns nil if
// there is none, or if ctx ends. It changes s.
func (l *ladder) complete(ctx context.Context, s state) [][]int {
	for moved := true; moved; {
		if ctx.Err() != nil || s.breach() != nil {
			return nil
		}
		moved = len(l.forceRound(s)) > 0
	}
	if answer := s.answer(); answer != nil {
		return answer
	}
	for _, choice := range s.choices() {
		if answer := l.complete(ctx, after(s, choice)); answer != nil {
			return answer
		}
		s.settle(choice.negated())
	}
	return nil
}
