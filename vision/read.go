package vision

import (
	"context"
	"errors"
	"image"
	"image/draw"
	"slices"

	"agentsolve/puzzle"
	"agentsolve/vision/internal/cv"
	"agentsolve/vision/internal/grid"
)

// Read finds a puzzle in a picture and reads it. Where there are several
// boards, it reads the most prominent.
//
// A grid game is returned only if [Options.Solve] finds exactly one solution;
// for Wend, any number will do. Otherwise the error is a [*Refusal]. It is a
// [*WrongGameError] for a game other than [Options.Game], and [ErrNoBoard] for
// a picture with no game in it.
//
// Read does not change the picture, and is safe for concurrent use.
func Read(ctx context.Context, img image.Image, o Options) (*Reading, error) {
	if !cv.Available {
		return nil, ErrUnavailable
	}
	if min(img.Bounds().Dx(), img.Bounds().Dy()) < grid.MinPictureSide {
		return nil, ErrNoBoard
	}
	p := picture{packed(img), img.Bounds().Min}
	// A grid is checked by its solution, so it goes first unless the caller expects clues.
	readers := []reader{readGrid, readClues}
	if o.Game == puzzle.GamePinpoint || o.Game == puzzle.GameCrossclimb {
		slices.Reverse(readers)
	}
	failure := ErrNoBoard
	for _, read := range readers {
		reading, err := read(ctx, p, o)
		if err == nil {
			return reading, nil
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if helpfulness(err) > helpfulness(failure) {
			failure = err
		}
	}
	return nil, failure
}

// A reader reads some kinds of game, and returns ErrNoBoard if it finds none.
type reader func(context.Context, picture, Options) (*Reading, error)

// A picture is the caller's picture as [packed] returns it.
type picture struct {
	*image.RGBA
	origin image.Point // the caller's
}

// helpfulness ranks the readers' errors by how much of a real game they saw.
func helpfulness(err error) int {
	refusal, refused := errors.AsType[*Refusal](err)
	switch {
	case errors.Is(err, ErrNoBoard):
		return 0
	case refused && refusal.Reading != nil && refusal.Reading.Entries != nil && refusal.Reading.Puzzle.Validate() != nil:
		return 1
	default:
		return 2
	}
}

// packed returns the picture as opaque pixels at the origin, with no padding
// between rows. It copies only if it must.
func packed(img image.Image) *image.RGBA {
	size := img.Bounds().Size()
	if rgba, ok := img.(*image.RGBA); ok && rgba.Rect.Min == (image.Point{}) && rgba.Stride == 4*size.X && rgba.Opaque() {
		return rgba
	}
	rgba := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(rgba, rgba.Rect, img, img.Bounds().Min, draw.Src)
	return flatten(rgba)
}
