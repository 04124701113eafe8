//go:build cgo

package vision_test

import (
	"image"
	"image/color"
	"testing"

	"gocv.io/x/gocv"

	"agentsolve/internal/dev/mock"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// forEachEmptyCell visits the place of each cell of a Sudoku that has no given.
func forEachEmptyCell(sudoku *puzzle.Sudoku, bounds image.Rectangle, visit func(image.Rectangle)) {
	layout := vision.Reading{Puzzle: sudoku, Bounds: bounds}
	for row, digits := range sudoku.Grid {
		for col, digit := range digits {
			if digit == 0 {
				visit(layout.Cell(puzzle.Cell{Row: row, Col: col}))
			}
		}
	}
}

func TestIgnoresSudokuNotes(t *testing.T) {
	sudoku := generate(t, puzzle.GameSudoku, 6, 1).board.(*puzzle.Sudoku)
	img, bounds := mock.Screenshot(sudoku, mock.Options{Cell: 70})
	noted := withMat(t, img, func(src gocv.Mat, dst *gocv.Mat) {
		src.CopyTo(dst)
		forEachEmptyCell(sudoku, bounds, func(cell image.Rectangle) {
			for i, notes := range []string{"1 2 3", "4 5 6"} {
				at := cell.Min.Add(image.Pt(11, 27+27*i))
				gocv.PutText(dst, notes, at, gocv.FontHersheySimplex, 0.55, color.RGBA{90, 90, 90, 255}, 1)
			}
		})
	})
	expectRead(t, noted, sudoku, false)
}

func TestTellsEntriesFromBlackGivens(t *testing.T) {
	// OpenCV takes the channels in the other order, so the first is blue.
	for name, ink := range map[string]color.RGBA{"blue": {190, 100, 10, 255}, "grey": {140, 140, 140, 255}} {
		t.Run(name, func(t *testing.T) {
			sudoku := generate(t, puzzle.GameSudoku, 6, 1).board.(*puzzle.Sudoku)
			img, bounds := mock.Screenshot(sudoku, mock.Options{Cell: 70, Palette: 1})
			played := withMat(t, img, func(src gocv.Mat, dst *gocv.Mat) {
				src.CopyTo(dst)
				forEachEmptyCell(sudoku, bounds, func(cell image.Rectangle) {
					gocv.PutText(dst, "3", cell.Min.Add(image.Pt(25, 46)), gocv.FontHersheySimplex, 1, ink, 2)
				})
			})
			expectRead(t, played, sudoku, false)
		})
	}
}
