package lattice

import (
	"cmp"
	"image"
	"math"
	"slices"
)

const (
	// maxStretch is the most that a cell's sides may differ by, as a ratio.
	maxStretch = 1.4

	// maxStretched is how many grids FindStretched returns.
	maxStretched = 2
)

// A Stretched is a rough guess at a grid whose cells need not be square.
type Stretched struct {
	Box     image.Rectangle
	Stretch float64 // a cell's width over its height

	score float64
}

// FindStretched returns the likeliest grids, best first. It takes what [Find] takes.
func FindStretched(vertical, horizontal Lines) []Stretched {
	columns, rows := newEvidence(vertical, faintContrast), newEvidence(horizontal, faintContrast)
	var all []Stretched
	for _, b := range findBoxes(vertical, horizontal) {
		if s := fitStretched(columns.profile(b.y), rows.profile(b.x), b); s.score > 0 {
			all = append(all, s)
		}
	}
	slices.SortStableFunc(all, func(a, b Stretched) int { return cmp.Compare(b.score, a.score) })
	var best []Stretched
	for _, s := range all {
		if len(best) < maxStretched && s.score > all[0].score/2 && !slices.ContainsFunc(best, s.resembles) {
			best = append(best, s)
		}
	}
	return best
}

func (s Stretched) resembles(other Stretched) bool {
	return s.Box.Overlaps(other.Box) && math.Abs(s.Stretch/other.Stretch-1) < 0.03
}

// fitStretched finds the best pair of combs for a box.
func fitStretched(columns, rows profile, b box) Stretched {
	across, down := columns.peakCombs(b.x), rows.peakCombs(b.y)
	best := Stretched{Box: image.Rect(int(b.x.lo), int(b.y.lo), int(b.x.hi), int(b.y.hi))}
	for _, x := range across {
		for _, y := range down {
			stretch, score := x.pitch/y.pitch, math.Sqrt(x.score*y.score)
			if score < minCombScore || max(stretch, 1/stretch) > maxStretch {
				continue
			}
			// A board is large, and mostly has as many rows as columns.
			score *= math.Pow(b.x.length()*b.y.length(), 0.25)
			if round(b.x.length()/x.pitch) != round(b.y.length()/y.pitch) {
				score *= 0.8
			}
			if score > best.score {
				best.Stretch, best.score = stretch, score
			}
		}
	}
	return best
}

// peakCombs returns the pitches that fit the lines in a span better than those beside them.
func (p profile) peakCombs(s span) []comb {
	side := s.length()
	step := max(1, side/combSteps)
	coarse := p.coarse(s.padded(boxSlack), step)
	var all, peaks []comb
	for pitch := max(minPitch, side/(MaxCells+0.5)); pitch < side/(minCells-0.5); pitch *= 1 + step/side {
		_, score := coarse.bestPhase(pitch)
		all = append(all, comb{pitch: pitch, score: score})
	}
	for i := 1; i < len(all)-1; i++ {
		if all[i].score > all[i-1].score && all[i].score >= all[i+1].score {
			peaks = append(peaks, all[i])
		}
	}
	return peaks
}
