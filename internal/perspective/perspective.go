// Package perspective maps one plane to another as a camera does, so that a board
// in a photograph can be read and drawn on as if it were upright.
//
//	toPhoto := perspective.Between(perspective.Rect(upright), cornersInPhoto)
//	p := toPhoto.Apply(perspective.Point{X: 10, Y: 20})
package perspective

import (
	"image"
	"math"
)

// A Point is a place in a picture. Pixel i covers the interval from i to i+1.
type Point struct{ X, Y float64 }

// Round returns the nearest corner of a pixel.
func (p Point) Round() image.Point { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }

// Distance returns the length of the straight line to q.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// A Quad is four corners, clockwise from the top left.
type Quad [4]Point

// Corners returns the quad with these corners.
func Corners(corners [4]image.Point) Quad {
	var q Quad
	for i, c := range corners {
		q[i] = Point{float64(c.X), float64(c.Y)}
	}
	return q
}

// Rect returns a rectangle's corners.
func Rect(r image.Rectangle) Quad {
	return Corners([4]image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}})
}

// Round rounds each corner.
func (q Quad) Round() [4]image.Point {
	return [4]image.Point{q[0].Round(), q[1].Round(), q[2].Round(), q[3].Round()}
}

// Bounds returns the least rectangle that holds the rounded corners.
func (q Quad) Bounds() image.Rectangle {
	r := image.Rectangle{Min: q[0].Round(), Max: q[0].Round()}
	for _, c := range q.Round() {
		r = image.Rect(min(r.Min.X, c.X), min(r.Min.Y, c.Y), max(r.Max.X, c.X), max(r.Max.Y, c.Y))
	}
	return r
}

// A Map is a projective transformation: a 3x3 matrix, row by row, that acts on (x, y, 1).
type Map [9]float64

// Scaling returns the map that multiplies by a factor and then adds a shift.
func Scaling(factor float64, shift Point) Map {
	return Map{factor, 0, shift.X, 0, factor, shift.Y, 0, 0, 1}
}

// Between returns the map that takes each corner of one quad to the same corner of
// another. If three corners of either lie on a line, it gives points that are not finite.
func Between(from, to Quad) Map { return fromUnitSquare(from).Inverse().Then(fromUnitSquare(to)) }

func fromUnitSquare(q Quad) Map {
	right, down := Point{q[1].X - q[2].X, q[1].Y - q[2].Y}, Point{q[3].X - q[2].X, q[3].Y - q[2].Y}
	// The skew is zero for a parallelogram, which needs no perspective.
	skew := Point{q[0].X - q[1].X + q[2].X - q[3].X, q[0].Y - q[1].Y + q[2].Y - q[3].Y}
	area := right.X*down.Y - down.X*right.Y
	g, h := (skew.X*down.Y-down.X*skew.Y)/area, (right.X*skew.Y-skew.X*right.Y)/area
	return Map{
		q[1].X*(1+g) - q[0].X, q[3].X*(1+h) - q[0].X, q[0].X,
		q[1].Y*(1+g) - q[0].Y, q[3].Y*(1+h) - q[0].Y, q[0].Y,
		g, h, 1,
	}
}

// Apply returns where a point goes.
func (m Map) Apply(p Point) Point {
	w := m[6]*p.X + m[7]*p.Y + m[8]
	return Point{(m[0]*p.X + m[1]*p.Y + m[2]) / w, (m[3]*p.X + m[4]*p.Y + m[5]) / w}
}

// Quad returns where four corners go.
func (m Map) Quad(q Quad) Quad {
	return Quad{m.Apply(q[0]), m.Apply(q[1]), m.Apply(q[2]), m.Apply(q[3])}
}

// Then returns the map that applies m and then next.
func (m Map) Then(next Map) Map {
	var product Map
	for i := range product {
		row, col := i/3*3, i%3
		product[i] = next[row]*m[col] + next[row+1]*m[col+3] + next[row+2]*m[col+6]
	}
	return product
}

// Inverse returns the map that undoes m.
func (m Map) Inverse() Map {
	inverse := Map{
		m[4]*m[8] - m[5]*m[7], m[2]*m[7] - m[1]*m[8], m[1]*m[5] - m[2]*m[4],
		m[5]*m[6] - m[3]*m[8], m[0]*m[8] - m[2]*m[6], m[2]*m[3] - m[0]*m[5],
		m[3]*m[7] - m[4]*m[6], m[1]*m[6] - m[0]*m[7], m[0]*m[4] - m[1]*m[3],
	}
	determinant := m[0]*inverse[0] + m[1]*inverse[3] + m[2]*inverse[6]
	for i := range inverse {
		inverse[i] /= determinant
	}
	return inverse
}
