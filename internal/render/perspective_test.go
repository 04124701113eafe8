package render

import (
	"image"
	"image/color"
	"image/draw"
	"testing"
)

func TestDrawsInPerspective(t *testing.T) {
	shot := image.NewRGBA(image.Rect(-50, -50, 700, 500))
	for i := range shot.Pix {
		shot.Pix[i] = uint8(i*7) | uint8(255*(i%4/3))
	}
	red := color.RGBA{R: 255, A: 255}
	// The diagonals cross at (300, 100), far above the middle of the bounds.
	corners := [4]image.Point{{200, 0}, {400, 0}, {600, 400}, {0, 400}}
	got := InPerspective(shot, image.Rect(0, 0, 600, 400), corners, func(flat image.Image, board image.Rectangle) *image.RGBA {
		img := clone(flat)
		topLeft := image.Rectangle{Min: board.Min, Max: board.Min.Add(board.Size().Div(2))}
		draw.Draw(img, topLeft, image.NewUniform(red), image.Point{}, draw.Src)
		return img
	})
	for p, painted := range map[image.Point]bool{
		{297, 97}: true, {205, 3}: true, {158, 97}: true,
		{303, 97}: false, {297, 103}: false, {160, 20}: false, {300, 300}: false, {-50, -50}: false,
	} {
		want := shot.RGBAAt(p.X, p.Y)
		if painted {
			want = red
		}
		if c := got.RGBAAt(p.X, p.Y); c != want {
			t.Errorf("%v is %v, want %v", p, c, want)
		}
	}
}
