package vision_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"agentsolve/internal/dev/mock"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// These tests lay things on boards whose cells are 100 pixels wide.
const wideCell = 100

// middleOf returns the pixel between the middles of two cells.
func middleOf(bounds image.Rectangle, a, b puzzle.Cell) image.Point {
	return bounds.Min.Add(image.Pt(a.Col+b.Col+1, a.Row+b.Row+1).Mul(wideCell / 2))
}

// withPointer draws a black arrow whose tip is at a point.
func withPointer(_ *testing.T, img *image.RGBA, tip image.Point) *image.RGBA {
	var corners []canvas.Point
	for _, corner := range []image.Point{{0, 0}, {18, 18}, {11, 19}, {15, 28}, {10, 29}, {6, 20}, {0, 25}} {
		corners = append(corners, pointOf(corner.Add(tip)))
	}
	img = cropped(img, img.Rect)
	pixelCanvas(img).Draw(canvas.Polygon(corners...), canvas.Paint{Fill: canvas.RGB(0)})
	return img
}

func TestRefusesABoardUnderATooltip(t *testing.T) {
	forEachGridGame(t, func(t *testing.T, game puzzle.Game) {
		img, bounds := mock.Screenshot(generate(t, game, 6, 1).board, mock.Options{Cell: wideCell})
		paint(img, image.Rect(430, 60, 620, 135).Add(bounds.Min), color.Gray{Y: 45})
		_, err := vision.Read(t.Context(), img, vision.Options{Solve: solveAnything})
		expectRefusal(t, err, "covers part of the board")
	})
}

func TestRefusesAPatchesBoardUnderAWhiteTooltip(t *testing.T) {
	img, bounds := mock.Screenshot(generate(t, puzzle.GamePatches, 8, 1).board, mock.Options{Cell: wideCell})
	for y := 215; y < 285; y += 25 { // words in small type
		for x := 215; x < 580; x += 26 {
			paint(img, image.Rect(x, y, x+16, y+12).Add(bounds.Min), color.Gray{Y: 60})
		}
	}
	_, err := vision.Read(t.Context(), img, vision.Options{Solve: solveAnything})
	expectRefusal(t, err, "covers part of the board")
}

func TestRefusesACoverThatLiesAlongTheLines(t *testing.T) {
	for _, game := range []puzzle.Game{puzzle.GameQueens, puzzle.GameSudoku, puzzle.GameZip} {
		t.Run(string(game), func(t *testing.T) {
			img, bounds := mock.Screenshot(generate(t, game, 6, 1).board, mock.Options{Cell: wideCell})
			paint(img, image.Rect(405, 105, 595, 195).Add(bounds.Min), color.Gray{Y: 225})
			_, err := vision.Read(t.Context(), img, vision.Options{Solve: solveAnything})
			expectRefusal(t, err, "covers part of the board")
		})
	}
}

func TestReadsASudokuThatHasLostAHairline(t *testing.T) {
	f := generate(t, puzzle.GameSudoku, 9, 1)
	img, bounds := mock.Screenshot(f.board, mock.Options{Cell: wideCell})
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		paint(img, image.Rect(bounds.Min.X+95, y, bounds.Min.X+105, y+1), img.At(bounds.Min.X+90, y))
	}
	expectRead(t, img, f.board, false)
}

func TestReadsABoardWhoseRimATooltipTouches(t *testing.T) {
	forEachGridGame(t, func(t *testing.T, game puzzle.Game) {
		f := generate(t, game, 6, 1)
		img, bounds := mock.Screenshot(f.board, mock.Options{Cell: wideCell, Layout: mock.Phone})
		paint(img, image.Rect(430, -60, 620, 10).Add(bounds.Min), color.Gray{Y: 45})
		expectRead(t, img, f.board, false)
	})
}

func TestTakesNoPointerForATangoSign(t *testing.T) {
	tango := generate(t, puzzle.GameTango, 0, 1).board.(*puzzle.Tango)
	img, bounds := mock.Screenshot(tango, mock.Options{Cell: wideCell})
	for col := range 5 {
		edge := puzzle.Pair{{Row: col, Col: col}, {Row: col, Col: col + 1}}
		if !slices.Contains(slices.Concat(tango.Equal, tango.Opposite), edge) {
			expectRead(t, withPointer(t, img, middleOf(bounds, edge[0], edge[1]).Sub(image.Pt(6, 10+col))), tango, false)
		}
	}
}

