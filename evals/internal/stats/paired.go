package stats

import (
	"cmp"
	"math"
	"slices"
)

const (
	// maxExact is the most differing cases for which the test is exact. Beyond
	// it, the normal curve is as good and much quicker.
	maxExact = 200
	// steps makes whole numbers of the differences between rates. It is exact
	// for up to six repeats, and rounding leaves the test valid for any more.
	steps = 120
)

// SignFlip returns the two-sided p-value of paired differences between pass
// rates, one a case: the chance of a total this far from zero if each could as
// well have had the other sign. With one trial a case it is McNemar's exact test.
func SignFlip(differences []float64) float64 {
	var sizes []int
	observed, squares := 0, 0.0
	for _, d := range differences {
		if scaled := int(math.Round(d * steps)); scaled != 0 {
			sizes = append(sizes, max(scaled, -scaled))
			observed += scaled
			squares += float64(scaled * scaled)
		}
	}
	observed = max(observed, -observed)
	if len(sizes) > maxExact {
		return math.Erfc(float64(observed) / math.Sqrt(2*squares))
	}
	chances := subsetSums(sizes)
	p := 0.0
	for positive, chance := range chances {
		if total := 2*positive - (len(chances) - 1); max(total, -total) >= observed {
			p += chance
		}
	}
	return min(p, 1)
}

// subsetSums returns the chance of each sum of a random subset of sizes.
func subsetSums(sizes []int) []float64 {
	chances := []float64{1}
	for _, size := range sizes {
		chances = append(chances, make([]float64, size)...)
		for sum := len(chances) - 1; sum >= 0; sum-- {
			chances[sum] /= 2
			if sum >= size {
				chances[sum] += chances[sum-size] / 2
			}
		}
	}
	return chances
}

// Holm returns p-values raised by Holm's method, so that a level bounds the
// chance of any false finding among them, not of each.
func Holm(ps []float64) []float64 {
	order := make([]int, len(ps))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(ps[a], ps[b]) })
	adjusted, highest := make([]float64, len(ps)), 0.0
	for rank, i := range order {
		highest = max(highest, min(1, ps[i]*float64(len(ps)-rank)))
		adjusted[i] = highest
	}
	return adjusted
}
