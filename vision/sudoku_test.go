package vision_test

import (
	"fmt"
	"image"
	"image/color"
	"strconv"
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

// filledFromAnother returns entries for every empty cell that are a puzzle with another answer.
func filledFromAnother(f fixture) [][]int {
	sudoku := f.board.(*puzzle.Sudoku)
	entries := make([][]int, len(f.answer))
	for row, digits := range f.answer {
		entries[row] = make([]int, len(digits))
		for col, digit := range digits {
			if sudoku.Grid[row][col] == 0 {
				entries[row][col] = digit%len(digits) + 1
			}
		}
	}
	return entries
}

func TestNoTintMakesGivensOfEntries(t *testing.T) {
	f := generate(t, puzzle.GameSudoku, 6, 1)
	for _, dark := range []bool{false, true} {
		img, _ := mock.Screenshot(f.board, mock.Options{Dark: dark, Entries: filledFromAnother(f)})
		for blue := 0.5; blue < 0.8; blue += 0.04 {
			// Something white beside the screen hides the tint from all but the ink.
			for _, white := range []image.Rectangle{{}, image.Rect(0, 0, img.Rect.Dx(), 4)} {
				t.Run(fmt.Sprintf("dark %t, blue %.2f, white %d", dark, blue, white.Dy()), func(t *testing.T) {
					warm := tinted(rgb{1, 0.6 + 0.4*blue, blue})(shot{img: cropped(img, img.Rect)}, nil).img
					paint(warm, white, color.White)
					expectRead(t, recompressed(t, warm, 90), f.board, false)
				})
			}
		}
	}
}

func TestRefusesADarkSudokuWhoseTwoInksAreTwoPuzzles(t *testing.T) {
	f := generate(t, puzzle.GameSudoku, 6, 1)
	img, bounds := mock.Screenshot(f.board, mock.Options{Cell: 70, Dark: true, Palette: 1})
	layout := vision.Reading{Puzzle: f.board, Bounds: bounds}
	for row, digits := range filledFromAnother(f) {
		for col, digit := range digits {
			if digit != 0 {
				middle := layout.Cell(puzzle.Cell{Row: row, Col: col}).Min.Add(image.Pt(35, 35))
				pixelCanvas(img).Text(strconv.Itoa(digit), pointOf(middle), 23, canvas.RGB(0x50a0ff))
			}
		}
	}
	_, err := readPicture(t, img)
	expectRefusal(t, err, "more than one way")
}
