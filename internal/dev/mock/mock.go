// Package mock draws screenshots with the layout and the traps of the real
// games, from our own artwork. They are fixtures for tests and the bundled
// examples; the program itself does not link this package.
//
// Each game is one file that implements game, and one line in gameOf. page.go
// draws what surrounds the board. The same arguments give the same picture.
package mock

import (
	"cmp"
	"fmt"
	"image"

	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// Layout is how much of the page a screenshot shows.
type Layout int

// The layouts.
const (
	Crop      Layout = iota // the board with a thin margin, and Wend's length tiles
	Frameless               // the cell lattice exactly, with no frame
	Desktop                 // a card on a wide page, with a header, buttons and text
	Phone                   // the same on a narrow page
)

// The marks of Options.Entries, with the values that package vision reports.
const (
	EntryCross = 1
	EntryQueen = 2
	EntrySun   = 1
	EntryMoon  = 2
)

// Options chooses a screenshot's look. The zero value is a light crop of an unplayed board.
type Options struct {
	Cell   int // the side of a cell in pixels; 0 means 56
	Dark   bool
	Font   Font
	Layout Layout
	// Palette picks one of the looks that differ by day, edition and device: the
	// colours of Queens regions, Zip's path, Patches badges and Wend's words. An
	// odd one also has black Sudoku givens, not grey, and tinted Patches clue cells.
	Palette int
	// Themed gives Tango other icons in the same two colours, and Sumbreak circles.
	Themed bool
	// Offset is extra page to the left of and above everything, in pixels.
	Offset image.Point
	// Decoys adds small example boards of the same game to a Desktop or Phone page.
	Decoys bool
	// Entries are the player's marks, 0 for none; see HalfPlayed. Queens: EntryCross
	// or EntryQueen. Tango: EntrySun or EntryMoon. Sudoku: the digit. Zip: the step
	// along the path. Patches: a number shared by the cells of one patch. Wend:
	// numbers that count up along a word, and skip one before the next word.
	Entries [][]int
	// Hover is the cell that is darkened, or in Sudoku selected.
	Hover *puzzle.Cell
	// Pointer is the cell that the mouse pointer partly covers.
	Pointer *puzzle.Cell
}

const usualCell = 56

// game is how one game looks on its page.
type game interface {
	// draw draws the board, with the player's entries.
	draw(s scene)
	// halfPlayed sets the entries of a player who is halfway to the answer.
	halfPlayed(grid art.Grid, answer, entries [][]int)
	// example returns a small board and its entries, such as a page explains the rules with.
	example() (puzzle.Board, [][]int)
}

// A footer is a game with something of its own right below the board.
type footer interface{ drawFooter(p *page) }

// gameOf is the table of games.
func gameOf(b puzzle.Board) game {
	switch b := b.(type) {
	case *puzzle.Queens:
		return queens{b}
	case *puzzle.Tango:
		return tango{b}
	case *puzzle.Sudoku:
		return sudoku{b}
	case *puzzle.Zip:
		return zip{b}
	case *puzzle.Patches:
		return patches{b}
	case *puzzle.Wend:
		return wend{b}
	}
	if drawer, ok := b.(puzzle.Drawer); ok && b.Game() == "sumbreak" { // Its package imports vision, whose tests import this one.
		return sumbreak{drawer}
	}
	panic(fmt.Sprintf("mock: no look for %T", b))
}

func gridOf(b puzzle.Board) art.Grid {
	rows, cols := b.Size()
	return art.Grid{Rows: rows, Cols: cols}
}

// Screenshot draws a valid board on a page. It returns an opaque picture whose
// origin is (0, 0), and the board's cell lattice in it. It is safe for concurrent use.
func Screenshot(b puzzle.Board, o Options) (img *image.RGBA, bounds image.Rectangle) {
	o.Cell = cmp.Or(o.Cell, usualCell)
	p := newPage(b, o)
	p.drawBackground(b.Game().Title())
	s := drawBoard(p.img, p.bounds, b, o)
	p.drawBelow(gameOf(b))
	if o.Pointer != nil {
		s.pointer(*o.Pointer)
	}
	return p.cropped(), p.bounds
}

// HalfPlayed returns the Options.Entries of a player who has rightly entered
// about half of a board's answer.
func HalfPlayed(b puzzle.Board, answer [][]int) [][]int {
	grid := gridOf(b)
	entries := make([][]int, grid.Rows)
	for row := range entries {
		entries[row] = make([]int, grid.Cols)
	}
	gameOf(b).halfPlayed(grid, answer, entries)
	return entries
}

func drawBoard(img *image.RGBA, bounds image.Rectangle, b puzzle.Board, o Options) scene {
	grid := gridOf(b)
	raster := canvas.NewRaster(img, bounds, grid.Cols, grid.Rows)
	raster.Font = o.Font.face()
	s := scene{
		Board: art.Board{Canvas: raster, Grid: grid},
		look:  look{o},
		pixel: float64(grid.Cols) / float64(bounds.Dx()),
	}
	gameOf(b).draw(s)
	return s
}
