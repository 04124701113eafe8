package agent

import (
	"errors"
	"fmt"
	"time"

	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/tools"
)

// An Outcome names how the model did. A fallback never changes it.
//
// A run that uses up its steps gets the outcome of its last attempt, since that
// says more than the count does. An attempt is any move but a word look-up.
type Outcome string

// The outcomes.
const (
	// Passed: the answer obeys the rules. In the clue games, no rule can tell
	// whether it also answers the clues.
	Passed Outcome = "passed"
	// Unparsable: the answer or the program's last line was not of the form
	// asked for, or the reply was empty, a refusal or an unusable tool call.
	Unparsable Outcome = "unparsable"
	// BrokeRule: the answer was well formed and wrong.
	BrokeRule Outcome = "broke_rule"
	// ProgramFailed: the program did not compile, crashed, passed one of the
	// sandbox's limits or printed nothing.
	ProgramFailed Outcome = "program_failed"
	// OutOfBudget: the run's time ran out, the last reply was cut off at the
	// token limit, or the steps went on look-ups alone.
	OutOfBudget Outcome = "out_of_budget"
	// ServiceError: the model's service failed or the sandbox could not start,
	// which says nothing about the model.
	ServiceError Outcome = "service_error"
)

// A Source says what produced a passing answer.
type Source string

// The sources.
const (
	SourceCP    Source = "cp"    // a program that used cp
	SourceLP    Source = "lp"    // a program that used lp
	SourceCode  Source = "code"  // a program that used neither
	SourceReply Source = "reply" // the model's own text
)

// ErrFailed is wrapped by the error of a run that ends with no answer and no
// fallback. After a [ServiceError], that error wraps [Run.Err] too.
var ErrFailed = errors.New("the agent failed")

// A Run is the record of a model's try at one puzzle.
type Run struct {
	// Outcome is "" if the run was never judged: the options or the puzzle were
	// invalid, the board has no solution, or the caller's context ended.
	Outcome Outcome
	// Reason says in one line, safe for a terminal, why the run did not pass.
	Reason string
	// Err is the cause of a ServiceError, usually an *llm.Error.
	Err error

	// Steps counts the model's replies. A failed request is not a step.
	Steps                     int
	InputTokens, OutputTokens int
	Elapsed                   time.Duration // without the fallback's time
	Transcript                []Event

	// CachedTokens is the part of InputTokens that came from the service's cache,
	// and ReasoningTokens the part of OutputTokens that went on thinking.
	CachedTokens, ReasoningTokens int
	// UsageUnknown says that a reply came with no counts, so the totals are too low.
	UsageUnknown bool
	// ServedModel is the service's own name for the model of the latest reply,
	// which often includes a version.
	ServedModel string

	// Source and Code describe a passing answer. Code is the program, if any.
	Source Source
	Code   string
}

// failure returns nil for a run that passed, and otherwise its error.
func (r *Run) failure() error {
	switch {
	case r.Outcome == Passed:
		return nil
	case r.Err != nil:
		return fmt.Errorf("%w: %w", ErrFailed, r.Err)
	}
	return fmt.Errorf("%w: %s", ErrFailed, r.Reason)
}

// errCutOff is the fault of a reply that the token limit ended.
var errCutOff = errors.New("the reply was cut off at the token limit, so it must be shorter")

// outcomeOf names the result of one call, or returns "" for a look-up.
func outcomeOf(result tools.Result) Outcome {
	_, violated := errors.AsType[*puzzle.Violation](result.Fault)
	switch {
	case result.Solved:
		return Passed
	case result.Fault == nil:
		return ""
	case violated, errors.Is(result.Fault, solvers.ErrNoSolution):
		return BrokeRule
	case errors.Is(result.Fault, tools.ErrProgram):
		return ProgramFailed
	case errors.Is(result.Fault, errCutOff):
		return OutOfBudget
	}
	return Unparsable
}

func sourceOf(result tools.Result) Source {
	switch {
	case result.UsedCP:
		return SourceCP
	case result.UsedLP:
		return SourceLP
	case result.Code != "":
		return SourceCode
	}
	return SourceReply
}
