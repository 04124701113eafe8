package sandbox

import (
	"time"

	"agentsolve/solvers/cp"
	"agentsolve/tools/sandbox/internal/confine"
	data "agentsolve/tools/sandbox/internal/puzzle"
)

// childArgument, as the only argument, makes this executable a sandbox child.
const childArgument = "__sandbox-child"

// A request is the JSON that a child reads from its standard input. That then
// stays open: when it closes, the parent has gone.
type request struct {
	Source  []byte        // bytes, since JSON would mend invalid UTF-8
	Board   []data.Packed `json:",omitempty"` // the variables of package "puzzle"
	Timeout time.Duration
	NoLP    bool
	// Questions are about the last cp model, and must be answered by Deadline.
	Questions cp.Questions
	Deadline  time.Time
}

// An event is a line of JSON on a child's standard error. Any other line there is
// from the Go runtime, dying. The child's standard output is the program's.
type event struct {
	Layers []confine.Layer `json:",omitempty"`
	Stderr []byte          `json:",omitempty"`
	// Solving comes when a library starts to search, and Solved when it returns.
	Solving *solveCall `json:",omitempty"`
	Solved  bool       `json:",omitempty"`
	Report  *cp.Report `json:",omitempty"`
	// Ended is the last event, with a Failure unless the program succeeded.
	Ended   bool     `json:",omitempty"`
	Failure *Failure `json:",omitempty"`
}
