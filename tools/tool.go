package tools

import "context"

// A Tool is something that a model may call with one text argument.
type Tool struct {
	Name        string
	Description string // for the model
	Argument    string // the argument's name
	Takes       string // what the argument holds, for the model
	// Call uses the tool, and is safe for concurrent use. Bad input is a Result
	// that says so. An error means that ctx ended or the tool can't work here.
	Call func(ctx context.Context, input string) (Result, error)
}

// A Result is what came of one call. A call that attempts the puzzle either
// has Solved it or has a Fault. A look-up has neither.
type Result struct {
	Observation string // for the model
	Solved      bool
	// Fault wraps [ErrProgram], a *parse.Error or a *puzzle.Violation.
	Fault error
	// Answer is the array that was checked, whether or not it passed.
	Answer [][]int
	// Code is the program that was run, if any, and the others say which libraries it used.
	Code           string
	UsedLP, UsedCP bool
}
