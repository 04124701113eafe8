package hint

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"agentsolve/internal/figure"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// A logicGuide is the guide of a game that has a ladder.
type logicGuide struct {
	solution
	split splitter
	// build makes the ladder, of a board with no plain contradiction.
	build  func() *ladder
	ladder *ladder
}

func (g *logicGuide) Difficulty(ctx context.Context) (Difficulty, error) {
	if cause := g.board.Contradiction(); cause != nil {
		return "", fmt.Errorf("%w: %w", solvers.ErrNoSolution, cause)
	}
	return g.build().grade(ctx)
}

// sortOut parts a position into right and wrong plays. It leaves in g.Answer a
// solution that has all the right ones.
func (g *logicGuide) sortOut(ctx context.Context, p puzzle.Position) (right, wrong []play, err error) {
	plays, err := g.split(g.board, p)
	if err = cmp.Or(err, g.find(ctx)); err != nil {
		return nil, nil, err
	}
	if g.ladder == nil {
		g.ladder = g.build()
	}
	var kept []play
	right, wrong = sortOut(plays, func(next play) bool {
		more := append(slices.Clip(kept), next)
		if !agrees(next.Position, g.Answer) && (g.Unique || !g.findAnother(ctx, joined(more...))) {
			return false
		}
		kept = more
		return true
	})
	if !g.Unique {
		err = ctx.Err() // a search that was cut short must not pass for a mistake
	}
	return right, wrong, err
}

// findAnother looks for a solution that has all of a position, and makes it g.Answer.
func (g *logicGuide) findAnother(ctx context.Context, p puzzle.Position) bool {
	answer := g.ladder.complete(ctx, g.stateAt(p))
	if answer == nil || !agrees(p, answer) || g.board.Check(answer) != nil {
		return false
	}
	g.Answer = answer
	return true
}

func (g *logicGuide) stateAt(p puzzle.Position) state {
	return after(g.ladder.start, g.ladder.start.factsOf(p)...)
}

func (g *logicGuide) JudgePosition(ctx context.Context, p puzzle.Position) (Judgement, error) {
	right, wrong, err := g.sortOut(ctx, p)
	if err != nil {
		return Judgement{}, err
	}
	answer := g.stateAt(joined(right...)).answer()
	return judgementOf(right, wrong, answer != nil && g.board.Check(answer) == nil), nil
}

func (g *logicGuide) NextSteps(ctx context.Context, p puzzle.Position, most int) ([]Step, error) {
	right, wrong, err := g.sortOut(ctx, p)
	if err != nil {
		return nil, err
	}
	s, board := g.stateAt(joined(right...)), judgementOf(right, wrong, false).Figure.Known
	steps := mapped(wrong, func(p play) Step { return g.explainMistake(s, p, board) })
	for moves := count(wrong != nil); moves < most && s.answer() == nil; moves++ {
		uses := g.ladder.toNextMark(ctx, s, g.trial())
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for i, u := range uses {
			d := u.on(s)
			if d == nil {
				continue
			}
			next := after(s, d.facts...)
			step := stepOf(u.rule, d.tell(), s, next)
			step.groundwork = i < len(uses)-1
			if !isTrue(step.Figure.Conclusion, g.Answer) {
				return nil, errors.New("the " + step.Technique + " deduction has a bug, for the solution disagrees with it")
			}
			steps, s = append(steps, step), next
		}
	}
	return steps, nil
}

// isTrue reports whether an answer bears out all that a layer says.
func isTrue(l figure.Layer, answer [][]int) bool {
	return agrees(l.Position, answer) &&
		every(l.RuledOut, func(m puzzle.Entry) bool { return !agrees(puzzle.Position{Marks: []puzzle.Entry{m}}, answer) }) &&
		every(l.Blocked, func(link puzzle.Pair) bool { return !agrees(puzzle.Position{Links: []puzzle.Pair{link}}, answer) })
}

// stepOf is the step that leads from s to next.
func stepOf(r *rule, told telling, s, next state) Step {
	told.Known, told.Conclusion = s.layer(), added(s, next, told.at)
	return Step{
		Technique: cmp.Or(told.technique, r.technique), Look: sortedCells(told.Look), Sets: told.Conclusion.Marks, Links: told.Conclusion.Links,
		Where: told.where, Why: told.why, Move: told.move, Figure: told.Figure,
	}
}

// trial returns the rule of last resort, which takes a choice from the solution. It has one site.
func (g *logicGuide) trial() *rule {
	why := "No short reason settles it. A search through the possibilities shows that only one of them leads to a solution."
	if !g.Unique {
		why = "No short reason settles it, and the board may have several solutions. A search found a choice that leads to one."
	}
	return newRule(Trial, Expert, 1, func(s state, _ int) *deduction {
		for _, choice := range s.choices() {
			if isTrue(added(s, after(s, choice), puzzle.Cell{}), g.Answer) {
				return &deduction{facts: []fact{choice}, tell: func() telling {
					told := s.describe(choice)
					told.why = why
					return told
				}}
			}
		}
		return nil
	})
}

// explainMistake says why a play is wrong, given the right ones in s, if a short chain shows it.
func (g *logicGuide) explainMistake(s state, wrong play, board figure.Layer) Step {
	step := mistakeStep(gridOf(g.board), wrong, board)
	facts := s.factsOf(wrong.Position)
	if len(wrong.Links) > 0 {
		facts = facts[:1] // the rest of the path only follows from its first wrong turn
	}
	if len(facts) == 0 {
		step.Why = "A patch must cover one clue, and this covers none."
		return step
	}
	if given := after(g.ladder.start, facts...); given.progress() == g.ladder.start.progress() && given.breach() == nil && wrong.Links == nil {
		step.Why = "The puzzle gives " + Place(wrong.cells[0]) + ", and you have changed it."
		return step
	}
	chain, ok := g.ladder.refute(s, facts, mostForcedMoves)
	if !ok {
		return step
	}
	supposed := "You have it that " + s.describe(facts[0]).clause + "."
	if len(facts) > 1 {
		supposed = "You have drawn a patch over " + span(wrong.cells[0], wrong.cells[len(wrong.cells)-1]) + "."
	}
	told := tellConsequences(s, facts, wrong.cells[0], chain)
	step.Why = supposed + " " + told.why
	step.Figure.Chain, step.Figure.Clash = told.Chain, told.Clash
	return step
}
