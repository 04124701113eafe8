package clues

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"agentsolve/vision/internal/cv"
	"agentsolve/vision/internal/ocr"
)

// smallType is the height of capitals, in pixels, below which Tesseract starts
// to slip, and is given two renditions of the text.
const smallType = 12

// A passage is some text cut from a picture.
type passage struct {
	ink         *image.Gray // cropped to the text and stretched to full brightness; nil for no text
	capHeight   int         // in pixels
	tallest     int         // the height of its tallest mark
	nextTallest int
}

// isCentredIn reports whether there is text, with like margins to left and right.
func (p passage) isCentredIn(area image.Rectangle) bool {
	return p.ink != nil && within(p.ink.Rect.Min.X-area.Min.X, area.Max.X-p.ink.Rect.Max.X, 2+area.Dx()/25)
}

// cutPassage returns the text in an area of one colour.
func cutPassage(shot *image.RGBA, area image.Rectangle) passage {
	ink := inkOf(lumaOf(shot, area))
	peak := brightest(ink)
	if peak < minTextContrast {
		return passage{}
	}
	marks := withoutStrays(blobsOf(above(ink, peak/3)), area)
	var bounds image.Rectangle
	for _, mark := range marks {
		bounds = bounds.Union(mark.Box)
	}
	heights := heightsOf(marks)
	height := capHeightOf(heights)
	ink = cropOf(ink, bounds.Inset(-1-height/4))
	// Compression leaves ripples round letters, which the lowest levels hold.
	floor := int(peak) / 10
	for i, v := range ink.Pix {
		ink.Pix[i] = uint8(max(int(v)-floor, 0) * math.MaxUint8 / (int(peak) - floor))
	}
	return passage{ink, height, slices.Max(heights), heights[max(0, len(heights)-2)]}
}

// heightsOf returns the marks' heights, the least first.
func heightsOf(marks []cv.Blob) []int {
	heights := make([]int, len(marks))
	for i, mark := range marks {
		heights[i] = mark.Box.Dy()
	}
	slices.Sort(heights)
	return heights
}

// capHeightOf relies on a capital or an ascender in every few letters.
func capHeightOf(heights []int) int { return heights[len(heights)*4/5] }

// withoutStrays drops a pointer that rests beside centred text: a mark or two
// at one end, well apart from the rest, which are better centred without them.
func withoutStrays(marks []cv.Blob, area image.Rectangle) []cv.Blob {
	const maxStrays = 2
	slices.SortFunc(marks, func(a, b cv.Blob) int { return cmp.Compare(a.Box.Min.X, b.Box.Min.X) })
	space := heightsOf(marks)[len(marks)/2]
	lean := func(part []cv.Blob) int {
		lean := part[0].Box.Min.X + rightOf(part) - area.Min.X - area.Max.X
		return max(lean, -lean)
	}
	best := marks
	for i := 1; i < len(marks); i++ {
		if marks[i].Box.Min.X-rightOf(marks[:i]) <= space {
			continue
		}
		for _, part := range [][]cv.Blob{marks[:i], marks[i:]} {
			if len(marks)-len(part) <= maxStrays && lean(part) < min(lean(best), space) {
				best = part
			}
		}
	}
	return best
}

func rightOf(marks []cv.Blob) int {
	return slices.MaxFunc(marks, func(a, b cv.Blob) int { return cmp.Compare(a.Box.Max.X, b.Box.Max.X) }).Box.Max.X
}

// isCovered reports whether one mark towers over the others and over capitals of
// a given height, as a pointer does that lies on the text.
func (p passage) isCovered(capHeight int) bool {
	return 2*p.tallest > 3*max(p.nextTallest, capHeight)
}

// readPassages returns each passage's text.
func readPassages(ctx context.Context, lexicon ocr.Lexicon, passages ...passage) ([]ocr.Text, error) {
	renditions := make([]ocr.Passage, len(passages))
	for i, p := range passages {
		if p.ink == nil {
			continue
		}
		renditions[i] = ocr.Passage{p.scaled(ocr.TextHeight)}
		if p.capHeight < smallType {
			renditions[i] = append(renditions[i], sharpened(p.scaled(ocr.TextHeight*3/4), ocr.TextHeight*0.7/float64(p.capHeight)))
		}
	}
	texts, err := ocr.Read(ctx, renditions, lexicon)
	if err != nil {
		return nil, err
	}
	// A short clue may have no ascender to measure, so the first one stands in.
	for i, p := range passages {
		texts[i].Sure = texts[i].Sure && !p.isCovered(passages[0].capHeight)
	}
	return texts, nil
}

// scaled returns the ink with its capitals at the given height.
func (p passage) scaled(capHeight int) *image.Gray {
	// More would make a speck into a poster, and text that small is past reading.
	const maxEnlargement = 8
	scale := min(float64(capHeight)/float64(p.capHeight), maxEnlargement)
	return cv.Resize(p.ink, image.Pt(int(math.Ceil(scale*float64(p.ink.Rect.Dx()))), int(math.Ceil(scale*float64(p.ink.Rect.Dy())))))
}

// sharpened applies an unsharp mask of the given radius.
func sharpened(img *image.Gray, sigma float64) *image.Gray {
	const amount = 0.7
	sharp := cv.Blur(img, sigma)
	for i, blurred := range sharp.Pix {
		sharp.Pix[i] = uint8(max(0, min(math.MaxUint8, math.Round((1+amount)*float64(img.Pix[i])-amount*float64(blurred)))))
	}
	return sharp
}
