package agent

import (
	"time"

	"agentsolve/puzzle"
)

// traceFormatVersion changes when an Event's JSON does, other than by growing.
const traceFormatVersion = 1

// An EventKind says what an [Event] records.
type EventKind string

// The kinds of event, in the order in which a run meets them.
const (
	EventStart       EventKind = "start"       // FormatVersion, Game, Prompt and Protocol
	EventSystem      EventKind = "system"      // Text: the system message; again if the protocol changes
	EventPrompt      EventKind = "prompt"      // Text: the task
	EventReply       EventKind = "reply"       // Text, Thought, Reasoning and the step's tokens
	EventAction      EventKind = "action"      // Tool, and Text: its input
	EventObservation EventKind = "observation" // Tool, Text, and Outcome unless it was a look-up
	EventNotice      EventKind = "notice"      // Text: a line that the user should see
	EventEnd         EventKind = "end"         // Outcome, Text: the reason, and the run's tokens
	EventFallback    EventKind = "fallback"    // Tool: the engine, and Text: the reason
)

// An Event is one entry of a transcript, ready to be written as a JSON line.
// Its texts come from models and programs: escape them before showing them.
type Event struct {
	FormatVersion int       `json:"format_version,omitempty"`
	Kind          EventKind `json:"kind"`
	Step          int       `json:"step"`       // replies so far
	ElapsedMS     int64     `json:"elapsed_ms"` // since the run began
	// Dialogue names the conversation, where several share a trace, as in learning a game.
	Dialogue string `json:"dialogue,omitempty"`

	Game     puzzle.Game `json:"game,omitempty"`
	Prompt   string      `json:"prompt,omitempty"` // its name
	Protocol Protocol    `json:"protocol,omitempty"`

	// Tool is the name that the model called, or "final_answer". It is "" in the
	// observation of a reply that was empty, refused or cut off.
	Tool      string  `json:"tool,omitempty"`
	Text      string  `json:"text,omitempty"`
	Thought   string  `json:"thought,omitempty"`   // the reply's text before its action or answer
	Reasoning string  `json:"reasoning,omitempty"` // what the model thought apart from its reply
	Outcome   Outcome `json:"outcome,omitempty"`
	// Setting names what would mend a notice's or a fallback's cause, such as
	// "protocol", so that a front end can say where to change it.
	Setting string `json:"setting,omitempty"`

	InputTokens  int `json:"input_tokens,omitempty"`
	OutputTokens int `json:"output_tokens,omitempty"`
	// These mean what they do in a [Run].
	CachedTokens    int    `json:"cached_tokens,omitempty"`
	ReasoningTokens int    `json:"reasoning_tokens,omitempty"`
	UsageUnknown    bool   `json:"usage_unknown,omitempty"`
	ServedModel     string `json:"served_model,omitempty"`
}

// A recorder keeps a Run up to date and passes its events on.
type recorder struct {
	Run
	began    time.Time
	onEvent  func(Event)
	dialogue string
}

func (r *recorder) emit(event Event) {
	event.Step, event.ElapsedMS = r.Steps, time.Since(r.began).Milliseconds()
	event.Dialogue = r.dialogue
	r.Transcript = append(r.Transcript, event)
	if r.onEvent != nil {
		r.onEvent(event)
	}
}

func (r *recorder) notice(text string) { r.emit(Event{Kind: EventNotice, Text: text}) }

// step counts one reply.
func (r *recorder) step(reply Event) {
	r.Steps++
	r.addUsage(reply)
	r.emit(reply)
}

func (r *recorder) end(outcome Outcome, reason string) {
	r.Outcome, r.Reason, r.Elapsed = outcome, reason, time.Since(r.began)
	event := r.usage()
	event.Kind, event.Outcome, event.Text = EventEnd, outcome, reason
	r.emit(event)
}