func TestReadsTangoSignsThatAreAllHeavy(t *testing.T) {
	tango := generate(t, puzzle.GameTango, 8, 1).board.(*puzzle.Tango)
	img, bounds := mock.Screenshot(tango, mock.Options{Cell: wideCell})
	for _, sign := range slices.Concat(tango.Equal, tango.Opposite) {
		middle := middleOf(bounds, sign[0], sign[1])
		larger := rescaled(t, cropped(img, image.Rect(-10, -10, 10, 10).Add(middle)), 1.4)
		for i, v := range larger.Pix {
			larger.Pix[i] = uint8(max(0, 255-(255-int(v))*3/2))
		}
		draw.Draw(img, larger.Rect.Add(middle.Sub(image.Pt(14, 14))), larger, image.Point{}, draw.Src)
	}
	expectRead(t, img, tango, false)
}

func TestReadsATangoSignHalfUnderThePointer(t *testing.T) {
	for seed := range uint64(4) {
		f := generate(t, puzzle.GameTango, 0, seed)
		// The solution can't betray the loss of a sign that it does not need.
		tango, sign := f.board.(*puzzle.Tango), puzzle.Pair{{Row: 2, Col: 2}, {Row: 2, Col: 3}}
		if f.answer[2][2] == f.answer[2][3] {
			tango.Equal = append(tango.Equal, sign)
		} else {
			tango.Opposite = append(tango.Opposite, sign)
		}
		puzzle.Normalize(tango)
		img, bounds := mock.Screenshot(tango, mock.Options{Cell: wideCell, Dark: seed%2 == 1})
		expectRead(t, withPointer(t, img, middleOf(bounds, sign[0], sign[1]).Add(image.Pt(2, -12))), tango, false)
	}
}

func TestDoubtsATangoGivenThatHasLostItsColour(t *testing.T) {
	tango := generate(t, puzzle.GameTango, 0, 1).board.(*puzzle.Tango)
	img, bounds := mock.Screenshot(tango, mock.Options{Cell: wideCell})
	var given puzzle.Cell
	for i := 0; tango.Grid[given.Row][given.Col] == '.'; i++ {
		given = puzzle.Cell{Row: i / 6, Col: i % 6}
	}
	middle := middleOf(bounds, given, given)
	paint(img, image.Rect(-25, -25, 25, 25).Add(middle), color.Gray{Y: 140})
	reading, err := readPicture(t, img)
	if err != nil {
		expectRefusal(t, err, "covers part of the board")
	} else if reading.Puzzle.Text() != tango.Text() {
		t.Errorf("misread as\n%s\nwant\n%s", reading.Puzzle.Text(), tango.Text())
	}
}

func TestTakesNoPointerForASudokuDigit(t *testing.T) {
	sudoku := generate(t, puzzle.GameSudoku, 6, 1).board.(*puzzle.Sudoku)
	img, bounds := mock.Screenshot(sudoku, mock.Options{Cell: wideCell, Palette: 1})
	for row, digits := range sudoku.Grid {
		empty := puzzle.Cell{Row: row, Col: slices.Index(digits, 0)}
		expectRead(t, withPointer(t, img, middleOf(bounds, empty, empty).Sub(image.Pt(3*row, 16-row))), sudoku, false)
	}
}

func TestFindsAZipBoardUnderALongPath(t *testing.T) {
	for seed := range rounds(12) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			f, look := generate(t, puzzle.GameZip, 8, seed), randomLook(seed)
			look.Palette %= 10 // the last two are duller than any real path
			if look.Layout == mock.Frameless {
				look.Layout = mock.Crop // with a path all round the rim, only the frame shows where the board ends
			}
			for _, row := range f.answer {
				look.Entries = append(look.Entries, slices.Clone(row))
				for col, step := range row {
					if step > 58 {
						look.Entries[len(look.Entries)-1][col] = 0
					}
				}
			}
			img, bounds := mock.Screenshot(f.board, look)
			slack := 1 + look.Cell/25
			if r := expectRead(t, img, f.board, false); r != nil && (!r.Bounds.In(bounds.Inset(-slack)) || !bounds.Inset(slack).In(r.Bounds)) {
				t.Errorf("bounds are %v, want %v", r.Bounds, bounds)
			}
		})
	}
}
