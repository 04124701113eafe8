package grid

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"agentsolve/internal/steps"
	"agentsolve/puzzle"
)

const (
	// maxVariants bounds the readings tried for one board. A picture that
	// allows more is too poor to trust.
	maxVariants = 200

	// tossUp is the odds above which a rival reading is too likely to ignore
	// even when it has the same answer.
	tossUp = 0.3

	// maxSteps bounds the solving for one board. Real puzzles take a few
	// thousand steps, but a misread one can take a search for ever.
	maxSteps = 400_000

	contested = "the board can be read in more than one way: take a larger or sharper screenshot"
)

// A candidate is a variant that has been solved.
type candidate struct {
	variant
	puzzle puzzle.Board
	answer [][]int
}

// A judge decides whether an observation can be trusted.
type judge struct {
	*observation
	board *board
	solve Solver
}

// accept returns the likeliest reading that has exactly one solution, provided
// that no plausible rival has another. Otherwise it returns a [*Refusal].
func (j judge) accept(ctx context.Context) (*Reading, error) {
	if j.flaw != "" {
		refusal := j.refuse(j.flaw, j.flawed)
		refusal.Cure = j.cure
		return nil, refusal
	}
	limited, cancel := steps.WithLimit(ctx, maxSteps)
	defer cancel()
	reading, err := j.choose(limited)
	if err != nil && steps.Exhausted(limited) {
		return nil, j.refuse("the board as read takes too long to check, so it is probably misread", j.doubtful())
	}
	return reading, err
}

// choose solves the plausible variants, likeliest first.
func (j judge) choose(ctx context.Context) (*Reading, error) {
	var best *candidate
	variants := j.variants(maxVariants)
	for _, v := range variants {
		if best != nil && (j.solve == nil || v.odds < minOdds*best.odds) {
			return j.reading(best.puzzle), nil
		}
		rival, err := j.try(ctx, v)
		switch {
		case err != nil:
			return nil, err
		case rival == nil:
		case best == nil && j.isObjection(v):
			return nil, j.refuse(contested, j.doubtful())
		case best == nil:
			best = rival
		case rival.contests(best):
			differing := j.cellsWhere(func(i int) bool { return rival.values[i] != best.values[i] })
			return nil, j.refuse(contested, differing)
		}
	}
	if best == nil {
		return nil, j.whyNoPuzzle(ctx)
	}
	if len(variants) == maxVariants && variants[maxVariants-1].odds > tossUp*best.odds {
		return nil, j.refuse("too much of the board is unclear: take a larger or sharper screenshot", j.doubtful())
	}
	return j.reading(best.puzzle), nil
}

func (c *candidate) contests(best *candidate) bool {
	if !slices.EqualFunc(c.answer, best.answer, slices.Equal) {
		return true
	}
	return c.odds > tossUp*best.odds && c.puzzle.Text() != best.puzzle.Text()
}

// try returns a variant as a candidate, or nil if it is not a proper puzzle.
func (j judge) try(ctx context.Context, v variant) (*candidate, error) {
	c := &candidate{variant: v, puzzle: j.puzzle(v.values)}
	if malformed := c.puzzle.Validate() != nil; malformed {
		return nil, ctx.Err()
	}
	if j.solve == nil {
		return c, nil
	}
	answer, unique, err := j.solve(ctx, c.puzzle)
	if err != nil {
		return nil, fmt.Errorf("checking the reading: %w", err)
	}
	if answer == nil || !unique && !j.manyAnswers {
		return nil, ctx.Err()
	}
	c.answer = answer
	return c, nil
}

// whyNoPuzzle says why the likeliest reading is not a proper puzzle.
func (j judge) whyNoPuzzle(ctx context.Context) error {
	p := j.puzzle(j.likeliest())
	subject := "the " + p.Game().Title() + " board as read "
	doubtful := j.doubtful()
	if err := p.Validate(); err != nil {
		return j.refuse(subject+"is not a valid puzzle: "+err.Error(), doubtful)
	}
	if violation, ok := errors.AsType[*puzzle.Violation](p.Contradiction()); ok {
		if len(doubtful) == 0 {
			doubtful = violation.Cells
		}
		return j.refuse(subject+"has no solution: "+violation.Error(), doubtful)
	}
	if j.solve != nil {
		answer, _, err := j.solve(ctx, p)
		if err != nil {
			return fmt.Errorf("checking the reading: %w", err)
		}
		if answer != nil {
			return j.refuse(subject+"has more than one solution, so part of it may be hidden or cut off", doubtful)
		}
	}
	return j.refuse(subject+"has no solution", doubtful)
}

func (j judge) puzzle(values []int) puzzle.Board {
	p := j.build(values)
	puzzle.Normalize(p)
	return p
}

func (j judge) reading(p puzzle.Board) *Reading {
	return &Reading{
		Puzzle: p, Bounds: j.board.lattice.Bounds(), Entries: j.board.grid(j.entries), Colours: j.colours,
		Edgeless: j.edgeless,
	}
}

func (j judge) refuse(reason string, doubtful []puzzle.Cell) *Refusal {
	if j.advice != "" {
		reason += "; " + j.advice
	}
	return &Refusal{Reading: j.reading(j.puzzle(j.likeliest())), Doubtful: doubtful, Reason: reason}
}
