// Package clues reads pictures of Pinpoint and Crossclimb, which have rows of
// text where the other games have a grid. A game is found by its coloured bars,
// which is nearly free, and only then is Tesseract started to read it:
//
//	for _, board := range clues.Find(shot) {
//		reading, err := board.Read(ctx, words.Rank)
//	}
package clues

import (
	"context"
	"image"

	"agentsolve/puzzle"
	"agentsolve/vision/internal/ocr"
)

// A Board is a game that has been found in a picture but not yet read.
type Board interface {
	Game() puzzle.Game
	// Read reads the clues. The lexicon mends slips in small type, and may be nil.
	Read(ctx context.Context, lexicon ocr.Lexicon) (*Reading, error)
}

// A Reading is a game and its place in a picture.
type Reading struct {
	Puzzle puzzle.Puzzle
	Bounds image.Rectangle
	Layout *Layout
	// Flaw, if set, is why the reading must be refused.
	Flaw string
}

// illegible follows the name of a clue in a Flaw.
const illegible = "can't be read for certain: take a larger screenshot, with nothing over the game"

// Layout has the fields of vision.ClueLayout, which documents them.
type Layout struct {
	Rows             []image.Rectangle
	Words            []string
	Active           int
	Handles          []image.Rectangle
	Input            image.Rectangle
	Unlocked, Solved bool
	Category         string
}

// Find returns the games that a picture shows.
func Find(shot *image.RGBA) []Board {
	var boards []Board
	for _, find := range []func(*image.RGBA) (Board, bool){findPinpoint, findCrossclimb} {
		if board, found := find(shot); found {
			boards = append(boards, board)
		}
	}
	return boards
}
