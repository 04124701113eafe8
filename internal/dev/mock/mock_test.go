package mock

import (
	"bytes"
	"image"
	"math"
	"reflect"
	"testing"

	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// eachExample runs test on every game's example board.
func eachExample(t *testing.T, test func(t *testing.T, b puzzle.Board, entries [][]int)) {
	t.Helper()
	for _, g := range []game{queens{}, tango{}, sudoku{}, zip{}, patches{}, wend{}} {
		b, entries := g.example()
		t.Run(string(b.Game()), func(t *testing.T) {
			if err := b.Validate(); err != nil {
				t.Fatal(err)
			}
			test(t, b, entries)
		})
	}
}

func TestBoundsHoldTheSameBoardInEveryLayout(t *testing.T) {
	eachExample(t, func(t *testing.T, b puzzle.Board, entries [][]int) {
		const cell = 32
		bare, lattice := Screenshot(b, Options{Cell: cell, Layout: Frameless, Entries: entries})
		if rows, cols := b.Size(); lattice != image.Rect(0, 0, cols*cell, rows*cell) || bare.Rect != lattice {
			t.Fatalf("a frameless picture is %v with its board at %v", bare.Rect, lattice)
		}
		for _, layout := range []Layout{Crop, Desktop, Phone} {
			img, bounds := Screenshot(b, Options{Cell: cell, Layout: layout, Entries: entries, Offset: image.Pt(13, 7), Decoys: true})
			if !img.Opaque() || img.Rect.Min != (image.Point{}) || !bounds.Inset(-1).In(img.Rect) || bounds.Size() != lattice.Size() {
				t.Fatalf("layout %d: the picture is %v with its board at %v", layout, img.Rect, bounds)
			}
			inner := lattice.Inset(cell / 4) // clear of the frame's round corners
			for y := inner.Min.Y; y < inner.Max.Y; y++ {
				for x := inner.Min.X; x < inner.Max.X; x++ {
					got, want := canvas.Colour(img.RGBAAt(bounds.Min.X+x, bounds.Min.Y+y)), canvas.Colour(bare.RGBAAt(x, y))
					if math.Abs(got.Luma()-want.Luma()) > 0.02 {
						t.Fatalf("layout %d: pixel %d,%d of the board is %v, want %v", layout, x, y, got, want)
					}
				}
			}
		}
	})
}

func TestEachOptionChangesThePicture(t *testing.T) {
	eachExample(t, func(t *testing.T, b puzzle.Board, entries [][]int) {
		draw := func(o Options) []byte {
			o.Cell, o.Layout = 32, Phone
			img, _ := Screenshot(b, o)
			return img.Pix
		}
		usual := draw(Options{})
		if !bytes.Equal(usual, draw(Options{})) {
			t.Error("the same options gave two pictures")
		}
		cell := &puzzle.Cell{Row: 2, Col: 1}
		for name, o := range map[string]Options{
			"Dark": {Dark: true}, "Font": {Font: GoMedium}, "Decoys": {Decoys: true},
			"Entries": {Entries: entries}, "Hover": {Hover: cell}, "Pointer": {Pointer: cell},
			"Palette and Themed": {Palette: 1, Themed: true},
		} {
			if name == "Palette and Themed" && b.Game() == puzzle.GameWend {
				continue // only its words have colours
			}
			if bytes.Equal(usual, draw(o)) {
				t.Errorf("%s changes nothing", name)
			}
		}
	})
}

// A reader is promised that regions are at least as far apart as on real screens.
func TestQueensColoursAreDistinct(t *testing.T) {
	const closest = 30 // in RGB units
	for _, size := range []int{11, 20} {
		q := queens{&puzzle.Queens{Grid: make([][]int, size)}}
		for palette := range 3 {
			for i := range size {
				for j := range i {
					a, b := q.regionColour(palette, i), q.regionColour(palette, j)
					r, g, bl := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
					if r*r+g*g+bl*bl < closest*closest {
						t.Errorf("palette %d: %v and %v are too close", palette, a, b)
					}
				}
			}
		}
	}
}

func TestHalfPlayed(t *testing.T) {
	tests := []struct {
		board        puzzle.Board
		answer, want [][]int
	}{
		{&puzzle.Queens{Grid: [][]int{{1, 1}, {2, 2}}}, [][]int{{0, 1}, {1, 0}}, [][]int{{EntryCross, EntryQueen}, {0, 0}}},
		{&puzzle.Tango{Grid: []string{"S.", ".."}}, [][]int{{1, 0}, {0, 1}}, [][]int{{0, EntryMoon}, {0, 0}}},
		{&puzzle.Sudoku{Grid: [][]int{{1, 0}, {0, 0}}}, [][]int{{1, 2}, {2, 1}}, [][]int{{0, 2}, {0, 0}}},
		{&puzzle.Zip{Grid: [][]int{{1, 2}, {0, 0}}}, [][]int{{1, 4}, {2, 3}}, [][]int{{1, 0}, {2, 0}}},
		{&puzzle.Patches{Rows: 2, Cols: 2, Clues: make([]puzzle.Clue, 2)}, [][]int{{1, 2}, {1, 2}}, [][]int{{1, 0}, {1, 0}}},
		{&puzzle.Wend{Grid: []string{"OGUP", "ATON"}}, [][]int{{1, 0}, {2, 3}, {4, 5}, {6, 7}}, [][]int{{2, 1, 4, 5}, {0, 0, 0, 0}}},
	}
	for _, test := range tests {
		if got := HalfPlayed(test.board, test.answer); !reflect.DeepEqual(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.board.Game(), got, test.want)
		}
	}
}
