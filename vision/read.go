//go:build cgo

package vision

import (
	"context"
	"errors"
	"image"
	"image/draw"
	"slices"
)

// minPictureSide is the least width and height that could hold a board.
const minPictureSide = 32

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
	if min(img.Bounds().Dx(), img.Bounds().Dy()) < minPictureSide {
		return nil, ErrNoBoard
	}
	read := []func() (*Reading, error){
		func() (*Reading, error) { return readGrid(ctx, img, o) },
		func() (*Reading, error) { return readClues(ctx, img, o) },
	}
	// A grid is vouched for by its solution, so it goes first unless the caller
	// expects clues.
	if o.Game != "" && !o.Game.IsGrid() {
		slices.Reverse(read)
	}
	first, firstErr := read[0]()
	if firstErr == nil {
		return first, nil
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	second, secondErr := read[1]()
	if secondErr == nil || insight(secondErr) > insight(firstErr) {
		return second, secondErr
	}
	return nil, firstErr
}

// insight ranks errors by how much of a real game they saw.
func insight(err error) int {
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
