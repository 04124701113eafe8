package agentsolve

import (
	"context"
	"errors"
	"fmt"

	"agentsolve/internal/setting"
	"agentsolve/puzzle"
)

// Solve reads the one puzzle in data, which is a picture, JSON or a text form, and
// solves it.
func Solve(ctx context.Context, data []byte, o Options) (*Result, error) {
	in, err := Read(ctx, data, o)
	if err != nil {
		return nil, err
	}
	return in.Solve(ctx, o)
}

// Solve answers the puzzle, by the model if o has one and otherwise by o's engine.
// Pinpoint needs a model, and so does Crossclimb unless o has its words.
func (in *Input) Solve(ctx context.Context, o Options) (result *Result, err error) {
	defer finish(in, &err)
	if err := errors.Join(o.Validate(), in.validate()); err != nil {
		return nil, err
	}
	switch p := in.Puzzle.(type) {
	case puzzle.Board:
		return in.solveBoard(ctx, p, o)
	case *puzzle.Pinpoint:
		return in.solvePinpoint(ctx, p, o)
	case *puzzle.Crossclimb:
		return in.solveCrossclimb(ctx, p, o)
	}
	return nil, fmt.Errorf("solving %s, which has no board: %w", in.Puzzle.Game().Title(), errors.ErrUnsupported)
}

// errNeedsModel is the error for a clue game when no model is set.
func errNeedsModel(game puzzle.Game) error {
	return KindUsage.Wrap(setting.Mends(setting.Model, fmt.Errorf("%s needs a language model to understand its clues", game.Title())))
}
