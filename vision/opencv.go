//go:build cgo

package vision

import (
	"fmt"
	"image"
	"runtime"

	"gocv.io/x/gocv"

	"agentsolve/vision/internal/lattice"
)

const (
	// quickPixels is the size at which a picture is searched first. It shows
	// the board on any ordinary screenshot, in about a millisecond.
	quickPixels = 600_000

	// thoroughPixels is the largest size searched, for a small board on a
	// large desktop: a quarter of a 4K screen, with some to spare.
	thoroughPixels = 2_600_000
)

// A pyramid holds a picture in grey, halved again and again. It must be closed.
type pyramid struct {
	levels []level // coarsest first
}

type level struct {
	grey  gocv.Mat
	scale float64 // the picture's pixels in one of this level's
}

// newPyramid reduces a picture that has no padding between its rows.
func newPyramid(img *image.RGBA) (*pyramid, error) {
	source, err := gocv.NewMatFromBytes(img.Rect.Dy(), img.Rect.Dx(), gocv.MatTypeCV8UC4, img.Pix)
	if err != nil {
		return nil, fmt.Errorf("handing the picture to OpenCV: %w", err)
	}
	current := level{gocv.NewMat(), 1}
	gocv.CvtColor(source, &current.grey, gocv.ColorRGBAToGray)
	release(source)
	runtime.KeepAlive(img) // source borrowed its pixels

	p := &pyramid{}
	for current.grey.Total() > quickPixels && min(current.grey.Rows(), current.grey.Cols()) >= 2*minPictureSide {
		half := level{shrink(current.grey, 2, 2), 2 * current.scale}
		if current.grey.Total() <= thoroughPixels {
			p.levels = append([]level{current}, p.levels...)
		} else {
			release(current.grey)
		}
		current = half
	}
	p.levels = append([]level{current}, p.levels...)
	return p, nil
}

func (p *pyramid) close() {
	for _, l := range p.levels {
		release(l.grey)
	}
}

// lines maps a level's vertical lines, and those of its transpose.
func (l level) lines() (vertical, horizontal lattice.Lines) {
	transposed := gocv.NewMat()
	defer release(transposed)
	gocv.Transpose(l.grey, &transposed)
	return verticalLines(l.grey), verticalLines(transposed)
}

// lattices returns the lattices that a level shows, in the picture's pixels.
func (l level) lattices() []lattice.Lattice { return l.find(l.lines()) }

// latticesBesidePaths is like lattices, but blind to vivid colour: the long sides
// of a drawn path outweigh the lines beside them. It finds none in a picture
// that has no such colour.
func (l level) latticesBesidePaths(img *image.RGBA) []lattice.Lattice {
	// A path has a chroma of 110 or more, and the tint of its cells about 60.
	const vivid = 90
	vertical, horizontal := l.lines()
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

func verticalLines(grey gocv.Mat) lattice.Lines {
	squashed := shrink(grey, 1, 2)
	for factor := 2; factor < lattice.Stretch; factor *= 2 {
		defer release(squashed)
		squashed = shrink(squashed, 1, 2)
	}
	threeColumns := gocv.GetStructuringElement(gocv.MorphRect, image.Pt(3, 1))
	contrast := gocv.NewMat()
	defer release(squashed, threeColumns, contrast)
	gocv.MorphologyEx(squashed, &contrast, gocv.MorphGradient, threeColumns)
	return lattice.Lines{Pix: contrast.ToBytes(), Width: contrast.Cols(), Rows: contrast.Rows()}
}

// shrink divides a picture's sides by 1 or 2, averaging pixels. It drops an odd
// last row or column, since OpenCV is fastest at exact halves.
func shrink(src gocv.Mat, across, down int) gocv.Mat {
	size := image.Pt(src.Cols()/across, src.Rows()/down)
	even := src.Region(image.Rect(0, 0, size.X*across, size.Y*down))
	defer release(even)
	small := gocv.NewMat()
	gocv.Resize(even, &small, size, 0, 0, gocv.InterpolationLinear)
	return small
}

// release frees Mats, which the garbage collector does not.
func release(mats ...gocv.Mat) {
	for _, m := range mats {
		_ = m.Close() // always nil
	}
}
