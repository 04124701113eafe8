package grid

import (
	"math"
	"slices"
)

// The tiles under a Wend board, as shares of the board's width.
const (
	minTile, maxTile = 0.035, 0.12
	tileSearchDepth  = 1.0
	// tileSamples is how many samples span the board: about 18 to a tile.
	tileSamples = 320
)

const (
	// minTileContrast is about half that of an empty tile with the page.
	minTileContrast = 11

	// maxTileMisfit is how far, in tiles, a row may be from a whole number.
	maxTileMisfit = 0.35

	minWordLength = 2

	// bannerWidth is that of a message, which spans the board as no word does.
	bannerWidth = 0.95 * tileSamples
)

// A tileMap marks where the page under a board is covered by something.
type tileMap [][tileSamples]bool

// wordLengths counts the square tiles in each row under the board. The gaps
// between tiles are often too fine to see, so it looks for a stack of rows
// whose lengths are whole numbers of the row height and add up to the number
// of letters. It returns nil if there is none.
func wordLengths(b *board, letters int) []int {
	m := newTileMap(b)
	tops, bottoms := m.bands()
	var best []int
	least := maxTileMisfit
	for i, top := range tops {
		for _, bottom := range bottoms[i:] {
			height := float64(bottom - top)
			for rows := max(2, int(height/(maxTile*tileSamples))); height/float64(rows) >= minTile*tileSamples; rows++ {
				if lengths, misfit := m.stack(top, bottom, rows); sum(lengths) == letters && misfit < least {
					best, least = lengths, misfit
				}
			}
		}
		if best != nil {
			break // the buttons further down can add up too
		}
	}
	return best
}

func newTileMap(b *board) tileMap {
	x, y := b.lattice.X, b.lattice.Y
	step := (x.End() - x.Start) / tileSamples
	// The tiles line up with the outside of the frame.
	left, top := x.Start-4*step, y.End()+6*step
	rows := int(min(tileSearchDepth*tileSamples, (float64(b.img.Rect.Dy())-top)/step))
	if rows <= 0 {
		return nil
	}
	at := func(col, row int) colour { return b.pixel(int(left+float64(col)*step), int(top+float64(row)*step)) }
	var margin []colour
	for row := 0; row < min(rows, tileSamples/3); row += 2 {
		margin = append(margin, at(tileSamples*9/10, row), at(tileSamples-1, row))
	}
	page := middleColour(margin)
	m := make(tileMap, rows)
	for row := range m {
		for col := range tileSamples {
			diff := at(col, row).minus(page)
			m[row][col] = math.Abs(diff.luma()) > minTileContrast || diff.chroma() > 5*minTileContrast
		}
	}
	return m
}

// bands returns where each run of rows with something in them starts and ends.
func (m tileMap) bands() (tops, bottoms []int) {
	occupied := func(row int) bool {
		return row >= 0 && row < len(m) && share(m[row][:], func(on bool) bool { return on }) > minWordLength*minTile
	}
	inside := false
	for row := range len(m) + 1 {
		switch now := occupied(row); {
		case now && !inside:
			tops, inside = append(tops, row), true
		case inside && !now:
			bottoms, inside = append(bottoms, row), false
		}
	}
	return tops, bottoms
}

// stack divides a band into rows and measures each in tiles. The misfit is the
// worst distance from a whole number.
func (m tileMap) stack(top, bottom, rows int) (lengths []int, misfit float64) {
	const gap = 0.08 // between tiles, as a share of their pitch
	pitch := float64(bottom-top) / (float64(rows) - gap)
	widths := make([]float64, rows)
	for i := range widths {
		widths[i] = m.rowWidth(float64(top)+(float64(i)+0.5-gap/2)*pitch, pitch) + gap*pitch
	}
	// The long rows give the pitch more exactly than the band's height does.
	for _, scale := range []float64{1, 0.98, 1.02, 0.96, 1.04} {
		counts, worst := make([]int, rows), 0.0
		for i, width := range widths {
			tiles := width / (pitch * scale)
			counts[i] = int(math.Round(tiles))
			worst = max(worst, math.Abs(tiles-math.Round(tiles)))
		}
		if slices.Min(counts) >= minWordLength && slices.Max(widths) < bannerWidth && (lengths == nil || worst < misfit) {
			lengths, misfit = counts, worst
		}
	}
	return lengths, misfit
}

// rowWidth returns the width of the first run of tiles in a row. The tick after
// a finished word is too thin, and too far off, to be part of it.
func (m tileMap) rowWidth(middle, pitch float64) float64 {
	rows := m[max(0, int(middle-0.3*pitch)):min(len(m), int(middle+0.3*pitch)+1)]
	first, last := -1, -1
	for col := range tileSamples {
		covered := 0
		for i := range rows {
			if rows[i][col] {
				covered++
			}
		}
		if 2*covered <= len(rows) {
			continue
		}
		if first < 0 {
			first = col
		} else if float64(col-last) > 0.4*pitch {
			break
		}
		last = col
	}
	return float64(last - first + 1)
}
