package canvas

import (
	"image"
	"math"
	"strings"
	"testing"
)

// pixelsPerUnit is large enough to take the polygonal error of an arc below 1%.
const pixelsPerUnit = 40

// painted returns a clear 4 by 4 canvas after draw has worked on it.
func painted(draw func(*Raster)) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, 4*pixelsPerUnit, 4*pixelsPerUnit))
	draw(NewRaster(img, img.Rect, 4, 4))
	return img
}

// inked returns the painted area in square units, and the pixels that are at least half covered.
func inked(img *image.RGBA) (area float64, bounds image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			alpha := img.RGBAAt(x, y).A
			area += float64(alpha) / math.MaxUint8 / (pixelsPerUnit * pixelsPerUnit)
			if alpha > math.MaxUint8/2 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area, bounds
}

func TestShapesCoverTheirArea(t *testing.T) {
	black, middle := RGB(0), Pt(2, 2)
	fill, pen := Paint{Fill: black}, Paint{Stroke: black, Width: 0.5}
	const bendArea = 2 + math.Pi/16 + math.Pi/64 - 1.0/16 // sides, ends, the outer wedge, less the inner overlap
	tests := map[string]struct {
		path  Path
		paint Paint
		want  float64
	}{
		"circle":        {Circle(middle, 1), fill, math.Pi},
		"rounded box":   {Box(Around(middle, 3, 2), 0.5), fill, 5 + math.Pi/4},
		"major arc":     {Line(Pt(2, 1)).ArcTo(Pt(1, 2), 1.5*math.Pi), fill, 0.75*math.Pi + 0.5},
		"anticlockwise": {Line(Pt(2, 1)).ArcTo(Pt(1, 2), -math.Pi/2), fill, math.Pi/4 - 0.5},
		"clipped":       {Circle(Point{}, 2), fill, math.Pi},
		"outside":       {Circle(Pt(-9, 1e6), 2), fill, 0},
		"ring":          {Circle(middle, 1), pen, math.Pi},
		"round ends":    {Line(Pt(1, 1), Pt(3, 1)), pen, 1 + math.Pi/16},
		"square ends":   {Line(Pt(1, 1), Pt(3, 1)), Paint{Stroke: black, Width: 0.5, Square: true}, 1.25},
		"dot":           {Line(middle, middle), pen, math.Pi / 16},
		"right turn":    {Line(Pt(1, 1), Pt(3, 1), Pt(3, 3)), pen, bendArea},
		"left turn":     {Line(Pt(3, 3), Pt(3, 1), Pt(1, 1)), pen, bendArea},
		"dashes":        {Line(Pt(0.5, 1), Pt(3.5, 1)), Paint{Stroke: black, Width: 0.2, Square: true, Dash: 1}, 3 * 0.2 * (dashShare + 0.2)},
		"painted once":  {append(Circle(middle, 1), Circle(middle, 0.5)...), Paint{Fill: black.Faded(0.4)}, 0.4 * math.Pi},
	}
	for name, test := range tests {
		got, _ := inked(painted(func(r *Raster) { r.Draw(test.path, test.paint) }))
		if math.Abs(got-test.want) > 0.01*test.want {
			t.Errorf("%s covers %.3f, want %.3f", name, got, test.want)
		}
	}
}

func TestTextIsCentredAndAsTallAsAsked(t *testing.T) {
	_, bounds := inked(painted(func(r *Raster) { r.Text("HH", Pt(2, 2), 1, RGB(0)) }))
	left, right := bounds.Min.X, 4*pixelsPerUnit-bounds.Max.X
	if bounds.Min.Y != 1.5*pixelsPerUnit || bounds.Dy() != pixelsPerUnit || max(left-right, right-left) > 1 {
		t.Errorf("the text covers %v", bounds)
	}
}

func TestSVGMarkup(t *testing.T) {
	svg := NewSVG(Around(Pt(1, 1), 2, 2))
	svg.Draw(nil, Paint{Fill: RGB(0)})
	svg.Text("<b>", Pt(1, 1), 0.36, RGB(0x102030))
	svg.Text("&", Pt(0, 1), 0.36, RGB(0x102030))
	svg.Draw(Line(Pt(0, 1), Pt(1, 1)).ArcTo(Pt(2, 1), -math.Pi), Paint{Stroke: RGB(0xff0000).Faded(0.5), Width: 0.1})
	want := `<g font-size="50" fill="#102030"><text x="100" y="118">&lt;b&gt;</text><text x="0" y="118">&amp;</text></g>` +
		`<path d="M0 100h100a50 50 0 0 0 100 0" stroke="#ff000080" stroke-width="10"/></svg>`
	if _, body, _ := strings.Cut(svg.String(), ">"); body != want {
		t.Errorf("got  %s\nwant %s", body, want)
	}
}
