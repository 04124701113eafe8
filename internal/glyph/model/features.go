// Package model holds what the glyph classifier shares with its trainer: how
// ink becomes features, the network, and the numbering of its classes.
package model

import (
	"image"
	"math"
	"slices"
)

const (
	// side is the width and height of the patch to which ink is resampled.
	side = 16
	// Inputs counts the features: the patch, then the ink's aspect ratio.
	Inputs = side*side + 1

	// margin is the border left round the ink, as a share of its size.
	margin = 0.06
	// minAspect keeps a narrow glyph such as I from being stretched to a block.
	minAspect = 0.65
	// inkLevel is the share of the peak above which a pixel counts as ink.
	inkLevel = 0.45
	// noiseLevel is the share of the peak that is taken off as background.
	noiseLevel = 0.15
	// speckShare is the share of the ink below which an outlying mark is ignored.
	speckShare = 0.06
	// minPeak is the faintest ink, out of 255, that is not just noise.
	minPeak = 24
	// minHeight is the fewest rows of pixels that can show a character.
	minHeight = 3.5
)

// Features is the network's input.
type Features [Inputs]float32

// Extent is an interval along one axis, to a fraction of a pixel.
type Extent struct{ Min, Max float64 }

// Size returns the extent's length.
func (e Extent) Size() float64 { return e.Max - e.Min }

// A Mark is the ink in a picture. X and Y count from the picture's corner.
type Mark struct {
	X, Y Extent
	ink  *image.Gray
	peak float64
}

// Find locates the ink, leaving out specks that lie apart from it. It reports
// false when there is none, or too little to be a character.
func Find(ink *image.Gray) (Mark, bool) {
	size := ink.Rect.Size()
	if ink.Rect.Empty() {
		return Mark{}, false
	}
	columns, rows := newProfile(size.X), newProfile(size.Y)
	for y := range size.Y {
		for x, v := range ink.Pix[y*ink.Stride:][:size.X] {
			columns.add(x, v)
			rows.add(y, v)
		}
	}
	peak := float64(slices.Max(rows.peak))
	if peak < minPeak {
		return Mark{}, false
	}
	m := Mark{X: columns.extent(peak), Y: rows.extent(peak), ink: ink, peak: peak}
	return m, m.Y.Size() >= minHeight
}

// A profile holds the brightest pixel and the sum of each row, or each column.
type profile struct {
	peak []uint8
	mass []int
}

func newProfile(n int) profile { return profile{make([]uint8, n), make([]int, n)} }

func (p profile) add(i int, v uint8) {
	p.peak[i] = max(p.peak[i], v)
	p.mass[i] += int(v)
}

// extent spans the runs of inked lines that are more than specks.
func (p profile) extent(peak float64) Extent {
	type run struct{ first, last, mass int }
	var runs []run
	total := 0
	for i, v := range p.peak {
		if float64(v) < inkLevel*peak {
			continue
		}
		if len(runs) == 0 || runs[len(runs)-1].last != i-1 {
			runs = append(runs, run{first: i})
		}
		r := &runs[len(runs)-1]
		r.last, r.mass, total = i, r.mass+p.mass[i], total+p.mass[i]
	}
	for len(runs) > 1 && float64(runs[0].mass) < speckShare*float64(total) {
		runs = runs[1:]
	}
	for len(runs) > 1 && float64(runs[len(runs)-1].mass) < speckShare*float64(total) {
		runs = runs[:len(runs)-1]
	}
	// An edge pixel's brightness tells how much of it the ink covers.
	cover := func(i int) float64 {
		if i < 0 || i >= len(p.peak) {
			return 0
		}
		return float64(p.peak[i]) / peak
	}
	first, last := runs[0].first, runs[len(runs)-1].last
	e := Extent{float64(first+1) - cover(first) - cover(first-1), float64(last) + cover(last) + cover(last+1)}
	e.Max = max(e.Max, e.Min+1)
	return e
}

// Features resamples the mark to fill the patch.
func (m Mark) Features() *Features {
	size := m.ink.Rect.Size()
	across := kernels(m.X, max(m.X.Size(), minAspect*m.Y.Size()), size.X)
	down := kernels(m.Y, m.Y.Size(), size.Y)

	var f Features
	line := make([]float32, size.X)
	for row, ky := range down {
		clear(line)
		for i, weight := range ky.weights {
			for x, v := range m.ink.Pix[(ky.first+i)*m.ink.Stride:][:size.X] {
				line[x] += weight * float32(v)
			}
		}
		for col, kx := range across {
			var sum float32
			for i, weight := range kx.weights {
				sum += weight * line[kx.first+i]
			}
			if v := sum/float32(m.peak) - noiseLevel; v > 0 {
				f[row*side+col] = v
			}
		}
	}
	const maxAspect = 3 // anything wider is junk alike
	f[Inputs-1] = float32(2 * min(m.X.Size()/m.Y.Size(), maxAspect))
	return &f
}

// A kernel weighs consecutive pixels. Those beyond the picture are background.
type kernel struct {
	first   int
	weights []float32
}

// kernels returns the tent filters that sample a window of the given length,
// centred on e, from a line of n pixels.
func kernels(e Extent, window float64, n int) [side]kernel {
	step := window * (1 + 2*margin) / side
	radius := max(step, 1)
	weights := make([]float32, 0, side*int(2*radius+2))
	var ks [side]kernel
	for i := range ks {
		centre := (e.Min+e.Max)/2 + (float64(i)-(side-1)/2.0)*step - 0.5
		first := max(int(math.Ceil(centre-radius)), 0)
		start := len(weights)
		for p := first; p < n && float64(p) < centre+radius; p++ {
			weights = append(weights, float32((1-math.Abs(float64(p)-centre)/radius)/radius))
		}
		ks[i] = kernel{first, weights[start:]}
	}
	return ks
}
