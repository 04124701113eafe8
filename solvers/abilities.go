package solvers

import (
	"context"

	"agentsolve/puzzle"
	"agentsolve/solvers/lp"
)

// A Searcher is a board that brings its own [Native] solver.
type Searcher interface {
	// Search passes different answers to found, until that returns false or there
	// are no more. It returns nil in both cases, and ctx's error if ctx ends first.
	// The caller checks every answer.
	Search(ctx context.Context, found func(answer [][]int) (more bool)) error
}

// A LinearModeler is a board that brings its own model for the [ILP] engine.
type LinearModeler interface {
	// Model states the rules in m. Two answers differ in at least one of the
	// deciding variables. Once m is solved, read returns the answer; it may
	// instead add constraints to m and return nil, to have m solved again.
	Model(m *lp.Model) (deciding []lp.Var, read func() [][]int)
}

// A Generator makes boards of its game. Its methods are called on a blank puzzle.
type Generator interface {
	// Sizes returns the usual size, and all that can be made, in rising order.
	Sizes() (usual int, all []int)
	// Generate returns a solvable board of one of the sizes. The same arguments
	// give the same board on every platform.
	Generate(ctx context.Context, size int, seed uint64) (puzzle.Board, error)
}
