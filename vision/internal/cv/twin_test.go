//go:build cgo

package cv

import (
	"cmp"
	"fmt"
	"image"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gocv.io/x/gocv"

	"agentsolve/internal/perspective"
	"agentsolve/vision/internal/cv/twin"
)

// fill draws noise, flat stretches and hard edges.
func fill(pix []byte, random *rand.Rand) {
	for len(pix) > 0 {
		stretch := pix[:min(len(pix), 1+random.IntN(40))]
		flat, noisy := []byte{0, 0xff, byte(random.Uint32())}[random.IntN(3)], random.IntN(3) == 0
		for i := range stretch {
			if stretch[i] = flat; noisy {
				stretch[i] = byte(random.Uint32())
			}
		}
		pix = pix[len(stretch):]
	}
}

// A sample holds arguments for every operation.
type sample struct {
	colour                  *image.RGBA
	grey, mask              *image.Gray
	window, smaller, larger image.Point
	sigma                   float64
	view                    perspective.Map
}

func newSample(size image.Point, random *rand.Rand) sample {
	upTo := func(p image.Point) image.Point { return image.Pt(random.IntN(p.X+1), random.IntN(p.Y+1)) }
	bounds := image.Rectangle{Max: size}.Add(upTo(image.Pt(9, 9)))
	s := sample{
		colour: image.NewRGBA(bounds), grey: image.NewGray(bounds), mask: image.NewGray(bounds),
		window: upTo(image.Pt(30, 30)), smaller: size.Sub(upTo(size.Sub(image.Pt(1, 1)))), larger: size.Add(upTo(size)),
		sigma: 0.3 + 3*random.Float64(),
	}
	fill(s.colour.Pix, random)
	fill(s.grey.Pix, random)
	for i, v := range s.grey.Pix {
		s.mask.Pix[i] = v &^ 0x7f
	}
	seen := perspective.Rect(image.Rectangle{Max: size})
	for i := range seen {
		seen[i].X += (random.Float64() - 0.5) * 0.4 * float64(size.X)
		seen[i].Y += (random.Float64() - 0.5) * 0.4 * float64(size.Y)
	}
	s.view = perspective.Between(perspective.Rect(image.Rectangle{Max: s.larger}), seen)
	return s
}

// An operation is one call, to be made of OpenCV and of the twin.
type operation struct {
	name         string
	openCV, twin func() any
}

func operations(s sample) []operation {
	var all []operation
	add := func(name string, openCV, twin func() any) { all = append(all, operation{name, openCV, twin}) }
	add("Grey", func() any { return Grey(s.colour) }, func() any { return twin.Grey(s.colour) })
	add("Halve", func() any { return Halve(s.colour) }, func() any { return twin.Halve(s.colour) })
	add("Transpose", func() any { return Transpose(s.grey) }, func() any { return twin.Transpose(s.grey) })
	add("Blur", func() any { return Blur(s.grey, s.sigma) }, func() any { return twin.Blur(s.grey, s.sigma) })
	add("Blobs", func() any { return Blobs(s.mask) }, func() any { return twin.Blobs(s.mask) })
	add("Warp", func() any { return Warp(s.colour, s.view, s.larger) }, func() any { return twin.Warp(s.colour, s.view, s.larger) })
	add("WarpGrey", func() any { return WarpGrey(s.grey, s.view, s.larger) }, func() any { return twin.WarpGrey(s.grey, s.view, s.larger) })
	for _, by := range []image.Point{{1, 1}, {1, 2}, {2, 1}, {2, 2}} {
		add(fmt.Sprint("Shrink", by), func() any { return Shrink(s.grey, by.X, by.Y) }, func() any { return twin.Shrink(s.grey, by.X, by.Y) })
	}
	size := s.grey.Rect.Size()
	for _, to := range []image.Point{s.smaller, s.larger, size, size.Div(2), size.Div(3), size.Mul(3)} {
		add(fmt.Sprint("Resize", to), func() any { return Resize(s.grey, to) }, func() any { return twin.Resize(s.grey, to) })
	}
	for op := range BlackHat + 1 {
		for _, w := range []image.Point{s.window, {3, 1}} {
			add(fmt.Sprint("Morph", op, w), func() any { return Morph(s.grey, op, w.X, w.Y) }, func() any { return twin.Morph(s.grey, op, w.X, w.Y) })
		}
	}
	return all
}

// gap returns the greatest difference between two results' pixels, or 256 if they differ otherwise.
func gap(a, b any) (greatest int) {
	var pixA, pixB []byte
	var same bool
	switch a := a.(type) {
	case *image.Gray:
		pixA, pixB, same = a.Pix, b.(*image.Gray).Pix, a.Rect == b.(*image.Gray).Rect
	case *image.RGBA:
		pixA, pixB, same = a.Pix, b.(*image.RGBA).Pix, a.Rect == b.(*image.RGBA).Rect
	case []Blob:
		order := func(a, b Blob) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) }
		same = slices.Equal(slices.SortedFunc(slices.Values(a), order), slices.SortedFunc(slices.Values(b.([]Blob)), order))
	}
	if !same {
		return 256
	}
	for i := range pixA {
		greatest = max(greatest, int(max(pixA[i], pixB[i])-min(pixA[i], pixB[i])))
	}
	return greatest
}

// slack is how far the results may differ. OpenCV's own rounding varies with its version and
// the processor, and later versions warp in finer steps.
func slack(name string) int {
	switch {
	case runtime.GOARCH == "amd64" && strings.HasPrefix(gocv.OpenCVVersion(), "4.6."):
		return 0
	case strings.HasPrefix(name, "Warp"):
		return 16
	}
	return 2
}

func TestTheTwinMatchesOpenCV(t *testing.T) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		longest := []int{3, 12, 100}[seed%3]
		size := image.Pt(1+random.IntN(longest), 1+random.IntN(longest))
		if seed%10 == 0 {
			size = size.Div(6).Mul(6).Add(image.Pt(6, 6)) // Whole factors take another path.
		}
		s := newSample(size, random)
		for _, op := range operations(s) {
			if got := gap(op.twin(), op.openCV()); got > slack(op.name) {
				t.Errorf("seed %d: %s of %v differs by %d", seed, op.name, size, got)
			}
		}
	}
}

// BenchmarkOperations times both on a picture the size of a phone's screenshot.
func BenchmarkOperations(b *testing.B) {
	for _, op := range operations(newSample(image.Pt(1170, 2532), rand.New(rand.NewPCG(1, 0)))) {
		for i, run := range []func() any{op.openCV, op.twin} {
			b.Run(op.name+"/"+[]string{"opencv", "twin"}[i], func(b *testing.B) {
				for b.Loop() {
					run()
				}
			})
		}
	}
}
