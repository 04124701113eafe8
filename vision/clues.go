package vision

import (
	"context"
	"image"
	"slices"

	"agentsolve/internal/setting"
	"agentsolve/vision/internal/clues"
	"agentsolve/vision/internal/ocr"
)

// ClueLayout is where the parts of a Pinpoint or Crossclimb game lie, in the
// picture's coordinates, and how far the game has got.
type ClueLayout struct {
	// Rows are Pinpoint's five bands or Crossclimb's seven rows, top first.
	Rows []image.Rectangle
	// Words holds the letters typed in each Crossclimb row: "" for an empty
	// row, and '?' for each empty or illegible place of a row that has some.
	Words []string
	// Active is the index in Rows of the Crossclimb row whose clue is shown,
	// or of Pinpoint's latest clue. It is -1 when there is none.
	Active int
	// Handles holds, for each Crossclimb row, the grip by which it is dragged.
	// It is empty for a row that cannot be moved.
	Handles []image.Rectangle
	// Input is Pinpoint's guess box, and empty when it is not in the picture.
	Input image.Rectangle
	// Unlocked reports that Crossclimb's top and bottom rows take letters.
	Unlocked bool
	// Solved reports that the game is over: Pinpoint shows its category, or
	// Crossclimb's seven words form a ladder.
	Solved bool
	// Category is the answer that a finished Pinpoint shows.
	Category string
}

// ErrNoTesseract means that a picture shows Pinpoint or Crossclimb, but the
// tesseract program that reads their clues is not installed.
var ErrNoTesseract = ocr.ErrNoTesseract

// readClues reads a picture of Pinpoint or Crossclimb, and returns ErrNoBoard
// for any other. Tesseract is started only once the game is known to be the one
// wanted.
func readClues(ctx context.Context, img *image.RGBA, o Options) (*Reading, error) {
	boards := clues.Find(img)
	if len(boards) == 0 {
		return nil, ErrNoBoard
	}
	wanted := slices.IndexFunc(boards, func(b clues.Board) bool { return o.Game == "" || o.Game == b.Game() })
	if wanted < 0 {
		return nil, &WrongGameError{Seen: boards[0].Game()}
	}
	seen, err := boards[wanted].Read(ctx, o.WordRank)
	if err != nil {
		return nil, err
	}
	reading := &Reading{Puzzle: seen.Puzzle, Bounds: seen.Bounds, Clues: (*ClueLayout)(seen.Layout)}
	if seen.Flaw != "" {
		return nil, &Refusal{Reading: reading, cure: setting.Clues, merit: 1, Reason: seen.Flaw}
	}
	return reading, nil
}
