package sumbreak

import (
	"context"
	"image"

	"agentsolve/internal/sumbreak/picture"
	"agentsolve/vision"
)

// ReadPicture implements vision.PictureReader. A board that can no longer be won is
// read like any other, since a player may ask whether it can.
func (*Board) ReadPicture(ctx context.Context, img *image.RGBA, _ vision.Options) (*vision.Reading, error) {
	seen := picture.Find(ctx, img)
	if seen == nil {
		return nil, vision.ErrNoBoard
	}
	b := &Board{make([][]Tile, len(seen.Tiles))}
	for r, row := range seen.Tiles {
		for _, text := range row {
			t, err := parseTile(text)
			if err != nil {
				t = unread
			}
			b.Grid[r] = append(b.Grid[r], t)
		}
	}
	reading := &vision.Reading{Puzzle: b, Bounds: seen.Bounds}
	if seen.Doubt != "" {
		return nil, &vision.Refusal{Reading: reading, Doubtful: seen.Doubtful, Reason: seen.Doubt}
	}
	if err := b.Validate(); err != nil {
		return nil, &vision.Refusal{Reading: reading, Reason: err.Error()}
	}
	// With every cell filled no move has been made, so the board must be winnable.
	if rows, cols := b.Size(); len(b.tiles()) == rows*cols {
		if moves, err := b.winningMoves(ctx); err != nil {
			return nil, err
		} else if moves == nil {
			return nil, &vision.Refusal{Reading: reading, Reason: "the new board that was read can't be won, so a tile is misread or part of the board is missing"}
		}
	}
	return reading, nil
}
