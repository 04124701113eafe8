package vision_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"agentsolve/internal/perspective"
)

// This file makes the accidents that befall pictures. Each is seeded.

// A shot is a picture, and the outer corners of its board's cells.
type shot struct {
	img     *image.RGBA
	corners perspective.Quad
}

// An accident returns a changed shot. It may change the one that it is given.
type accident func(s shot, random *rand.Rand) shot

type rgb [3]float64

func between(random *rand.Rand, low, high float64) float64 { return low + (high-low)*random.Float64() }

func (s shot) side() float64 { return s.corners[0].Distance(s.corners[1]) }

// somewhere returns a place on an upright board.
func (s shot) somewhere(random *rand.Rand) perspective.Point {
	return perspective.Point{X: between(random, s.corners[0].X, s.corners[2].X), Y: between(random, s.corners[0].Y, s.corners[2].Y)}
}

// recoloured changes each channel of each pixel.
func (s shot) recoloured(change func(at perspective.Point, c rgb, channel int) float64) shot {
	for i := 0; i < len(s.img.Pix); i += 4 {
		p, at := s.img.Pix[i:], perspective.Point{X: float64(i % s.img.Stride / 4), Y: float64(i / s.img.Stride)}
		c := rgb{float64(p[0]), float64(p[1]), float64(p[2])}
		for channel := range c {
			p[channel] = uint8(max(0, min(255, change(at, c, channel))))
		}
	}
	return s
}

// stroked draws a line with round ends.
func (s shot) stroked(from, to perspective.Point, radius float64, ink color.RGBA, opacity float64) shot {
	dx, dy := to.X-from.X, to.Y-from.Y
	area := perspective.Quad{from, to, from, to}.Bounds().Inset(-int(radius) - 2).Intersect(s.img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			px, py := float64(x)-from.X, float64(y)-from.Y
			along := max(0, min(1, (px*dx+py*dy)/max(1, dx*dx+dy*dy)))
			cover := opacity * max(0, min(1, radius-math.Hypot(px-along*dx, py-along*dy)))
			for channel, level := range []uint8{ink.R, ink.G, ink.B} {
				p := &s.img.Pix[s.img.PixOffset(x, y)+channel]
				*p = uint8(float64(*p)*(1-cover) + float64(level)*cover)
			}
		}
	}
	return s
}

// warped moves the picture by a map, on to a grey desk of some size.
func (s shot) warped(m perspective.Map, size image.Point) shot {
	desk, back := image.NewRGBA(image.Rectangle{Max: size}), m.Inverse()
	paint(desk, desk.Rect, color.Gray{Y: 110})
	for y := range size.Y {
		for x := range size.X {
			p := back.Apply(perspective.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5})
			left, right := math.Modf(p.X - 0.5)
			top, down := math.Modf(p.Y - 0.5)
			if p.X < 0.5 || p.Y < 0.5 || int(left)+1 >= s.img.Rect.Dx() || int(top)+1 >= s.img.Rect.Dy() {
				continue
			}
			for channel := range 3 {
				upper := s.img.Pix[s.img.PixOffset(int(left), int(top))+channel:]
				lower := upper[s.img.Stride:]
				desk.Pix[desk.PixOffset(x, y)+channel] = uint8((float64(upper[0])*(1-right)+float64(upper[4])*right)*(1-down) +
					(float64(lower[0])*(1-right)+float64(lower[4])*right)*down + 0.5)
			}
		}
	}
	return shot{desk, m.Quad(s.corners)}
}

// tilted turns the picture by about some degrees, and moves each corner by up to a share of its size.
func tilted(degrees, slant float64) accident {
	return func(s shot, random *rand.Rand) shot {
		size := s.img.Rect.Size()
		desk := size.Add(image.Pt(size.Y, size.X).Div(3))
		sin, cos := math.Sincos(degrees * between(random, 0.5, 1) * float64(1-2*random.IntN(2)) * math.Pi / 180)
		moved := perspective.Rect(s.img.Rect)
		for i, c := range moved {
			x := c.X + float64(size.X)*(between(random, -slant, slant)-0.5)
			y := c.Y + float64(size.Y)*(between(random, -slant, slant)-0.5)
			moved[i] = perspective.Point{X: x*cos - y*sin + float64(desk.X)/2, Y: x*sin + y*cos + float64(desk.Y)/2}
		}
		return s.warped(perspective.Between(perspective.Rect(s.img.Rect), moved), desk)
	}
}

// underALamp dims one side, and adds a patch of glare and a sensor's noise.
func underALamp(s shot, random *rand.Rand) shot {
	lamp, width := s.somewhere(random), s.side()/4
	var glare float64
	return s.recoloured(func(at perspective.Point, c rgb, channel int) float64 {
		if channel == 0 {
			away := at.Distance(lamp) / width
			glare = 0.35 * math.Exp(-away*away/2)
		}
		return c[channel]*(0.8+0.15*at.X/float64(s.img.Rect.Dx()))*(1-glare) + 255*glare + between(random, -3, 3)
	})
}

