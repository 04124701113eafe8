package lattice

import (
	"math"
	"slices"
	"sync"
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

// A span is an interval of pixels.
type span struct{ lo, hi float64 }

func (s span) length() float64 { return s.hi - s.lo }

// A scale maps each contrast to the evidence of a line, from 0 to 1.
type scale [256]float32

// newScale returns a scale on which one contrast counts as half a line.
func newScale(half float32) *scale {
	var s scale
	for contrast := range s {
		s[contrast] = float32(contrast) / (float32(contrast) + half)
	}
	return &s
}

var (
	// presence levels off early, so that a faint line along a whole board
	// outweighs a black letter that crosses part of it.
	presence = sync.OnceValue(func() *scale { return newScale(5) })
	// boldness tells a line from the faint echo that JPEG leaves past its end.
	boldness = sync.OnceValue(func() *scale { return newScale(100) })
)


// A profile holds the mean presence of lines in some columns.
type profile struct {
	first  int
	values []float32
}

// profileRows bounds the rows sampled for a profile, and so its cost.
const profileRows = 40

// profile averages the columns across over the rows that lie wholly in along.
// It has no values if there are no such rows.
func (m Lines) profile(across, along span, weights *scale) profile {
	first, last := max(0, int(across.lo)), min(m.Width, int(across.hi)+1)
	top, bottom := max(0, int(math.Ceil(along.lo/Stretch))), min(m.Rows, int(along.hi/Stretch))
	if first >= last || top >= bottom {
		return profile{}
	}
	values := make([]float32, last-first)
	rows := min(profileRows, bottom-top)
	for i := range rows {
		row := top + (2*i+1)*(bottom-top)/(2*rows)
		for x, contrast := range m.Pix[row*m.Width+first : row*m.Width+last] {
			values[x] += weights[contrast]
		}
	}
	for x := range values {
		values[x] /= float32(rows)
	}
	return profile{first, values}
}

// window returns the values within reach of a position, and the column of the
// first of them.
func (p profile) window(position, reach float64) (values []float32, first int) {
	lo := max(0, int(math.Floor(position-reach))-p.first)
	hi := min(len(p.values), int(math.Floor(position+reach))+1-p.first)
	if lo >= hi {
		return nil, 0
	}
	return p.values[lo:hi], lo + p.first
}

// peak returns the highest value within reach of a position.
func (p profile) peak(position, reach float64) float64 {
	values, _ := p.window(position, reach)
	var highest float32
	for _, v := range values {
		highest = max(highest, v)
	}
	return float64(highest)
}

// floor returns the level between the lines: the value that a third of the
// columns stay under.
func (p profile) floor() float64 {
	const bins = 64
	var counts [bins]int
	for _, v := range p.values {
		counts[int(v*bins)]++
	}
	seen := 0
	for bin, count := range counts {
		if seen += count; 3*seen >= len(p.values) {
			return (float64(bin) + 0.5) / bins
		}
	}
	return 1
}



// How far from its ideal place a line may show, in cells. A wall shows only at
// its two sides, which the tight reach misses.
const looseReach, tightReach = 0.11, 0.04

// rises returns how far each inner line of an axis stands out.
func (p profile) rises(a Axis, reach float64) []float64 {
	rises := make([]float64, a.Cells-1)
	for i := range rises {
		rises[i] = p.rise(a.At(float64(i+1)), a.Pitch, reach)
	}
	return rises
}

// rise returns how far a line stands above the cells beside it. They are
// measured just as the line is, so that in a mere texture nothing stands out.
// The quieter places count, since most cells have something in them.
func (p profile) rise(position, pitch, reach float64) float64 {
	pixels := max(1, reach*pitch)
	var beside []float64
	for _, cells := range []float64{-0.5, -0.25, 0.25, 0.5} {
		if values, _ := p.window(position+cells*pitch, 0); len(values) > 0 {
			beside = append(beside, p.peak(position+cells*pitch, max(0.5, pixels/2)))
		}
	}
	if len(beside) == 0 {
		return 0
	}
	slices.Sort(beside)
	return p.peak(position, pixels) - beside[(len(beside)-1)/2]
}
