package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"agentsolve/agent"
	"agentsolve/internal/plain"
	"agentsolve/internal/textfile"
	"agentsolve/puzzle"
)

// A result is an answered puzzle, in the form of its JSON line.
type result struct {
	ID             json.RawMessage `json:"id,omitempty"`
	Game           puzzle.Game     `json:"game"`
	Puzzle         puzzle.Puzzle   `json:"puzzle"`
	Answer         any             `json:"answer"`
	Words          []string        `json:"words,omitempty"`
	SolvedBy       string          `json:"solved_by"`
	Unique         *bool           `json:"unique,omitempty"` // nil where no rule can tell
	FallbackReason string          `json:"fallback_reason,omitempty"`
	Caveat         string          `json:"caveat,omitempty"` // what was not checked
	Agent          *agentUsage     `json:"agent,omitempty"`
	Play           *played         `json:"play,omitempty"`
	Timing         timing          `json:"timing_us"`

	// show writes the answer for a person.
	show func(io.Writer) error
	// program is the model's winning program, if it wrote one.
	program string
}

type agentUsage struct {
	Model        string `json:"model"`
	Steps        int    `json:"steps"`
	InputTokens  int    `json:"input_tokens"`
	OutputTokens int    `json:"output_tokens"`
}

type timing struct {
	Read  microseconds `json:"read"`
	Solve microseconds `json:"solve"`
}

// microseconds is a duration that JSON gives in microseconds, with a fraction.
type microseconds time.Duration

func (m microseconds) MarshalJSON() ([]byte, error) {
	return json.Marshal(float64(m) / float64(time.Microsecond))
}

func newResult(j *job, answer any, solvedBy string, took time.Duration) *result {
	return &result{
		ID: j.id, Game: j.puzzle.Game(), Puzzle: j.puzzle, Answer: answer, SolvedBy: solvedBy,
		Agent: j.usage, Timing: timing{microseconds(j.readTime), microseconds(took)},
	}
}

// print writes a result to standard output, in one piece.
func (a *App) print(j *job, r *result) error {
	if a.JSON {
		return a.writeJSON(r)
	}
	var text bytes.Buffer
	fmt.Fprintln(&text, plain.Line(j.prefix()+r.headline()))
	if err := r.show(&text); err != nil {
		return err
	}
	if r.Caveat != "" {
		fmt.Fprintln(&text, r.Caveat)
	}
	return a.write(text.Bytes())
}

// headline says what was solved and by whom: "Queens 8x8, solved by ...".
func (r *result) headline() string {
	title, verb := r.Game.Title(), "answered"
	if r.Answer == nil {
		return title + ", not answered yet"
	}
	if b, ok := r.Puzzle.(puzzle.Board); ok {
		rows, cols := b.Size()
		title, verb = fmt.Sprintf("%s %dx%d", title, rows, cols), "solved"
	}
	by := "the " + r.SolvedBy + " solver"
	switch r.SolvedBy {
	case agent.SolvedByAgent:
		by = r.Agent.Model
	case solvedByProgram:
		by = "the program"
	}
	if r.FallbackReason != "" {
		return fmt.Sprintf("%s, %s by %s after %s failed", title, verb, by, r.Agent.Model)
	}
	return fmt.Sprintf("%s, %s by %s in %v", title, verb, by, roughly(time.Duration(r.Timing.Solve)))
}

// roughly rounds a duration to two or three figures.
func roughly(d time.Duration) time.Duration {
	unit := time.Nanosecond
	for d >= 100*unit {
		unit *= 10
	}
	return d.Round(unit)
}

func (a *App) writeJSON(value any) error {
	line, err := json.Marshal(value)
	if err != nil {
		return fmt.Errorf("encoding the result: %w", err)
	}
	return a.write(append(line, '\n'))
}

func (a *App) write(data []byte) error {
	if _, err := a.Stdout.Write(data); err != nil {
		return stdoutError{textfile.Error("write to", "standard output", err)}
	}
	return nil
}

// A stdoutError ends a command, since no later result could be given either.
type stdoutError struct{ error }