// shadowed darkens one corner of the board, with a soft rim.
func shadowed(s shot, random *rand.Rand) shot {
	corner, radius, rim := s.corners[random.IntN(4)], s.side()*between(random, 0.3, 0.6), s.side()/8
	return s.recoloured(func(at perspective.Point, c rgb, channel int) float64 {
		return c[channel] * (0.88 + 0.12*math.Tanh((at.Distance(corner)-radius)/rim))
	})
}

func photographed(s shot, random *rand.Rand) shot {
	return underALamp(tilted(10, 0.04)(s, random), random)
}

func tinted(gains rgb) accident {
	return func(s shot, _ *rand.Rand) shot {
		return s.recoloured(func(_ perspective.Point, c rgb, channel int) float64 { return c[channel] * gains[channel] })
	}
}

// darkened swaps light and dark but keeps hues, as a browser's extension does.
func darkened(s shot, _ *rand.Rand) shot {
	return s.recoloured(func(_ perspective.Point, c rgb, channel int) float64 {
		return c[channel] + 255 - max(c[0], c[1], c[2]) - min(c[0], c[1], c[2])
	})
}

func inverted(s shot, _ *rand.Rand) shot {
	return s.recoloured(func(_ perspective.Point, c rgb, channel int) float64 { return 255 - c[channel] })
}

func greyed(s shot, _ *rand.Rand) shot {
	return s.recoloured(func(_ perspective.Point, c rgb, _ int) float64 { return 0.299*c[0] + 0.587*c[1] + 0.114*c[2] })
}

// faded loses colour and contrast, as a poor projector does.
func faded(s shot, _ *rand.Rand) shot {
	return s.recoloured(func(_ perspective.Point, c rgb, channel int) float64 {
		grey := 0.299*c[0] + 0.587*c[1] + 0.114*c[2]
		return 55 + 0.7*(grey+0.5*(c[channel]-grey))
	})
}

func highlighted(s shot, random *rand.Rand) shot {
	return s.stroked(s.somewhere(random), s.somewhere(random), s.side()/25, color.RGBA{R: 255, G: 255}, 0.4)
}

func scribbled(s shot, random *rand.Rand) shot {
	from, reach := s.somewhere(random), s.side()/9
	ink := color.RGBA{R: uint8(220 * random.IntN(2))}
	for range 2 + random.IntN(4) {
		to := perspective.Point{X: from.X + between(random, -reach, reach), Y: from.Y + between(random, -reach, reach)}
		s, from = s.stroked(from, to, 1+s.side()/200, ink, 1), to
	}
	return s
}

// stickered adds a disc that could pass for a sun, a moon, a number's plate or the page.
func stickered(s shot, random *rand.Rand) shot {
	inks := []color.RGBA{{R: 250, G: 180, B: 40}, {R: 50, G: 130, B: 230}, {R: 20, G: 20, B: 20}, {R: 255, G: 255, B: 255}}
	at := s.somewhere(random)
	return s.stroked(at, at, s.side()*between(random, 0.04, 0.12), inks[random.IntN(len(inks))], 1)
}

// underABanner hides the top of the board, as a notification does.
func underABanner(s shot, random *rand.Rand) shot {
	bottom := s.corners[0].Y + s.side()*between(random, 0.1, 0.4)
	paint(s.img, image.Rect(0, 0, s.img.Rect.Dx(), int(bottom)), color.Gray{Y: uint8(50 + 192*random.IntN(2))})
	return s
}

// torn loses a strip, as a scrolling screenshot may.
func torn(s shot, random *rand.Rand) shot {
	top, height := int(s.somewhere(random).Y), int(s.side()*between(random, 0.03, 0.2))
	height = min(height, s.img.Rect.Dy()-top)
	copy(s.img.Pix[top*s.img.Stride:], s.img.Pix[(top+height)*s.img.Stride:])
	s.img = cropped(s.img, image.Rect(0, 0, s.img.Rect.Dx(), s.img.Rect.Dy()-height))
	return s
}

// shrunk makes a thumbnail, carelessly.
func shrunk(s shot, random *rand.Rand) shot {
	scale := between(random, 90, 150) / s.side()
	size := image.Pt(int(scale*float64(s.img.Rect.Dx())), int(scale*float64(s.img.Rect.Dy())))
	return s.warped(perspective.Scaling(scale, perspective.Point{}), size)
}

// foliage returns a picture with detail at every scale, and no straight line.
func foliage(size image.Point, random *rand.Rand) *image.RGBA {
	s := shot{img: image.NewRGBA(image.Rectangle{Max: size}), corners: perspective.Rect(image.Rectangle{Max: size})}
	paint(s.img, s.img.Rect, color.RGBA{150, 190, 240, 255})
	for range size.X * size.Y / 150 {
		from, length := s.somewhere(random), 3/between(random, 0.1, 1)
		to := perspective.Point{X: from.X + between(random, -length, length), Y: from.Y + between(random, -length, length)}
		light := between(random, 20, 200)
		s.stroked(from, to, 1+length/4, color.RGBA{R: uint8(light * 0.6), G: uint8(light), B: uint8(light * 0.3)}, 1)
	}
	return s.img
}

// poorLights are screens at low brightness and under a night light.
var poorLights = map[string]accident{
	"dim": tinted(rgb{0.5, 0.5, 0.5}), "warm": tinted(rgb{1, 0.85, 0.62}), "night light": tinted(rgb{1, 0.76, 0.52}),
}
