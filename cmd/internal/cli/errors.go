package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"agentsolve/agent"
	"agentsolve/agent/llm"
	"agentsolve/play"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/vision"
)

// A kind is a class of failure: its name in JSON, and its exit code.
type kind struct {
	name string
	exit int
}

var (
	kindNoSolution    = kind{"no_solution", 1}
	kindTimeout       = kind{"timeout", 1}
	kindAgentFailed   = kind{"agent_failed", 1}
	kindProgramFailed = kind{"program_failed", 1}
	kindNotPlayed     = kind{"not_played", 1}
	kindInternal      = kind{"internal", 1}
	kindUsage         = kind{"usage", 2}
	kindBadInput      = kind{"bad_input", 3}
	kindNoBoard       = kind{"no_board", 3}
	kindWrongGame     = kind{"wrong_game", 3}
	kindUnsure        = kind{"unsure_reading", 3}
	kindService       = kind{"service", 4}
	kindInterrupted   = kind{"interrupted", 130} // what a shell gives for Ctrl-C
)

// A kindError gives a kind to an error that doesn't show its own.
type kindError struct {
	kind kind
	error
}

func (e kindError) Unwrap() error { return e.error }

// Usage marks err as wrong usage or configuration. It keeps nil as nil.
func Usage(err error) error { return withKind(kindUsage, err) }

func usagef(format string, args ...any) error { return Usage(fmt.Errorf(format, args...)) }

func withKind(k kind, err error) error {
	if err == nil {
		return nil
	}
	return kindError{k, err}
}

// An exitCode is a failure that the user has already been told of.
type exitCode int

func (e exitCode) Error() string { return fmt.Sprintf("exit code %d", int(e)) }

// Crash turns a recovered panic into an error.
func Crash(recovered any) error {
	return fmt.Errorf("internal error: %v; please report it, with the input", recovered)
}

// kindOf prefers what an error is to what its caller took it for.
func kindOf(err error) kind {
	switch {
	case errors.Is(err, context.Canceled):
		return kindInterrupted
	case errors.Is(err, vision.ErrUnavailable), errors.Is(err, vision.ErrNoTesseract), errors.Is(err, play.ErrUnavailable):
		return kindUsage
	case errors.Is(err, vision.ErrNoBoard):
		return kindNoBoard
	case is[*vision.WrongGameError](err):
		return kindWrongGame
	case is[*vision.Refusal](err):
		return kindUnsure
	case is[*llm.Error](err):
		return kindService
	case errors.Is(err, agent.ErrFailed):
		return kindAgentFailed
	case errors.Is(err, solvers.ErrNoSolution):
		return kindNoSolution
	}
	if marked, ok := errors.AsType[kindError](err); ok {
		return marked.kind
	}
	return kindInternal
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// failure is the JSON form of an error.
type failure struct {
	Kind    string `json:"kind"`
	Message string `json:"message"`
	// Reading and Doubtful describe a refused picture.
	Reading  string        `json:"reading,omitempty"`
	Doubtful []puzzle.Cell `json:"doubtful,omitempty"`
	// Partial holds the words that a failed Wend or Crossclimb got as far as.
	Partial []string `json:"partial,omitempty"`
}

// Report tells the user of a command's error, and returns the exit code.
func (a *App) Report(err error) int {
	if err == nil {
		return 0
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	return a.reportJob(&job{}, err)
}

// reportJob tells the user why a job failed, and returns the exit code.
func (a *App) reportJob(j *job, err error) int {
	k := kindOf(err)
	f := failure{Kind: k.name, Message: err.Error(), Partial: j.partial}
	if k == kindInterrupted {
		f.Message = "interrupted"
	}
	a.note("agentsolve: %s%s", j.prefix(), f.Message)
	if refusal, ok := errors.AsType[*vision.Refusal](err); ok && j.puzzle != nil {
		f.Reading, f.Doubtful = j.puzzle.Text(), refusal.Doubtful
		a.note("This is what was seen. Correct it, save it as a text file, and solve that file:\n\n%s", f.Reading)
	}
	if a.JSON {
		// If standard output is gone, the message above and the code are all there is.
		_ = a.writeJSON(struct {
			ID    json.RawMessage `json:"id,omitempty"`
			Error failure         `json:"error"`
			Agent *agentUsage     `json:"agent,omitempty"`
		}{j.id, f, j.usage})
	}
	return k.exit
}
