package sandbox

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"agentsolve/puzzle"
	"agentsolve/solvers/cp"
)

const (
	// defaultTimeout is far more than a program on lp needs, and soon enough to try another.
	defaultTimeout = 10 * time.Second
	// maxSource is several times the longest reply that a model writes.
	maxSource = 128 << 10
	// maxOutput, for each stream, holds any answer and pages of debugging besides.
	maxOutput = 1 << 20
)

// Options adjust one run.
type Options struct {
	// Board is what package "puzzle" describes. Without one it has only Answer.
	Board puzzle.Board
	// Timeout limits the child's whole life. Zero means 10 seconds.
	Timeout time.Duration
	// NoLP withholds the packages "lp" and "cp".
	NoLP bool
	// Questions are put to the last cp model that the program solved, once the
	// program has ended. They use what is left of the Timeout, and never cause a Failure.
	Questions cp.Questions
}

// A Result is what a program did. Its text is the program's, and not safe for a terminal.
type Result struct {
	Stdout, Stderr string
	// Failure is nil if main returned or the program exited with status 0.
	Failure *Failure
	// UsedLP reports whether the program solved an lp model, and UsedCP a cp model.
	UsedLP, UsedCP bool
	// Report is about the last cp model that the program solved, or nil. It speaks
	// of that model's own grid, so it says nothing of a printed answer that differs
	// from its Answer. Without a solution it names the lines that conflict.
	Report *cp.Report
}

// Run runs a Go program in a child process, which has ended when Run returns.
// What goes wrong in the program is the Result's Failure: there is an error only
// if ctx ends, the board is not valid or no child can start.
//
// Run is safe for concurrent use. At most one program runs for each core, and the
// wait for a turn does not count towards the Timeout.
func Run(ctx context.Context, source string, o Options) (Result, error) {
	if len(source) > maxSource {
		message := fmt.Sprintf("the program is longer than %d KB: compute the data instead of listing it", maxSource>>10)
		return Result{Failure: &Failure{KindCompile, message}}, ctx.Err()
	}
	job := request{Source: []byte(source), Timeout: cmp.Or(o.Timeout, defaultTimeout), NoLP: o.NoLP, Questions: o.Questions}
	if o.Board != nil {
		var err error
		if job.Board, err = packBoard(ctx, o.Board); err != nil {
			return Result{}, fmt.Errorf("passing the board to the sandbox: %w", err)
		}
	}
	ended, err := runChild(ctx, job)
	return ended.Result, err
}

// A Layer is one of the protections around a program.
type Layer struct {
	Name string
	On   bool
	// Detail says what the layer does or, if it is off, why.
	Detail string
}

// Layers runs a program and reports the protections that were in force. The
// first layer is "process", which is off if the sandbox doesn't work at all.
func Layers(ctx context.Context) []Layer {
	ended, err := runChild(ctx, request{Source: []byte("package main; func main() {}"), Timeout: defaultTimeout})
	if err == nil && ended.Failure != nil {
		err = ended.Failure
	}
	if err != nil {
		return []Layer{{"process", false, err.Error()}}
	}
	layers := []Layer{
		{"process", true, "a child with a time limit and no environment"},
		{"imports", true, "only listed packages"},
	}
	for _, layer := range ended.layers {
		layers = append(layers, Layer(layer))
	}
	return layers
}
