package evals

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"agentsolve/agent"
	"agentsolve/evals/internal/category"
	"agentsolve/evals/internal/results"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// pinpointGuesses is as many as the game allows.
const pinpointGuesses = 5

// pinpointJudge plays the game: one guess a turn, and one more clue after a miss.
type pinpointJudge struct{}

func (pinpointJudge) admit(_ context.Context, record puzzle.Record) (json.RawMessage, error) {
	var answer category.Category
	if json.Unmarshal(record.Answer, &answer) != nil || strings.TrimSpace(answer.Name) == "" {
		return nil, errors.New(`no rule can judge Pinpoint, so its line needs "answer": {"category": "..."} beside "puzzle"`)
	}
	return json.Marshal(answer)
}

// try gives each turn an agent run of its own, with the whole of the budgets. A
// turn that ends with no guess ends the game, with that turn's outcome.
func (pinpointJudge) try(ctx context.Context, e *entrant, p puzzle.Puzzle, expected json.RawMessage, t *results.Trial) (agent.Run, error) {
	var game agent.Run
	var answer category.Category
	if err := json.Unmarshal(expected, &answer); err != nil {
		return game, err
	}
	clues := p.(*puzzle.Pinpoint).Clues
	for turn := 1; turn <= pinpointGuesses; turn++ {
		result, err := agent.Pinpoint(ctx, &puzzle.Pinpoint{Clues: clues[:min(turn, len(clues))]}, t.Guesses, e.options)
		game = extend(game, result.Run)
		if err != nil {
			game.Reason = fmt.Sprintf("at guess %d: %s", turn, game.Reason)
			return game, err
		}
		guess := result.Guesses[0].Category
		t.Guesses = append(t.Guesses, guess)
		miss := answer.Miss(guess, clues)
		if miss == "" {
			rule(&game, agent.Passed, fmt.Sprintf("guess %d, %q, wins", turn, guess))
			return game, nil
		}
		rule(&game, agent.BrokeRule, fmt.Sprintf("guess %d, %q, misses: %s", turn, guess, miss))
	}
	t.RuleName = results.RuleCategory
	game.Reason = plain.Line(fmt.Sprintf("none of the %d guesses names %q", pinpointGuesses, answer.Name))
	return game, nil
}

// extend returns the run that is game and then turn, with the turn's outcome.
func extend(game, turn agent.Run) agent.Run {
	for _, event := range turn.Transcript {
		event.Step += game.Steps
		event.ElapsedMS += game.Elapsed.Milliseconds()
		game.Transcript = append(game.Transcript, event)
	}
	turn.Transcript = game.Transcript
	turn.AddUsage(game)
	turn.Elapsed += game.Elapsed
	return turn
}
