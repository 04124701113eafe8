package vision_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"math/rand/v2"
	"reflect"
	"testing"

	"agentsolve/internal/dev/mock"
	"agentsolve/internal/perspective"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// forEachAccident runs a test on a drawing of each game after each accident.
func forEachAccident(t *testing.T, accidents map[string]accident, test func(*testing.T, fixture, shot)) {
	forEachGridGame(t, func(t *testing.T, game puzzle.Game) {
		for seed := range rounds(1) {
			f := generate(t, game, 0, seed)
			img, bounds := mock.Screenshot(f.board, mock.Options{Cell: 50, Palette: 2 * int(seed)})
			for name, befall := range accidents {
				t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
					random := rand.New(rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(t.Name())))))
					test(t, f, befall(shot{cropped(img, img.Rect), perspective.Rect(bounds)}, random))
				})
			}
		}
	})
}

func TestReadsPhotographsAndTintedScreens(t *testing.T) {
	forEachAccident(t, map[string]accident{
		"tilt": tilted(2, 0), "photograph": photographed, "dim": tinted(rgb{0.5, 0.5, 0.5}),
		"night light": tinted(rgb{1, 0.76, 0.52}), "dark extension": darkened, "shadow": shadowed,
	}, func(t *testing.T, f fixture, s shot) {
		reading := expectRead(t, s.img, f.board, false)
		if reading == nil {
			return
		}
		got := perspective.Corners(reading.Corners)
		if reading.Corners == [4]image.Point{} {
			got = perspective.Rect(reading.Bounds)
		}
		for i, corner := range s.corners {
			if corner.Distance(got[i]) > 6 {
				t.Errorf("corner %d is at %v, want %v", i, got[i], corner)
			}
		}
	})
}

func TestNoAccidentChangesTheAnswer(t *testing.T) {
	forEachAccident(t, map[string]accident{
		"inverted": inverted, "grey": greyed, "highlighter": highlighted, "scribble": scribbled, "sticker": stickered,
		"banner": underABanner, "torn": torn, "thumbnail": shrunk, "washed out": tinted(rgb{1.25, 1.25, 1.25}),
	}, func(t *testing.T, f fixture, s shot) {
		reading, err := readPicture(t, s.img)
		if err != nil {
			if _, refused := errors.AsType[*vision.Refusal](err); !refused && !errors.Is(err, vision.ErrNoBoard) {
				t.Errorf("got %v, want a reading or a refusal", err)
			}
			return
		}
		if answer, _, err := solve(t.Context(), reading.Puzzle.(puzzle.Board)); err != nil || !reflect.DeepEqual(answer, f.answer) {
			t.Errorf("misread as\n%s\nwant\n%s", reading.Puzzle.Text(), f.board.Text())
		}
	})
}

// drawRegions draws a board as a book or another site might, with its frame at the picture's corner.
func drawRegions(regions [][]int, fill func(region int) color.Color) *image.RGBA {
	const cell, border = 48, 2
	side := cell*len(regions) + 2*border
	img := image.NewRGBA(image.Rect(0, 0, side+40, side+40))
	paint(img, img.Rect, color.White)
	paint(img, image.Rect(0, 0, side, side), color.Black)
	for row := range regions {
		for col, region := range regions[row] {
			inset := func(row, col, thin int) int {
				if min(row, col) >= 0 && max(row, col) < len(regions) && regions[row][col] == region {
					return thin
				}
				return border
			}
			area := image.Rect(inset(row, col-1, 0), inset(row-1, col, 0), cell-inset(row, col+1, 1), cell-inset(row+1, col, 1))
			paint(img, area.Add(image.Pt(border+col*cell, border+row*cell)), fill(region))
		}
	}
	return img
}

func TestReadsRegionsByTheirBorders(t *testing.T) {
	queens := generate(t, puzzle.GameQueens, 8, 2).board.(*puzzle.Queens)
	for name, fill := range map[string]func(int) color.Color{
		"outlines only": func(int) color.Color { return color.White },
		"greys":         func(region int) color.Color { return color.Gray{Y: uint8(255 - 14*region)} },
		"close colours": func(region int) color.Color { return color.RGBA{uint8(200 + 5*region), 200, 230, 255} },
		"strong colours": func(region int) color.Color {
			return color.RGBA{uint8(60 + 195*(region&1)), uint8(60 + 195*(region>>1&1)), uint8(60 + 195*(region>>2&1)), 255}
		},
	} {
		t.Run(name, func(t *testing.T) { expectRead(t, drawRegions(queens.Grid, fill), queens, false) })
	}
}

func TestSaysThatAGreyTangoNeedsItsColours(t *testing.T) {
	img, _ := mock.Screenshot(generate(t, puzzle.GameTango, 0, 1).board, mock.Options{})
	_, err := readPicture(t, greyed(shot{img: img}, nil).img)
	expectRefusal(t, err, "take it in colour")
}

func TestFindsNoBoardInATree(t *testing.T) {
	if _, err := readPicture(t, foliage(image.Pt(640, 480), rand.New(rand.NewPCG(1, 1)))); !errors.Is(err, vision.ErrNoBoard) {
		t.Errorf("got %v, want ErrNoBoard", err)
	}
}

func BenchmarkRefuseATree(b *testing.B) {
	tree := foliage(image.Pt(4000, 3000), rand.New(rand.NewPCG(1, 1)))
	for b.Loop() {
		_, _ = readPicture(b, tree)
	}
}
