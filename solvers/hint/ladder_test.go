package hint

import (
	"testing"

	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// A walk takes only the easiest deduction, and so seldom meets the rare ones. This
// tries every rule at every site, at points along the way.
func TestEveryRuleIsSoundWhereverItApplies(t *testing.T) {
	for game, size := range map[puzzle.Game]int{"queens": 8, "tango": 6, "sudoku": 9, "zip": 5, "patches": 6} {
		applied := map[int]bool{}
		var g *logicGuide
		for seed := range uint64(4) {
			g = solvedGuide(t, game, size, seed)
			s, c := g.ladder.start.clone(), g.ladder.newClimber()
			for turn := 0; s.answer() == nil; turn++ {
				for rung, r := range g.ladder.rules {
					if turn%8 == 0 && checkRule(t, g, r, s) {
						applied[rung] = true
					}
				}
				_, d := c.next(t.Context(), s)
				if d == nil {
					d = g.trial().try(s, 0)
				}
				settleAll(s, d.facts)
			}
		}
		for rung, r := range g.ladder.rules {
			if !applied[rung] {
				t.Errorf("%s: rule %d, %q, never applied", game, rung, r.technique)
			}
		}
	}
}

func solvedGuide(t *testing.T, game puzzle.Game, size int, seed uint64) *logicGuide {
	t.Helper()
	b, err := solvers.Generate(t.Context(), game, size, seed)
	if err != nil {
		t.Fatal(err)
	}
	guide, err := guideOf(b, Options{})
	if err == nil {
		_, err = guide.JudgePosition(t.Context(), puzzle.Position{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return guide.(*logicGuide)
}

// checkRule compares each of a rule's deductions with the solution, and reports whether there was any.
func checkRule(t *testing.T, g *logicGuide, r *rule, s state) (applied bool) {
	t.Helper()
	for _, site := range r.sites(s) {
		if d := r.try(s, site); d != nil {
			step := stepOf(r, d.tell(), s, after(s, d.facts...)).At(Move)
			if applied = true; !isTrue(step.Figure.Conclusion, g.Answer) {
				t.Fatalf("the solution disagrees with %q\n%s", step.Text, g.board.Text())
			}
		}
	}
	return applied
}
