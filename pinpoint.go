package agentsolve

import (
	"context"

	"agentsolve/agent"
	"agentsolve/puzzle"
)

func (in *Input) solvePinpoint(ctx context.Context, p *puzzle.Pinpoint, o Options) (*Result, error) {
	if o.Agent.Model == nil {
		return nil, errNeedsModel(p.Game())
	}
	guessed, err := agent.Pinpoint(ctx, p, o.WrongGuesses, o.agentOptions())
	usage := usageOf(guessed.Run, o)
	if err != nil {
		failure := AsError(err)
		failure.Usage = usage
		return nil, failure
	}
	return &Result{
		Input: in, Guesses: guessed.Guesses, SolvedBy: agent.SolvedByAgent, Usage: usage, Elapsed: guessed.Elapsed,
		Caveat: "These are guesses: no rule can check a category.",
	}, nil
}

// pinpointAnswer is the JSON form of guesses.
type pinpointAnswer struct {
	Category string   `json:"category"`
	Guesses  []string `json:"guesses"`
	Why      []string `json:"why"` // a line for each guess
}

func newPinpointAnswer(guesses []agent.Guess) pinpointAnswer {
	answer := pinpointAnswer{Category: guesses[0].Category}
	for _, g := range guesses {
		answer.Guesses, answer.Why = append(answer.Guesses, g.Category), append(answer.Why, g.Why)
	}
	return answer
}
