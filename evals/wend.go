package evals

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"agentsolve/agent"
	"agentsolve/evals/internal/results"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// wendJudge is the grid judge, but for a board that the word list can't fill.
// The words that the list lacks then come from the record's answer.
type wendJudge struct{ gridJudge }

func (j wendJudge) admit(ctx context.Context, record puzzle.Record) (json.RawMessage, error) {
	if _, err := j.gridJudge.admit(ctx, record); !errors.Is(err, solvers.ErrNoSolution) {
		return nil, err
	}
	b := record.Puzzle.(*puzzle.Wend)
	var paths [][]int
	if json.Unmarshal(record.Answer, &paths) != nil {
		return nil, errors.New(`no known words fill the board, so its line needs an "answer" beside "puzzle"`)
	}
	known, err := solvers.Candidates(ctx, b)
	if err != nil {
		return nil, err
	}
	b.Extra = slices.DeleteFunc(b.Words(paths), func(word string) bool {
		return slices.ContainsFunc(known, func(c solvers.Candidate) bool { return c.Word == word })
	})
	if err := b.Check(paths); err != nil {
		return nil, err
	}
	return json.Marshal(b.Extra)
}

func (j wendJudge) try(ctx context.Context, e *entrant, p puzzle.Puzzle, extra json.RawMessage, t *results.Trial) (agent.Run, error) {
	if extra != nil {
		if err := json.Unmarshal(extra, &p.(*puzzle.Wend).Extra); err != nil {
			return agent.Run{}, err
		}
	}
	return j.gridJudge.try(ctx, e, p, nil, t)
}
