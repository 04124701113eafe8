// Package ocr reads short passages of English with the tesseract program.
package ocr

import (
	"context"
	"image"
	"image/draw"
	"slices"
)

// TextHeight is the height in pixels to which capitals should be scaled.
const TextHeight = 24

// spacing is the blank border round each passage on the sheet.
const spacing = TextHeight

// Text is what a picture of a passage says.
type Text struct {
	// Words has the lines joined by spaces, and each blank to fill in as "___".
	Words string
	// Confidence is Tesseract's, from 0 to 100, averaged over the characters.
	Confidence float64
}

// Read returns the text of each passage, which is bright ink on black. Most of
// Tesseract's time goes on starting, so it runs once, on a sheet of them all.
func Read(ctx context.Context, passages []*image.Gray) ([]Text, error) {
	sheet, places := stack(passages)
	blanks := eraseBlanks(sheet)
	words, err := recognise(ctx, sheet)
	if err != nil {
		return nil, err
	}
	texts := make([]Text, len(passages))
	for i, place := range places {
		outside := func(w word) bool { return !centre(w.box).In(place.Inset(-spacing / 2)) }
		texts[i] = compose(slices.DeleteFunc(slices.Concat(words, blanks), outside))
	}
	return texts, nil
}

// stack lays the passages one below another, and returns where each went.
func stack(passages []*image.Gray) (*image.Gray, []image.Rectangle) {
	places := make([]image.Rectangle, len(passages))
	width, y := 0, spacing
	for i, p := range passages {
		places[i] = p.Rect.Sub(p.Rect.Min).Add(image.Pt(spacing, y))
		width, y = max(width, places[i].Max.X+spacing), places[i].Max.Y+spacing
	}
	sheet := image.NewGray(image.Rect(0, 0, width, y))
	for i, p := range passages {
		draw.Draw(sheet, places[i], p, p.Rect.Min, draw.Src)
	}
	return sheet, places
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
