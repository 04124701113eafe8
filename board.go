package agentsolve

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"agentsolve/agent"
	"agentsolve/internal/setting"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// solveBoard solves a grid game.
func (in *Input) solveBoard(ctx context.Context, b puzzle.Board, o Options) (*Result, error) {
	solve := solveByEngine
	if o.Agent.Model != nil {
		solve = solveByAgent
	}
	r := &Result{Input: in}
	if err := solve(ctx, b, o, r); err != nil {
		failure := AsError(err)
		failure.Usage = r.Usage
		if partial, ok := errors.AsType[*solvers.PartialError](err); ok {
			failure.Partial, failure.PartialPaths = partial.Words, partial.Paths
		}
		return nil, failure
	}
	r.warnOfUniqueness(b)
	if doubt := in.edgeDoubt(); doubt != "" {
		r.warn(WarnNoEdge, "", "%s", doubt)
	}
	if wend, ok := b.(*puzzle.Wend); ok {
		if rare := wend.RareWords(r.Answer); len(rare) > 0 {
			r.warn(WarnRareWords, setting.ExtraWords, "the answer leans on the rare %s, which the game may refuse", strings.Join(rare, " and "))
		}
	}
	return r, nil
}

// edgeDoubt says that the picture does not show where its board ends, or returns "".
func (in *Input) edgeDoubt() string {
	b, isBoard := in.Puzzle.(puzzle.Board)
	if !isBoard || in.Reading == nil || !in.Reading.Edgeless {
		return ""
	}
	rows, cols := b.Size()
	return fmt.Sprintf("the picture doesn't show the board's edges, so it was taken to be %dx%d; if it is larger, take a picture with a margin", rows, cols)
}

func solveByEngine(ctx context.Context, b puzzle.Board, o Options, r *Result) error {
	timed, cancel := context.WithTimeout(ctx, o.timeout())
	defer cancel()
	solution, err := solvers.Solve(timed, b, o.engine())
	switch {
	case errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil:
		return KindTimeout.Wrap(setting.Mends(setting.Timeout, fmt.Errorf("the %s solver did not finish in %v", o.engine(), o.timeout())))
	case errors.Is(err, errors.ErrUnsupported) && !solvers.Supports(b, solvers.Native):
		return setting.Mends(setting.Model, err)
	case err != nil:
		return err
	}
	r.Answer, r.SolvedBy, r.Uniqueness, r.Elapsed = solution.Answer, string(o.engine()), solution.Uniqueness, solution.First
	return nil
}

func solveByAgent(ctx context.Context, b puzzle.Board, o Options, r *Result) error {
	start := time.Now()
	solved, err := agent.Solve(ctx, b, o.agentOptions())
	r.Answer, r.SolvedBy, r.Uniqueness, r.Elapsed = solved.Answer, solved.SolvedBy, solved.Uniqueness, time.Since(start)
	r.FallbackReason, r.Program, r.Usage = solved.FallbackReason, solved.Code, usageOf(solved.Run, o)
	return err
}

func (r *Result) warnOfUniqueness(b puzzle.Board) {
	switch {
	case r.Uniqueness == solvers.OneSolution, puzzle.AllowsSeveral(b):
	case r.Uniqueness == solvers.NotKnown && solvers.Supports(b, solvers.Native):
		r.warn(WarnUniquenessUnknown, setting.Timeout, "the answer obeys the rules, but the search for a second one did not finish")
	case r.Uniqueness == solvers.NotKnown: // no solver can count this game's solutions
	case r.Words() != nil && r.SolvedBy != agent.SolvedByAgent:
		r.warn(WarnSeveralSolutions, "", "the puzzle has more than one solution; this one has the commonest words")
	default:
		r.warn(WarnSeveralSolutions, "", "the puzzle has more than one solution; this is one of them")
	}
}
