package photo

import (
	"image"
	"math"
)

// Balance makes the brightest part of a picture white, which undoes a screen's low
// brightness and its night light. It returns the picture itself if that part is about
// white already, or too dark to have been. The picture must have no padding.
func Balance(img *image.RGBA) *image.RGBA {
	const samples, brightest, nearWhite, darkest = 50_000, 0.002, 225, 70
	var counts [3][256]int
	taken := 0
	// An odd step does not keep to a few columns of the usual screen sizes.
	for i, step := 0, 4*(len(img.Pix)/4/samples|1); i < len(img.Pix); i += step {
		for channel := range counts {
			counts[channel][img.Pix[i+channel]]++
		}
		taken++
	}
	white := [3]int{255, 255, 255}
	for channel := range white {
		for seen := counts[channel][255]; float64(seen) < brightest*float64(taken); seen += counts[channel][white[channel]] {
			white[channel]--
		}
	}
	if lowest := min(white[0], white[1], white[2]); lowest >= nearWhite || lowest < darkest {
		return img
	}
	var levels [3][256]uint8
	for channel := range levels {
		for level := range levels[channel] {
			levels[channel][level] = uint8(min(math.MaxUint8, level*math.MaxUint8/white[channel]))
		}
	}
	balanced := image.NewRGBA(img.Rect)
	for from, to := img.Pix, balanced.Pix; len(from) >= 4 && len(to) >= 4; from, to = from[4:], to[4:] {
		to[0], to[1], to[2], to[3] = levels[0][from[0]], levels[1][from[1]], levels[2][from[2]], math.MaxUint8
	}
	return balanced
}
