// Package lattice finds grids of square cells in maps of a picture's lines. It
// knows nothing of the games, so it proposes generously and leaves it to the
// caller to say which proposal is a board.
//
// The search has four steps:
//
//   - boxes.go: a long horizontal line that meets a long vertical one suggests
//     the box of a board.
//   - comb.go: evenly spaced teeth are fitted to the lines within a box.
//   - refine.go: the teeth are centred on the lines, to a fraction of a pixel.
//   - extent.go: the lattice grows or shrinks to where its lines end.
package lattice

import (
	"cmp"
	"image"
	"math"
	"slices"
)

const (
	// minCells is the fewest cells along one side. The games' logos have three.
	minCells = 4
	// MaxCells is the most cells along one side.
	MaxCells = 20

	// minPitch is the smallest cell, in pixels, whose lines stay apart.
	minPitch = 9

	// oblongWeight ranks a lattice that is not square below one that is: most
	// are a square board plus a strip of its surroundings.
	oblongWeight = 0.5
)

// An Axis is the cells of a lattice along one direction, in pixels. Pixel i
// covers the interval from i to i+1.
type Axis struct {
	Start, Pitch float64
	Cells        int
}

// At returns the position that lies a number of cells from the start.
func (a Axis) At(cells float64) float64 { return a.Start + cells*a.Pitch }

// End returns the position of the last line.
func (a Axis) End() float64 { return a.At(float64(a.Cells)) }

// A Lattice is a grid of cells.
type Lattice struct {
	X, Y Axis
	// Cut reports that the lines run on into cells that are only partly shown.
	Cut bool

	clarity float64 // how well the lines stand out, up to 1
	lined   bool    // whether they pass through every row and column
}

// Scaled returns the lattice in a picture that is factor times as large.
func (l Lattice) Scaled(factor float64) Lattice {
	for _, axis := range []*Axis{&l.X, &l.Y} {
		axis.Start *= factor
		axis.Pitch *= factor
	}
	return l
}

// Bounds returns the rectangle that the cells cover.
func (l Lattice) Bounds() image.Rectangle {
	return image.Rect(round(l.X.Start), round(l.Y.Start), round(l.X.End()), round(l.Y.End()))
}

// Side returns the side of a square with the lattice's area.
func (l Lattice) Side() float64 {
	return math.Sqrt((l.X.End() - l.X.Start) * (l.Y.End() - l.Y.Start))
}

func (l Lattice) merit() float64 {
	merit := l.clarity * l.clarity * l.Side()
	if l.X.Cells != l.Y.Cells {
		return oblongWeight * merit
	}
	return merit
}

// isPlain reports whether the lattice is plainly a whole board.
func (l Lattice) isPlain() bool {
	const plain = 0.55
	return l.clarity > plain && l.lined && !l.Cut && l.X.Cells == l.Y.Cells
}

// isCoarserThanPlain reports whether a plain board in the same place has
// smaller cells.
func (l Lattice) isCoarserThanPlain(board Lattice) bool {
	return board.isPlain() && board.X.Pitch < 0.8*l.X.Pitch && l.coveredBy(board) > 0.6
}

func (l Lattice) resembles(other Lattice) bool {
	near := func(a, b Axis) bool {
		tolerance := a.Pitch / 16
		return a.Cells == b.Cells && math.Abs(a.Start-b.Start) < tolerance && math.Abs(a.End()-b.End()) < tolerance
	}
	return near(l.X, other.X) && near(l.Y, other.Y)
}

// Find returns the lattices that a picture may hold, large and clear ones
// first. It takes the map of vertical lines, and the same map made from the
// transposed picture.
func Find(vertical, horizontal Lines) []Lattice {
	columns, rows := newLineMap(vertical), newLineMap(horizontal)
	var found, tried []Lattice
	for _, b := range findBoxes(vertical, horizontal) {
		if slices.ContainsFunc(found, b.isDrawnOn) {
			continue
		}
		for _, rough := range fitCombs(columns, rows, b) {
			if slices.ContainsFunc(tried, rough.resembles) || slices.ContainsFunc(found, rough.isCoarserThanPlain) {
				continue
			}
			tried = append(tried, rough)
			if l, ok := settle(columns, rows, rough); ok {
				found = append(found, l)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Lattice) int { return cmp.Compare(b.merit(), a.merit()) })
	var distinct []Lattice
	for _, l := range found {
		if !slices.ContainsFunc(distinct, l.resembles) {
			distinct = append(distinct, l)
		}
	}
	return withoutHarmonics(distinct)
}

// withoutHarmonics drops the lattices that are part of another or split its
// cells, and puts last those that skip its lines: they fit a board well, but
// must not hide it.
func withoutHarmonics(distinct []Lattice) []Lattice {
	var likely, coarse []Lattice
	for _, l := range distinct {
		switch {
		case slices.ContainsFunc(distinct, l.splitsCellsOf), slices.ContainsFunc(distinct, l.isPartOf):
		case slices.ContainsFunc(distinct, l.skipsLinesOf):
			coarse = append(coarse, l)
		default:
			likely = append(likely, l)
		}
	}
	return append(likely, coarse...)
}

// skipsLinesOf reports whether a finer lattice in the same place is about as
// clear.
func (l Lattice) skipsLinesOf(finer Lattice) bool {
	return finer.X.Pitch < 0.6*l.X.Pitch && finer.clarity > 0.85*l.clarity && l.coveredBy(finer) > 0.5
}

// splitsCellsOf reports whether a coarser lattice in the same place is much
// clearer.
func (l Lattice) splitsCellsOf(coarser Lattice) bool {
	return l.X.Pitch < 0.6*coarser.X.Pitch && l.clarity < 0.6*coarser.clarity && l.coveredBy(coarser) > 0.8
}

// isPartOf reports whether a larger lattice has the same lines, about as clear.
func (l Lattice) isPartOf(whole Lattice) bool {
	asClear := 0.85
	if whole.X.Cells != whole.Y.Cells {
		asClear = 0.94
	}
	return whole.lined && min(whole.X.Cells, whole.Y.Cells) > min(l.X.Cells, l.Y.Cells) &&
		math.Abs(whole.X.Pitch/l.X.Pitch-1) < 0.04 && whole.clarity > asClear*l.clarity && l.coveredBy(whole) > 0.95
}

// coveredBy returns the share of the lattice that lies within another.
func (l Lattice) coveredBy(other Lattice) float64 {
	shared := l.Bounds().Intersect(other.Bounds())
	return float64(shared.Dx()*shared.Dy()) / (l.Side() * l.Side())
}

func round(x float64) int { return int(math.Floor(x + 0.5)) }
