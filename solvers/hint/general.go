package hint

import (
	"context"
	"fmt"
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
	return judgementOf(right, wrong, len(right) == gridOf(g.board).area()), err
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
	if right, wrong = against(g.Answer); wrong == nil || g.Unique && !puzzle.AllowsSeveral(g.board) {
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
	var reveals []Step
	for index := 0; index < size.area() && len(reveals)+count(wrong != nil) < most; index++ {
		cell := size.cell(index)
		if entry := size.entry(index, g.Answer[cell.Row][cell.Col]); !slices.Contains(known.Marks, entry) {
			reveals = append(reveals, Step{
				Technique: Trial, Look: []puzzle.Cell{cell}, Sets: []puzzle.Entry{entry}, Where: "Look at " + Place(cell) + ".",
				Why:  "No reasons are known for " + g.board.Game().Title() + ", so this comes from a search.",
				Move: fmt.Sprintf("The answer has %d there.", entry.Value),
			})
		}
	}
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
