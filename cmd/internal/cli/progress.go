package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"

	"agentsolve/agent"
	"agentsolve/internal/plain"
	"agentsolve/internal/setting"
	"agentsolve/internal/textfile"
	"agentsolve/puzzle"
)

// stepWidth keeps a step to a line or two; the trace has all of it.
const stepWidth = 200

// progress shows a model's steps on standard error, and saves them in the trace.
type progress struct {
	*App
	model string
	// tracePath is a trace that is yet to be started. An old file of that name stays
	// whole until there is a step to put in its place.
	tracePath string
	trace     *os.File // nil: none
}

func (a *App) newProgress(model string, trace *output) (*progress, error) {
	return &progress{App: a, model: model, tracePath: trace.path}, trace.check()
}

// startTrace opens the trace, if that is still to do.
func (p *progress) startTrace() {
	if p.tracePath == "" {
		return
	}
	var err error
	if p.trace, err = os.Create(p.tracePath); err != nil {
		p.warn("there will be no trace: %v", textfile.Error("write", p.tracePath, err))
	}
	p.tracePath = ""
}

func (p *progress) close() {
	if p.trace != nil {
		p.trace.Close() // each line was written, and checked, as it came
		p.trace = nil
	}
}

func (p *progress) show(j *job, e agent.Event) {
	p.save(j, e)
	var dialogue string
	if e.Dialogue != "" {
		dialogue = fmt.Sprintf("%-7s  ", e.Dialogue)
	}
	step := func(label, text string) {
		if text = plain.Clip(plain.Line(text), stepWidth); text != "" {
			p.note("  %sstep %d  %-11s  %s", dialogue, e.Step, label, text)
		}
	}
	switch e.Kind {
	case agent.EventStart:
		if e.Dialogue != "" {
			p.note("Asking %s for the %s", p.model, e.Dialogue)
		} else {
			p.note("%sAsking %s about %s", j.prefix(), p.model, e.Game.Title())
		}
	case agent.EventReply:
		step("thought", e.Thought)
	case agent.EventAction:
		step("action", e.Tool+" "+describeInput(e.Text))
	case agent.EventObservation:
		step("observation", e.Text)
	case agent.EventNotice:
		p.note("  %s%s", e.Text, cures[setting.Name(e.Setting)])
	case agent.EventEnd:
		p.note("  %s%s, %s, %v", dialogue, plain.Count(e.Step, "step"), describeTokens(e), roughly(time.Duration(e.ElapsedMS)*time.Millisecond))
	case agent.EventFallback:
		p.warn("falling back on the %s solver: %s%s", e.Tool, e.Text, cures[setting.Name(e.Setting)])
	}
}

func describeTokens(e agent.Event) string {
	if e.UsageUnknown {
		return "tokens unknown"
	}
	part := func(tokens int, kind string) string {
		if tokens == 0 {
			return ""
		}
		return fmt.Sprintf(" (%d %s)", tokens, kind)
	}
	return fmt.Sprintf("%d tokens in%s and %d out%s", e.InputTokens, part(e.CachedTokens, "cached"), e.OutputTokens, part(e.ReasoningTokens, "reasoning"))
}

// describeInput shows a short input as it is, and a program by its length.
func describeInput(input string) string {
	if lines := strings.Count(strings.TrimSpace(input), "\n") + 1; lines > 1 {
		return "(" + plain.Count(lines, "line") + ")"
	}
	return input
}

// save appends the event to the trace. A run's first line also says what it is of.
func (p *progress) save(j *job, e agent.Event) {
	if p.startTrace(); p.trace == nil {
		return
	}
	line := struct {
		agent.Event
		Model  string          `json:"model,omitempty"`
		ID     json.RawMessage `json:"id,omitempty"`
		Puzzle json.RawMessage `json:"puzzle,omitempty"`
	}{Event: e}
	if e.Kind == agent.EventStart {
		line.Model, line.ID = p.model, j.ID
	}
	if e.Kind == agent.EventStart && j.Puzzle != nil {
		line.Puzzle, _ = puzzle.Marshal(j.Puzzle) // the result reports a puzzle that has no JSON form
	}
	if err := json.NewEncoder(p.trace).Encode(line); err != nil {
		p.warn("the trace stops here: %v", textfile.Error("write", p.trace.Name(), err))
		p.close()
	}
}
