package vision

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"strings"

	"agentsolve/internal/perspective"
	"agentsolve/internal/setting"
	"agentsolve/puzzle"
)

// Options adjust how a picture is read.
type Options struct {
	// Game is the game expected. When empty, it is told from the picture.
	Game puzzle.Game
	// Games are games to know besides those of the catalogue. One is read if its
	// puzzles are a [PictureReader] or a [RegionGame].
	Games []puzzle.Definition
	// Lengths are Wend's word lengths. They replace those in the picture.
	Lengths []int
	// ExtraWords are words that Wend accepts beyond its word list.
	ExtraWords []string
	// Solve checks readings of the grid games. When it is nil, the
	// likeliest well-formed reading is returned unchecked.
	Solve Solver
	// WordRank tells how common an English word is, as the Rank of package words
	// does. It mends slips in clues that are in small type, and may be nil.
	WordRank func(word string) (rank int, listed bool)
}

// A Solver returns an answer to a board and reports whether it is the only
// one. A nil answer with a nil error means that the board has no solution. It
// must return the context's error when the context ends.
type Solver func(ctx context.Context, board puzzle.Board) (answer [][]int, unique bool, err error)

// The marks that a player leaves in [Reading.Entries].
const (
	EntryCross = 1 // Queens: an x
	EntryQueen = 2 // Queens: a crown, whether the player's or placed from the start
	EntrySun   = 1 // Tango
	EntryMoon  = 2 // Tango
)

// A Reading is a puzzle and its place in a picture.
type Reading struct {
	Puzzle puzzle.Puzzle
	// Bounds encloses the cells, in the picture's coordinates. It overhangs
	// the picture a little when a crop has shaved the outer cells.
	Bounds image.Rectangle
	// Corners is set only for a board that is tilted or seen in perspective, as
	// in a photograph. It holds the outer corners of the cells, clockwise from
	// the board's top left.
	Corners [4]image.Point
	// Entries holds the player's mark in each cell of a grid game, 0 for none:
	//
	//	Queens   EntryCross or EntryQueen
	//	Tango    EntrySun or EntryMoon
	//	Sudoku   the digit
	//	Zip      the cell's step on the drawn path, from 1
	//	Patches  a number shared by the cells of one drawn patch
	//	Wend     a number shared by the cells of one traced word
	Entries [][]int
	// Colours holds the colour of each Queens cell's region and of each Patches clue,
	// with the picture's dimness or tint undone. It is nil if colour does not tell them apart.
	Colours map[puzzle.Cell]color.RGBA
	// Edgeless says that nothing in the picture shows where the board ends: it has
	// no frame and no margin, so it may be part of a larger one. It is never set for
	// a game of which no part would pass for a puzzle.
	Edgeless bool
	// Clues is set for Pinpoint and Crossclimb only.
	Clues *ClueLayout
}

// Cell returns a cell's place in the picture, or on a tilted board the least
// rectangle that holds it. It is empty for a game that has no grid.
func (r *Reading) Cell(c puzzle.Cell) image.Rectangle {
	board, ok := r.Puzzle.(puzzle.Board)
	if !ok {
		return image.Rectangle{}
	}
	rows, cols := board.Size()
	if rows == 0 || cols == 0 {
		return image.Rectangle{}
	}
	if r.Corners != [4]image.Point{} {
		toPicture := perspective.Between(perspective.Rect(image.Rect(0, 0, cols, rows)), perspective.Corners(r.Corners))
		return toPicture.Quad(perspective.Rect(image.Rect(c.Col, c.Row, c.Col+1, c.Row+1))).Bounds()
	}
	corner := func(row, col int) image.Point {
		return r.Bounds.Min.Add(image.Pt(col*r.Bounds.Dx()/cols, row*r.Bounds.Dy()/rows))
	}
	return image.Rectangle{Min: corner(c.Row, c.Col), Max: corner(c.Row+1, c.Col+1)}
}

var (
	// ErrNoBoard reports a picture in which no game was found.
	ErrNoBoard = errors.New("no puzzle found in the picture: take a screenshot that shows the whole board")
	// ErrUnavailable reported a build that could read no pictures.
	//
	// Deprecated: Every build reads pictures, so it is never returned.
	ErrUnavailable = errors.New("this build reads no pictures")
)

// A Refusal reports a board that was found but could not be read for certain.
type Refusal struct {
	// Reading is the likeliest reading. Its puzzle may be invalid.
	Reading *Reading
	// Doubtful lists the cells to check first, in reading order.
	Doubtful []puzzle.Cell
	// Reason says what is wrong, without the cells.
	Reason string

	cure setting.Name
	// merit says how well the reading explains the picture, from 0 to 1.
	merit float64
}

// Setting names the setting that would make the picture needless or readable, such
// as "lengths", so that a front end can offer it in its own words. It is mostly "".
func (r *Refusal) Setting() string { return string(r.cure) }

// Error gives the reason and names the doubtful cells.
func (r *Refusal) Error() string {
	if len(r.Doubtful) == 0 {
		return r.Reason
	}
	names := make([]string, len(r.Doubtful))
	for i, cell := range r.Doubtful {
		names[i] = cell.String()
	}
	return fmt.Sprintf("%s (doubtful cells: %s)", r.Reason, strings.Join(names, " "))
}

// A WrongGameError reports a picture of another game than [Options.Game].
type WrongGameError struct {
	Seen puzzle.Game
}

// Error names the game that was seen.
func (e *WrongGameError) Error() string {
	return "this looks like " + e.Seen.Title()
}

// Setting says that naming another game, or none, would mend the error.
func (e *WrongGameError) Setting() string { return string(setting.Game) }
