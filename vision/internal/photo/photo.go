// Package photo undoes what a camera or a screen's settings do to a picture, knowing
// nothing of the games.
//
// [Straighten] finds the two vanishing points of the picture's straight lines, looks
// for evenly spaced lines in the plane that those define, and makes their cells square:
//
//	for view := range photo.Straighten(img, false) {
//		board := read(view.Picture)
//		corners := view.ToOriginal.Quad(perspective.Rect(board))
//	}
package photo

import (
	"image"
	"iter"
	"math"
	"slices"

	"agentsolve/internal/perspective"
	"agentsolve/vision/internal/cv"
	"agentsolve/vision/internal/lattice"
)

const (
	// maxSourcePixels is the size to which a photograph is first reduced.
	maxSourcePixels = 4_000_000
	// searchPixels is the size at which grids are looked for.
	searchPixels = 700_000
	// largestBoard is the side, in pixels, beyond which a board shows nothing more.
	largestBoard = 900
	// minSide is the least width and height of a view.
	minSide = 32
)

// A View is a straightened copy of part of a picture.
type View struct {
	Picture    *image.RGBA // opaque, and at the origin
	ToOriginal perspective.Map
}

// Straighten yields the few ways to straighten a picture that may show a board, the
// likeliest first. It yields none for a picture that is straight already, or that has no
// straight lines. The picture must be opaque, at the origin and without padding.
//
// If the caller has seen a board in the picture as it is, only a slight tilt is looked for.
func Straighten(img *image.RGBA, sawBoard bool) iter.Seq[View] {
	return func(yield func(View) bool) {
		s := source{img, 1}
		for len(s.img.Pix) > 4*maxSourcePixels {
			s = source{cv.Halve(s.img), 2 * s.scale}
		}
		grey := cv.Grey(s.img)
		if min(grey.Rect.Dx(), grey.Rect.Dy()) < 2*minSide {
			return
		}
		identity := perspective.Scaling(1, perspective.Point{})
		tried := []perspective.Map{identity}
		// The room round a screen has lines of its own, so the middle gets a second look.
		size, wasStraight := grey.Rect.Size(), false
		for _, area := range []image.Rectangle{grey.Rect, {Min: size.Div(4), Max: size.Sub(size.Div(4))}} {
			toPicture, ok := upright(warpGrey(grey, identity, area))
			straight := ok && (plane{toPicture, area.Sub(size.Div(2))}).resembles(identity)
			if sawBoard && (!ok || straight) {
				return
			}
			if !ok || straight && wasStraight {
				continue
			}
			wasStraight = straight
			for p := range planesIn(grey, toPicture, area, straight) {
				if slices.ContainsFunc(tried, p.resembles) {
					break // its rivals are less likely still
				}
				tried = append(tried, p.toPicture)
				if view, ok := s.view(p); ok && !yield(view) {
					return
				}
			}
		}
	}
}

// A source is a picture, reduced by some factor.
type source struct {
	img   *image.RGBA
	scale float64
}

// A plane is a flat thing in a picture, seen square on at about the picture's scale.
type plane struct {
	toPicture perspective.Map
	board     image.Rectangle // where in the plane there seems to be one
}

// planesIn yields a plane for each grid in an area, whose lines toPicture roughly
// straightens. If they were straight already, only the cells' proportions are fitted.
func planesIn(grey *image.Gray, toPicture perspective.Map, area image.Rectangle, straight bool) iter.Seq[plane] {
	return func(yield func(plane) bool) {
		whole := visible(toPicture, area)
		if min(whole.Dx(), whole.Dy()) < minSide {
			return
		}
		flat := warpGrey(grey, toPicture, whole)
		scale := min(1, math.Sqrt(searchPixels/float64(len(flat.Pix))))
		small := cv.Resize(flat, image.Pt(int(scale*float64(whole.Dx())), int(scale*float64(whole.Dy()))))
		grids := lattice.FindStretched(lattice.LinesOf(small))
		for _, grid := range grids {
			board := perspective.Scaling(1/scale, pointOf(whole.Min)).Quad(perspective.Rect(grid.Box)).Bounds()
			p := plane{toPicture, board}
			if !straight {
				p = p.refined(grey)
			}
			if !yield(p.squared(grid.Stretch)) {
				return
			}
		}
		if len(grids) == 0 { // Some games have no grid.
			yield(plane{toPicture, whole})
		}
	}
}

