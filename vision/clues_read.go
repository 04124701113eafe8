//go:build cgo

package vision

import (
	"context"
	"fmt"
	"image"
	"image/draw"
	"math"
	"slices"

	"gocv.io/x/gocv"

	"agentsolve/puzzle"
	"agentsolve/vision/internal/ocr"
)

// minClueConfidence is Tesseract's confidence, out of 100, below which a clue
// is refused. Clear text scores over 90, and an emoji or a smear far less.
const minClueConfidence = 70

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
		shot = image.NewRGBA(img.Bounds())
		draw.Draw(shot, shot.Rect, img, shot.Rect.Min, draw.Src)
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
	ink       *image.Gray // cropped to the text, and stretched to full brightness
	capHeight float64     // in pixels; 0 when there is no text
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
	return passage{ink, float64(height)}
}

// readPassages returns each passage's text.
func readPassages(ctx context.Context, passages ...passage) ([]ocr.Text, error) {
	// More would make a speck into a poster, and text that small is past reading.
	const maxEnlargement = 8
	pictures := make([]*image.Gray, len(passages))
	for i, p := range passages {
		if p.ink == nil {
			pictures[i] = &image.Gray{}
			continue
		}
		scale := min(ocr.TextHeight/p.capHeight, maxEnlargement)
		method := gocv.InterpolationCubic
		if scale < 1 {
			method = gocv.InterpolationArea
		}
		size := image.Pt(int(math.Ceil(scale*float64(p.ink.Rect.Dx()))), int(math.Ceil(scale*float64(p.ink.Rect.Dy()))))
		pictures[i] = filtered(p.ink, func(src gocv.Mat, dst *gocv.Mat) { gocv.Resize(src, dst, size, 0, 0, method) })
	}
	return ocr.Read(ctx, pictures)
}

// illegibleClue refuses a reading because of the clue that is named.
func illegibleClue(reading *Reading, name string) error {
	return &Refusal{Reading: reading, Reason: fmt.Sprintf(
		"%s can't be read for certain: take a larger screenshot, or type the clues with --clue", name)}
}
