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
	return in.drawOnPicture(func(shot image.Image, bounds image.Rectangle) *image.RGBA {
		return render.Seen(shot, bounds, b, in.Doubtful)
	})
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
	return in.drawOnPicture(func(shot image.Image, bounds image.Rectangle) *image.RGBA {
		return render.Overlay(shot, bounds, render.Coloured(b, in.Colours()), r.Answer)
	})
}

// drawOnPicture lets draw work on an upright board, even if the picture's is tilted.
func (in *Input) drawOnPicture(draw func(shot image.Image, bounds image.Rectangle) *image.RGBA) image.Image {
	return render.InPerspective(in.Picture, in.Reading.Bounds, in.Reading.Corners, draw)
}
