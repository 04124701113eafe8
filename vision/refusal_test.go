package vision_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"agentsolve/internal/dev/mock"
	"agentsolve/internal/setting"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// expectRefusal returns the reading that a refusal carries.
func expectRefusal(t *testing.T, err error, reason string) *vision.Reading {
	t.Helper()
	refusal, ok := errors.AsType[*vision.Refusal](err)
	if !ok || !strings.Contains(refusal.Reason, reason) {
		t.Fatalf("%s: got %v, want a refusal that says %q", t.Name(), err, reason)
	}
	return refusal.Reading
}

func TestNamesTheGameThatItSees(t *testing.T) {
	img, _ := mock.Screenshot(generate(t, puzzle.GameTango, 0, 1).board, mock.Options{})
	for _, named := range []puzzle.Game{puzzle.GameQueens, puzzle.GamePinpoint} {
		_, err := vision.Read(t.Context(), img, vision.Options{Game: named, Solve: solve})
		if wrong, ok := errors.AsType[*vision.WrongGameError](err); !ok || wrong.Error() != "this looks like Tango" || setting.Of(err) != setting.Game {
			t.Errorf("named %s: got %v", named, err)
		}
	}
}

func TestRefusesCutOffBoards(t *testing.T) {
	forEachGridGame(t, func(t *testing.T, game puzzle.Game) {
		for seed := range rounds(2) {
			f := generate(t, game, 0, seed)
			img, _ := mock.Screenshot(f.board, mock.Options{Cell: 44, Dark: seed%2 == 1, Layout: mock.Phone, Decoys: true})
			whole := expectRead(t, img, f.board, false)
			if whole == nil {
				continue
			}
			cuts := cutsOf(img, whole) // Each seed takes half of them.
			if len(acceptedCuts(t, img, cuts[int(seed%2)*len(cuts)/2:][:len(cuts)/2])) > 0 {
				t.Error("a cut-off board was accepted")
			}
		}
	})
}

// solveAnything stands for a false board that happens to have one solution.
func solveAnything(context.Context, puzzle.Board) ([][]int, bool, error) {
	return [][]int{{1}}, true, nil
}

func TestRefusesACutOffBoardThatIsSolvable(t *testing.T) {
	for _, game := range []puzzle.Game{puzzle.GameQueens, puzzle.GameZip, puzzle.GamePatches} {
		for _, cut := range []image.Point{{0, 30}, {30, 30}, {0, 60}, {60, 60}, {64, 64}} {
			t.Run(fmt.Sprint(game, cut), func(t *testing.T) {
				img, bounds := mock.Screenshot(generate(t, game, 7, 1).board, mock.Options{Cell: 60, Layout: mock.Phone})
				part := cropped(img, image.Rectangle{Max: bounds.Max.Sub(cut)})
				_, err := vision.Read(t.Context(), part, vision.Options{Solve: solveAnything})
				expectRefusal(t, err, "is cut off")
			})
		}
	}
}

// A sliver of the next cells is no margin, and the line before them is no frame.
func TestRefusesABoardCutJustPastALine(t *testing.T) {
	const cell = 60
	for game, lost := range map[puzzle.Game][]image.Point{
		puzzle.GamePatches: {{0, 1}, {1, 0}, {1, 1}},
		puzzle.GameZip:     {{0, 1}, {1, 0}},
		puzzle.GameTango:   {{2, 2}},
	} {
		for _, dark := range []bool{false, true} {
			img, bounds := mock.Screenshot(generate(t, game, 6, 1).board, mock.Options{Cell: cell, Dark: dark, Layout: mock.Phone})
			for _, cells := range lost {
				for _, sliver := range []int{1, 5} {
					part := cropped(img, image.Rectangle{Max: bounds.Max.Sub(cells.Mul(cell)).Add(image.Pt(sliver, sliver))})
					if _, err := vision.Read(t.Context(), part, vision.Options{Solve: solveAnything}); err == nil {
						t.Errorf("%s, dark %t: accepted without %v cells, but for %d pixels", game, dark, cells, sliver)
					}
				}
			}
		}
	}
}

