package perspective

import (
	"image"
	"math/rand/v2"
	"testing"
)

func TestMapsCornersAndBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	from := Rect(image.Rect(10, 20, 310, 220))
	for range 100 {
		to := from
		for i := range to {
			to[i] = Point{2*to[i].X + 90*random.Float64(), 2*to[i].Y + 90*random.Float64()}
		}
		m := Between(from, to)
		for i := range from {
			if m.Apply(from[i]).Distance(to[i]) > 1e-6 || m.Inverse().Apply(to[i]).Distance(from[i]) > 1e-6 {
				t.Fatalf("corner %d of %v goes to %v", i, to, m.Apply(from[i]))
			}
		}
	}
}

func TestTheMiddleGoesWhereTheDiagonalsCross(t *testing.T) {
	m := Between(Rect(image.Rect(0, 0, 2, 2)), Quad{{2, 0}, {4, 0}, {6, 4}, {0, 4}})
	if got := m.Apply(Point{1, 1}); got.Distance(Point{3, 1}) > 1e-9 {
		t.Errorf("got %v, want {3 1}", got)
	}
}
