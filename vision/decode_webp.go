package vision

import (
	"image"
	"io"

	"golang.org/x/image/webp"
)

// decodeWebP is webp.Decode with true colours. A lossy file has the levels of video, from 16
// to 235, which package image would take for those of JPEG and so wash out.
func decodeWebP(r io.Reader) (image.Image, error) {
	img, err := webp.Decode(r)
	switch lossy := img.(type) {
	case *image.YCbCr:
		toFullRange(lossy)
	case *image.NYCbCrA:
		toFullRange(&lossy.YCbCr)
	}
	return img, err
}

func toFullRange(img *image.YCbCr) {
	stretch := func(plane []byte, low, high int) {
		var full [256]byte
		for v := range full {
			full[v] = byte(((min(max(v, low), high)-low)*0xff + (high-low)/2) / (high - low))
		}
		for i, v := range plane {
			plane[i] = full[v]
		}
	}
	stretch(img.Y, 16, 235)
	stretch(img.Cb, 16, 240)
	stretch(img.Cr, 16, 240)
}
