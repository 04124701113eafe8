package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"agentsolve"
	"agentsolve/play"
	"agentsolve/puzzle"
	"agentsolve/solvers/hint"
	"agentsolve/vision"
)

// kindNotPlayed is an answer that could not be entered on screen.
const kindNotPlayed agentsolve.Kind = "not_played"

// exitCodeOf returns the exit code of a kind of failure.
func exitCodeOf(kind agentsolve.Kind) int {
	switch kind {
	case agentsolve.KindUsage:
		return 2
	case agentsolve.KindBadInput, agentsolve.KindNoBoard, agentsolve.KindWrongGame, agentsolve.KindUnsureReading:
		return 3
	case agentsolve.KindService:
		return 4
	case agentsolve.KindInterrupted:
		return 130 // what a shell gives for Ctrl-C
	}
	return 1
}

// Usage marks err as wrong usage or configuration. It keeps nil as nil.
func Usage(err error) error { return agentsolve.KindUsage.Wrap(err) }

func usagef(format string, args ...any) error { return Usage(fmt.Errorf(format, args...)) }

// badInput marks err as a fault of the input. It keeps nil as nil.
func badInput(err error) error { return agentsolve.KindBadInput.Wrap(err) }

// An exitCode is a failure that the user has already been told of.
type exitCode int

func (e exitCode) Error() string { return fmt.Sprintf("exit code %d", int(e)) }

// Crash turns a recovered panic into an error.
func Crash(recovered any) error {
	return fmt.Errorf("internal error: %v; please report it, with the input", recovered)
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// failureOf describes an error, with the flag that would mend it.
func failureOf(err error) *agentsolve.Error {
	failure := agentsolve.AsError(err)
	if failure.Kind == agentsolve.KindInterrupted {
		return failure
	}
	if errors.Is(err, play.ErrUnavailable) {
		failure.Kind = agentsolve.KindUsage
	}
	failure.Message = withCure(err)
	return failure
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

// forPeople returns a failure's message with its cells counted from 1. Beside JSON they
// stay as JSON has them, and so do the pairs of cells that a user wrote as [row,col].
func (a *App) forPeople(j *job, failure *agentsolve.Error) string {
	var cause error
	if violation, ok := errors.AsType[*puzzle.Violation](failure); ok {
		cause = violation
	} else if refusal, ok := errors.AsType[*vision.Refusal](failure); ok {
		cause = refusal
	}
	switch {
	case a.JSON || strings.Contains(failure.Message, "count from 0"):
	case cause != nil:
		b, _ := j.Puzzle.(puzzle.Board)
		return strings.Replace(failure.Message, cause.Error(), hint.Reword(cause.Error(), b, j.Colours()), 1)
	case failure.Kind == agentsolve.KindBadInput:
		return cellsFromOne(failure.Message, " at ")
	case failure.Kind == kindNotPlayed:
		return cellsFromOne(failure.Message, "")
	}
	return failure.Message
}

// cellsFromOne writes each cell that follows the prefix as a player names it.
func cellsFromOne(text, prefix string) string {
	cell := regexp.MustCompile(regexp.QuoteMeta(prefix) + `\[\d+,\d+\]`)
	return cell.ReplaceAllStringFunc(text, func(found string) string { return hint.Reword(found, nil, nil) })
}

// reportJob tells the user why a job failed, and returns the exit code.
func (a *App) reportJob(j *job, err error) int {
	failure := failureOf(err)
	failure.ID, failure.Usage = j.ID, j.usage
	a.note("agentsolve: %s%s", j.prefix(), a.forPeople(j, failure))
	if j.seenPrinted {
		a.note("The likeliest reading was printed. Correct it in a text file, and solve that file.")
	} else if failure.Seen != nil {
		a.note("This is what was seen. Correct it, save it as a text file, and solve that file:\n\n%s", failure.Seen.Puzzle.Text())
	}
	if a.JSON {
		// If standard output is gone, the message above and the code are all there is.
		_ = a.writeJSON(failure)
	}
	return exitCodeOf(failure.Kind)
}
