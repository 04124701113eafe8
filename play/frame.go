package play

import (
	"bytes"
	"image"
)

// A frame relates a picture to the part of the desktop that it shows. They differ
// in origin on a second monitor, and in scale on a high-density one.
type frame struct {
	picture image.Rectangle // in pixels
	desktop image.Rectangle // in pointer coordinates
}

// point returns the pointer position that lies over the middle of a pixel.
func (f frame) point(pixel image.Point) image.Point {
	from := pixel.Sub(f.picture.Min)
	return f.desktop.Min.Add(image.Pt(
		(2*from.X+1)*f.desktop.Dx()/(2*f.picture.Dx()),
		(2*from.Y+1)*f.desktop.Dy()/(2*f.picture.Dy()),
	))
}

// area returns the part of the desktop that shows some pixels, cut to the frame.
func (f frame) area(pixels image.Rectangle) image.Rectangle {
	pixels = pixels.Intersect(f.picture)
	if pixels.Empty() {
		return image.Rectangle{}
	}
	one := image.Pt(1, 1)
	return image.Rectangle{Min: f.point(pixels.Min), Max: f.point(pixels.Max.Sub(one)).Add(one)}
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// clamp returns the point of r that is nearest to p.
func clamp(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(min(max(p.X, r.Min.X), r.Max.X-1), min(max(p.Y, r.Min.Y), r.Max.Y-1))
}

// near reports whether two points are within slack of each other on both axes.
func near(a, b image.Point, slack int) bool {
	d := a.Sub(b)
	return max(d.X, -d.X, d.Y, -d.Y) <= slack
}

// identical compares two captures. Either may be nil.
func identical(a, b *image.RGBA) bool {
	return a != nil && b != nil && a.Rect == b.Rect && bytes.Equal(a.Pix, b.Pix)
}
