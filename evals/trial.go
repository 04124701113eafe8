package evals

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/evals/internal/results"
	"agentsolve/puzzle"
)

// maxHeldShare is the part of its time limit that a trial may lose to the rate
// limit, and still have running out of time count against the model.
const maxHeldShare = 0.1

// A judge sets one kind of puzzle and rules on the answer.
type judge interface {
	// admit checks that a record can be judged, and returns what try
	// expects of its answer, if the rules are not enough.
	admit(ctx context.Context, record puzzle.Record) (json.RawMessage, error)
	// try lets an entrant try a puzzle, and notes its answer in t. The error
	// matters only if the run has no outcome.
	try(ctx context.Context, e *entrant, p puzzle.Puzzle, expected json.RawMessage, t *results.Trial) (agent.Run, error)
}

// judgeOf is this layer's table of games. Most grid games share one judge.
func judgeOf(game puzzle.Game) judge {
	switch game {
	case puzzle.GameWend:
		return wendJudge{}
	case puzzle.GamePinpoint:
		return pinpointJudge{}
	case puzzle.GameCrossclimb:
		return crossclimbJudge{}
	}
	return gridJudge{}
}

// runTrial does one trial. An error means that it has no outcome.
func (p *Plan) runTrial(ctx context.Context, slot results.Slot) (t *results.Trial, err error) {
	e, c := &p.entrants[slot.Entrant], p.manifest.Cases[slot.Case]
	defer func() {
		// The caller's own recover doesn't reach this goroutine.
		if recovered := recover(); recovered != nil {
			err = fmt.Errorf("internal error: %v; please report it, with the case", recovered)
		}
		if err != nil {
			t, err = nil, fmt.Errorf("%s on case %s: %w", e, c.ID, err)
		}
	}()
	asked, key, err := p.setUp(slot)
	if err != nil {
		return nil, err
	}
	t = &results.Trial{
		FormatVersion: results.FormatVersion, Model: e.Model, Prompt: e.Prompt, Case: c.ID, Repeat: slot.Repeat + 1,
		Game: c.Game, Size: c.Size, Difficulty: c.Difficulty, Key: key,
		Date: time.Now().UTC().Truncate(time.Second), Version: p.options.Version, Settings: e.Settings,
	}
	e = e.recordedIn(t)
	ctx, held := withHeld(ctx)
	var run agent.Run
	if c.Learn {
		run, err = tryLearning(ctx, e, c, t)
	} else {
		run, err = judgeOf(c.Game).try(ctx, e, asked, c.Answer, t)
	}
	if run.Outcome == "" {
		return nil, err
	}
	if limit := e.options.Timeout; run.Outcome == agent.OutOfBudget && run.Elapsed >= limit && held.Seconds() > maxHeldShare*limit.Seconds() {
		run.Outcome, run.Reason = agent.ServiceError, errHeldUp.Error()
	}
	run.Elapsed -= *held
	record(t, run)
	return t, nil
}

func record(t *results.Trial, run agent.Run) {
	t.Passed, t.Outcome, t.Reason, t.Transcript = run.Outcome == agent.Passed, run.Outcome, run.Reason, run.Transcript
	t.Steps, t.InputTokens, t.OutputTokens = run.Steps, run.InputTokens, run.OutputTokens
	t.CachedTokens, t.ReasoningTokens = run.CachedTokens, run.ReasoningTokens
	t.UsageUnknown, t.ServedModel = run.UsageUnknown, run.ServedModel
	t.LatencyMS = float64(run.Elapsed.Microseconds()) / float64(time.Millisecond/time.Microsecond)
	if t.Passed {
		t.Source = run.Source
	}
	if failure, ok := errors.AsType[*llm.Error](run.Err); ok {
		t.ErrorKind = failure.Kind
	}
}

// rule ends a clue game's transcript with the judge's ruling. The agent's own
// "passed" meant only that the answer was well formed, so it is taken out.
func rule(run *agent.Run, outcome agent.Outcome, text string) {
	for i := range run.Transcript {
		if event := &run.Transcript[i]; event.Outcome == agent.Passed {
			event.Outcome = ""
		}
	}
	run.Outcome = outcome
	run.Transcript = append(run.Transcript, agent.Event{
		Kind: agent.EventNotice, Step: run.Steps, ElapsedMS: run.Elapsed.Milliseconds(), Outcome: outcome, Text: text,
	})
}
