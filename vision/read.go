package vision

import (
	"context"
	"errors"
	"image"
	"image/draw"
	"math"
	"slices"
	"sync"

	"agentsolve/puzzle"
	"agentsolve/vision/internal/grid"
	"agentsolve/vision/internal/photo"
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
	if min(img.Bounds().Dx(), img.Bounds().Dy()) < grid.MinPictureSide {
		return nil, ErrNoBoard
	}
	reading, err := readViews(ctx, packed(img), o)
	if seen := readingOf(reading, err); seen != nil {
		seen.move(img.Bounds().Min)
	}
	return reading, err
}

// readViews reads a picture as it is, and if that fails, straightened.
func readViews(ctx context.Context, img *image.RGBA, o Options) (*Reading, error) {
	reading, failure := readView(ctx, img, o)
	if failure == nil || helpfulness(failure) == final {
		return reading, failure
	}
	for view := range photo.Straighten(img, helpfulness(failure) > 1+grid.PlainBoard) {
		reading, err := readView(ctx, view.Picture, o)
		if seen := readingOf(reading, err); seen != nil {
			seen.place(view.ToOriginal)
		}
		if err == nil || helpfulness(err) == final {
			return reading, err
		}
		if helpfulness(err) > helpfulness(failure) {
			failure = err
		}
	}
	return nil, failure
}

// readView tries each reader, and returns the first reading or the most helpful error.
func readView(ctx context.Context, img *image.RGBA, o Options) (*Reading, error) {
	failure, balanced := ErrNoBoard, sync.OnceValue(func() *image.RGBA { return photo.Balance(img) })
	for _, r := range readers(o) {
		view := img
		if r.games != nil { // A grid is lit by its own cells, which is more exact.
			view = balanced()
		}
		reading, err := r.read(ctx, view, o)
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

// A reader reads some games in a picture as [packed] returns it. It returns
// ErrNoBoard if it finds none.
type reader struct {
	games []puzzle.Game // nil for any that no other reader names
	read  func(context.Context, *image.RGBA, Options) (*Reading, error)
}

// readers returns the readers in the order to try them: that of the named game
// first, and otherwise that of grids, whose readings are checked by solving them.
func readers(o Options) []reader {
	all := []reader{
		{nil, readGrid},
		{[]puzzle.Game{puzzle.GamePinpoint, puzzle.GameCrossclimb}, readClues},
	}
	for _, d := range o.definitions() {
		if own, ok := d.New().(PictureReader); ok {
			all = append(all, ownReader(d.Game, own))
		}
	}
	if i := slices.IndexFunc(all, func(r reader) bool { return slices.Contains(r.games, o.Game) }); i >= 0 {
		return slices.Concat(all[i:i+1], all[:i], all[i+1:])
	}
	return all
}

// readingOf returns the reading that a reader accepted or refused, or nil.
func readingOf(accepted *Reading, err error) *Reading {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Reading
	}
	return accepted
}

// final is the helpfulness of an error that another look at the picture can't mend.
const final = math.MaxFloat64

// helpfulness ranks the readers' errors by how much of a real game they saw.
func helpfulness(err error) float64 {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return 1 + refusal.merit
	}
	if errors.Is(err, ErrNoBoard) {
		return 0
	}
	return final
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
