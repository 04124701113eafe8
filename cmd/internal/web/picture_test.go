package web

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"testing"

	"agentsolve/internal/dev/mock"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/vision"
)

func asPNG(t testing.TB, img image.Image) string {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// screenshot draws a board as a phone shows it, with a blot on some cells.
func screenshot(t testing.TB, b puzzle.Board, o mock.Options, blotted ...puzzle.Cell) string {
	t.Helper()
	o.Layout = mock.Phone
	img, bounds := mock.Screenshot(b, o)
	for _, c := range blotted {
		box := (&vision.Reading{Puzzle: b, Bounds: bounds}).Cell(c)
		draw.Draw(img, box.Inset(box.Dx()/3), image.Black, image.Point{}, draw.Src)
	}
	return asPNG(t, img)
}

// withoutOneGiven returns a Sudoku that has several solutions, so that its picture is
// refused, and the cell whose digit would mend it.
func withoutOneGiven(t testing.TB) (*puzzle.Sudoku, puzzle.Cell, int) {
	t.Helper()
	board, _ := generated(t, puzzle.GameSudoku, 6, 1)
	sudoku := board.(*puzzle.Sudoku)
	for row, digits := range sudoku.Grid {
		for col, digit := range digits {
			digits[col] = 0
			if solution, err := solvers.Solve(t.Context(), sudoku, solvers.Native); err == nil && !solution.Unique {
				return sudoku, puzzle.Cell{Row: row, Col: col}, digit
			}
			digits[col] = digit
		}
	}
	t.Fatal("no given is needed")
	return nil, puzzle.Cell{}, 0
}
