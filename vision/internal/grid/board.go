package grid

import (
	"image"
	"math"

	"agentsolve/puzzle"
	"agentsolve/vision/internal/lattice"
)

// A board is a lattice laid on a picture. Readers look at it in units of one
// cell, measured from a cell's middle, so that they never deal in pixels.
type board struct {
	img        *image.RGBA // at the origin
	lattice    lattice.Lattice
	rows, cols int
	cells      []puzzle.Cell // in reading order
	fills      []colour      // each cell's background, in reading order
	corners    [][4]colour   // and its colour near each of cornerWays
	light      *lighting     // nil to take the picture as it is
	dark       bool          // whether the cells are dark, as in dark mode
}

// An offset is a displacement in cells.
type offset struct{ x, y float64 }

func newBoard(img *image.RGBA, l lattice.Lattice, light *lighting) *board {
	b := &board{img: img, lattice: l, light: light, rows: l.Y.Cells, cols: l.X.Cells}
	// Discs, badges, icons and paths all leave a cell's corners free.
	corners := mirrored(offset{0.36, 0.36}, offset{0.32, 0.32}, offset{0.29, 0.37}, offset{0.37, 0.29})
	for row := range b.rows {
		for col := range b.cols {
			cell := puzzle.Cell{Row: row, Col: col}
			b.cells = append(b.cells, cell)
			b.corners = append(b.corners, b.sampleCorners(cell))
			b.fills = append(b.fills, underStripes(b.samples(cell, corners)))
		}
	}
	// Paths and patches may colour most cells, but never as dark as the page.
	const darkPage, lightPage = 70, 200
	lumas := measure(b.fills, colour.luma)
	b.dark = darkPage-quantile(lumas, 0.1) > quantile(lumas, 0.9)-lightPage
	return b
}

func (b *board) index(c puzzle.Cell) int   { return c.Row*b.cols + c.Col }
func (b *board) fill(c puzzle.Cell) colour { return b.fills[b.index(c)] }

// moved returns a copy of the board in which every cell's middle is displaced.
func (b *board) moved(by offset) *board {
	shifted := *b
	shifted.lattice.X.Start += by.x * b.lattice.X.Pitch
	shifted.lattice.Y.Start += by.y * b.lattice.Y.Pitch
	return &shifted
}

// cellPixels returns the width of a cell in the picture.
func (b *board) cellPixels() float64 { return b.lattice.X.Pitch }

// position converts an offset from a cell's middle to the picture's pixels.
func (b *board) position(c puzzle.Cell, o offset) (x, y float64) {
	return b.lattice.X.At(float64(c.Col) + 0.5 + o.x), b.lattice.Y.At(float64(c.Row) + 0.5 + o.y)
}

// at returns the colour at an offset from a cell's middle.
func (b *board) at(c puzzle.Cell, o offset) colour {
	return b.interpolate(b.position(c, o))
}

func (b *board) samples(c puzzle.Cell, offsets []offset) []colour {
	colours := make([]colour, len(offsets))
	for i, o := range offsets {
		colours[i] = b.at(c, o)
	}
	return colours
}

// stored returns a pixel as it is in the picture, or the nearest one there.
func (b *board) stored(x, y int) colour {
	x, y = max(0, min(x, b.img.Rect.Max.X-1)), max(0, min(y, b.img.Rect.Max.Y-1))
	p := b.img.Pix[y*b.img.Stride+4*x:]
	return colour{float64(p[0]), float64(p[1]), float64(p[2])}
}

// pixel returns a pixel in the board's light.
func (b *board) pixel(x, y int) colour { return b.lit(b.stored(x, y), float64(x), float64(y)) }

// lit corrects the colour that the picture has at a point.
func (b *board) lit(c colour, x, y float64) colour {
	if b.light == nil {
		return c
	}
	return b.light.correct(c, offset{(x - b.lattice.X.Start) / b.lattice.X.Pitch, (y - b.lattice.Y.Start) / b.lattice.Y.Pitch})
}

// interpolate blends the four pixels around a point.
func (b *board) interpolate(x, y float64) colour {
	left, top := math.Floor(x-0.5), math.Floor(y-0.5)
	right, down := x-0.5-left, y-0.5-top
	col, row := int(left), int(top)
	upper := b.stored(col, row).times(1 - right).plus(b.stored(col+1, row).times(right))
	lower := b.stored(col, row+1).times(1 - right).plus(b.stored(col+1, row+1).times(right))
	return b.lit(upper.times(1-down).plus(lower.times(down)), x, y)
}

