// Package program runs a user's Go program in the sandbox and checks its answer,
// for the command "exec" and the MCP tool run_go.
package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"agentsolve"
	"agentsolve/agent"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/tools"
	"agentsolve/tools/sandbox"
)

// SolvedBy is the "solved_by" of a program's answer.
const SolvedBy = "program"

// Output is what a program printed. It is not safe for a terminal.
type Output struct{ Stdout, Stderr string }

// Run runs a program that is given no puzzle. The output is set even with an error.
func Run(ctx context.Context, source string, limit time.Duration) (Output, error) {
	return run(ctx, source, sandbox.Options{Timeout: limit})
}

// Solve runs a program on the input's board, and checks its last line as the answer.
// The output is set even with an error.
func Solve(ctx context.Context, source string, in *agentsolve.Input, limit time.Duration) (*agentsolve.Result, Output, error) {
	b, ok := in.Puzzle.(puzzle.Board)
	if !ok {
		return nil, Output{}, agentsolve.KindUsage.Wrap(fmt.Errorf("a program can't solve %s, which has no board", in.Puzzle.Game().Title()))
	}
	start := time.Now()
	out, err := run(ctx, source, sandbox.Options{Board: b, Timeout: limit})
	if err != nil {
		return nil, out, err
	}
	r := &agentsolve.Result{Input: in, SolvedBy: SolvedBy, Elapsed: time.Since(start)}
	if r.Answer, err = tools.CheckOutputContext(ctx, b, out.Stdout); errors.Is(err, tools.ErrNotJudged) {
		return nil, out, err
	} else if err != nil {
		return nil, out, failure(fmt.Errorf("the program's answer is not valid: %w", err))
	}
	// The answer stands even if the board is too hard to count.
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	counted, _ := solvers.Solve(ctx, b, solvers.Native)
	r.Uniqueness = cmp.Or(counted.Uniqueness, solvers.NotKnown)
	return r, out, nil
}

func run(ctx context.Context, source string, o sandbox.Options) (Output, error) {
	ran, err := sandbox.Run(ctx, source, o)
	if err != nil {
		return Output{}, err
	}
	out := Output{ran.Stdout, ran.Stderr}
	if conflict := ran.Conflict(source); conflict != "" && (ran.Failure != nil || o.Board != nil && ran.Stdout == "") {
		return out, agentsolve.KindProgramFailed.Wrap(errors.New(conflict))
	}
	if ran.Failure != nil {
		return out, failure(ran.Failure)
	}
	return out, nil
}

// failure describes a program that gave no valid answer, with the outcome that an
// evaluation would give it.
func failure(err error) error {
	e := agentsolve.AsError(agentsolve.KindProgramFailed.Wrap(err))
	e.Violation, _ = errors.AsType[*puzzle.Violation](err)
	_, crashed := errors.AsType[*sandbox.Failure](err)
	switch {
	case e.Violation != nil:
		e.Outcome = agent.BrokeRule
	case crashed, errors.Is(err, tools.ErrProgram):
		e.Outcome = agent.ProgramFailed
	default:
		e.Outcome = agent.Unparsable
	}
	return e
}
