package vision

import (
	"context"
	"errors"
	"image"
	"slices"

	"agentsolve/puzzle"
	"agentsolve/vision/internal/grid"
)

// A PictureReader is a game's own way to find its board in a picture. It is an
// optional ability, called on the blank puzzle of a game in the catalogue or in
// [Options.Games].
type PictureReader interface {
	// ReadPicture returns ErrNoBoard, quickly, for a picture of anything else, and
	// a *Refusal for a board that it can't read for certain. The picture is opaque,
	// has its origin at (0, 0) and must not be changed. It may be a corrected copy
	// of the caller's: Read moves the reading's Bounds back to the original.
	ReadPicture(ctx context.Context, img *image.RGBA, o Options) (*Reading, error)
}

// A RegionGame may have a board that is nothing but a square grid divided into
// as many regions as it has rows, like that of Queens. It is an optional ability,
// called on a blank puzzle. The game is read only when [Options.Game] names it,
// since its picture can't be told from one of Queens.
type RegionGame interface {
	// IsRegionGrid reports whether the game's board is of that kind.
	IsRegionGrid() bool
	// FromRegions makes the board whose cells are in these regions, which are
	// numbered from 1 in reading order.
	FromRegions(regions [][]int) (puzzle.Board, error)
}

// definitions lists the games that may be read, the caller's own first.
func (o Options) definitions() []puzzle.Definition {
	return slices.Concat(o.Games, puzzle.Catalogue())
}

// fromRegions returns the maker of the named game's boards, or nil if they are
// not grids of regions.
func (o Options) fromRegions() func([][]int) (puzzle.Board, error) {
	for _, d := range o.definitions() {
		if d.Game != o.Game {
			continue
		}
		if game, ok := d.New().(RegionGame); ok && game.IsRegionGrid() {
			return game.FromRegions
		}
		break
	}
	return nil
}

// ownMerit ranks a PictureReader's refusal above every chance likeness to a grid game.
const ownMerit = grid.PlainBoard + 0.05

// ownReader adapts a game's PictureReader.
func ownReader(game puzzle.Game, own PictureReader) reader {
	return reader{[]puzzle.Game{game}, func(ctx context.Context, img *image.RGBA, o Options) (*Reading, error) {
		reading, err := own.ReadPicture(ctx, img, o)
		refusal, refused := errors.AsType[*Refusal](err)
		switch wanted := o.Game == "" || o.Game == game; {
		case !wanted && err == nil:
			return nil, &WrongGameError{Seen: game}
		case !wanted && refused:
			return nil, ErrNoBoard // too unsure to contradict the caller
		case refused:
			refusal.merit = ownMerit
		}
		return reading, err
	}}
}
