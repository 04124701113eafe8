package grid

import (
	"cmp"
	"image/color"
	"math"
	"slices"
)

// A colour has channels from 0 to 255. It also serves as a difference of two.
type colour struct{ r, g, b float64 }

func (c colour) plus(d colour) colour   { return colour{c.r + d.r, c.g + d.g, c.b + d.b} }
func (c colour) minus(d colour) colour  { return colour{c.r - d.r, c.g - d.g, c.b - d.b} }
func (c colour) times(k float64) colour { return colour{k * c.r, k * c.g, k * c.b} }
func (c colour) dot(d colour) float64   { return c.r*d.r + c.g*d.g + c.b*d.b }

func (c colour) distance(d colour) float64 {
	diff := c.minus(d)
	return math.Sqrt(diff.dot(diff))
}

// luma is brightness as JPEG and video define it. They keep it at full
// resolution and blur the rest, so fine detail is best measured in it.
func (c colour) luma() float64 { return 0.299*c.r + 0.587*c.g + 0.114*c.b }

// chroma is 0 for a grey and 255 for a pure hue.
func (c colour) chroma() float64 { return c.highest() - c.lowest() }

func (c colour) highest() float64 { return max(c.r, c.g, c.b) }
func (c colour) lowest() float64  { return min(c.r, c.g, c.b) }
func (c colour) redness() float64 { return c.r - c.g }

// lighter takes the higher level of each channel.
func (c colour) lighter(d colour) colour { return colour{max(c.r, d.r), max(c.g, d.g), max(c.b, d.b)} }

// lightnessInverted keeps the hue, as an extension does that darkens pages.
func (c colour) lightnessInverted() colour {
	lift := math.MaxUint8 - c.highest() - c.lowest()
	return c.plus(colour{lift, lift, lift})
}

// opaque rounds a colour for callers.
func (c colour) opaque() color.RGBA {
	level := func(v float64) uint8 { return uint8(max(0, min(math.MaxUint8, math.Round(v)))) }
	return color.RGBA{level(c.r), level(c.g), level(c.b), math.MaxUint8}
}

// quantile returns the value that a share of the values lie under. It sorts
// them.
func quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[min(len(values)-1, int(share*float64(len(values))))]
}

// ramp rises from 0 to 1 as a value goes from one level to another.
func ramp(value, from, to float64) float64 { return max(0, min(1, (value-from)/(to-from))) }

// median returns the middle value. It sorts the values.
func median(values []float64) float64 { return quantile(values, 0.5) }

func sum[T int | float64](values []T) T {
	var total T
	for _, v := range values {
		total += v
	}
	return total
}

// measure applies a function to each item.
func measure[T any](items []T, of func(T) float64) []float64 {
	values := make([]float64, len(items))
	for i, item := range items {
		values[i] = of(item)
	}
	return values
}

// share returns the fraction of the items that pass a test.
func share[T any](items []T, passes func(T) bool) float64 {
	passed := 0
	for _, item := range items {
		if passes(item) {
			passed++
		}
	}
	return float64(passed) / float64(max(1, len(items)))
}

// middleColour returns the median of each channel.
func middleColour(colours []colour) colour { return quantileColour(colours, 0.5) }

// quantileColour returns the [quantile] of each channel.
func quantileColour(colours []colour, share float64) colour {
	return colour{
		quantile(measure(colours, func(c colour) float64 { return c.r }), share),
		quantile(measure(colours, func(c colour) float64 { return c.g }), share),
		quantile(measure(colours, func(c colour) float64 { return c.b }), share),
	}
}

func meanColour(colours []colour) colour {
	var sum colour
	for _, c := range colours {
		sum = sum.plus(c)
	}
	return sum.times(1 / float64(max(1, len(colours))))
}

// stripeRedness is the least that error stripes add: above the noise of a JPEG.
const stripeRedness = 20

// underStripes returns the colour of a flat area, seen between the red stripes
// that mark a mistake if it has them.
func underStripes(samples []colour) colour {
	sorted := slices.SortedFunc(slices.Values(samples), func(a, b colour) int {
		return cmp.Compare(a.redness(), b.redness())
	})
	low, high := sorted[len(sorted)/4], sorted[len(sorted)*3/4]
	if high.redness() > 0 && high.redness()-low.redness() > stripeRedness {
		sorted = sorted[:len(sorted)*2/5]
	}
	return middleColour(sorted)
}
