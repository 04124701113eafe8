package lattice

import (
	"image"
	"math"
	"testing"
)

// ruled returns the map of evenly spaced lines that run between two positions.
func ruled(width, height int, a Axis, along span, contrast uint8) Lines {
	l := Lines{Pix: make([]uint8, width*(height/Stretch)), Width: width, Rows: height / Stretch}
	for row := max(0, int(along.lo/Stretch)); row < min(l.Rows, int(along.hi/Stretch)+1); row++ {
		for line := range a.Cells + 1 {
			centre := int(math.Floor(a.At(float64(line))))
			for x := max(0, centre-1); x < min(width, centre+2); x++ {
				l.Pix[row*width+x] = contrast
			}
		}
	}
	return l
}

func TestFind(t *testing.T) {
	for name, c := range map[string]struct {
		size     image.Point
		x, y     Axis
		contrast uint8
		want     image.Point // cells
		cut      bool
	}{
		"on a page":   {image.Pt(900, 600), Axis{310.5, 41.3, 9}, Axis{77.5, 41.3, 9}, 200, image.Pt(9, 9), false},
		"faint":       {image.Pt(900, 600), Axis{310.5, 60, 6}, Axis{77.5, 60, 6}, 5, image.Pt(6, 6), false},
		"tiny cells":  {image.Pt(400, 300), Axis{100.5, 12, 11}, Axis{50.5, 12, 11}, 90, image.Pt(11, 11), false},
		"oblong":      {image.Pt(500, 600), Axis{40.5, 50, 6}, Axis{60.5, 50, 9}, 90, image.Pt(6, 9), false},
		"shaved":      {image.Pt(390, 390), Axis{-4.5, 50, 8}, Axis{-4.5, 50, 8}, 90, image.Pt(8, 8), false},
		"cut in half": {image.Pt(500, 415), Axis{40.5, 50, 8}, Axis{40.5, 50, 8}, 90, image.Pt(8, 7), true},
	} {
		t.Run(name, func(t *testing.T) {
			found := Find(ruled(c.size.X, c.size.Y, c.x, c.y.span(), c.contrast), ruled(c.size.Y, c.size.X, c.y, c.x.span(), c.contrast))
			if len(found) == 0 {
				t.Fatal("found nothing")
			}
			got := found[0]
			if image.Pt(got.X.Cells, got.Y.Cells) != c.want || got.Cut != c.cut {
				t.Fatalf("got %+v, want %v cells and Cut %v", got, c.want, c.cut)
			}
			if math.Abs(got.X.Start-c.x.Start) > 1 || math.Abs(got.Y.Start-c.y.Start) > 1 || math.Abs(got.X.Pitch-c.x.Pitch) > 0.2 {
				t.Errorf("got %+v, want axes %v and %v", got, c.x, c.y)
			}
		})
	}
}

func TestFindNeedsLinesBothWays(t *testing.T) {
	lines := ruled(400, 400, Axis{20, 40, 9}, span{20, 380}, 200)
	blank := Lines{Pix: make([]uint8, len(lines.Pix)), Width: lines.Width, Rows: lines.Rows}
	if found := Find(lines, blank); len(found) != 0 {
		t.Errorf("found %+v in ruled paper", found)
	}
}
