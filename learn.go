package agentsolve

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"agentsolve/games"
	"agentsolve/games/learn"
	"agentsolve/internal/setting"
	"agentsolve/puzzle"
)

// Learned is a game that a model has learned. It marshals to the line that "learn --json" prints.
type Learned struct {
	// Game's Bytes are the game file, and its Definition is for [Options.Games].
	Game     *games.Game
	Evidence learn.Evidence
	Usage    *Usage
}

// MarshalJSON writes the game's name, the meaning of its answers, and the evidence with each board's answer.
func (l Learned) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Game    puzzle.Game `json:"game"`
		Meaning string      `json:"answer_meaning"`
		learn.Evidence
		Agent *Usage `json:"agent"`
	}{l.Game.Name(), l.Game.AnswerMeaning(), l.Evidence, l.Usage})
}

// Learn has the model in o.Agent turn a game's rules into a game file, which solves
// that game's boards with no model. The timeout is that of each of its three
// conversations, and learn.DefaultTimeout if o has none.
func Learn(ctx context.Context, task learn.Task, o Options) (learned *Learned, err error) {
	defer finish(nil, &err)
	if o.Agent.Model == nil {
		return nil, KindUsage.Wrap(setting.Mends(setting.Model, errors.New("learning a game needs a language model")))
	}
	options := o.Agent
	options.Timeout = cmp.Or(o.Timeout, options.Timeout)
	result, err := learn.Learn(ctx, task, options)
	if errors.Is(err, learn.ErrBadTask) {
		return nil, KindBadInput.Wrap(err)
	}
	if err != nil {
		failure := AsError(err)
		failure.Usage = usageOf(result.Run, o)
		return nil, failure
	}
	return &Learned{Game: result.Game, Evidence: result.Evidence, Usage: usageOf(result.Run, o)}, nil
}
