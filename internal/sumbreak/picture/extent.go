package picture

import (
	"image"
	"image/color"
	"math"
	"slices"

	"agentsolve/puzzle"
)

// A board has between so many cells along a side. The 2x2 icon of the result screen is none.
const leastSide, mostSide = 3, 10

// A candidate is a board on one lattice.
type candidate struct {
	page
	lattice
	cells map[puzzle.Cell]cell // those that were looked at
	// window holds the board's cells, with columns as x and rows as y.
	window               image.Rectangle
	tiles, read, emptied int
	board                Board
}

// isBetter prefers the more prominent of two boards, and the clearer of two readings of one.
func (c *candidate) isBetter(other *candidate) bool {
	if !c.board.Bounds.Overlaps(other.board.Bounds) {
		return float64(c.read)*c.pitch*c.pitch > float64(other.read)*other.pitch*other.pitch
	}
	if c.read != other.read {
		return c.read > other.read
	}
	return c.board.Doubt == "" && other.board.Doubt != ""
}

func (c *candidate) at(x, y int) cell {
	place := puzzle.Cell{Row: y, Col: x}
	seen, known := c.cells[place]
	if !known {
		seen = c.look(c.lattice, place)
		c.cells[place] = seen
	}
	return seen
}

// count returns how many cells of a window hold that content.
func (c *candidate) count(window image.Rectangle, wanted content) (n int) {
	for y := window.Min.Y; y < window.Max.Y; y++ {
		for x := window.Min.X; x < window.Max.X; x++ {
			n += count(c.at(x, y).content == wanted)
		}
	}
	return n
}

func (c *candidate) pixels(window image.Rectangle) image.Rectangle {
	return c.area(puzzle.Cell{Row: window.Min.Y, Col: window.Min.X}, puzzle.Cell{Row: window.Max.Y - 1, Col: window.Max.X - 1})
}

// explore reads the board that lies on a lattice. It returns nil if there is none.
func (p page) explore(l lattice) *candidate {
	c := &candidate{page: p, lattice: l, cells: map[puzzle.Cell]cell{}}
	if !c.gather() || !c.looksLikeSumbreak() {
		return nil
	}
	whole := c.window.Dx() == c.window.Dy() && c.window.Dx() >= leastSide
	switch {
	case c.emptied == 0 && c.count(c.window, blank) > 0 || !whole && c.emptied == 0 && !c.hasSquareTiles():
		if !c.widen() && !whole && max(c.window.Dx(), c.window.Dy()) < leastSide {
			return nil
		}
	case max(c.window.Dx(), c.window.Dy()) < leastSide:
		return nil
	}
	if c.describe(); c.board.Doubt != "" && c.window.Dx() != c.window.Dy() && c.read+c.emptied < 4 {
		return nil // too little to call a board
	}
	return c
}

// gather finds the tiles and emptied squares that can be reached from the lattice's
// first cell, also across bare card. It reports whether they could be one board.
func (c *candidate) gather() bool {
	if content := c.at(0, 0).content; content != tile && content != emptied {
		return false
	}
	const mostGap = 3 // blank cells between two tiles
	gaps := map[image.Point]int{{}: 0}
	for queue := []image.Point{{}}; len(queue) > 0; queue = queue[1:] {
		here, gap := queue[0], 0
		switch c.at(here.X, here.Y).content {
		case foreign:
			continue
		case blank:
			gap = gaps[here] + 1
		case tile, emptied:
			if c.window = c.window.Union(image.Rectangle{Min: here, Max: here.Add(image.Pt(1, 1))}); max(c.window.Dx(), c.window.Dy()) > mostSide {
				return false
			}
		}
		for _, step := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			if known, seen := gaps[here.Add(step)]; gap <= mostGap && (!seen || gap < known) {
				gaps[here.Add(step)], queue = gap, append(queue, here.Add(step))
			}
		}
	}
	c.tiles, c.emptied = c.count(c.window, tile), c.count(c.window, emptied)
	return true
}

// looksLikeSumbreak reports whether most tiles can be read, and are coloured by their numbers.
func (c *candidate) looksLikeSumbreak() bool {
	var texts []string
	var fills []color.RGBA
	for _, seen := range c.cells {
		if seen.text == "" {
			continue
		}
		if c.read++; !slices.Contains(texts, seen.text) {
			texts = append(texts, seen.text)
		}
		if !slices.ContainsFunc(fills, func(known color.RGBA) bool { return distance(known, seen.fill) < leastContrast }) {
			fills = append(fills, seen.fill)
		}
	}
	coloured := slices.ContainsFunc(fills, func(fill color.RGBA) bool { return chroma(fill) >= leastContrast })
	return coloured && len(fills) >= min(len(texts), 2) && 2*c.read > c.tiles && c.read+c.emptied >= 2
}

func (c *candidate) hasSquareTiles() bool {
	for _, seen := range c.cells {
		if seen.content == tile && seen.size > 0 && seen.size < 0.86 && seen.text != "" && seen.text[0] != 'x' {
			return false
		}
	}
	return c.count(c.window, blank) == 0
}

// widen finds the board round circles whose outer rows or columns have been played
// away: the smallest square of bare card round them that is centred on the card.
func (c *candidate) widen() bool {
	card, tiles := c.cardAround(), c.window
	offCentre := func(window image.Rectangle) (x, y float64) {
		area := c.pixels(window)
		offset := area.Min.Add(area.Max).Sub(card.Min.Add(card.Max))
		return math.Abs(float64(offset.X)) / 2 / c.pitch, math.Abs(float64(offset.Y)) / 2 / c.pitch
	}
	const slack = 0.2
	if x, _ := offCentre(tiles); x < slack && tiles.Size() == image.Pt(2, 2) && c.tiles == 4 {
		return false // the result screen's icon
	}
	for side := max(leastSide, tiles.Dx(), tiles.Dy()); side <= mostSide; side++ {
		best := math.Inf(1)
		for top := tiles.Max.Y - side; top <= tiles.Min.Y; top++ {
			for left := tiles.Max.X - side; left <= tiles.Min.X; left++ {
				window := image.Rect(left, top, left+side, top+side)
				if x, y := offCentre(window); x < slack && y < best && c.count(window, foreign) == c.count(tiles, foreign) {
					best, c.window = y, window
				}
			}
		}
		if !math.IsInf(best, 1) {
			return true
		}
	}
	return false
}

// cardAround returns how far the bare card reaches from the top left corner of the first tile's cell.
func (c *candidate) cardAround() image.Rectangle {
	start := c.pixels(image.Rect(0, 0, 1, 1)).Min
	start = image.Pt(max(start.X, 0), max(start.Y, 0))
	reach := func(step image.Point) image.Point {
		at := start
		for at.In(c.Rect) && distance(c.RGBAAt(at.X, at.Y), c.card) <= leastContrast {
			at = at.Add(step)
		}
		return at
	}
	return image.Rect(reach(image.Pt(-1, 0)).X+1, reach(image.Pt(0, -1)).Y+1, reach(image.Pt(1, 0)).X, reach(image.Pt(0, 1)).Y)
}