// refined fits the plane again, to the lines of its board alone.
func (p plane) refined(grey *image.Gray) plane {
	const maxCorrection = 0.04 // of the board's side
	correction, ok := upright(warpGrey(grey, p.toPicture, p.board.Inset(-p.board.Dx()/16)))
	board := p.board.Sub(p.board.Min.Add(p.board.Max).Div(2))
	if !ok || farthest(correction.Quad(perspective.Rect(board)), perspective.Rect(p.board)) > maxCorrection*float64(board.Dx()) {
		return p
	}
	return plane{correction.Then(p.toPicture), board}
}

// squared widens or narrows a plane whose cells are stretch times as wide as they are tall.
func (p plane) squared(stretch float64) plane {
	root := math.Sqrt(stretch)
	m := perspective.Map{root, 0, 0, 0, 1 / root, 0, 0, 0, 1}
	return plane{m.Then(p.toPicture), m.Inverse().Quad(perspective.Rect(p.board)).Bounds()}
}

// resembles reports whether the plane's board is as good as straight and in
// proportion in another plane.
func (p plane) resembles(toPicture perspective.Map) bool {
	const straight, inProportion = 0.004, 0.02
	q := p.toPicture.Then(toPicture.Inverse()).Quad(perspective.Rect(p.board))
	width, height := q[1].X-q[0].X, q[3].Y-q[0].Y
	skew := max(math.Abs(q[1].Y-q[0].Y), math.Abs(q[2].Y-q[3].Y), math.Abs(q[3].X-q[0].X), math.Abs(q[2].X-q[1].X))
	return skew < straight*width && math.Abs(width/height*float64(p.board.Dy())/float64(p.board.Dx())-1) < inProportion
}

// view shows a plane's board with enough round it for the rest of a board that was
// found only in part, and for what a game puts below it.
func (s source) view(p plane) (View, bool) {
	side := max(p.board.Dx(), p.board.Dy())
	area := p.board.Inset(-side * 3 / 4).Intersect(visible(p.toPicture, s.img.Rect))
	step := max(1, float64(side)/largestBoard)
	size := image.Pt(int(float64(area.Dx())/step), int(float64(area.Dy())/step))
	if min(size.X, size.Y) < minSide {
		return View{}, false
	}
	toSource := perspective.Scaling(step, pointOf(area.Min)).Then(p.toPicture)
	return View{cv.Warp(s.img, toSource, size), toSource.Then(perspective.Scaling(s.scale, perspective.Point{}))}, true
}

// visible returns the part of a plane that an area of the picture shows, short of
// what lies towards the horizon.
func visible(toPicture perspective.Map, area image.Rectangle) image.Rectangle {
	toPlane := toPicture.Inverse()
	reach := max(area.Dx(), area.Dy()) * 3 / 4
	middle := toPlane.Apply(pointOf(area.Min.Add(area.Max).Div(2))).Round()
	return toPlane.Quad(perspective.Rect(area)).Bounds().Intersect(image.Rectangle{Min: middle, Max: middle}.Inset(-reach))
}

// warpGrey returns an area of a plane, in the plane's coordinates.
func warpGrey(grey *image.Gray, toPicture perspective.Map, area image.Rectangle) *image.Gray {
	flat := cv.WarpGrey(grey, perspective.Scaling(1, pointOf(area.Min)).Then(toPicture), area.Size())
	flat.Rect = area
	return flat
}

func pointOf(p image.Point) perspective.Point {
	return perspective.Point{X: float64(p.X), Y: float64(p.Y)}
}

// farthest returns the greatest distance between like corners.
func farthest(a, b perspective.Quad) float64 {
	return max(a[0].Distance(b[0]), a[1].Distance(b[1]), a[2].Distance(b[2]), a[3].Distance(b[3]))
}
