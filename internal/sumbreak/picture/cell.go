package picture

import (
	"image"
	"image/color"
	"math"

	"agentsolve/puzzle"
)

// A content is what kind of thing a cell of the lattice holds.
type content int

const (
	foreign content = iota // something that is no part of a board, or the picture's edge
	blank                  // the bare card
	emptied                // a tile's shape with nothing on it
	tile
)

// A cell is what was seen in one place of the lattice.
type cell struct {
	content content
	// text is a tile's, or "" if it can't be read for certain.
	text string
	fill color.RGBA
	size float64 // the tile's width, as a share of the cell's
}

// darkTile is the least contrast with the card of a tile that may have light writing.
const darkTile = 100

// look tells what a cell holds.
func (p page) look(l lattice, c puzzle.Cell) cell {
	area := l.area(c, c)
	if !area.Inset(int(0.05*l.pitch)).In(p.Rect) || !p.isClear(area) {
		return cell{}
	}
	// The margin leaves out what blurs over from the next tiles.
	whole := area
	area = area.Inset(int(math.Round(0.02 * l.pitch))).Intersect(p.Rect)
	at := func(x, y int) color.RGBA { return p.RGBAAt(area.Min.X+x, area.Min.Y+y) }
	var shape blob
	var found bool
	for _, contrast := range []int{leastContrast, 3 * leastContrast} { // the second leaves out a tile's shadow
		if !found {
			shape, found = tileShape(newMask(area.Size(), func(x, y int) bool { return distance(at(x, y), p.card) > contrast }), l.pitch)
		}
	}

	seen, inside := cell{content: tile, fill: p.card}, newMask(area.Size(), func(int, int) bool { return false })
	if found {
		var colours []color.RGBA
		for n, i := range shape.pixels {
			if inside.on[i] = true; n%(1+len(shape.pixels)/1500) == 0 {
				colours = append(colours, at(int(i)%inside.width, int(i)/inside.width))
			}
		}
		seen.fill, seen.size = medianColour(colours), float64(max(shape.box.Dx(), shape.box.Dy()))/l.pitch
	}
	if contrast := distance(seen.fill, p.card); contrast > darkTile { // Its pale edge must not pass for light ink.
		inside = newMask(area.Size(), func(x, y int) bool { return 2*distance(at(x, y), p.card) > contrast }).filled()
	}
	ink, inkColour := p.inkIn(area, inside, seen.fill)
	switch {
	case ink == nil && found:
		seen.content = emptied
	case ink == nil && p.isPlain(whole.Inset(whole.Dx()/8)):
		return cell{content: blank}
	case ink == nil:
		return cell{}
	default:
		seen.text = readText(ink, shape.box, l.pitch)
		hasSign := seen.text != "" && (seen.text[0] == 'x' || seen.text[0] == '+')
		switch {
		case !found && !hasSign: // A multiplier's diamond may be too pale to see.
			return cell{}
		case hasSign && seen.text[0] == 'x' && !isPurple(inkColour) && !isPurple(seen.fill),
			!hasSign && luma(inkColour) > luma(seen.fill):
			seen.text = ""
		}
	}
	return seen
}

// isClear reports whether the edge of a cell is bare card, as it is with no grid lines.
func (p page) isClear(area image.Rectangle) bool {
	const samples, tolerance = 32, 26 // The tolerance allows for a tile's shadow, and for blur.
	marked := 0
	for i := range samples {
		x, y := area.Min.X+(2*i+1)*area.Dx()/(2*samples), area.Min.Y+(2*i+1)*area.Dy()/(2*samples)
		for _, at := range []image.Point{{x, area.Min.Y}, {x, area.Max.Y}, {area.Min.X, y}, {area.Max.X, y}} {
			if at.In(p.Rect) && max(luma(p.card)-luma(p.RGBAAt(at.X, at.Y)), luma(p.RGBAAt(at.X, at.Y))-luma(p.card)) > tolerance {
				marked++
			}
		}
	}
	return marked <= samples/4
}

// isPlain reports whether nearly all of an area is bare card.
func (p page) isPlain(area image.Rectangle) bool {
	marked := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if distance(p.RGBAAt(x, y), p.card) > leastContrast {
				marked++
			}
		}
	}
	return marked <= area.Dx()*area.Dy()/50
}

// tileShape returns the solid shape in the middle of a cell, if there is one.
func tileShape(coloured mask, pitch float64) (shape blob, found bool) {
	for _, b := range coloured.filled().blobs() {
		if len(b.pixels) > len(shape.pixels) {
			shape = b
		}
	}
	long, short := float64(max(shape.box.Dx(), shape.box.Dy())), float64(min(shape.box.Dx(), shape.box.Dy()))
	offset := shape.box.Min.Add(shape.box.Max).Sub(image.Pt(coloured.width, coloured.height))
	spills := shape.box.Dx() == coloured.width || shape.box.Dy() == coloured.height // as a button does
	if spills || short < leastTile*pitch || short < 0.8*long || float64(len(shape.pixels)) < 0.45*long*short ||
		math.Hypot(float64(offset.X), float64(offset.Y))/2 > 0.08*pitch {
		return blob{}, false
	}
	return shape, true
}

// inkIn returns the writing in an area, bright on black, and its colour. Writing is
// darker than the tile, or lighter inside a dark one. It returns nil if there is none.
func (p page) inkIn(area image.Rectangle, inside mask, fill color.RGBA) (*image.Gray, color.RGBA) {
	const leastInk = 40 // in luma
	rim := max(2, area.Dx()/30)
	isDeep := func(x, y int) bool {
		return inside.at(x-rim, y-rim) && inside.at(x+rim, y-rim) && inside.at(x-rim, y+rim) && inside.at(x+rim, y+rim)
	}
	darkest, lightest := fill, fill
	for y := range area.Dy() {
		for x := range area.Dx() {
			switch c := p.RGBAAt(area.Min.X+x, area.Min.Y+y); {
			case luma(c) < luma(darkest):
				darkest = c
			case luma(c) > luma(lightest) && isDeep(x, y):
				lightest = c
			}
		}
	}
	colour, light := darkest, luma(lightest)-luma(fill) > luma(fill)-luma(darkest)
	if light {
		colour = lightest
	}
	span := luma(colour) - luma(fill)
	if max(span, -span) < leastInk {
		return nil, colour
	}
	ink := image.NewGray(image.Rectangle{Max: area.Size()})
	for y := range area.Dy() {
		for x := range area.Dx() {
			if level := 255 * (luma(p.RGBAAt(area.Min.X+x, area.Min.Y+y)) - luma(fill)) / span; level > 0 && (!light || isDeep(x, y)) {
				ink.Pix[y*ink.Stride+x] = uint8(min(level, 255))
			}
		}
	}
	return ink, colour
}

// medianColour takes the median of each channel.
func medianColour(colours []color.RGBA) color.RGBA {
	median := func(channel func(color.RGBA) uint8) uint8 {
		var counts [256]int
		for _, c := range colours {
			counts[channel(c)]++
		}
		level := 0
		for below := counts[0]; 2*below < len(colours); below += counts[level] {
			level++
		}
		return uint8(level)
	}
	return color.RGBA{
		median(func(c color.RGBA) uint8 { return c.R }), median(func(c color.RGBA) uint8 { return c.G }),
		median(func(c color.RGBA) uint8 { return c.B }), 255,
	}
}

// isPurple reports whether green is clearly a colour's weakest channel.
func isPurple(c color.RGBA) bool { return c.G <= c.R && int(c.G)+10 <= int(c.B) }
