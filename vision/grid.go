package vision

import (
	"context"
	"errors"
	"image"

	"agentsolve/vision/internal/grid"
)

// readGrid reads a game that is played on a grid of lines, and returns
// ErrNoBoard for a picture without one.
func readGrid(ctx context.Context, p picture, o Options) (*Reading, error) {
	options := grid.Options{Game: o.Game, Lengths: o.Lengths, ExtraWords: o.ExtraWords, Solve: grid.Solver(o.Solve)}
	seen, err := grid.Read(ctx, p.RGBA, options)
	if refusal, ok := errors.AsType[*grid.Refusal](err); ok {
		return nil, &Refusal{Reading: gridReading(refusal.Reading, p.origin), Doubtful: refusal.Doubtful, Reason: refusal.Reason}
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
	return gridReading(seen, p.origin), nil
}

// gridReading moves a reading to the coordinates of the caller's picture.
func gridReading(seen *grid.Reading, origin image.Point) *Reading {
	r := &Reading{Puzzle: seen.Puzzle, Bounds: seen.Bounds.Add(origin), Entries: seen.Entries, Colours: seen.Colours}
	if seen.Corners != r.Corners {
		for i, corner := range seen.Corners {
			r.Corners[i] = corner.Add(origin)
		}
	}
	return r
}
