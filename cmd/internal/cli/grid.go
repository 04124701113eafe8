package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"agentsolve/agent"
	"agentsolve/internal/render"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// An engineResult is what a deterministic solver made of a board.
type engineResult struct {
	solvers.Solution
	err error
}

func (s *solver) runEngine(ctx context.Context, b puzzle.Board) *engineResult {
	limit := cmp.Or(s.agent.Timeout, agent.DefaultTimeout)
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	solution, err := solvers.Solve(ctx, b, s.engine)
	if errors.Is(err, context.DeadlineExceeded) {
		err = withKind(kindTimeout, fmt.Errorf("the %s solver did not finish in %v; raise --timeout", s.engine, limit))
	}
	return &engineResult{solution, err}
}

// answerBoard solves a grid game, by the model if there is one.
func (s *solver) answerBoard(ctx context.Context, j *job, b puzzle.Board) (*result, error) {
	solve := s.boardByEngine
	if s.agent.Model != nil {
		solve = s.boardByAgent
	}
	r, err := solve(ctx, j, b)
	if partial, ok := errors.AsType[*solvers.PartialError](err); ok {
		if j.partial = partial.Words; !s.JSON {
			err = errors.Join(err, render.Terminal(s.Stdout, b, partial.Paths, s.colour()))
		}
	}
	if err == nil && !*r.Unique {
		s.warn("%sthe puzzle has more than one solution; %s", j.prefix(), whichSolution(r))
	}
	if wend, ok := b.(*puzzle.Wend); ok && err == nil {
		if rare := wend.RareWords(r.Answer.([][]int)); len(rare) > 0 {
			s.warn("%sthe answer leans on the rare %s; if the game refuses it, add the word that is missing with --words FILE",
				j.prefix(), strings.Join(rare, " and "))
		}
	}
	return r, err
}

func whichSolution(r *result) string {
	if r.Words != nil && r.SolvedBy != agent.SolvedByAgent {
		return "this one has the commonest words"
	}
	return "this is one of them"
}

func (s *solver) boardByEngine(ctx context.Context, j *job, b puzzle.Board) (*result, error) {
	if j.solved == nil {
		j.solved = s.runEngine(ctx, b)
	}
	if j.solved.err != nil {
		return nil, j.solved.err
	}
	return s.boardResult(j, j.solved.Solution, string(s.engine)), nil
}

func (s *solver) boardByAgent(ctx context.Context, j *job, b puzzle.Board) (*result, error) {
	start := time.Now()
	solved, err := agent.Solve(ctx, b, s.agentFor(j))
	s.account(j, solved.Run)
	if err != nil {
		return nil, err
	}
	r := s.boardResult(j, solvers.Solution{Answer: solved.Answer, Unique: solved.Unique, First: time.Since(start)}, solved.SolvedBy)
	r.FallbackReason, r.program = solved.FallbackReason, solved.Code
	return r, nil
}

// boardResult describes a checked solution of the job's board.
func (a *App) boardResult(j *job, solution solvers.Solution, solvedBy string) *result {
	b := j.puzzle.(puzzle.Board)
	r := newResult(j, solution.Answer, solvedBy, solution.First)
	r.Unique = &solution.Unique
	if spelled, ok := b.(interface{ Words([][]int) []string }); ok {
		r.Words = spelled.Words(solution.Answer)
	}
	r.show = func(w io.Writer) error { return render.Terminal(w, b, solution.Answer, a.colour()) }
	return r
}
