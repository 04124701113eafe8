// Package picture reads the tiles of a Sumbreak board in a screenshot.
//
// The board has no grid lines, so it is found from its tiles: patches of colour on a
// light card suggest a lattice, and each cell of that lattice is then looked at by
// itself. A wrong board is often solvable too, so solving proves little about a reading.
// Instead all the ink in a cell must be explained, or the cell is doubted.
package picture

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"slices"

	"agentsolve/puzzle"
)

// A Board is what was seen.
type Board struct {
	// Tiles holds "8", "x2" or "+3" for a tile, "." for an empty cell, and "?" for
	// a cell that can't be read.
	Tiles  [][]string
	Bounds image.Rectangle
	// Doubt says why the reading is not certain, or is "". Doubtful holds the cells to check.
	Doubt    string
	Doubtful []puzzle.Cell
}

// Find returns the largest board in an opaque picture whose origin is (0, 0), or nil.
func Find(ctx context.Context, img *image.RGBA) *Board {
	var best *candidate
	for _, colour := range cardColours(img) {
		// A low contrast finds pale tiles, and a higher one parts those that blur together.
		for _, contrast := range []int{leastContrast, 3 * leastContrast} {
			if ctx.Err() != nil {
				return nil
			}
			page := page{img, colour}
			for _, guess := range guessLattices(page.patches(contrast)) {
				if c := page.explore(guess); c != nil && (best == nil || c.isBetter(best)) {
					best = c
				}
				if best != nil && best.board.Doubt == "" && best.tiles >= 4 {
					return &best.board
				}
			}
		}
	}
	if best == nil {
		return nil
	}
	return &best.board
}

// leastContrast is how far, in one channel, a tile's colour lies at least from the card's.
const leastContrast = 8

// A page is a picture, and the colour of the card that the board may lie on.
type page struct {
	*image.RGBA
	card color.RGBA
}

// distance is the largest difference of two colours in one channel.
func distance(a, b color.RGBA) int {
	apart := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))
}

func luma(c color.RGBA) int { return (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000 }

func chroma(c color.RGBA) int { return int(max(c.R, c.G, c.B) - min(c.R, c.G, c.B)) }

// commonColours groups colours that are nearly the same, and returns the mean and
// the size of each group, the largest first.
func commonColours(colours []color.RGBA) (means []color.RGBA, sizes []int) {
	type group struct{ r, g, b, size int }
	index, groups := map[color.RGBA]int{}, []group{}
	for _, c := range colours {
		key := color.RGBA{R: c.R >> 2, G: c.G >> 2, B: c.B >> 2}
		i, known := index[key]
		if !known {
			i, index[key], groups = len(groups), len(groups), append(groups, group{})
		}
		g := &groups[i]
		g.r, g.g, g.b, g.size = g.r+int(c.R), g.g+int(c.G), g.b+int(c.B), g.size+1
	}
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(b.size, a.size) })
	for _, g := range groups {
		means, sizes = append(means, color.RGBA{uint8(g.r / g.size), uint8(g.g / g.size), uint8(g.b / g.size), 255}), append(sizes, g.size)
	}
	return means, sizes
}

// cardColours returns up to three light, plain colours that cover much of the
// picture, the lightest first.
func cardColours(img *image.RGBA) []color.RGBA {
	step := max(1, max(img.Rect.Dx(), img.Rect.Dy())/160) | 1
	var samples []color.RGBA
	for y := 0; y < img.Rect.Dy(); y += step {
		for x := 0; x < img.Rect.Dx(); x += step {
			samples = append(samples, img.RGBAAt(x, y))
		}
	}
	var cards []color.RGBA
	means, sizes := commonColours(samples)
	for i, c := range means {
		isNew := !slices.ContainsFunc(cards, func(card color.RGBA) bool { return distance(card, c) < leastContrast*3/4 })
		if len(cards) < 3 && sizes[i] >= len(samples)/100 && luma(c) >= 110 && chroma(c) <= luma(c)/3 && isNew {
			cards = append(cards, c)
		}
	}
	slices.SortStableFunc(cards, func(a, b color.RGBA) int { return luma(b) - luma(a) })
	return cards
}
