package twin

import (
	"image"
	"slices"
)

// A Morphology is an operation on the brightest and darkest pixels of a window.
type Morphology int

// The operations of [Morph].
const (
	Dilate Morphology = iota
	Open
	Gradient
	TopHat
	BlackHat
)

// Morph applies an operation with a window centred on each pixel.
func Morph(img *image.Gray, op Morphology, width, height int) *image.Gray {
	switch op {
	case Open:
		return dilate(erode(img, width, height), width, height)
	case Gradient:
		return gradient(img, width, height)
	case TopHat:
		whole := &image.Gray{Pix: slices.Clone(img.Pix[:img.Rect.Dx()*img.Rect.Dy()]), Stride: img.Stride, Rect: img.Rect}
		return subtract(whole, Morph(img, Open, width, height))
	case BlackHat:
		return subtract(erode(dilate(img, width, height), width, height), img)
	}
	return dilate(img, width, height)
}

// dilate returns the brightest pixel of a window around each pixel.
func dilate(img *image.Gray, width, height int) *image.Gray { return extreme(img, width, height, 0) }

// erode returns the darkest pixel of a window around each pixel.
func erode(img *image.Gray, width, height int) *image.Gray { return extreme(img, width, height, 0xff) }

// subtract takes b from a, and returns a. No pixel of b may be brighter than that of a.
func subtract(a, b *image.Gray) *image.Gray {
	i := 0
	for ; i+word <= len(a.Pix); i += word {
		store(a.Pix, i, load(a.Pix, i)-load(b.Pix, i))
	}
	for ; i < len(a.Pix); i++ {
		a.Pix[i] -= b.Pix[i]
	}
	return a
}

// gradient returns the brightest pixel of each window, less its darkest.
func gradient(img *image.Gray, width, height int) *image.Gray {
	columns := img.Rect.Dx()
	if width|1 != 3 || height|1 != 1 || columns < word+2 {
		return subtract(dilate(img, width, height), erode(img, width, height))
	}
	// The search for lines runs this window over every picture, so it gets a single pass.
	result := image.NewGray(img.Rect)
	for y := range img.Rect.Dy() {
		src, dst := row(img, y), row(result, y)
		for left := 0; left < columns-2; left += word {
			x := min(left, columns-2-word)
			if a, b, c := load(src, x), load(src, x+1), load(src, x+2); a != b || b != c {
				high := brighter(a, b)
				low := a ^ b ^ high
				store(dst, x+1, brighter(high, c)-(low^c^brighter(low, c)))
			}
		}
		dst[0] = max(src[0], src[1]) - min(src[0], src[1])
		dst[columns-1] = max(src[columns-2], src[columns-1]) - min(src[columns-2], src[columns-1])
	}
	return result
}

// brighter returns the greater of each pair of bytes.
func brighter(a, b uint64) uint64 {
	const tops = ones8 << 7
	// A top bit is set where a is at least b: by the bytes' top bits if they differ, and else by the rest.
	atLeast := (a&^b | ((a|tops)-(b&^tops))&^(a^b)) & tops
	return b ^ (a^b)&(atLeast>>7*0xff)
}

// extreme dilates a picture, or with a flip of 0xff its negative.
func extreme(img *image.Gray, width, height int, flip byte) *image.Gray {
	result, size := image.NewGray(img.Rect), img.Rect.Size()
	if img.Rect.Empty() {
		return result
	}
	// The picture lies in black margins, which put each window's top left at its pixel's place in the plane.
	reach := image.Pt(min(width/2, size.X-1), min(height/2, size.Y-1))
	stride := size.X + reach.X
	plane := make([]byte, (size.Y+2*reach.Y)*stride+reach.X+word)
	for y := range size.Y {
		copyFlipped(plane[(y+reach.Y)*stride+reach.X:], row(img, y), flip)
	}
	spread(plane[reach.Y*stride:len(plane)-reach.Y*stride], 1, 2*reach.X+1)
	spread(plane, stride, 2*reach.Y+1)
	for y := range size.Y {
		copyFlipped(row(result, y), plane[y*stride:][:size.X], flip)
	}
	return result
}

// spread gives each byte the greatest of count bytes, which start with it and lie step apart.
// Each pass doubles the count that is covered. The last word of pix is only padding.
func spread(pix []byte, step, count int) {
	for covered := 1; covered < count; {
		more := min(covered, count-covered)
		for here, ahead := pix, pix[more*step:]; len(ahead) >= word && len(here) >= word; here, ahead = here[word:], ahead[word:] {
			if a, b := load(here, 0), load(ahead, 0); a != b {
				store(here, 0, brighter(a, b))
			}
		}
		covered += more
	}
}

func copyFlipped(dst, src []byte, flip byte) {
	i := 0
	for ; i+word <= len(src); i += word {
		store(dst, i, load(src, i)^uint64(flip)*ones8)
	}
	for ; i < len(src); i++ {
		dst[i] = src[i] ^ flip
	}
}
