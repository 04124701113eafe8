package lattice

import (
	"image"
	"math"
	"slices"

	"agentsolve/vision/internal/cv"
)

// Stretch is how many of the picture's rows are averaged into one row of
// [Lines]. Averaging keeps lines, joins dashes, and fades text and noise.
const Stretch = 4

// Lines maps the vertical lines of a picture. Each value is the range of
// brightness over three neighbouring columns.
type Lines struct {
	Pix []uint8
	// Width is the picture's width, and Rows its height divided by Stretch.
	Width, Rows int
}

// LinesOf maps a picture's vertical lines, and those of its transpose.
func LinesOf(grey *image.Gray) (vertical, horizontal Lines) {
	of := func(grey *image.Gray) Lines {
		for factor := 1; factor < Stretch; factor *= 2 {
			grey = cv.Shrink(grey, 1, 2)
		}
		return Lines{Pix: cv.Morph(grey, cv.Gradient, 3, 1).Pix, Width: grey.Rect.Dx(), Rows: grey.Rect.Dy()}
	}
	return of(grey), of(cv.Transpose(grey))
}

// Erase removes the lines that a pixel of the picture may have caused.
func (m Lines) Erase(x, y int) {
	const reach = 2 // one for the neighbouring column, and one for blur
	if row := y / Stretch; row < m.Rows {
		clear(m.Pix[row*m.Width+max(0, x-reach) : row*m.Width+min(m.Width, x+reach+1)])
	}
}

// A span is an interval of pixels.
type span struct{ lo, hi float64 }

func (s span) length() float64        { return s.hi - s.lo }
func (s span) padded(by float64) span { return span{s.lo - by, s.hi + by} }

// A lineMap is [Lines], weighed in two ways.
type lineMap struct {
	Lines
	// presence levels off early, so that a faint line along a whole board
	// outweighs a black letter that crosses part of it.
	presence *evidence
	// boldness tells a line from the faint echo that JPEG leaves past its end.
	boldness *evidence
}

// The contrasts that count as half a line, for presence and for boldness.
const faintContrast, boldContrast = 5, 100

func newLineMap(l Lines) *lineMap {
	return &lineMap{l, newEvidence(l, faintContrast), newEvidence(l, boldContrast)}
}

const (
	// fullEvidence is the weight of the boldest line in one row.
	fullEvidence = 127
	// maxRows is how many rows can be summed in 16 bits.
	maxRows = math.MaxUint16 / fullEvidence
)

// evidence holds running sums down each column, so that the mean over any rows
// costs one subtraction. The sums wrap round, which their differences survive.
type evidence struct {
	sums        []uint16
	width, rows int
}

// newEvidence weighs lines on a scale where one contrast counts as half a line.
func newEvidence(l Lines, half int) *evidence {
	var weights [256]uint16
	for contrast := range weights {
		weights[contrast] = uint16(fullEvidence * contrast / (contrast + half))
	}
	e := &evidence{make([]uint16, (l.Rows+1)*l.Width), l.Width, l.Rows}
	for i, contrast := range l.Pix {
		e.sums[i+l.Width] = e.sums[i] + weights[contrast]
	}
	return e
}

// A profile gives the mean evidence of lines in each column, from 0 to 1.
type profile struct {
	top, bottom []uint16
	scale       float64
}

// profile averages the rows that lie wholly in a span. It has no columns if
// there are no such rows.
func (e *evidence) profile(along span) profile {
	top := max(0, int(math.Ceil(along.lo/Stretch)))
	bottom := min(e.rows, top+maxRows, int(along.hi/Stretch))
	if top >= bottom {
		return profile{}
	}
	row := func(i int) []uint16 { return e.sums[i*e.width : (i+1)*e.width] }
	return profile{row(top), row(bottom), 1 / float64(fullEvidence*(bottom-top))}
}

func (p profile) at(x int) float64 { return float64(p.bottom[x]-p.top[x]) * p.scale }

// window returns the columns, from lo up to hi, within reach of a position.
func (p profile) window(position, reach float64) (lo, hi int) {
	return max(0, int(position-reach)), min(len(p.top), int(position+reach+1))
}

// peak returns the highest value within reach of a position.
func (p profile) peak(position, reach float64) float64 {
	var highest uint16
	for x, end := p.window(position, reach); x < end; x++ {
		highest = max(highest, p.bottom[x]-p.top[x])
	}
	return float64(highest) * p.scale
}

// floor returns the level between the lines in a span: the value that a third
// of its columns stay under.
func (p profile) floor(s span) float64 {
	const bins = 64
	var counts [bins]int
	lo, hi := p.window((s.lo+s.hi)/2, s.length()/2)
	for x := lo; x < hi; x++ {
		counts[int(p.at(x)*bins)]++
	}
	seen := 0
	for bin, count := range counts {
		if seen += count; 3*seen >= hi-lo {
			return (float64(bin) + 0.5) / bins
		}
	}
	return 1
}

// How far from its ideal place a line may show, in cells. A wall shows only at
// its two sides, which the tight reach misses.
const looseReach, tightReach = 0.11, 0.04

// rises returns how far each inner line of an axis stands out, lowest first.
func (p profile) rises(a Axis, reach float64) []float64 {
	rises := make([]float64, a.Cells-1)
	for i := range rises {
		rises[i] = p.rise(a.At(float64(i+1)), a.Pitch, reach)
	}
	slices.Sort(rises)
	return rises
}

// rise returns how far a line stands above the cells beside it. They are
// measured much as the line is, so that in a mere texture nothing stands out.
// The second quietest of four places counts, since most cells have something
// in them.
func (p profile) rise(position, pitch, reach float64) float64 {
	pixels := max(1, reach*pitch)
	quietest, second := 1.0, 1.0
	for _, cells := range [...]float64{-0.5, -0.25, 0.25, 0.5} {
		if place := position + cells*pitch; place >= 0 && place < float64(len(p.top)) {
			level := p.peak(place, pixels/2)
			if level < quietest {
				quietest, second = level, quietest
			} else if level < second {
				second = level
			}
		}
	}
	if len(p.top) == 0 {
		return 0
	}
	return p.peak(position, pixels) - second
}
