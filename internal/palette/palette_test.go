package palette_test

import (
	"image/color"
	"slices"
	"testing"

	"agentsolve/internal/palette"
	"agentsolve/puzzle"
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

func TestName(t *testing.T) {
	for hex, want := range map[uint32]string{
		0xbba3e2: "purple", 0xffc992: "orange", 0x96beff: "blue", 0xb3dfa0: "green", 0xdfdfdf: "grey", 0xff7b60: "red",
		0xe6f388: "yellow", 0xb9b29e: "beige", 0xdfa0bf: "pink", 0xa3d2d8: "teal", 0x8f6240: "brown", 0xb08400: "gold", 0xffffff: "white",
	} {
		if got := palette.Name(rgb(hex)); got != want {
			t.Errorf("%06x is %s, want %s", hex, got, want)
		}
	}
}

func TestNoTwoRegionsShareAName(t *testing.T) {
	board := &puzzle.Queens{Grid: [][]int{{5, 4, 3, 2, 1}}}
	seen := map[puzzle.Cell]color.RGBA{}
	for col, hex := range []uint32{0x2050c0, 0xb0d0ff, 0xa0e0a0, 0x98e4a4, 0xff7b60} {
		seen[puzzle.Cell{Col: col}] = rgb(hex)
	}
	names := func() (names []string) {
		for _, swatch := range palette.Of(board, seen) {
			names = append(names, swatch.Name)
		}
		return names
	}
	if got := names(); !slices.Equal(got, []string{"dark blue", "light blue", "first green", "second green", "red"}) {
		t.Errorf("got %q", got)
	}
	delete(seen, puzzle.Cell{})
	if got := names(); !slices.Equal(got, make([]string, 5)) {
		t.Errorf("with a colour missing, got %q", got)
	}
}
