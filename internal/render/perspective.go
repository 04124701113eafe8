package render

import (
	"image"
	"image/color"
	"math"

	"agentsolve/internal/perspective"
)

// InPerspective draws on the board in a player's picture, however it lies. The
// bounds and corners are those of a vision.Reading. The function draws as Overlay
// does, on a picture in which the board is upright, and returns a changed copy:
//
//	InPerspective(shot, r.Bounds, r.Corners, func(shot image.Image, bounds image.Rectangle) *image.RGBA {
//		return Overlay(shot, bounds, board, answer)
//	})
//
// With no corners, the function is given the picture itself. Otherwise it is given a
// straightened copy, and only the pixels that it changes are laid back on the picture.
func InPerspective(shot image.Image, bounds image.Rectangle, corners [4]image.Point,
	draw func(shot image.Image, bounds image.Rectangle) *image.RGBA,
) *image.RGBA {
	if corners == [4]image.Point{} {
		return draw(shot, bounds)
	}
	img := clone(shot)
	before, board, toShot := straighten(img, corners)
	after := draw(before, board)
	area := toShot.Quad(perspective.Rect(before.Rect)).Bounds().Intersect(img.Rect)
	eachPixel(area, toShot.Inverse(), func(x, y int, from perspective.Point) {
		if drawn := blend(after, from); from.Round().In(before.Rect) && drawn != blend(before, from) {
			img.SetRGBA(x, y, drawn)
		}
	})
	return img
}

// Upright returns a picture in which the board is upright, and the board's bounds in it.
// With no corners, those are the arguments themselves.
func Upright(shot image.Image, bounds image.Rectangle, corners [4]image.Point) (image.Image, image.Rectangle) {
	if corners == [4]image.Point{} {
		return shot, bounds
	}
	upright, board, _ := straighten(clone(shot), corners)
	return upright, board
}

// straighten returns the board and its rim seen from above, the board's bounds
// there, and the map from there back to img.
func straighten(img *image.RGBA, corners [4]image.Point) (*image.RGBA, image.Rectangle, perspective.Map) {
	quad := perspective.Corners(corners)
	// A larger board is drawn at this size and enlarged.
	const largest = 2400
	width := min(largest, max(quad[0].Distance(quad[1]), quad[3].Distance(quad[2])))
	height := min(largest, max(quad[0].Distance(quad[3]), quad[1].Distance(quad[2])))
	rim := int(max(width, height) / 8) // holds the frame, and rings round the outer cells
	board := image.Rect(0, 0, int(width), int(height)).Add(image.Pt(rim, rim))
	toShot := perspective.Between(perspective.Rect(board), quad)

	before := image.NewRGBA(board.Inset(-rim))
	eachPixel(before.Rect, toShot, func(x, y int, from perspective.Point) { before.SetRGBA(x, y, blend(img, from)) })
	return before, board, toShot
}

// eachPixel visits the pixels of an area, with the place to which a map takes each.
func eachPixel(area image.Rectangle, m perspective.Map, visit func(x, y int, to perspective.Point)) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			visit(x, y, m.Apply(perspective.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5}))
		}
	}
}

// blend mixes the four pixels round a point. Beyond the picture, its rim repeats.
func blend(img *image.RGBA, p perspective.Point) color.RGBA {
	left, top := math.Floor(p.X-0.5), math.Floor(p.Y-0.5)
	right, down := p.X-0.5-left, p.Y-0.5-top
	var r, g, b, a float64
	for i, weight := range [...]float64{(1 - right) * (1 - down), right * (1 - down), (1 - right) * down, right * down} {
		c := img.RGBAAt(
			max(img.Rect.Min.X, min(img.Rect.Max.X-1, int(left)+i%2)),
			max(img.Rect.Min.Y, min(img.Rect.Max.Y-1, int(top)+i/2)))
		r, g, b, a = r+weight*float64(c.R), g+weight*float64(c.G), b+weight*float64(c.B), a+weight*float64(c.A)
	}
	return color.RGBA{uint8(r + 0.5), uint8(g + 0.5), uint8(b + 0.5), uint8(a + 0.5)}
}
