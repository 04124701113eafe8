//go:build cgo

package vision

import (
	"context"
	"fmt"
	"image"

	"agentsolve/puzzle"
	"agentsolve/vision/internal/ocr"
)

// A clueBoard is a clue game that has been found in a picture but not yet read.
type clueBoard interface {
	game() puzzle.Game
	read(ctx context.Context, lexicon ocr.Lexicon) (*Reading, error)
}

// readClues reads a picture of Pinpoint or Crossclimb, and returns ErrNoBoard
// for any other. Tesseract is started only once the game is known to be the one
// wanted.
func readClues(ctx context.Context, img image.Image, o Options) (*Reading, error) {
	shot, ok := img.(*image.RGBA)
	if !ok {
		shot = packed(img)
		shot.Rect = img.Bounds()
	}
	var other clueBoard
	for _, find := range []func(*image.RGBA) (clueBoard, bool){findPinpoint, findCrossclimb} {
		board, found := find(shot)
		if !found {
			continue
		}
		if o.Game == "" || o.Game == board.game() {
			return board.read(ctx, o.WordRank)
		}
		other = board
	}
	if other != nil {
		return nil, &WrongGameError{Seen: other.game()}
	}
	return nil, ErrNoBoard
}

// illegibleClue refuses a reading because of the clue that is named.
func illegibleClue(reading *Reading, name string) error {
	return &Refusal{Reading: reading, Reason: fmt.Sprintf(
		"%s can't be read for certain: take a larger screenshot, or type the clues with --clue", name)}
}
