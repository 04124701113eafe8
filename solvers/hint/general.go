package hint

import (
	"context"
	"slices"

	"agentsolve/internal/figure"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// mostSolutions bounds the search for a solution that has all of a player's marks.
const mostSolutions = 1000

// A generalGuide serves a game that has no ladder. It uses the board's own
// abilities, and otherwise its solution.
type generalGuide struct{ solution }

func (g *generalGuide) Difficulty(ctx context.Context) (Difficulty, error) {
	if grader, ok := g.board.(Grader); ok {
		return grader.Difficulty(ctx)
	}
	return "", plain.Unsupported("%s has no grades of difficulty", g.board.Game().Title())
}

func (g *generalGuide) JudgePosition(ctx context.Context, p puzzle.Position) (Judgement, error) {
	if referee, ok := g.board.(Referee); ok {
		j, err := referee.JudgePosition(ctx, p)
		if j.Figure.Known.IsEmpty() {
			j.Figure = figure.Figure{Known: figure.Layer{Position: p}, Wrong: j.Cells}
		}
		return j, err
	}
	if p.IsEmpty() {
		return Judgement{Verdict: Fine}, nil
	}
	right, wrong, err := g.sortOut(ctx, p)
	if err != nil {
		return Judgement{}, err
	}
	return judgementOf(right, wrong, len(g.missing(joined(right...))) == 0), nil
}

// missing returns the entries of g.Answer that a player has yet to make.
func (g *generalGuide) missing(p puzzle.Position) []move {
	return filtered(movesOf(g.board, g.Answer), func(m move) bool { return !slices.Contains(p.Marks, m.Entry) })
}

// takeAsWhole makes some marks g.Answer, if they solve the board with 0 in all other cells.
func (g *generalGuide) takeAsWhole(ctx context.Context, p puzzle.Position) {
	answer := gridOf(g.board).filled(func(int) int { return 0 })
	for _, m := range p.Marks {
		answer[m.Cell.Row][m.Cell.Col] = m.Value
	}
	if g.board.Form().Min <= 0 && puzzle.Check(ctx, g.board, answer) == nil {
		g.Answer = answer
	}
}

// sortOut compares marks with the solution that has most of them, and leaves that in g.Answer.
func (g *generalGuide) sortOut(ctx context.Context, p puzzle.Position) (right, wrong []play, err error) {
	if size, form := gridOf(g.board), g.board.Form(); form.Rows != size.rows || form.Cols != size.cols {
		return nil, nil, plain.Unsupported("%s has no hints, and only a whole answer to it can be checked", g.board.Game().Title())
	}
	plays, err := splitMarks(g.board, p)
	if err != nil {
		return nil, nil, err
	}
	if err := g.find(ctx); err != nil {
		return nil, nil, err
	}
	against := func(answer [][]int) (right, wrong []play) {
		return sortOut(plays, func(p play) bool { return agrees(p.Position, answer) })
	}
	isOnly := g.Unique && !puzzle.AllowsSeveral(g.board)
	if !isOnly && plays != nil {
		g.takeAsWhole(ctx, p)
	}
	if right, wrong = against(g.Answer); wrong == nil || isOnly {
		return right, wrong, nil
	}
	searcher, canSearch := g.board.(solvers.Searcher)
	seen := 0
	if canSearch {
		err = searcher.Search(ctx, func(answer [][]int) bool {
			if puzzle.Check(ctx, g.board, answer) == nil {
				if r, w := against(answer); len(w) < len(wrong) {
					right, wrong, g.Answer = r, w, mapped(answer, slices.Clone)
				}
			}
			seen++
			return wrong != nil && seen < mostSolutions
		})
	}
	if err == nil && wrong != nil && (!canSearch || seen == mostSolutions) {
		err = plain.Unsupported("the board has too many solutions to tell whether one has these marks; check a whole answer")
	}
	return right, wrong, err
}

func (g *generalGuide) NextSteps(ctx context.Context, p puzzle.Position, most int) ([]Step, error) {
	if hinter, ok := g.board.(Hinter); ok {
		steps, err := hinter.NextSteps(ctx, p, most)
		return withFigures(steps[:min(most, len(steps))], p), err
	}
	right, wrong, err := g.sortOut(ctx, p)
	if err != nil {
		return nil, err
	}
	size := gridOf(g.board)
	steps := mapped(wrong, func(w play) Step {
		step := mistakeStep(size, w, figure.Layer{Position: p})
		step.Why = "The solution does not have what you put in " + Place(w.cells[0]) + "."
		return step
	})
	known := joined(right...)
	missing := g.missing(known)
	reveals := mapped(missing[:min(len(missing), most-count(wrong != nil))], func(m move) Step {
		row := size.lines()[m.Cell.Row] // in a game of one mark, the cell would be the move
		return Step{
			Technique: Trial, Look: size.cells(row.cells...), Sets: []puzzle.Entry{m.Entry}, Where: "Look at " + row.name + ".",
			Why: "It lacks a mark. No reasons are known for " + g.board.Game().Title() + ", so this comes from a search.", Move: m.words,
		}
	})
	return append(steps, withFigures(reveals, known)...), nil
}

// withFigures gives each step that has no picture one of the board as it then stands.
func withFigures(steps []Step, p puzzle.Position) []Step {
	steps = slices.Clone(steps)
	for i, step := range steps {
		settled := puzzle.Position{Marks: step.Sets, Links: step.Links, Moves: step.Moves}
		if step.Figure.Known.IsEmpty() && step.Figure.Conclusion.IsEmpty() {
			steps[i].Figure.Known.Position, steps[i].Figure.Conclusion.Position = p, settled
		}
		p = joined(play{Position: p}, play{Position: settled})
	}
	return steps
}
