package agentsolve

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/games"
	"agentsolve/internal/setting"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/vision"
)

// A Kind is a class of failure, by its name in JSON.
type Kind string

// The kinds of failure.
const (
	KindUsage         Kind = "usage"          // the options, or this build, can't do what is asked
	KindBadInput      Kind = "bad_input"      // the data is no puzzle, or no valid one
	KindNoBoard       Kind = "no_board"       // the picture shows no game
	KindWrongGame     Kind = "wrong_game"     // the picture shows another game than Options.Game
	KindUnsureReading Kind = "unsure_reading" // the picture's board can't be read for certain
	KindNoSolution    Kind = "no_solution"
	KindTimeout       Kind = "timeout"
	KindAgentFailed   Kind = "agent_failed"   // the model gave no valid answer, and nothing took over
	KindProgramFailed Kind = "program_failed" // a program crashed, or its answer is not valid
	KindService       Kind = "service"        // the model's service failed
	KindInterrupted   Kind = "interrupted"    // the context was cancelled
	KindInternal      Kind = "internal"       // a fault of ours
)

// An Error says why there is no result, and holds what was found on the way.
// It marshals to the line that the command line prints for a failure.
type Error struct {
	Kind Kind
	// Message names the cause and, where it can, the cure. It may quote a user or a model.
	Message string
	// Setting names what would mend the failure, such as "model", "timeout" or
	// "lengths", so that a front end can add a cure in its own words. It may be "".
	Setting string
	// ID is the "id" of the JSON input that failed, if it had one.
	ID json.RawMessage
	// Seen is the likeliest reading of a refused picture. Its puzzle may be invalid.
	Seen *Input
	// Partial holds the words that a failed Wend or Crossclimb got as far as, and
	// PartialPaths their cells in Wend.
	Partial      []string
	PartialPaths [][]int
	// Outcome says how a program failed: agent.ProgramFailed, agent.Unparsable or
	// agent.BrokeRule. With the last, Violation is the rule.
	Outcome   agent.Outcome
	Violation *puzzle.Violation
	// Usage is set if a model was asked.
	Usage *Usage
	// Err is the cause.
	Err error
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// MarshalJSON writes {"error": {"kind": ..., "message": ...}} and what else is known.
func (e Error) MarshalJSON() ([]byte, error) {
	type details struct {
		Kind      Kind              `json:"kind"`
		Message   string            `json:"message"`
		Setting   string            `json:"setting,omitempty"`
		Reading   string            `json:"reading,omitempty"`
		Doubtful  []puzzle.Cell     `json:"doubtful,omitempty"`
		Partial   []string          `json:"partial,omitempty"`
		Outcome   agent.Outcome     `json:"outcome,omitempty"`
		Violation *puzzle.Violation `json:"violation,omitempty"`
	}
	d := details{Kind: e.Kind, Message: e.Message, Setting: e.Setting, Partial: e.Partial, Outcome: e.Outcome, Violation: e.Violation}
	if e.Seen != nil {
		d.Reading, d.Doubtful = e.Seen.Puzzle.Text(), e.Seen.Doubtful
	}
	return json.Marshal(struct {
		ID    json.RawMessage `json:"id,omitempty"`
		Error details         `json:"error"`
		Agent *Usage          `json:"agent,omitempty"`
	}{e.ID, d, e.Usage})
}

// AsError describes any error, from this package or from those below it, as a new
// Error that the caller may change. It returns nil for nil.
func AsError(err error) *Error {
	if err == nil {
		return nil
	}
	return describe(err, "")
}

// Wrap returns err as an [*Error] of this kind, unless its cause shows a kind of
// its own, as a cancelled context does. It returns nil for nil.
func (k Kind) Wrap(err error) error {
	if err == nil {
		return nil
	}
	return describe(err, k)
}

// describe makes an Error of err, which the caller takes to be of the assumed kind.
func describe(err error, assumed Kind) *Error {
	e := new(Error)
	if inner, ok := errors.AsType[*Error](err); ok {
		*e = *inner
	}
	e.Kind = cmp.Or(evidentKind(err), assumed, e.Kind, likelyKind(err))
	e.Message, e.Setting, e.Err = err.Error(), string(setting.Of(err)), err
	if e.Kind == KindInterrupted {
		e.Message = "interrupted"
	}
	return e
}

// evidentKind returns the kind of a cause that can mean only one thing, or "".
func evidentKind(err error) Kind {
	switch {
	case errors.Is(err, context.Canceled):
		return KindInterrupted
	case errors.Is(err, vision.ErrNoTesseract):
		return KindUsage
	case errors.Is(err, vision.ErrNoBoard):
		return KindNoBoard
	case is[*vision.WrongGameError](err):
		return KindWrongGame
	case is[*vision.Refusal](err):
		return KindUnsureReading
	case is[*llm.Error](err):
		return KindService
	case errors.Is(err, agent.ErrFailed):
		return KindAgentFailed
	case errors.Is(err, solvers.ErrNoSolution):
		return KindNoSolution
	case errors.Is(err, games.ErrMalformedBoard):
		return KindBadInput
	case errors.Is(err, games.ErrProgram):
		return KindProgramFailed
	}
	return ""
}

// likelyKind returns the kind of a cause of which nobody has said more.
func likelyKind(err error) Kind {
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return KindTimeout
	case errors.Is(err, errors.ErrUnsupported):
		return KindUsage
	}
	return KindInternal
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// badInput blames the input for err, unless time ran out or the game lacks an ability.
func badInput(err error) error {
	if err == nil || likelyKind(err) != KindInternal {
		return err
	}
	return KindBadInput.Wrap(err)
}

// finish is deferred by each exported function. It turns a panic into an error,
// and an error into an *Error with the ID of the input, which may be nil.
func finish(in *Input, err *error) {
	if recovered := recover(); recovered != nil {
		*err = fmt.Errorf("internal error: %v; please report it, with the input", recovered)
	}
	if *err == nil {
		return
	}
	failure := AsError(*err)
	if in != nil {
		failure.ID = in.ID
	}
	*err = failure
}
