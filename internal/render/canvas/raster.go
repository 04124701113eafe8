package canvas

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// Raster is a Canvas that draws anti-aliased pixels on an image. Whatever falls
// outside the image is dropped.
type Raster struct {
	// Font is the face of later text. Nil means Go Bold.
	Font *Font

	dst        *image.RGBA
	origin     Point // where (0, 0) is, in pixels
	unit       Point // pixels a unit, across and down
	rasterizer vector.Rasterizer
	coverage   []uint8
}

// NewRaster returns a canvas on which area, in pixels of dst, is cols units wide
// and rows units tall. Both must be positive.
func NewRaster(dst *image.RGBA, area image.Rectangle, cols, rows int) *Raster {
	return &Raster{
		dst:    dst,
		origin: Pt(float64(area.Min.X), float64(area.Min.Y)),
		unit:   Pt(float64(area.Dx())/float64(cols), float64(area.Dy())/float64(rows)),
	}
}

// Draw implements Canvas.
func (r *Raster) Draw(path Path, paint Paint) {
	if paint.Fill.A > 0 {
		r.fill(path.flatten(), paint.Fill)
	}
	if paint.Stroke.A > 0 {
		r.fill(outline(path.flatten(), paint), paint.Stroke)
	}
}

// Text implements Canvas.
func (r *Raster) Text(text string, centre Point, height float64, colour Colour) {
	contours, width := r.font().outline(text)
	start := centre.Add(Pt(-width/2, 0.5).Mul(height))
	for _, contour := range contours {
		for i, point := range contour {
			contour[i] = start.Add(point.Mul(height))
		}
	}
	r.fill(contours, colour)
}

// TextWidth returns how wide Text makes a line of the given height.
func (r *Raster) TextWidth(text string, height float64) float64 {
	_, width := r.font().outline(text)
	return width * height
}

func (r *Raster) font() *Font {
	if r.Font != nil {
		return r.Font
	}
	return goBold()
}

// fill paints the polygons, which it converts to pixels in place.
func (r *Raster) fill(polygons [][]Point, colour Colour) {
	area := r.toPixels(polygons).Intersect(r.dst.Rect)
	if area.Empty() {
		return
	}
	r.rasterizer.Reset(area.Dx(), area.Dy())
	for _, polygon := range polygons {
		for i, point := range polygon {
			x, y := float32(point.X-float64(area.Min.X)), float32(point.Y-float64(area.Min.Y))
			if i == 0 {
				r.rasterizer.MoveTo(x, y)
			} else {
				r.rasterizer.LineTo(x, y)
			}
		}
		r.rasterizer.ClosePath()
	}
	// Going through a mask is the quick way: it is made with SIMD, and DrawMask
	// skips its empty pixels, which are most of a grid's.
	size := area.Dx() * area.Dy()
	r.coverage = slices.Grow(r.coverage[:0], size)[:size]
	mask := &image.Alpha{Pix: r.coverage, Stride: area.Dx(), Rect: r.rasterizer.Bounds()}
	r.rasterizer.DrawOp = draw.Src
	r.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(r.dst, area, image.NewUniform(colour), image.Point{}, mask, image.Point{}, draw.Over)
}

// toPixels converts the polygons in place and returns the pixels they may touch.
func (r *Raster) toPixels(polygons [][]Point) image.Rectangle {
	var area image.Rectangle
	for _, polygon := range polygons {
		for i, point := range polygon {
			polygon[i] = r.origin.Add(Pt(point.X*r.unit.X, point.Y*r.unit.Y))
			x, y := int(math.Floor(polygon[i].X)), int(math.Floor(polygon[i].Y))
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return area
}