func TestRefusalCarriesTheReading(t *testing.T) {
	sudoku := generate(t, puzzle.GameSudoku, 6, 1).board.(*puzzle.Sudoku)
	for name, c := range map[string]struct {
		topRows [][]int
		reason  string
	}{
		"ambiguous":  {[][]int{{0, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 0, 0}}, "more than one solution"},
		"impossible": {[][]int{{5, 0, 0, 0, 0, 5}}, "no solution"},
	} {
		t.Run(name, func(t *testing.T) {
			drawn := &puzzle.Sudoku{Grid: slices.Concat(c.topRows, sudoku.Grid[len(c.topRows):])}
			img, _ := mock.Screenshot(drawn, mock.Options{})
			_, err := readPicture(t, img)
			if got := expectRefusal(t, err, c.reason).Puzzle.Text(); got != drawn.Text() {
				t.Errorf("the refusal shows\n%s\nwant\n%s", got, drawn.Text())
			}
		})
	}
}

func TestAsksForWendLengthsThatAreCroppedAway(t *testing.T) {
	img, bounds := mock.Screenshot(generate(t, puzzle.GameWend, 0, 1).board, mock.Options{})
	_, err := readPicture(t, cropped(img, bounds.Inset(-6)))
	expectRefusal(t, err, "lengths are not all in the picture")
	if got := setting.Of(err); got != setting.Lengths {
		t.Errorf("the cure is %q, want the lengths", got)
	}
}

func TestRefusesAnExampleBoard(t *testing.T) {
	example := generate(t, puzzle.GameQueens, 5, 1)
	img, _ := mock.Screenshot(example.board, mock.Options{Cell: 32, Offset: image.Pt(300, 400)})
	_, err := readPicture(t, img)
	expectRefusal(t, err, "example")
}

func TestFindsNoBoardInABlankPicture(t *testing.T) {
	for _, size := range []image.Point{{0, 0}, {1, 1}, {9000, 33}, {33, 9000}, {640, 480}} {
		if _, err := readPicture(t, image.NewNRGBA(image.Rectangle{Max: size})); !errors.Is(err, vision.ErrNoBoard) {
			t.Errorf("%v: got %v, want ErrNoBoard", size, err)
		}
	}
}

func TestReadsNothingIntoTablesAndText(t *testing.T) {
	for seed := range rounds(4) {
		desktop := busyDesktop(t, image.Pt(1280, 800), rand.New(rand.NewPCG(seed, 1)))
		if reading, err := readPicture(t, desktop); err == nil {
			t.Errorf("desktop %d read as\n%s", seed, reading.Puzzle.Text())
		}
	}
}

