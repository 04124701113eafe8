package vision

import (
	"context"
	"errors"
	"image"

	"agentsolve/vision/internal/grid"
)

// readGrid reads a game that is played on a grid of lines, and returns
// ErrNoBoard for a picture without one.
func readGrid(ctx context.Context, img *image.RGBA, o Options) (*Reading, error) {
	options := grid.Options{Game: o.Game, Lengths: o.Lengths, ExtraWords: o.ExtraWords, Solve: grid.Solver(o.Solve), FromRegions: o.fromRegions()}
	seen, err := grid.Read(ctx, img, options)
	if refusal, ok := errors.AsType[*grid.Refusal](err); ok {
		return nil, &Refusal{Reading: gridReading(refusal.Reading), Doubtful: refusal.Doubtful, Reason: refusal.Reason, cure: refusal.Cure, merit: refusal.Merit}
	}
	if wrong, ok := errors.AsType[*grid.WrongGameError](err); ok {
		return nil, &WrongGameError{Seen: wrong.Seen}
	}
	if err != nil {
		return nil, err
	}
	if seen == nil {
		return nil, ErrNoBoard
	}
	return gridReading(seen), nil
}

func gridReading(seen *grid.Reading) *Reading {
	return &Reading{Puzzle: seen.Puzzle, Bounds: seen.Bounds, Corners: seen.Corners, Entries: seen.Entries, Colours: seen.Colours, Edgeless: seen.Edgeless}
}
