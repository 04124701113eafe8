package picture

import (
	"cmp"
	"image"
	"math"
	"slices"

	"agentsolve/puzzle"
)

const (
	// leastPitch is the side, in pixels, of the smallest cell whose digits can be read.
	leastPitch = 28
	// A tile is between these shares of its cell's width, with some room for blur.
	leastTile, mostTile = 0.35, 0.97
)

// A patch is a roundish or squarish area of colour, which may be a tile.
type patch struct{ x, y, size float64 }

// patches returns the areas that differ from the card and have a tile's shape.
func (p page) patches(contrast int) []patch {
	const mostPixels = 2_200_000
	step := 1
	for p.Rect.Dx()*p.Rect.Dy() > mostPixels*step*step {
		step++
	}
	coloured := newMask(p.Rect.Size().Div(step), func(x, y int) bool { return distance(p.RGBAAt(x*step, y*step), p.card) > contrast })
	var found []patch
	for _, b := range coloured.blobs() {
		box := image.Rectangle{Min: b.box.Min.Mul(step), Max: b.box.Max.Mul(step)}
		long, short := float64(max(box.Dx(), box.Dy())), float64(min(box.Dx(), box.Dy()))
		if short >= leastTile*leastPitch && short >= 0.85*long && 5*len(b.pixels) >= 2*b.box.Dx()*b.box.Dy() {
			found = append(found, patch{float64(box.Min.X+box.Max.X-step+1) / 2, float64(box.Min.Y+box.Max.Y-step+1) / 2, long})
		}
	}
	slices.SortStableFunc(found, func(a, b patch) int { return cmp.Compare(b.size, a.size) })
	const mostPatches = 200
	return found[:min(len(found), mostPatches)]
}

// A lattice is the centres of square cells, without end. Its cell [0,0] holds a tile.
type lattice struct {
	x, y, pitch float64
	patches     int // how many lie on it
}

func (l lattice) centre(c puzzle.Cell) (x, y float64) {
	return l.x + float64(c.Col)*l.pitch, l.y + float64(c.Row)*l.pitch
}

// area returns the pixels of the cells from first to last.
func (l lattice) area(first, last puzzle.Cell) image.Rectangle {
	left, top := l.centre(first)
	right, bottom := l.centre(last)
	half := l.pitch / 2
	return image.Rect(int(math.Round(left-half)), int(math.Round(top-half)), int(math.Round(right+half)), int(math.Round(bottom+half)))
}

// place returns the cell in whose middle a patch lies, if it could be that cell's tile.
func (l lattice) place(p patch) (c puzzle.Cell, ok bool) {
	c = puzzle.Cell{Row: int(math.Round((p.y - l.y) / l.pitch)), Col: int(math.Round((p.x - l.x) / l.pitch))}
	x, y := l.centre(c)
	const slack = 0.09
	return c, max(math.Abs(p.x-x), math.Abs(p.y-y)) <= slack*l.pitch && p.size >= leastTile*l.pitch && p.size <= mostTile*l.pitch
}

// guessLattices returns the likeliest lattices through a patch and its nearest
// fellow. The two may be some cells apart, on a board that is nearly played out.
func guessLattices(patches []patch) []lattice {
	const mostGuesses, mostApart = 6, 4
	var guesses []lattice
	for _, p := range patches {
		gap := math.Inf(1)
		for _, q := range patches {
			if d := max(math.Abs(p.x-q.x), math.Abs(p.y-q.y)); d > p.size/2 && q.size > p.size*leastTile/mostTile {
				gap = min(gap, d)
			}
		}
		for cells := 1.0; cells <= mostApart; cells++ {
			l := lattice{x: p.x, y: p.y, pitch: gap / cells}
			if _, fits := l.place(p); !fits || l.pitch < leastPitch || slices.ContainsFunc(guesses, func(known lattice) bool {
				_, on := known.place(p)
				return on && math.Abs(known.pitch/l.pitch-1) < 0.05
			}) {
				continue
			}
			if l = l.fitted(patches); l.patches >= 2 {
				guesses = append(guesses, l)
			}
		}
	}
	slices.SortStableFunc(guesses, func(a, b lattice) int {
		return cmp.Compare(float64(b.patches)*b.pitch, float64(a.patches)*a.pitch)
	})
	return guesses[:min(len(guesses), mostGuesses)]
}

// fitted returns the lattice that best fits the patches on l, by least squares. It
// reaches further each round, as the pitch gets more exact.
func (l lattice) fitted(patches []patch) lattice {
	for _, reach := range []int{2, 4, mostSide} {
		var n, sumX, sumY, cols, rows, squares, products float64
		for _, p := range patches {
			if c, on := l.place(p); on && max(c.Row, -c.Row, c.Col, -c.Col) <= reach {
				col, row := float64(c.Col), float64(c.Row)
				n, sumX, sumY, cols, rows = n+1, sumX+p.x, sumY+p.y, cols+col, rows+row
				squares, products = squares+col*col+row*row, products+col*p.x+row*p.y
			}
		}
		if spread := squares - (cols*cols+rows*rows)/n; n >= 2 && spread > 0 {
			l.pitch = (products - (cols*sumX+rows*sumY)/n) / spread
			l.x, l.y, l.patches = (sumX-l.pitch*cols)/n, (sumY-l.pitch*rows)/n, int(n)
		}
	}
	return l
}
