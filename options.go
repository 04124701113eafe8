package agentsolve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"agentsolve/agent"
	"agentsolve/internal/plain"
	"agentsolve/prompts"
	"agentsolve/puzzle"
	"agentsolve/puzzle/words"
	"agentsolve/solvers"
	"agentsolve/vision"
)

// Options adjust how a puzzle is read and solved. The zero value tells the game
// from the input and solves it with no model.
type Options struct {
	// Game is the game expected. When empty, it is told from the input.
	Game puzzle.Game
	// Games are known to this call besides the catalogue's and the bundled ones, and hide any of the same name.
	Games []puzzle.Definition
	// Untrusted says that the input comes from a stranger. A picture is then decoded
	// by Go's own decoders alone, which is slower and refuses HEIC.
	Untrusted bool

	// Lengths are Wend's word lengths. They replace those in the input.
	Lengths []int
	// ExtraWords are words, in upper case, that Wend accepts beyond its word list.
	ExtraWords []string

	// Engine solves a grid game, alone or when the model fails. "" means solvers.Native.
	Engine solvers.Engine
	// Timeout bounds the engine's or the model's work on one puzzle.
	// 0 means Agent.Timeout, or else agent.DefaultTimeout.
	Timeout time.Duration

	// Agent lets a model solve the puzzle, if its Model is set. Its Fallback is not
	// used, and a nil Prompt means prompts.Recommended.
	Agent agent.Options
	// ModelName is what a result calls the model.
	ModelName string
	// NoFallback makes a model's failure final, with no help from Engine.
	NoFallback bool

	// WrongGuesses are the guesses at Pinpoint that have missed.
	WrongGuesses []string
	// Words are Crossclimb's five words in the clues' order, if the caller knows them.
	// They are put in order with no model.
	Words []string
	// EndsClue replaces Crossclimb's clue for its top and bottom words.
	EndsClue string
}

// Validate reports the options that can't work with any input.
func (o Options) Validate() error {
	if o.Game != "" {
		if _, err := puzzle.Lookup(string(o.Game), o.definitions()...); err != nil {
			return KindUsage.Wrap(err)
		}
	}
	if engine := o.engine(); engine != solvers.Native && engine != solvers.ILP {
		return KindUsage.Wrap(fmt.Errorf("unknown engine %q; %s", engine,
			plain.Suggest(string(engine), []string{string(solvers.Native), string(solvers.ILP)})))
	}
	return nil
}

func (o Options) engine() solvers.Engine { return cmp.Or(o.Engine, solvers.Native) }

func (o Options) timeout() time.Duration {
	return cmp.Or(o.Timeout, o.Agent.Timeout, agent.DefaultTimeout)
}

func (o Options) agentOptions() agent.Options {
	options := o.Agent
	options.Timeout, options.Fallback = o.timeout(), o.engine()
	if o.NoFallback {
		options.Fallback = ""
	}
	if options.Prompt == nil {
		options.Prompt, _ = prompts.Builtin(prompts.Recommended) // It is embedded, and tested.
	}
	return options
}

// Vision returns the options with which [Read] reads a picture, for a caller that
// uses package vision or play itself.
func (o Options) Vision() vision.Options {
	return vision.Options{
		Game: o.Game, Games: o.pictured(), Lengths: o.Lengths, ExtraWords: o.ExtraWords, Solve: countSolutions, WordRank: words.Rank,
	}
}

// countSolutions is the vision.Solver by which readings are judged.
func countSolutions(ctx context.Context, b puzzle.Board) (answer [][]int, unique bool, err error) {
	solution, err := solvers.Solve(ctx, b, solvers.Native)
	switch {
	case errors.Is(err, solvers.ErrNoSolution):
		return nil, false, nil
	case err == nil && solution.Uniqueness == solvers.NotKnown && ctx.Err() != nil:
		return nil, false, ctx.Err() // a count that was cut short must not pass for "several"
	}
	return solution.Answer, solution.Unique, err
}
