package evals

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"agentsolve/agent"
	"agentsolve/evals/internal/results"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// admitTime bounds the search for a case's solution. A board that takes longer,
// or has no native solver, is let in unproved.
const admitTime = 10 * time.Second

// gridJudge judges a grid game by its rules alone.
type gridJudge struct{}

// admit refuses a board with no solution, which would count against every model.
func (gridJudge) admit(ctx context.Context, record puzzle.Record) (json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(ctx, admitTime)
	defer cancel()
	if _, err := solvers.Solve(ctx, record.Puzzle.(puzzle.Board), solvers.Native); !errors.Is(err, context.DeadlineExceeded) && !errors.Is(err, errors.ErrUnsupported) {
		return nil, err
	}
	return nil, nil
}

func (gridJudge) try(ctx context.Context, e *entrant, p puzzle.Puzzle, _ json.RawMessage, t *results.Trial) (agent.Run, error) {
	b := p.(puzzle.Board)
	if e.Baseline {
		return tryBaseline(ctx, e, b, t)
	}
	options := e.options
	if e.Settings.Pictured() {
		var err error
		if options.Picture, err = pictureOf(b); err != nil {
			return agent.Run{}, err
		}
	}
	result, err := agent.Solve(ctx, b, options) // with no fallback
	t.Answer = result.Answer
	if result.Violation != nil {
		t.Answer, t.Rule, t.Cells = result.Rejected, result.Violation.Message, result.Violation.Cells
		t.RuleName = result.Violation.Rule
	}
	return result.Run, err
}

func tryBaseline(ctx context.Context, e *entrant, b puzzle.Board, t *results.Trial) (agent.Run, error) {
	timed, cancel := context.WithTimeout(ctx, e.options.Timeout)
	defer cancel()
	start := time.Now()
	solution, err := solvers.Solve(timed, b, e.Engine)
	run := agent.Run{Elapsed: time.Since(start)}
	switch {
	case err == nil:
		run.Outcome, t.Answer = agent.Passed, solution.Answer
	case ctx.Err() != nil:
		return run, ctx.Err()
	case timed.Err() != nil:
		run.Outcome, run.Reason = agent.OutOfBudget, fmt.Sprintf("no answer within the time limit of %v", e.options.Timeout)
	default:
		run.Outcome, run.Reason = agent.ProgramFailed, plain.Line(err.Error())
	}
	return run, nil
}
