package cli

import (
	"context"
	"iter"
	"slices"
	"strings"

	"agentsolve"
	"agentsolve/internal/plain"
	"agentsolve/play"
	"agentsolve/puzzle"
)

// A job is one puzzle on its way through a command.
type job struct {
	// Input has no puzzle if err is set.
	agentsolve.Input
	err error
	// source is the file, when there are several.
	source string
	// file is the path that it was read from, if any, and place counts the puzzles before it there.
	file  string
	place int
	// sighting is set when the picture is of a screen that is to be played on.
	sighting *play.Sighting

	// result and solveErr are the engine's work, if it was done ahead on another core.
	result   *agentsolve.Result
	solveErr error
	// seenPrinted says that the likeliest reading of a refused picture is on standard output.
	seenPrinted bool
	// solved says that an answer was found.
	solved bool
	// usage adds up the model's runs. It is reported even if the job fails.
	usage *agentsolve.Usage
}

// newJob holds what came of reading an input.
func newJob(in *agentsolve.Input, err error) *job {
	if err != nil {
		return &job{Input: agentsolve.Input{ID: agentsolve.AsError(err).ID}, err: err}
	}
	return &job{Input: *in}
}

// prefix names the job in a message, when there may be several.
func (j *job) prefix() string {
	var name string
	if j.source != "" {
		name = j.source + ": "
	}
	if j.ID != nil {
		name += plain.Line(strings.Trim(string(j.ID), `"`)) + ": "
	}
	return name
}

// A task is the costly part of making a job, which any goroutine may do.
type task func(context.Context) *job

func finished(j *job) task { return func(context.Context) *job { return j } }

func only(p puzzle.Puzzle) iter.Seq[task] {
	return slices.Values([]task{finished(newJob(&agentsolve.Input{Puzzle: p}, nil))})
}
