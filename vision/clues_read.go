//go:build cgo

package vision

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"

	"gocv.io/x/gocv"

	"agentsolve/puzzle"
	"agentsolve/vision/internal/ocr"
)

// smallType is the height of capitals, in pixels, below which Tesseract starts
// to slip, and is given two renditions of the text.
const smallType = 12

// A clueBoard is a clue game that has been found in a picture but not yet read.
type clueBoard interface {
	game() puzzle.Game
	read(ctx context.Context) (*Reading, error)
}

// readClues reads a picture of Pinpoint or Crossclimb, and returns ErrNoBoard
// for any other. Tesseract is started only once the game is known to be the one
// wanted, which may be "" for either.
func readClues(ctx context.Context, img image.Image, wanted puzzle.Game) (*Reading, error) {
	shot, ok := img.(*image.RGBA)
	if !ok {
		shot = packed(img)
		shot.Rect = img.Bounds()
	}
	var other clueBoard
	for _, find := range []func(*image.RGBA) (clueBoard, bool){findPinpoint, findCrossclimb} {
		board, found := find(shot)
		if !found {
			continue
		}
		if wanted == "" || wanted == board.game() {
			return board.read(ctx)
		}
		other = board
	}
	if other != nil {
		return nil, &WrongGameError{Seen: other.game()}
	}
	return nil, ErrNoBoard
}

// A passage is some text cut from a picture.
type passage struct {
	ink       *image.Gray // cropped to the text and stretched to full brightness; nil for no text
	capHeight int         // in pixels
	tallest   int         // the height of its tallest mark
}

// cutPassage returns the text in an area of one colour.
func cutPassage(shot *image.RGBA, area image.Rectangle) passage {
	ink := inkOf(lumaOf(shot, area))
	peak := brightest(ink)
	if peak < minTextContrast {
		return passage{}
	}
	var bounds image.Rectangle
	var heights []int
	for _, b := range blobsOf(above(ink, peak/3)) {
		bounds = bounds.Union(b.box)
		heights = append(heights, b.box.Dy())
	}
	// Most lines have a capital or an ascender in every few letters.
	slices.Sort(heights)
	height := heights[len(heights)*4/5]
	ink = cropOf(ink, bounds.Inset(-1-height/4))
	// Compression leaves ripples round letters, which the lowest levels hold.
	floor := int(peak) / 10
	for i, v := range ink.Pix {
		ink.Pix[i] = uint8(max(int(v)-floor, 0) * math.MaxUint8 / (int(peak) - floor))
	}
	return passage{ink, height, slices.Max(heights)}
}

// readPassages returns each passage's text.
func readPassages(ctx context.Context, passages ...passage) ([]ocr.Text, error) {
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
	return ocr.Read(ctx, renditions)
}

// scaled returns the ink with its capitals at the given height.
func (p passage) scaled(capHeight int) *image.Gray {
	// More would make a speck into a poster, and text that small is past reading.
	const maxEnlargement = 8
	scale, method := min(float64(capHeight)/float64(p.capHeight), maxEnlargement), gocv.InterpolationLanczos4
	if scale < 1 {
		method = gocv.InterpolationArea
	}
	size := image.Pt(int(math.Ceil(scale*float64(p.ink.Rect.Dx()))), int(math.Ceil(scale*float64(p.ink.Rect.Dy()))))
	return filtered(p.ink, func(src gocv.Mat, dst *gocv.Mat) { gocv.Resize(src, dst, size, 0, 0, method) })
}

// sharpened applies an unsharp mask of the given radius.
func sharpened(img *image.Gray, sigma float64) *image.Gray {
	const amount = 0.7
	return filtered(img, func(src gocv.Mat, dst *gocv.Mat) {
		gocv.GaussianBlur(src, dst, image.Point{}, sigma, sigma, gocv.BorderDefault)
		gocv.AddWeighted(src, 1+amount, *dst, -amount, 0, dst)
	})
}

// illegibleClue refuses a reading because of the clue that is named.
func illegibleClue(reading *Reading, name string) error {
	return &Refusal{Reading: reading, Reason: fmt.Sprintf(
		"%s can't be read for certain: take a larger screenshot, or type the clues with --clue", name)}
}
