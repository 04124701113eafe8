package vision

import (
	"image"
	"image/draw"
)

// flatten returns img as an opaque RGBA picture at the origin, laid on white.
// It may reuse img's pixels.
func flatten(img image.Image) *image.RGBA {
	bounds := image.Rectangle{Max: img.Bounds().Size()}
	if straight, ok := img.(*image.NRGBA); ok {
		layOnWhite(straight.Pix)
		return &image.RGBA{Pix: straight.Pix, Stride: straight.Stride, Rect: bounds}
	}
	flat, ok := img.(*image.RGBA)
	if !ok {
		flat = image.NewRGBA(bounds)
		draw.Draw(flat, bounds, img, img.Bounds().Min, draw.Src)
	}
	for p := flat.Pix; len(p) >= 4; p = p[4:] {
		if gap := 0xff - p[3]; gap != 0 {
			p[0], p[1], p[2], p[3] = p[0]+gap, p[1]+gap, p[2]+gap, 0xff
		}
	}
	return flat
}

// layOnWhite makes RGBA pixels that are not premultiplied opaque, in place.
func layOnWhite(pix []byte) {
	for p := pix; len(p) >= 4; p = p[4:] {
		alpha := uint32(p[3])
		if alpha == 0xff {
			continue
		}
		for i := range 3 {
			p[i] = 0xff - uint8((uint32(0xff-p[i])*alpha+0x7f)/0xff)
		}
		p[3] = 0xff
	}
}
