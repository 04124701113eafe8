package grid

import (
	"image"
	"slices"

	"agentsolve/vision/internal/cv"
	"agentsolve/vision/internal/lattice"
)

const (
	// firstPixels is the size at which a picture is searched first. It shows
	// the board on any ordinary screenshot, in about a millisecond.
	firstPixels = 600_000

	// thoroughPixels is the largest size searched, for a small board on a
	// large desktop: a quarter of a 4K screen, with some to spare.
	thoroughPixels = 2_600_000
)

// A level is a picture in grey, reduced.
type level struct {
	grey  *image.Gray
	scale float64 // the picture's pixels in one of this level's
}

// pyramid halves a picture again and again, and returns the levels that are
// worth searching, coarsest first.
func pyramid(img *image.RGBA) []level {
	var levels []level
	current := level{cv.Grey(img), 1}
	for len(current.grey.Pix) > firstPixels && min(current.grey.Rect.Dx(), current.grey.Rect.Dy()) >= 2*MinPictureSide {
		if len(current.grey.Pix) <= thoroughPixels {
			levels = append(levels, current)
		}
		current = level{cv.Shrink(current.grey, 2, 2), 2 * current.scale}
	}
	levels = append(levels, current)
	slices.Reverse(levels)
	return levels
}

// lattices returns the lattices that a level shows, in the picture's pixels.
func (l level) lattices() []lattice.Lattice { return l.find(lattice.LinesOf(l.grey)) }

// latticesBesidePaths is like lattices, but blind to vivid colour: the long sides
// of a drawn path outweigh the lines beside them. It finds none in a picture
// that has no such colour.
func (l level) latticesBesidePaths(img *image.RGBA) []lattice.Lattice {
	// A path has a chroma of 110 or more, and the tint of its cells about 60.
	const vivid = 90
	vertical, horizontal := lattice.LinesOf(l.grey)
	scale, erased := int(l.scale), false
	for y := range horizontal.Width {
		row := img.Pix[(y*scale+scale/2)*img.Stride+4*(scale/2):]
		for x := range vertical.Width {
			if p := row[4*x*scale:]; max(p[0], p[1], p[2])-min(p[0], p[1], p[2]) > vivid {
				vertical.Erase(x, y)
				horizontal.Erase(y, x)
				erased = true
			}
		}
	}
	if !erased {
		return nil
	}
	return l.find(vertical, horizontal)
}

func (l level) find(vertical, horizontal lattice.Lines) []lattice.Lattice {
	found := lattice.Find(vertical, horizontal)
	for i := range found {
		found[i] = found[i].Scaled(l.scale)
	}
	return found
}
