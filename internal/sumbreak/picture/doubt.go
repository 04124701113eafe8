package picture

import (
	"image"

	"agentsolve/puzzle"
)

// describe fills in the board, with whatever there is to doubt about it.
func (c *candidate) describe() {
	b := &c.board
	b.Bounds, b.Tiles = c.pixels(c.window), make([][]string, c.window.Dy())
	for y := c.window.Min.Y; y < c.window.Max.Y; y++ {
		for x := c.window.Min.X; x < c.window.Max.X; x++ {
			place := puzzle.Cell{Row: y - c.window.Min.Y, Col: x - c.window.Min.X}
			text, sure := c.textAt(x, y)
			if b.Tiles[place.Row] = append(b.Tiles[place.Row], text); !sure {
				b.Doubt, b.Doubtful = "some tiles can't be read for certain; take a larger screenshot with nothing over the board", append(b.Doubtful, place)
			}
		}
	}
	switch {
	case b.Doubt != "":
	case c.window.Dx() != c.window.Dy() && !c.isSurroundedByCard(), c.hasCutTiles():
		b.Doubt = "part of the board may be hidden or cut off; take a screenshot that shows all of it"
	case c.couldBeFiner():
		b.Doubt = "too few tiles are left to tell which are side by side; type the board"
	}
}

// textAt returns what a cell of the board holds, and whether that is certain.
func (c *candidate) textAt(x, y int) (text string, sure bool) {
	seen := c.at(x, y)
	switch {
	case seen.content == emptied: // A square with a tile's colour has lost its number.
		return ".", !c.any(func(other cell) bool { return other.text != "" && distance(other.fill, seen.fill) < leastContrast/2 }) &&
			!c.any(func(other cell) bool {
				return other.content == emptied && distance(other.fill, seen.fill) > 2*leastContrast
			})
	case seen.content == blank: // Where an emptied cell keeps its square, a bare one is covered.
		return ".", c.emptied == 0
	case seen.text == "":
		return "?", false
	}
	// Each value has one colour, though the pointer may tint a tile a little.
	return seen.text, !c.any(func(other cell) bool {
		return other.text == seen.text && other.size > 0 && seen.size > 0 && distance(other.fill, seen.fill) > 4*leastContrast
	})
}

func (c *candidate) any(test func(cell) bool) bool {
	for _, seen := range c.cells {
		if test(seen) {
			return true
		}
	}
	return false
}

// isSurroundedByCard reports whether the cells beyond the board's longer sides are bare.
func (c *candidate) isSurroundedByCard() bool {
	beyond := c.window
	if beyond.Dx() > beyond.Dy() {
		beyond.Min.Y, beyond.Max.Y = beyond.Min.Y-1, beyond.Max.Y+1
	} else {
		beyond.Min.X, beyond.Max.X = beyond.Min.X-1, beyond.Max.X+1
	}
	return c.count(beyond, foreign) == 0
}

// hasCutTiles reports whether a place just outside the board has the colour of one of
// its tiles, while the corner of that cell is bare: a tile that is cut off or half covered.
func (c *candidate) hasCutTiles() bool {
	around := c.window.Inset(-1)
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			inward := image.Pt(count(x < c.window.Min.X)-count(x >= c.window.Max.X), count(y < c.window.Min.Y)-count(y >= c.window.Max.Y))
			if (inward.X == 0) == (inward.Y == 0) || c.at(x, y).content != foreign {
				continue
			}
			centreX, centreY := c.centre(puzzle.Cell{Row: y, Col: x})
			for _, share := range []float64{0.39, 0.27, 0.15} {
				probe := image.Pt(int(centreX+float64(inward.X)*share*c.pitch), int(centreY+float64(inward.Y)*share*c.pitch))
				aside := image.Pt(inward.Y*int(c.pitch/2), inward.X*int(c.pitch/2))
				if c.isTileColour(probe) && c.isCard(probe.Add(aside)) && c.isCard(probe.Sub(aside)) {
					return true
				}
			}
		}
	}
	return false
}

func (c *candidate) isCard(at image.Point) bool {
	return !at.In(c.Rect) || distance(c.RGBAAt(at.X, at.Y), c.card) <= leastContrast
}

func (c *candidate) isTileColour(at image.Point) bool {
	colour := c.RGBAAt(at.X, at.Y)
	return !c.isCard(at) && (chroma(colour) >= 2*leastContrast && luma(colour) > luma(c.card)*2/3 ||
		c.any(func(seen cell) bool { return seen.size > 0 && distance(seen.fill, colour) < leastContrast/2 }))
}

// couldBeFiner reports whether the circles would also fit cells of half the size,
// with an empty one between every two.
func (c *candidate) couldBeFiner() bool {
	return !c.any(func(seen cell) bool { return seen.size > mostTile/2-0.04 })
}
