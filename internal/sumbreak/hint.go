package sumbreak

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/solvers/hint"
)

// JudgePosition implements hint.Referee: it says whether the game can still be won.
// If the moves so far are given, the mistake is the one that lost it.
func (b *Board) JudgePosition(ctx context.Context, p puzzle.Position) (hint.Judgement, error) {
	if len(p.Marks)+len(p.Links)+len(p.Words) > 0 {
		return hint.Judgement{}, fmt.Errorf(`%w: Sumbreak has no marks; give the board as it stands, or the "moves" so far`, hint.ErrBadPosition)
	}
	now, err := b.replay(p.Moves)
	if err != nil {
		return hint.Judgement{}, fmt.Errorf("%w: %w", hint.ErrBadPosition, err)
	}
	if len(now.tiles()) == 1 {
		return hint.Judgement{Verdict: hint.Solved}, nil
	}
	for kept := len(p.Moves); kept >= 0; kept-- {
		earlier, _ := b.replay(p.Moves[:kept])
		switch moves, err := earlier.winningMoves(ctx); {
		case err != nil:
			return hint.Judgement{}, err
		case moves != nil && kept == len(p.Moves):
			return hint.Judgement{Verdict: hint.Fine}, nil
		case moves != nil:
			m := moveOf(p.Moves[kept])
			return hint.Judgement{
				Verdict: hint.Mistakes, Count: 1, Cells: []puzzle.Cell{m.from, m.to},
				Reason: fmt.Sprintf("Move %d lost the game, so undo %s.", kept+1, plain.Count(len(p.Moves)-kept, "move")),
			}, nil
		}
	}
	if rows, cols := b.Size(); len(b.tiles()) == rows*cols { // No move has been made on it.
		return hint.Judgement{}, solvers.ErrNoSolution
	}
	lost := hint.Judgement{Verdict: hint.Mistakes, Count: 1, Reason: "The game can no longer be won."}
	if why, cells := now.plainlyLost(); why != "" {
		lost.Cells, lost.Reason = cells, "The game can no longer be won: "+why+"."
	}
	return lost, nil
}

// NextSteps implements hint.Hinter.
func (b *Board) NextSteps(ctx context.Context, p puzzle.Position, most int) ([]hint.Step, error) {
	judgement, err := b.JudgePosition(ctx, p)
	if err != nil {
		return nil, err
	}
	if judgement.Verdict == hint.Mistakes {
		return []hint.Step{{
			Technique: hint.Mistake, Look: judgement.Cells, Where: "An earlier move was a mistake.", Why: judgement.Reason,
			Move: "Undo, and check again.",
		}}, nil
	}
	now, _ := b.replay(p.Moves)
	return now.walk(ctx, most)
}

// walk plays a board that can be won, and explains up to so many of the moves.
func (b *Board) walk(ctx context.Context, most int) ([]hint.Step, error) {
	var steps []hint.Step
	for now := b.clone(); len(now.tiles()) > 1 && len(steps) < most; {
		step, m, found := now.deduce()
		if !found {
			moves, err := now.winningMoves(ctx)
			if err != nil {
				return nil, err
			}
			if moves == nil {
				return nil, solvers.ErrNoSolution
			}
			m = moveOf(moves[0])
			step = hint.Step{Technique: hint.Trial, Look: []puzzle.Cell{m.from}, Why: "No short reason settles the next move, so this one comes from a search."}
		}
		step.Where = "Look at " + now.name(step.Look[0]) + "."
		step.Move = fmt.Sprintf("Drag %s %s, onto the %v.", now.name(m.from), m.direction(), now.at(m.to))
		step.Moves, now = [][]int{m.row()}, now.after(m)
		steps = append(steps, step)
	}
	return steps, nil
}

// mostCellsDeduced is the largest board that the deductions alone often finish.
const mostCellsDeduced = 16

// Difficulty implements hint.Grader. It goes by the share of moves that need some looking ahead.
// An easy board needs no trial, unless it is so large that nearly all do.
func (b *Board) Difficulty(ctx context.Context) (hint.Difficulty, error) {
	steps, err := b.walk(ctx, len(b.tiles()))
	if errors.Is(err, solvers.ErrNoSolution) {
		return "", plain.Unsupported("a lost game has no difficulty")
	} else if err != nil {
		return "", err
	}
	effort := 0
	for _, step := range steps {
		effort += slices.Index([]string{hint.WhatIf, hint.Trial}, step.Technique) + 1
	}
	rows, cols := b.Size()
	needsTrial := slices.ContainsFunc(steps, func(step hint.Step) bool { return step.Technique == hint.Trial })
	switch share := 100 * effort / max(len(steps), 1); {
	case share < 50 && (!needsTrial || rows*cols > mostCellsDeduced):
		return hint.Easy, nil
	case share < 75:
		return hint.Medium, nil
	case share < 100:
		return hint.Hard, nil
	}
	return hint.Expert, nil
}
