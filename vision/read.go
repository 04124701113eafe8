//go:build cgo

package vision

import (
	"context"
	"errors"
	"image"
	"image/draw"

	"agentsolve/vision/internal/lattice"
)

const (
	// minPictureSide is the least width and height that could hold a board.
	minPictureSide = 32

	// rivalSide is how large a lattice must be, relative to a board that was
	// refused, to be tried in its place. A smaller one is a part of that board
	// or an example beside it, and its answer is not the one wanted.
	rivalSide = 0.96

	// maxLattices bounds the work done on a picture full of grids.
	maxLattices = 24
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
	if min(img.Bounds().Dx(), img.Bounds().Dy()) < minPictureSide {
		return nil, ErrNoBoard
	}
	// The clue games go first: ruling them out is quick, and their rows can
	// pass for a grid that takes long to reject.
	reading, err := readClues(ctx, img, o.Game)
	if errors.Is(err, ErrNoBoard) {
		return readGrid(ctx, img, o)
	}
	if o.Game.IsGrid() { // it may be on the screen as well
		if grid, gridErr := readGrid(ctx, img, o); gridErr == nil {
			return grid, nil
		}
	}
	return reading, err
}

// readGrid searches a reduced copy of the picture, and then finer ones.
func readGrid(ctx context.Context, img image.Image, o Options) (*Reading, error) {
	s := search{img: packed(img), origin: img.Bounds().Min, options: o, failure: ErrNoBoard}
	p, err := newPyramid(s.img)
	if err != nil {
		return nil, err
	}
	defer p.close()
	for _, level := range p.levels {
		lattices := level.lattices()
		for _, l := range lattices[:min(len(lattices), maxLattices)] {
			if reading, err := s.try(ctx, l); reading != nil || err != nil {
				return reading, err
			}
		}
	}
	return nil, s.failure
}

// A search tries lattices until one is a board that can be trusted.
type search struct {
	img     *image.RGBA
	origin  image.Point // of the caller's picture
	options Options

	failure error            // of the first board seen
	failed  *lattice.Lattice // that board
}

// try returns a reading or an error that ends the search, or neither.
func (s *search) try(ctx context.Context, l lattice.Lattice) (*Reading, error) {
	if !s.worthTrying(l) || ctx.Err() != nil {
		return nil, ctx.Err()
	}
	b := newBoard(s.img, l)
	game, seen := identify(b, s.options)
	if seen == nil {
		return nil, nil
	}
	if s.options.Game != "" && game != s.options.Game {
		s.fail(l, &WrongGameError{Seen: game})
		return nil, nil
	}
	reading, err := judge{seen, b, s.options.Solve}.accept(ctx)
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		refusal.Reading.Bounds = refusal.Reading.Bounds.Add(s.origin)
		s.fail(l, refusal)
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	reading.Bounds = reading.Bounds.Add(s.origin)
	return reading, nil
}

func (s *search) fail(l lattice.Lattice, err error) {
	if s.failed == nil {
		s.failure, s.failed = err, &l
	}
}

// worthTrying reports whether a lattice may stand in for a board that failed:
// as a better fit of the same cells, as a board that it was a part of, or as
// another board that is as large.
func (s *search) worthTrying(l lattice.Lattice) bool {
	switch failed := s.failed; {
	case failed == nil:
		return true
	case l.Side() < rivalSide*failed.Side():
		return false
	case !l.Bounds().Overlaps(failed.Bounds()):
		return true
	case l.X.Cells == failed.X.Cells && l.Y.Cells == failed.Y.Cells:
		return !failed.Cut
	default:
		return l.X.Cells == l.Y.Cells && l.X.Cells >= max(failed.X.Cells, failed.Y.Cells)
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
