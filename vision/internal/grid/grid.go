// Package grid finds a board of square cells in a picture, and reads the game on it.
//
// Package lattice proposes grids of cells, knowing nothing of the games. Each
// game has a reader, which says whether a grid looks like that game and records
// what it sees, with its doubts, as an observation. A Sudoku's reader may note
// that a cell holds a 5, or less probably a 6. The judge then solves each
// plausible way to settle those doubts, and accepts one only if no other makes a
// puzzle with a different answer.
package grid

import (
	"context"
	"image"
	"image/color"

	"agentsolve/internal/setting"
	"agentsolve/puzzle"
)

// MinPictureSide is the least width and height that could hold a board.
const MinPictureSide = 32

// PlainBoard is the [Refusal.Merit] above which a refused board is surely one of its game.
const PlainBoard = 0.55

// Options adjust how a picture is read. Package vision documents them.
type Options struct {
	Game       puzzle.Game
	Lengths    []int
	ExtraWords []string
	Solve      Solver
	// FromRegions, if set, makes the board of Game from regions drawn as in Queens.
	FromRegions func(regions [][]int) (puzzle.Board, error)
}

// A Solver returns a board's answer, or nil if it has none, and whether it is the only one.
type Solver func(ctx context.Context, board puzzle.Board) (answer [][]int, unique bool, err error)

// The marks that a player leaves in [Reading.Entries].
const (
	EntryCross = 1
	EntryQueen = 2
	EntrySun   = 1
	EntryMoon  = 2
)

// A Reading is a board and its place in a picture. Package vision documents the fields.
type Reading struct {
	Puzzle   puzzle.Board
	Bounds   image.Rectangle
	Corners  [4]image.Point
	Entries  [][]int
	Colours  map[puzzle.Cell]color.RGBA
	Edgeless bool
}

// A Refusal reports a board that was found but could not be read for certain.
type Refusal struct {
	Reading  *Reading // the likeliest
	Doubtful []puzzle.Cell
	Reason   string
	Cure     setting.Name
	// Merit ranks refusals by how much of a real game they saw, from 0 to 1.
	Merit float64
}

func (r *Refusal) Error() string { return r.Reason }

// A WrongGameError reports a board of another game than [Options.Game].
type WrongGameError struct{ Seen puzzle.Game }

func (e *WrongGameError) Error() string { return "this looks like " + e.Seen.Title() }