// inkiness returns how far a colour departs from a background towards the ink
// of the theme: black on a light board and white on a dark one.
func (b *board) inkiness(c, background colour) float64 {
	if b.dark {
		return c.luma() - background.luma()
	}
	return background.luma() - c.luma()
}

// edges returns every pair of neighbouring cells.
func (b *board) edges() []puzzle.Pair {
	var pairs []puzzle.Pair
	for _, c := range b.cells {
		if c.Col+1 < b.cols {
			pairs = append(pairs, puzzle.Pair{c, {Row: c.Row, Col: c.Col + 1}})
		}
		if c.Row+1 < b.rows {
			pairs = append(pairs, puzzle.Pair{c, {Row: c.Row + 1, Col: c.Col}})
		}
	}
	return pairs
}

// lineOf gives the same value for all the edges along one line.
func lineOf(edge puzzle.Pair) puzzle.Cell {
	if edge[0].Row == edge[1].Row {
		return puzzle.Cell{Col: edge[1].Col}
	}
	return puzzle.Cell{Row: edge[1].Row}
}

// onEdge returns the colour near the middle of the line between two cells,
// moved across the line, towards the second cell, and along it.
func (b *board) onEdge(edge puzzle.Pair, across, along float64) colour {
	if edge[0].Row == edge[1].Row {
		return b.at(edge[0], offset{0.5 + across, along})
	}
	return b.at(edge[0], offset{along, 0.5 + across})
}

// crossSection returns the colours on a short walk across an edge, in steps
// fine enough to meet a line of one pixel.
func (b *board) crossSection(edge puzzle.Pair, reach, along float64) []colour {
	steps := int(math.Ceil(reach * b.cellPixels()))
	colours := make([]colour, 0, 2*steps+1)
	for i := -steps; i <= steps; i++ {
		colours = append(colours, b.onEdge(edge, reach*float64(i)/float64(steps), along))
	}
	return colours
}

// grid arranges one value a cell, given in reading order, into rows.
func (b *board) grid(values []int) [][]int {
	rows := make([][]int, b.rows)
	for row := range rows {
		rows[row] = append([]int(nil), values[row*b.cols:(row+1)*b.cols]...)
	}
	return rows
}

// lines arranges one character a cell, given in reading order, into rows.
func (b *board) lines(characters []int) []string {
	lines := make([]string, b.rows)
	for i, character := range characters[:len(b.cells)] {
		lines[i/b.cols] += string(rune(character))
	}
	return lines
}

// groups numbers, from 1 in reading order, the sets of cells that joined links
// together. A cell linked to no other gets 0.
func (b *board) groups(joined func(puzzle.Pair) bool) []int {
	links := make([][]int, len(b.cells))
	for _, edge := range b.edges() {
		if joined(edge) {
			i, j := b.index(edge[0]), b.index(edge[1])
			links[i], links[j] = append(links[i], j), append(links[j], i)
		}
	}
	numbers, count := make([]int, len(b.cells)), 0
	var spread func(i int)
	spread = func(i int) {
		if numbers[i] == 0 {
			numbers[i] = count
			for _, j := range links[i] {
				spread(j)
			}
		}
	}
	for i := range numbers {
		if numbers[i] == 0 && len(links[i]) > 0 {
			count++
			spread(i)
		}
	}
	return numbers
}

// mirrored returns the offsets with their reflections in both axes.
func mirrored(offsets ...offset) []offset {
	all := make([]offset, 0, 4*len(offsets))
	for _, o := range offsets {
		all = append(all, o, offset{-o.x, o.y}, offset{o.x, -o.y}, offset{-o.x, -o.y})
	}
	return all
}

// circle returns points evenly spaced at a radius.
func circle(radius float64, points int) []offset {
	offsets := make([]offset, points)
	for i := range offsets {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / float64(points))
		offsets[i] = offset{radius * cos, radius * sin}
	}
	return offsets
}

// mesh returns side by side points that fill a square out to a reach.
func mesh(reach float64, side int) []offset {
	offsets := make([]offset, 0, side*side)
	step := 2 * reach / float64(side-1)
	for row := range side {
		for col := range side {
			offsets = append(offsets, offset{float64(col)*step - reach, float64(row)*step - reach})
		}
	}
	return offsets
}

// reach returns the larger of the offset's two distances.
func (o offset) reach() float64 { return max(math.Abs(o.x), math.Abs(o.y)) }
