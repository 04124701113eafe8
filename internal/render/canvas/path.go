package canvas

import "math"

// Point is a position, or the step from one to another.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{X: x, Y: y}.
func Pt(x, y float64) Point { return Point{X: x, Y: y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Pt(p.X+q.X, p.Y+q.Y) }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Pt(p.X-q.X, p.Y-q.Y) }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Pt(p.X*k, p.Y*k) }

// Mid returns the point halfway from p to q.
func (p Point) Mid(q Point) Point { return p.Add(q).Mul(0.5) }

// Turn returns p turned clockwise about the origin by an angle in radians.
func (p Point) Turn(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Pt(p.X*cos-p.Y*sin, p.X*sin+p.Y*cos)
}

func (p Point) length() float64 { return math.Hypot(p.X, p.Y) }

// Rect is an upright rectangle.
type Rect struct{ Min, Max Point }

// Around returns the rectangle of the given size that is centred on a point.
func Around(centre Point, width, height float64) Rect {
	half := Pt(width/2, height/2)
	return Rect{Min: centre.Sub(half), Max: centre.Add(half)}
}

// Centre returns the middle of r.
func (r Rect) Centre() Point { return r.Min.Mid(r.Max) }

// Size returns the width and height of r.
func (r Rect) Size() Point { return r.Max.Sub(r.Min) }

// Inset returns r with every side moved inwards; a negative margin grows it.
func (r Rect) Inset(margin float64) Rect {
	return Rect{Min: r.Min.Add(Pt(margin, margin)), Max: r.Max.Sub(Pt(margin, margin))}
}

// Union returns the smallest rectangle that holds both r and s.
func (r Rect) Union(s Rect) Rect {
	return Rect{
		Min: Pt(min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)),
		Max: Pt(max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)),
	}
}

// Path is any number of figures made of lines and circular arcs. Paths are
// joined with append. Filled figures that overlap must all run clockwise.
type Path []step

type step struct {
	to     Point
	starts bool    // a new figure begins here
	sweep  float64 // the angle of the arc that leads here, clockwise; 0 for a line
}

// Line returns the open figure through the points.
func Line(points ...Point) Path {
	path := make(Path, len(points))
	for i, point := range points {
		path[i] = step{to: point, starts: i == 0}
	}
	return path
}

// Polygon returns the closed figure through the points, of which there must be some.
func Polygon(points ...Point) Path { return Line(points...).LineTo(points[0]) }

// Circle returns a circle.
func Circle(centre Point, radius float64) Path {
	left, right := centre.Sub(Pt(radius, 0)), centre.Add(Pt(radius, 0))
	return Line(left).ArcTo(right, math.Pi).ArcTo(left, math.Pi)
}

// Box returns the outline of r, its corners rounded to the radius.
func Box(r Rect, radius float64) Path {
	left, top, right, bottom := r.Min.X, r.Min.Y, r.Max.X, r.Max.Y
	if radius == 0 {
		return Polygon(r.Min, Pt(right, top), r.Max, Pt(left, bottom))
	}
	const quarter = math.Pi / 2
	return Line(Pt(left+radius, top)).
		LineTo(Pt(right-radius, top)).ArcTo(Pt(right, top+radius), quarter).
		LineTo(Pt(right, bottom-radius)).ArcTo(Pt(right-radius, bottom), quarter).
		LineTo(Pt(left+radius, bottom)).ArcTo(Pt(left, bottom-radius), quarter).
		LineTo(Pt(left, top+radius)).ArcTo(Pt(left+radius, top), quarter)
}

// LineTo extends the last figure with a straight line, as append does.
func (p Path) LineTo(to Point) Path { return append(p, step{to: to}) }

// ArcTo extends the last figure with an arc that turns clockwise by sweep
// radians, which must be less than a full turn either way.
func (p Path) ArcTo(to Point, sweep float64) Path { return append(p, step{to: to, sweep: sweep}) }

// Placed returns a copy of p, scaled about the origin and then moved.
func (p Path) Placed(origin Point, scale float64) Path {
	placed := make(Path, len(p))
	for i, s := range p {
		s.to = origin.Add(s.to.Mul(scale))
		placed[i] = s
	}
	return placed
}

// flatten returns each figure as points that are joined by straight lines.
func (p Path) flatten() [][]Point {
	var figures [][]Point
	for i, s := range p {
		if s.starts {
			figures = append(figures, nil)
		}
		last := &figures[len(figures)-1]
		if s.sweep == 0 {
			*last = append(*last, s.to)
			continue
		}
		from := p[i-1].to
		toCentre := s.to.Sub(from).Turn(math.Pi / 2).Mul(0.5 / math.Tan(s.sweep/2))
		centre := from.Mid(s.to).Add(toCentre)
		*last = appendArc(*last, centre, from.Sub(centre), s.sweep)
	}
	return figures
}

// arcStep is the most that a flattened arc turns at one point. It keeps a
// circle of radius 100 pixels within a quarter of a pixel of true.
const arcStep = math.Pi / 24

// appendArc adds the points that the tip of spoke passes as it turns about centre.
func appendArc(points []Point, centre, spoke Point, sweep float64) []Point {
	steps := math.Ceil(math.Abs(sweep) / arcStep)
	for i := 1.0; i <= steps; i++ {
		points = append(points, centre.Add(spoke.Turn(sweep*i/steps)))
	}
	return points
}
