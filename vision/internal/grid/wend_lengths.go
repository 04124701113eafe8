package grid

import (
	"image"
	"math"
	"slices"

	"agentsolve/vision/internal/cv"
)

// The tiles under a Wend board, as shares of the board's width.
const (
	minTile, maxTile = 0.035, 0.12
	tileSearchDepth  = 1.0
	// tileSamples is how many samples span the board: about 18 to a tile.
	tileSamples = 320
)

const (
	// An empty tile differs from the page by usualTileContrast in good light. Under
	// minTileContrast is noise, and minTileChroma is that of a filled one.
	usualTileContrast, minTileContrast, minTileChroma = 22, 4, 55

	// pageWindow, in samples, is more than the tiles cover both ways.
	pageWindow = tileSamples / 2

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
	samples, lumas := make([]colour, rows*tileSamples), image.NewGray(image.Rect(0, 0, tileSamples, rows))
	for i := range samples {
		samples[i] = b.stored(int(left+float64(i%tileSamples)*step), int(top+float64(i/tileSamples)*step))
		lumas.Pix[i] = uint8(samples[i].luma())
	}
	// Each place is compared with the page near it, since the light may vary.
	hat := cv.BlackHat
	if b.dark {
		hat = cv.TopHat
	}
	contrasts := cv.Morph(cv.Blur(lumas, 0.7), hat, pageWindow, pageWindow).Pix
	page, level := middleColour(samples[:tileSamples]), tileLevel(contrasts)
	m := make(tileMap, rows)
	for i, c := range samples {
		m[i/tileSamples][i%tileSamples] = int(contrasts[i]) > level || c.minus(page).chroma() > minTileChroma
	}
	return m
}

// tileLevel returns the contrast that parts the tiles from the page: halfway from that
// of most places to that of the first tiles, which lie at the top left.
func tileLevel(contrasts []uint8) int {
	var all, first []float64
	for i := 0; i < min(len(contrasts), tileSamples*tileSamples/3); i += 3 {
		if all = append(all, float64(contrasts[i])); i%tileSamples < tileSamples/6 {
			first = append(first, float64(contrasts[i]))
		}
	}
	page := quantile(all, 0.25)
	return int(page + max(minTileContrast, min(usualTileContrast, quantile(first, 0.75)-page)/2))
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
		middle := float64(top) + (float64(i)+0.5-gap/2)*pitch
		widths[i] = m.rowWidth(middle, pitch, -0.3, 0.3) + gap*pitch
		// A row that straddles two real ones is wider in one half than in the other.
		if math.Abs(m.rowWidth(middle, pitch, -0.3, -0.1)-m.rowWidth(middle, pitch, 0.1, 0.3)) > 0.7*pitch {
			return nil, 0
		}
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

// rowWidth returns the width of the first run of tiles in a row, measured in a slice
// between two shares of the pitch from its middle. After a gap the run goes on only
// with something as tall as a tile, which the tick after a finished word is not.
func (m tileMap) rowWidth(middle, pitch, from, to float64) float64 {
	covered := func(col int, from, to float64) float64 {
		rows := m[min(len(m), max(0, int(middle+from*pitch))):min(len(m), int(middle+to*pitch)+1)]
		count := 0
		for i := range rows {
			if rows[i][col] {
				count++
			}
		}
		return float64(count) / float64(max(1, len(rows)))
	}
	first, last := -1, -1
	for col := range tileSamples {
		if covered(col, from, to) <= 0.5 || first >= 0 && col > last+1 && covered(col, -0.3, 0.3) < 0.75 {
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
