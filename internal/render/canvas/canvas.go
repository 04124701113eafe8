// Package canvas draws paths and text, on pixels (Raster) or as markup (SVG),
// so that a picture is described once for both.
//
// Coordinates are in units of the caller's choosing, with y growing downwards;
// boards use one unit a cell. No canvas is safe for concurrent use.
package canvas

import (
	"image/color"
	"math"
)

// Canvas is a surface that later drawing covers.
type Canvas interface {
	// Draw fills the path and then strokes it. Where parts of one path
	// overlap they are painted once.
	Draw(path Path, paint Paint)
	// Text writes one line centred on a point. Its capitals are height tall.
	Text(text string, centre Point, height float64, colour Colour)
}

// Paint says how a path is drawn. A zero colour draws nothing.
type Paint struct {
	Fill   Colour
	Stroke Colour
	Width  float64 // of the stroke
	Square bool    // strokes end in a square, not a half disc
	Dash   float64 // the distance from one dash to the next; 0 for a solid stroke
}

// dashShare is the part of Paint.Dash that is inked, before the ends are added.
const dashShare = 0.35

// Colour is an sRGB colour whose alpha is not premultiplied.
type Colour color.NRGBA

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Colour {
	return Colour{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: math.MaxUint8}
}

// RGBA implements color.Color.
func (c Colour) RGBA() (r, g, b, a uint32) { return color.NRGBA(c).RGBA() }

// Faded returns c with the given opacity, from 0 to 1.
func (c Colour) Faded(opacity float64) Colour {
	c.A = uint8(math.Round(opacity * math.MaxUint8))
	return c
}

// Mix returns the colour that lies share of the way from c to other.
func (c Colour) Mix(other Colour, share float64) Colour {
	mix := func(from, to uint8) uint8 {
		return uint8(math.Round(float64(from) + share*(float64(to)-float64(from))))
	}
	return Colour{R: mix(c.R, other.R), G: mix(c.G, other.G), B: mix(c.B, other.B), A: mix(c.A, other.A)}
}

// Luma returns how light c looks, from 0 to 1, by the weights of Rec. 601.
func (c Colour) Luma() float64 {
	return (0.299*float64(c.R) + 0.587*float64(c.G) + 0.114*float64(c.B)) / math.MaxUint8
}
