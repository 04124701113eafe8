package lattice

import (
	"cmp"
	"math"
	"slices"
)

const (
	// combsPerBox allows for combs that also fit a board: every second line,
	// or the lines together with the marks in the middle of the cells.
	combsPerBox = 4

	// rivalComb is how well a comb must score, relative to a box's best.
	rivalComb = 0.55

	// minCombScore is about four faint lines each way.
	minCombScore = 0.25

	// combSteps is how many positions across a box are tried for a tooth.
	combSteps = 150

	// overhang is the share of a cell by which a lattice may exceed its box,
	// which rounded corners and tight crops make too small.
	overhang = 0.4
)

// A comb is a pitch, with the position of one tooth on each axis.
type comb struct {
	pitch, x, y, score float64
}

// fitCombs returns the lattices that best fit the lines within a box.
func fitCombs(vertical, horizontal *lineMap, b box) []Lattice {
	columns := vertical.presence.profile(b.y)
	rows := horizontal.presence.profile(b.x)
	var fitted []Lattice
	for _, c := range bestCombs(columns, rows, b) {
		l := Lattice{X: cover(b.x, c.x, c.pitch), Y: cover(b.y, c.y, c.pitch)}
		if min(l.X.Cells, l.Y.Cells) >= minCells-1 {
			fitted = append(fitted, l)
		}
	}
	return fitted
}

// bestCombs tries every pitch and returns the best few that differ clearly.
func bestCombs(columns, rows profile, b box) []comb {
	side := max(b.x.length(), b.y.length())
	step := max(1, side/combSteps)
	across, down := columns.coarse(b.x.padded(boxSlack), step), rows.coarse(b.y.padded(boxSlack), step)
	var combs []comb
	for pitch := max(minPitch, side/(MaxCells+0.5)); pitch < side/(minCells-0.5); pitch *= 1 + 2*step/side {
		x, scoreX := across.bestPhase(pitch)
		y, scoreY := down.bestPhase(pitch)
		// A board has lines both ways, where a paragraph has them one way.
		if score := math.Sqrt(scoreX * scoreY); score >= minCombScore {
			combs = append(combs, comb{pitch, x, y, score})
		}
	}
	slices.SortStableFunc(combs, func(a, b comb) int { return cmp.Compare(b.score, a.score) })
	var best []comb
	for _, c := range combs {
		similar := func(other comb) bool { return math.Abs(c.pitch/other.pitch-1) < 0.04 }
		if len(best) < combsPerBox && c.score > rivalComb*combs[0].score && !slices.ContainsFunc(best, similar) {
			best = append(best, c)
		}
	}
	return best
}

// A coarseProfile holds a profile's rise above its floor at steps of some
// pixels.
type coarseProfile struct {
	first, step float64
	rises       []float64
}

func (p profile) coarse(s span, step float64) coarseProfile {
	s = span{max(0, s.lo), min(float64(len(p.top)), s.hi)}
	c := coarseProfile{first: s.lo + step/2, step: step, rises: make([]float64, max(0, int(s.length()/step)))}
	floor := p.floor(s)
	for i := range c.rises {
		c.rises[i] = p.peak(c.first+float64(i)*step, step/2) - floor
	}
	return c
}

// bestPhase slides a comb along the profile, and returns the position of its
// first tooth where it fits best. The score is a matched filter's, which is
// lower both for a comb that skips lines and for one with teeth between them.
func (c coarseProfile) bestPhase(pitch float64) (position, score float64) {
	stride := pitch / c.step
	var buffer [combSteps]float64 // a stride is under a third of the box
	sums := buffer[:int(stride)+1]
	for offset := 0.5; int(offset) < len(c.rises); offset += stride {
		rest := c.rises[int(offset):]
		for phase, rise := range rest[:min(len(rest), len(sums))] {
			sums[phase] += rise
		}
	}
	best := 0
	for phase, sum := range sums {
		if sum > sums[best] {
			best = phase
		}
	}
	teeth := max(1, float64(len(c.rises))/stride)
	return c.first + float64(best)*c.step, max(0, sums[best]) / math.Sqrt(teeth)
}

// cover returns the cells of a comb that fill a span.
func cover(s span, tooth, pitch float64) Axis {
	first := math.Ceil((s.lo-tooth)/pitch - overhang)
	last := math.Floor((s.hi-tooth)/pitch + overhang)
	return Axis{Start: tooth + first*pitch, Pitch: pitch, Cells: int(last - first)}
}
