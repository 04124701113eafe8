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

	// minCombScore is about four faint lines each way.
	minCombScore = 0.25

	// combSteps is how many positions across a box are tried for a tooth.
	combSteps = 200

	// overhang is the share of a cell by which a lattice may exceed its box,
	// which rounded corners and tight crops make too small.
	overhang = 0.4
)

// A comb is a pitch, with the position of one tooth on each axis.
type comb struct {
	pitch, x, y, score float64
}

// fitCombs returns the lattices that best fit the lines within a box.
func fitCombs(vertical, horizontal Lines, b box) []Lattice {
	columns := vertical.profile(b.x.padded(boxSlack), b.y, presence())
	rows := horizontal.profile(b.y.padded(boxSlack), b.x, presence())
	var fitted []Lattice
	for _, c := range bestCombs(columns, rows, b) {
		l := Lattice{X: cover(b.x, c.x, c.pitch), Y: cover(b.y, c.y, c.pitch)}
		if min(l.X.Cells, l.Y.Cells) >= MinCells-1 {
			fitted = append(fitted, l)
		}
	}
	return fitted
}

func (s span) padded(by float64) span { return span{s.lo - by, s.hi + by} }

// bestCombs tries every pitch and returns the best few that differ clearly.
func bestCombs(columns, rows profile, b box) []comb {
	side := max(b.x.length(), b.y.length())
	step := max(1, side/combSteps)
	across, down := columns.coarse(step), rows.coarse(step)
	var combs []comb
	for pitch := max(minPitch, side/(MaxCells+0.5)); pitch < side/(MinCells-0.5); pitch *= 1 + 2*step/side {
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
		if len(best) < combsPerBox && !slices.ContainsFunc(best, similar) {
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

func (p profile) coarse(step float64) coarseProfile {
	c := coarseProfile{first: float64(p.first) + step/2, step: step}
	c.rises = make([]float64, int(float64(len(p.values))/step))
	floor := p.floor()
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
	sums := make([]float64, int(stride)+1)
	teeth := float64(len(c.rises)) / stride
	for offset := 0.5; int(offset) < len(c.rises); offset += stride {
		rest := c.rises[int(offset):]
		for phase, rise := range rest[:min(len(rest), len(sums))] {
			sums[phase] += rise
		}
	}
	best := slices.Max(sums)
	return c.first + float64(slices.Index(sums, best))*c.step, max(0, best) / math.Sqrt(teeth)
}

// cover returns the cells of a comb that fill a span.
func cover(s span, tooth, pitch float64) Axis {
	first := math.Ceil((s.lo-tooth)/pitch - overhang)
	last := math.Floor((s.hi-tooth)/pitch + overhang)
	return Axis{Start: tooth + first*pitch, Pitch: pitch, Cells: int(last - first)}
}

// refine moves an axis to the least-squares fit of its lines' centres. The
// frame has little say, since a thick one lies mostly outside the cells.
func (p profile) refine(a Axis, reach float64) Axis {
	const frameWeight = 0.1
	var total, sumK, sumKK, sumAt, sumKAt float64
	for line := range a.Cells + 1 {
		k := float64(line)
		at, weight := p.centre(a.At(k), max(2.5, reach*a.Pitch))
		if line == 0 || line == a.Cells {
			weight *= frameWeight
		}
		total += weight
		sumK += weight * k
		sumKK += weight * k * k
		sumAt += weight * at
		sumKAt += weight * k * at
	}
	pitch := (total*sumKAt - sumK*sumAt) / (total*sumKK - sumK*sumK)
	if math.IsNaN(pitch) || math.Abs(pitch/a.Pitch-1) > 0.1 {
		return a
	}
	return Axis{Start: (sumAt - pitch*sumK) / total, Pitch: pitch, Cells: a.Cells}
}

// centre returns the middle of the line near a position, and how clear it is.
func (p profile) centre(position, reach float64) (at, clarity float64) {
	values, first := p.window(position, reach)
	if len(values) == 0 {
		return position, 0
	}
	low, high := float64(slices.Min(values)), float64(slices.Max(values))
	var mass, moment float64
	for i, v := range values {
		weight := max(0, float64(v)-(2*low+high)/3)
		mass += weight
		moment += weight * (float64(first+i) + 0.5)
	}
	if mass == 0 {
		return position, 0
	}
	return moment / mass, (high - low) * (high - low)
}
