package evals

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"agentsolve/agent"
	"agentsolve/evals/internal/results"
	"agentsolve/puzzle"
)

// crossclimbJudge wants the record's ladder, either way up.
type crossclimbJudge struct{}

// admit keeps the end words only if the puzzle has their clue.
func (crossclimbJudge) admit(_ context.Context, record puzzle.Record) (json.RawMessage, error) {
	p := record.Puzzle.(*puzzle.Crossclimb)
	var answer puzzle.Climb
	if json.Unmarshal(record.Answer, &answer) != nil || len(answer.Ladder) == 0 {
		return nil, errors.New(`no rule can judge Crossclimb, so its line needs "answer": {"ladder": [...]} beside "puzzle"`)
	}
	if strings.Join(p.Clues, "") == "" {
		return nil, errors.New("it has no clues")
	}
	for i, word := range answer.Ladder {
		answer.Ladder[i] = strings.ToUpper(word)
	}
	answer.Words = cluedWords(p, answer.Ladder)
	if err := p.Check(answer); err != nil {
		return nil, fmt.Errorf("its answer is no ladder: %w", err)
	}
	if p.EndsClue == "" {
		answer.Ladder = answer.Words
	}
	return json.Marshal(answer)
}

// cluedWords returns a ladder without its end words.
func cluedWords(p *puzzle.Crossclimb, ladder []string) []string {
	if len(ladder) == len(p.Clues)+2 {
		return ladder[1 : len(ladder)-1]
	}
	return ladder
}

func (crossclimbJudge) try(ctx context.Context, e *entrant, p puzzle.Puzzle, expected json.RawMessage, t *results.Trial) (agent.Run, error) {
	var answer puzzle.Climb
	if err := json.Unmarshal(expected, &answer); err != nil {
		return agent.Run{}, err
	}
	climb := p.(*puzzle.Crossclimb)
	result, err := agent.Crossclimb(ctx, climb, e.options)
	if err != nil {
		t.Ladder = result.Partial
		if result.Outcome == agent.BrokeRule {
			t.RuleName = results.RuleLadder
		}
		return result.Run, err
	}
	t.Ladder = result.Climb.Ladder
	got := t.Ladder
	if len(got) > len(answer.Ladder) {
		got = cluedWords(climb, got)
	}
	upsideDown := slices.Clone(got)
	slices.Reverse(upsideDown)
	if !slices.Equal(got, answer.Ladder) && !slices.Equal(upsideDown, answer.Ladder) {
		result.Reason = fmt.Sprintf("the ladder is %s, not %s", strings.Join(answer.Ladder, " "), strings.Join(got, " "))
		t.RuleName = results.RuleLadder
		rule(&result.Run, agent.BrokeRule, result.Reason)
	}
	return result.Run, nil
}
