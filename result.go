package agentsolve

import (
	"encoding/json"
	"fmt"
	"time"

	"agentsolve/agent"
	"agentsolve/internal/setting"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// A Result is an answered puzzle. It marshals to the line that "solve --json" prints.
type Result struct {
	// Input is the puzzle that was solved.
	Input *Input

	// One of these three is set. Answer is a grid game's, in the form that the
	// board's Check takes. Climb is Crossclimb's. Guesses are Pinpoint's, best first.
	Answer  [][]int
	Climb   *puzzle.Climb
	Guesses []agent.Guess

	// SolvedBy is agent.SolvedByAgent, or the name of an engine.
	SolvedBy string
	// Uniqueness says whether there is another answer. It is "" where no rule can tell.
	Uniqueness solvers.Uniqueness
	// FallbackReason says how the model failed, if an engine took over.
	FallbackReason string
	// Caveat says what no rule could check, in the clue games.
	Caveat   string
	Warnings []Warning

	// Usage is set if a model was asked, and Program if it won with a program.
	Usage   *Usage
	Program string
	// Elapsed is the time that the model or the engine took to reach the answer.
	Elapsed time.Duration
}

// Words returns the words of a Wend answer, and nil for any other game.
func (r *Result) Words() []string {
	if r.Input == nil {
		return nil
	}
	if spelled, ok := r.Input.Puzzle.(interface{ Words([][]int) []string }); ok {
		return spelled.Words(r.Answer)
	}
	return nil
}

// MarshalJSON writes the puzzle, its answer, and how the answer was reached.
func (r Result) MarshalJSON() ([]byte, error) {
	type timing struct {
		Read  float64 `json:"read"`
		Solve float64 `json:"solve"`
	}
	line := struct {
		header
		Answer         any                `json:"answer"`
		Words          []string           `json:"words,omitempty"`
		SolvedBy       string             `json:"solved_by"`
		CheckedBy      string             `json:"checked_by,omitempty"`
		Unique         *bool              `json:"unique,omitempty"`
		Solutions      solvers.Uniqueness `json:"solutions,omitempty"`
		FallbackReason string             `json:"fallback_reason,omitempty"`
		Caveat         string             `json:"caveat,omitempty"`
		Warnings       []Warning          `json:"warnings,omitempty"`
		Agent          *Usage             `json:"agent,omitempty"`
		Timing         timing             `json:"timing_us"`
	}{
		header: r.Input.header(), Answer: r.Answer, Words: r.Words(), SolvedBy: r.SolvedBy, CheckedBy: r.Input.CheckedBy(),
		FallbackReason: r.FallbackReason, Caveat: r.Caveat, Warnings: r.Warnings, Agent: r.Usage,
		Timing: timing{Solve: microseconds(r.Elapsed)},
	}
	switch {
	case r.Climb != nil:
		line.Answer = r.Climb
	case len(r.Guesses) > 0:
		line.Answer = newPinpointAnswer(r.Guesses)
	}
	if r.Uniqueness != "" {
		line.Unique = new(r.Uniqueness == solvers.OneSolution)
	}
	if r.Uniqueness != solvers.OneSolution {
		line.Solutions = r.Uniqueness // why "unique" is false
	}
	if r.Input != nil {
		line.Timing.Read = microseconds(r.Input.ReadTime)
	}
	return json.Marshal(line)
}

func microseconds(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

// Usage is what a model spent on one puzzle.
type Usage struct {
	Model        string `json:"model"`
	Steps        int    `json:"steps"`
	InputTokens  int    `json:"input_tokens"`
	OutputTokens int    `json:"output_tokens"`
	// These are parts of InputTokens and of OutputTokens.
	CachedTokens    int `json:"cached_tokens,omitempty"`
	ReasoningTokens int `json:"reasoning_tokens,omitempty"`
	// Unknown says that a reply came with no counts, so the totals are too low.
	Unknown bool `json:"usage_unknown,omitempty"`
}

func usageOf(run agent.Run, o Options) *Usage {
	return &Usage{
		Model: o.ModelName, Steps: run.Steps, InputTokens: run.InputTokens, OutputTokens: run.OutputTokens,
		CachedTokens: run.CachedTokens, ReasoningTokens: run.ReasoningTokens, Unknown: run.UsageUnknown,
	}
}

// Plus returns the sum of two uses of one model. Either may be nil.
func (u *Usage) Plus(more *Usage) *Usage {
	switch {
	case u == nil:
		return more
	case more == nil:
		return u
	}
	return &Usage{
		Model: u.Model, Steps: u.Steps + more.Steps,
		InputTokens: u.InputTokens + more.InputTokens, OutputTokens: u.OutputTokens + more.OutputTokens,
		CachedTokens: u.CachedTokens + more.CachedTokens, ReasoningTokens: u.ReasoningTokens + more.ReasoningTokens,
		Unknown: u.Unknown || more.Unknown,
	}
}

// A Warning is something that the user should know about a puzzle or its answer.
type Warning struct {
	Kind    WarningKind `json:"kind"`
	Message string      `json:"message"`
	// Setting names what would help, as in [Error]. It may be "".
	Setting string `json:"setting,omitempty"`
}

// A WarningKind is a class of warning, by its name in JSON.
type WarningKind string

// The kinds of warning.
const (
	WarnSeveralSolutions  WarningKind = "several_solutions"
	WarnUniquenessUnknown WarningKind = "uniqueness_unknown" // time ran out in the search for a second answer
	WarnNoEdge            WarningKind = "no_edge"            // the picture may show only part of a larger board
	WarnRareWords         WarningKind = "rare_words"         // a Wend answer has words that the game may refuse
	WarnUnlistedWords     WarningKind = "unlisted_words"     // a model may have made up a Crossclimb word
	WarnNoEndWords        WarningKind = "no_end_words"       // Crossclimb's top and bottom words need a model
	WarnMissingClues      WarningKind = "missing_clues"      // the pictures of Crossclimb don't show every clue
)

func (r *Result) warn(kind WarningKind, help setting.Name, format string, args ...any) {
	r.Warnings = append(r.Warnings, Warning{Kind: kind, Message: fmt.Sprintf(format, args...), Setting: string(help)})
}
