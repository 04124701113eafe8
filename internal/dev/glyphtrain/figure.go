package main

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

type point struct{ x, y float64 }

// A shape is filled contours; one wound against the rest is a hole.
type shape [][]point

// A figure is shapes laid over one another.
type figure []shape

func polygon(points ...point) figure { return figure{{points}} }

// bezier returns the point at t of the curve with these control points.
func bezier(controls []point, t float64) point {
	p := slices.Clone(controls)
	for n := len(p) - 1; n > 0; n-- {
		for i := range n {
			p[i] = point{p[i].x + t*(p[i+1].x-p[i].x), p[i].y + t*(p[i+1].y-p[i].y)}
		}
	}
	return p[0]
}

// mapped returns a copy of the figure with each point moved.
func (f figure) mapped(move func(point) point) figure {
	moved := make(figure, len(f))
	for i, s := range f {
		for _, contour := range s {
			points := make([]point, len(contour))
			for j, p := range contour {
				points[j] = move(p)
			}
			moved[i] = append(moved[i], points)
		}
	}
	return moved
}

func (f figure) shifted(dx, dy float64) figure {
	return f.mapped(func(p point) point { return point{p.x + dx, p.y + dy} })
}

func (f figure) bounds() (low, high point) {
	low, high = point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for _, s := range f {
		for _, contour := range s {
			for _, p := range contour {
				low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
			}
		}
	}
	return low, high
}

// beside returns the figure followed by next, with a gap between their inks.
func (f figure) beside(next figure, gap float64) figure {
	_, end := f.bounds()
	start, _ := next.bounds()
	return slices.Concat(f, next.shifted(end.x+gap-start.x, 0))
}

// fill draws the figure, anti-aliased, on a picture of the given size.
func (f figure) fill(size image.Point) *image.Gray {
	cover := image.NewAlpha(image.Rectangle{Max: size})
	var r vector.Rasterizer
	for _, s := range f {
		r.Reset(size.X, size.Y)
		for _, contour := range s {
			r.MoveTo(float32(contour[0].x), float32(contour[0].y))
			for _, p := range contour[1:] {
				r.LineTo(float32(p.x), float32(p.y))
			}
			r.ClosePath()
		}
		r.Draw(cover, cover.Rect, image.Opaque, image.Point{})
	}
	return &image.Gray{Pix: cover.Pix, Stride: cover.Stride, Rect: cover.Rect}
}
