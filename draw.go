package agentsolve

import (
	"image"

	"agentsolve/internal/render"
	"agentsolve/puzzle"
)

// Draw shows what was read: on the input's picture, with any doubtful cells marked,
// or else as a clean board. It returns nil for a game that has no board.
func (in *Input) Draw() image.Image {
	b, ok := in.Puzzle.(puzzle.Board)
	switch {
	case !ok:
		return nil
	case in.Reading == nil:
		return render.Picture(b, nil)
	}
	return render.Seen(in.Picture, in.Reading.Bounds, b, in.Doubtful)
}

// Draw shows the answer on the input's picture, or else on a clean board.
// It returns nil for a game that has no board.
func (r *Result) Draw() image.Image {
	in := r.Input
	b, ok := in.Puzzle.(puzzle.Board)
	switch {
	case !ok:
		return nil
	case in.Reading == nil:
		return render.Picture(b, r.Answer)
	}
	return render.Overlay(in.Picture, in.Reading.Bounds, b, r.Answer)
}
