package vision

import (
	"image/color"
	"os"
	"testing"
)

func TestLossyWebPKeepsItsColours(t *testing.T) {
	file, err := os.ReadFile("testdata/stripes-lossy.webp") // each stripe is 16 pixels wide
	if err != nil {
		t.Fatal(err)
	}
	img, err := DecodeUntrusted(file)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []color.RGBA{{255, 255, 255, 255}, {0, 0, 0, 255}, {255, 180, 30, 255}, {70, 140, 230, 255}} {
		got := img.At(16*i+8, 8).(color.RGBA)
		apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
		if max(apart(got.R, want.R), apart(got.G, want.G), apart(got.B, want.B)) > 3 {
			t.Errorf("stripe %d is %v, want %v", i, got, want)
		}
	}
}
