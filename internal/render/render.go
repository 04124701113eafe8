// Package render shows a board and its answer: as text for a terminal
// (Terminal), as a clean picture (Picture, SVG) and on the screenshot that it
// was read from (Overlay, Seen). A hint or a check is a figure, which can be shown
// in the same three ways (FigureText, FigurePicture, FigureOverlay).
//
// Each built-in game has a file that implements view. Any other game is shown by its
// puzzle.Drawing, or as its answer's numbers. Text is
// laid out on a sheet and pictures on a scene, from the shapes of package art.
//
// Nothing here checks the rules. An answer of any shape or range, and a board
// that does not validate, are drawn as far as they make sense, so that wrong
// answers and misreadings can be shown too. All functions are safe for
// concurrent use and leave their arguments unchanged.
package render

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io"

	"agentsolve/internal/palette"
	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// view is how one game looks.
type view interface {
	// text lays the board out for a terminal. The answer may be nil.
	text(grid art.Grid, answer [][]int, colour bool) *sheet
	// drawCells draws the empty board: its fills and lines.
	drawCells(s scene)
	// drawPlay draws the clues and the answer, which may be nil, over either
	// drawCells or a screenshot. It hides what a player has entered there.
	drawPlay(s scene, answer [][]int)
	// drawReading notes the clues on a screenshot without hiding the originals.
	drawReading(s scene)
}

// viewOf returns a built-in game's own view, or else the general one. It returns nil for a nil board.
func viewOf(b puzzle.Board) view {
	var seen map[puzzle.Cell]color.RGBA
	if c, ok := b.(coloured); ok {
		b, seen = c.Board, c.seen
	}
	switch b := b.(type) {
	case *puzzle.Queens:
		return queens{b, palette.Of(b, seen)}
	case *puzzle.Tango:
		return tango{b}
	case *puzzle.Sudoku:
		return sudoku{b}
	case *puzzle.Zip:
		return zip{b}
	case *puzzle.Patches:
		return patches{b, palette.Of(b, seen)}
	case *puzzle.Wend:
		return wend{b}
	case nil:
		return nil
	}
	return general{b}
}

const (
	// maxSide is well above any game's limit, and bounds the work that an invalid board can ask for.
	maxSide = 64
	// pictureCell is the side of a cell in a Picture, in pixels.
	pictureCell = 72
	// margin is the space round a clean board, in cells.
	margin = 0.25
)

// layOut returns the view and the grid of b, and whether there is anything to draw.
func layOut(b puzzle.Board) (view, art.Grid, bool) {
	v := viewOf(b)
	if v == nil {
		return nil, art.Grid{}, false
	}
	rows, cols := b.Size()
	if min(rows, cols) < 1 || max(rows, cols) > maxSide {
		return nil, art.Grid{}, false
	}
	return v, art.Grid{Rows: rows, Cols: cols}, true
}

// Terminal writes the board with its answer, in one Write of at most 80 columns,
// with its rows and columns numbered from 1.
// The answer may be nil, or for Wend hold only some of the words. With colour it
// uses the 256-colour palette, and suits light and dark terminals; without, it
// writes no escape sequence and loses no information.
func Terminal(w io.Writer, b puzzle.Board, answer [][]int, colour bool) error {
	v, grid, ok := layOut(b)
	if !ok {
		return nil
	}
	if _, err := w.Write(v.text(grid, answer, colour).bytes(colour)); err != nil {
		return fmt.Errorf("printing the board: %w", err)
	}
	return nil
}

// Picture returns a clean board with its answer, which may be nil.
func Picture(b puzzle.Board, answer [][]int) *image.RGBA {
	v, grid, ok := layOut(b)
	const border = int(margin * pictureCell)
	area := extent(v, grid)
	pixels := func(p canvas.Point) image.Point {
		return image.Pt(int(p.X*pictureCell)+border, int(p.Y*pictureCell)+border)
	}
	lattice := image.Rect(0, 0, grid.Cols*pictureCell, grid.Rows*pictureCell).Add(pixels(area.Min.Mul(-1)))
	img := image.NewRGBA(image.Rectangle{Max: pixels(area.Size()).Add(image.Pt(border, border))})
	draw.Draw(img, img.Rect, image.NewUniform(lightTheme().paper), image.Point{}, draw.Src)
	if ok {
		drawClean(v, art.Board{Canvas: canvas.NewRaster(img, lattice, grid.Cols, grid.Rows), Grid: grid}, answer, nil)
	}
	return img
}

// SVG returns what Picture shows as an <svg> element that is safe to put in an
// HTML page, with the marked cells bracketed in red. It scales to its container.
func SVG(b puzzle.Board, answer [][]int, marked []puzzle.Cell) string {
	v, grid, ok := layOut(b)
	area := extent(v, grid)
	svg := canvas.NewSVG(area.Inset(-frameWidth))
	if ok {
		svg.Draw(canvas.Box(area, 0), canvas.Paint{Fill: lightTheme().paper})
		drawClean(v, art.Board{Canvas: svg, Grid: grid}, answer, marked)
	}
	return svg.String()
}

func drawClean(v view, board art.Board, answer [][]int, marked []puzzle.Cell) {
	s := scene{Board: board, theme: lightTheme()}
	v.drawCells(s)
	s.frame(s.ink)
	v.drawPlay(s, answer)
	s.mark(marked)
}

// Overlay returns a copy of a screenshot with the answer drawn over whatever the
// player has entered. Bounds is the board's cell lattice in the screenshot.
func Overlay(shot image.Image, bounds image.Rectangle, b puzzle.Board, answer [][]int) *image.RGBA {
	img := clone(shot)
	if v, grid, ok := layOut(b); ok && answer != nil && bounds.Overlaps(img.Rect) {
		v.drawPlay(sceneOn(img, bounds, grid), answer)
	}
	return img
}

// Seen returns a copy of a screenshot with the lattice and the clues that were
// read from it noted beside the originals, and the doubtful cells bracketed in
// red. If the board is nil or has no cells, only its bounds are drawn.
func Seen(shot image.Image, bounds image.Rectangle, b puzzle.Board, doubtful []puzzle.Cell) *image.RGBA {
	img := clone(shot)
	if !bounds.Overlaps(img.Rect) {
		return img
	}
	v, grid, ok := layOut(b)
	if !ok {
		const usualSide = 8 // gives the frame its usual weight
		s := sceneOn(img, bounds, art.Grid{Rows: usualSide, Cols: usualSide})
		s.frame(s.accent)
		return img
	}
	s := sceneOn(img, bounds, grid)
	// Only the corners of the cells, so that signs on their edges stay clear.
	s.Stamp(art.Brackets(), 1, canvas.Paint{Stroke: s.accent, Width: lineWidth}, s.Contains)
	s.frame(s.accent)
	s.mark(doubtful)
	v.drawReading(s)
	return img
}

func clone(src image.Image) *image.RGBA {
	img := image.NewRGBA(src.Bounds())
	draw.Draw(img, img.Rect, src, img.Rect.Min, draw.Src)
	return img
}
