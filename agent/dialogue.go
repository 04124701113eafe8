package agent

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"agentsolve/agent/llm"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/tools"
)

// A Brief sets up a [Dialogue].
type Brief struct {
	// Name tells this dialogue's events from those of others in the same trace.
	Name string
	Game puzzle.Game
	// Role opens the system message, and Prompt is the task.
	Role, Prompt string
	// Tools are the ways to hand something in; there is at least one. Their Call is
	// not used. A reply that is just a code fence counts as a call of the first.
	Tools []tools.Tool
}

// A Dialogue is a conversation in which a model hands in work, and the caller judges
// it. The caller may leave it and come back, so several can take turns. The budgets,
// protocols and events are those of [Solve]; only time spent in Next counts.
//
// A Dialogue is not safe for concurrent use.
type Dialogue struct {
	l     loop
	spent time.Duration
	// unanswered are the latest reply's moves. Next returned the first.
	unanswered []move
}

// A BudgetError ends a dialogue that is out of steps or time. It wraps [ErrFailed].
type BudgetError struct {
	Budget   string // in words, such as "6 steps"
	TimedOut bool
}

func (e *BudgetError) Error() string { return ErrFailed.Error() + ": it used up its " + e.Budget }

// Unwrap returns ErrFailed.
func (*BudgetError) Unwrap() error { return ErrFailed }

// NewDialogue starts a dialogue. It does not call the model. Of the options it ignores
// Prompt, Picture, Tools and Fallback.
func NewDialogue(b Brief, o Options) (*Dialogue, error) {
	if err := o.complete(); err != nil {
		return nil, err
	}
	if len(b.Tools) == 0 {
		return nil, errors.New("a dialogue needs a tool")
	}
	d := new(Dialogue)
	d.l.recorder = recorder{began: time.Now(), onEvent: o.OnEvent, dialogue: b.Name}
	d.l.options, d.l.task = o, task{tools: b.Tools}
	d.l.talk = conversation{protocol: o.Protocol, tools: b.Tools, prompt: b.Prompt, role: b.Role, added: o.System}
	d.l.emit(Event{Kind: EventStart, FormatVersion: traceFormatVersion, Game: b.Game, Protocol: o.Protocol})
	d.l.emit(Event{Kind: EventSystem, Text: d.l.talk.system()})
	d.l.emit(Event{Kind: EventPrompt, Text: b.Prompt})
	return d, nil
}

// Next returns the tool that the model calls next, and its input without any code
// fence. It asks again after a reply that can't be used. Every call but the first must
// follow an [Dialogue.Observe]. When a budget is used up, the error is a [*BudgetError].
func (d *Dialogue) Next(ctx context.Context) (tool, input string, err error) {
	start := time.Now()
	timed, cancel := context.WithTimeout(ctx, d.l.options.Timeout-d.spent)
	defer cancel()
	defer func() { d.spent += time.Since(start) }()
	for d.l.Steps < d.l.options.MaxSteps {
		response, err := d.l.ask(timed)
		if err != nil {
			return "", "", d.failed(ctx, err, timed.Err() != nil)
		}
		reply := readReply(response, d.l.task)
		d.l.step(reply.event)
		d.l.talk.say(reply.message)
		d.unanswered = reply.moves
		m := d.handedIn(&d.unanswered[0])
		if m.tool.Name != "" {
			d.l.emit(Event{Kind: EventAction, Tool: m.tool.Name, Text: m.input})
		}
		if m.fault == nil {
			return m.tool.Name, m.input, nil
		}
		d.Observe(fmt.Sprintf("Error: %v\n%s", m.fault, d.howToHandIn()), Unparsable)
	}
	return "", "", &BudgetError{Budget: plain.Count(d.l.Steps, "step")}
}

// failed returns the error for a request that brought no reply.
func (d *Dialogue) failed(ctx context.Context, err error, timedOut bool) error {
	if _, serviceFailed := errors.AsType[*llm.Error](err); ctx.Err() != nil {
		return ctx.Err()
	} else if timedOut && !serviceFailed {
		return &BudgetError{Budget: fmt.Sprint("time limit of ", d.l.options.Timeout), TimedOut: true}
	}
	d.l.Err = err
	return fmt.Errorf("%w: %w", ErrFailed, err)
}

// handedIn takes a move's input out of its code fence, and a final answer for a call of the first tool.
func (d *Dialogue) handedIn(m *move) move {
	code, fenced := lastFenced(m.input)
	switch {
	case m.fault != nil:
	case m.tool.Name == finalAnswer && !fenced:
		m.fault = errors.New("the reply hands nothing in")
	case m.tool.Name == finalAnswer:
		m.tool, m.input = d.l.task.tools[0], code
	case fenced && strings.HasPrefix(strings.TrimSpace(m.input), "```"):
		m.input = code
	}
	return *m
}

// lastFenced returns the text inside the last code fence that is closed.
func lastFenced(text string) (code string, found bool) {
	var open []string
	for line := range strings.Lines(text) {
		switch isFence := strings.HasPrefix(strings.TrimSpace(line), "```"); {
		case isFence && open == nil:
			open = []string{}
		case isFence:
			code, found, open = strings.Join(open, ""), true, nil
		case open != nil:
			open = append(open, line)
		}
	}
	return code, found
}

func (d *Dialogue) howToHandIn() string {
	tool := d.l.task.tools[0]
	if d.l.talk.protocol == ReAct {
		return fmt.Sprintf(`Write "Action: %s", then "Action Input:" and, in a code fence, %s.`, tool.Name, tool.Takes)
	}
	return fmt.Sprintf("Call %s with %s.", tool.Name, tool.Takes)
}

// Observe tells the model what came of the call that Next last returned. It does
// nothing if that call has had its observation.
func (d *Dialogue) Observe(text string, outcome Outcome) {
	for i, m := range d.unanswered {
		if i > 0 {
			text, outcome = "Error: only the first call of a reply is used.", Unparsable
		}
		d.l.emit(Event{Kind: EventObservation, Tool: m.tool.Name, Text: text, Outcome: outcome})
		d.l.talk.observe(m.call, text)
	}
	d.unanswered = nil
}

// End closes the dialogue with the caller's verdict, and returns its record.
func (d *Dialogue) End(outcome Outcome, reason string) Run {
	d.l.end(outcome, reason)
	run := d.l.Run
	run.Transcript = slices.Clone(run.Transcript)
	return run
}