func TestStopsWithItsContext(t *testing.T) {
	img, _ := mock.Screenshot(generate(t, puzzle.GameZip, 0, 1).board, mock.Options{})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := vision.Read(ctx, img, vision.Options{Solve: solve}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

func TestRefusesAHeatMapThatIsSolvable(t *testing.T) {
	const side = 7
	chart := &puzzle.Queens{Grid: make([][]int, side)}
	for row := range side {
		for col := range side {
			chart.Grid[row] = append(chart.Grid[row], 1+(2*row+col)%side)
		}
	}
	img, _ := mock.Screenshot(chart, mock.Options{})
	_, err := vision.Read(t.Context(), img, vision.Options{Solve: solveAnything})
	expectRefusal(t, err, "scattered")
}

func TestDoubtsAPatchesBadgeThatFitsNoShape(t *testing.T) {
	patches := generate(t, puzzle.GamePatches, 0, 1).board.(*puzzle.Patches)
	img, bounds := mock.Screenshot(patches, mock.Options{Cell: 100})
	cell := patches.Clues[0].Cell
	corner := bounds.Min.Add(image.Pt(cell.Col, cell.Row).Mul(100))
	draw.Draw(img, image.Rect(5, 5, 95, 95).Add(corner), image.White, image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(27, 27, 73, 73).Add(corner), image.Black, image.Point{}, draw.Src)
	expectDoubt(t, img, cell)
}

// expectDoubt checks that a cell is not taken as read, whatever the solver says.
func expectDoubt(t *testing.T, img image.Image, cell puzzle.Cell) {
	t.Helper()
	reading, err := vision.Read(t.Context(), img, vision.Options{Solve: solveAnything})
	if refusal, ok := errors.AsType[*vision.Refusal](err); !ok || !slices.Contains(refusal.Doubtful, cell) {
		t.Errorf("got %+v, %v; want %v in doubt", reading, err, cell)
	}
}

func TestRefusesAFramelessQueensCutAlongItsLines(t *testing.T) {
	const cell = 60
	for seed := range rounds(3) {
		img, bounds := mock.Screenshot(generate(t, puzzle.GameQueens, 8, seed).board, mock.Options{Cell: cell, Layout: mock.Frameless})
		part := cropped(img, image.Rectangle{Min: bounds.Min.Add(image.Pt(2*cell, 2*cell)), Max: bounds.Max})
		_, err := vision.Read(t.Context(), part, vision.Options{Solve: solveAnything})
		expectRefusal(t, err, "is cut off")
	}
}

func TestRefusesAZipCutAlongAWall(t *testing.T) {
	const cell = 60
	zip := generate(t, puzzle.GameZip, 7, 1).board.(*puzzle.Zip)
	zip.Walls = []puzzle.Pair{{{Row: 3, Col: 0}, {Row: 3, Col: 1}}, {{Row: 4, Col: 0}, {Row: 4, Col: 1}}}
	img, bounds := mock.Screenshot(zip, mock.Options{Cell: cell, Layout: mock.Frameless})
	part := cropped(img, image.Rectangle{Min: bounds.Min.Add(image.Pt(cell, cell)), Max: bounds.Max})
	_, err := vision.Read(t.Context(), part, vision.Options{Solve: solveAnything})
	expectRefusal(t, err, "is cut off")
}

func TestSaysWhenNothingShowsWhereABoardEnds(t *testing.T) {
	for _, c := range []struct {
		game   puzzle.Game
		layout mock.Layout
		want   bool
	}{
		{puzzle.GamePatches, mock.Frameless, true},
		{puzzle.GameZip, mock.Frameless, true},
		{puzzle.GamePatches, mock.Phone, false},
		{puzzle.GameQueens, mock.Phone, false},
		{puzzle.GameSudoku, mock.Frameless, false},
	} {
		board := generate(t, c.game, 0, 1).board
		img, _ := mock.Screenshot(board, mock.Options{Layout: c.layout})
		if reading := expectRead(t, img, board, false); reading != nil && reading.Edgeless != c.want {
			t.Errorf("%s in layout %d: Edgeless is %t", c.game, c.layout, reading.Edgeless)
		}
	}
}

func TestTellsAnOblongBoardFromOneUnderABanner(t *testing.T) {
	const cell = 50
	oblong := &puzzle.Patches{Rows: 4, Cols: 6}
	for row := range oblong.Rows {
		oblong.Clues = append(oblong.Clues, puzzle.Clue{Cell: puzzle.Cell{Row: row, Col: row}, Shape: puzzle.ShapeWide, Area: 6})
	}
	img, _ := mock.Screenshot(oblong, mock.Options{Cell: 2 * cell, Layout: mock.Phone})
	if reading, err := vision.Read(t.Context(), img, vision.Options{Solve: solveAnything}); err != nil || reading.Puzzle.Text() != oblong.Text() {
		t.Errorf("an oblong board gave %+v, %v", reading, err)
	}

	for _, shade := range []uint8{50, 242} {
		img, bounds := mock.Screenshot(generate(t, puzzle.GamePatches, 8, 1).board, mock.Options{Cell: cell, Layout: mock.Phone})
		paint(img, image.Rect(0, 0, img.Rect.Dx(), bounds.Min.Y+2*cell), color.Gray{Y: shade})
		_, err := vision.Read(t.Context(), img, vision.Options{Solve: solveAnything})
		expectRefusal(t, err, "covers part of the board")
	}
}
