package vision_test

import (
	"image"
	"testing"

	"agentsolve/internal/dev/mock"
	"agentsolve/internal/render/canvas"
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
	forEachEmptyCell(sudoku, bounds, func(cell image.Rectangle) {
		for i, notes := range []string{"1  2  3", "4  5  6"} {
			pixelCanvas(img).Text(notes, pointOf(cell.Min.Add(image.Pt(35, 21+27*i))), 12, canvas.RGB(0x5a5a5a))
		}
	})
	expectRead(t, img, sudoku, false)
}

func TestTellsEntriesFromBlackGivens(t *testing.T) {
	for name, ink := range map[string]canvas.Colour{"blue": canvas.RGB(0x0a64be), "grey": canvas.RGB(0x8c8c8c)} {
		t.Run(name, func(t *testing.T) {
			sudoku := generate(t, puzzle.GameSudoku, 6, 1).board.(*puzzle.Sudoku)
			img, bounds := mock.Screenshot(sudoku, mock.Options{Cell: 70, Palette: 1})
			forEachEmptyCell(sudoku, bounds, func(cell image.Rectangle) {
				pixelCanvas(img).Text("3", pointOf(cell.Min.Add(image.Pt(35, 35))), 23, ink)
			})
			expectRead(t, img, sudoku, false)
		})
	}
}
