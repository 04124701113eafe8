package grid

import (
	"math"
	"slices"
)

// A shade is a group of like colours.
type shade struct {
	mean  colour
	size  int
	first int // the index of one member
}

// A palette is the groups into which some colours fall.
type palette []shade

// clusterColours merges the closest groups of colours until count are left.
func clusterColours(colours []colour, count int) palette {
	const identical = 3 // merging these first saves most of the work
	var p palette
	for i, c := range colours {
		single := shade{c, 1, i}
		if at := slices.IndexFunc(p, func(s shade) bool { return s.mean.distance(c) < identical }); at >= 0 {
			p[at] = p[at].merged(single)
		} else {
			p = append(p, single)
		}
	}
	for len(p) > count {
		i, j, _ := p.closest()
		p[i] = p[i].merged(p[j])
		p = slices.Delete(p, j, j+1)
	}
	return p
}

func (s shade) merged(other shade) shade {
	size := s.size + other.size
	sum := s.mean.times(float64(s.size)).plus(other.mean.times(float64(other.size)))
	return shade{sum.times(1 / float64(size)), size, s.first}
}

// closest returns the two most similar groups, the lower index first.
func (p palette) closest() (first, second int, gap float64) {
	gap = math.Inf(1)
	for i := range p {
		for j := i + 1; j < len(p); j++ {
			if d := p[i].mean.distance(p[j].mean); d < gap {
				first, second, gap = i, j, d
			}
		}
	}
	return first, second, gap
}

func (p palette) smallestGap() float64 {
	_, _, gap := p.closest()
	return gap
}

// largestSpread returns how far any of the colours lies from its nearest group.
func (p palette) largestSpread(colours []colour) float64 {
	return slices.Max(measure(colours, func(c colour) float64 {
		return slices.Min(measure(p, func(s shade) float64 { return s.mean.distance(c) }))
	}))
}
