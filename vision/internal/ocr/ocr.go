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

// A Passage is one or more renditions of some text, as bright ink on black.
// Tesseract's slips on small type depend on how it was enlarged, so readings of
// different renditions check one another.
type Passage []*image.Gray

// Text is what a passage says.
type Text struct {
	// Words has the lines joined by spaces, and each blank to fill in as "___".
	Words string
	// Sure is false for no words, and for what an emoji or a smear gives.
	Sure bool
}

// Read returns the text of each passage. Much of Tesseract's time goes on
// starting, so it runs once, on a sheet of them all. The lexicon settles slips
// in a passage that has several renditions.
func Read(ctx context.Context, passages []Passage, lexicon Lexicon) ([]Text, error) {
	sheet, places := stack(slices.Concat(passages...))
	blanks := fillBlanks(sheet)
	words, err := recognise(ctx, sheet)
	if err != nil {
		return nil, err
	}
	restoreBlanks(words, blanks)
	texts := make([]Text, len(passages))
	for i, passage := range passages {
		var readings [][]word
		for _, place := range places[:len(passage)] {
			outside := func(w word) bool { return !centre(w.box).In(place.Inset(-spacing / 2)) }
			readings = append(readings, slices.DeleteFunc(slices.Clone(words), outside))
		}
		texts[i], places = reconcile(readings, lexicon), places[len(passage):]
	}
	return texts, nil
}

// stack lays the pictures one below another, and returns where each went.
func stack(pictures []*image.Gray) (*image.Gray, []image.Rectangle) {
	places := make([]image.Rectangle, len(pictures))
	width, y := 0, spacing
	for i, p := range pictures {
		places[i] = p.Rect.Sub(p.Rect.Min).Add(image.Pt(spacing, y))
		width, y = max(width, places[i].Max.X+spacing), places[i].Max.Y+spacing
	}
	sheet := image.NewGray(image.Rect(0, 0, width, y))
	for i, p := range pictures {
		draw.Draw(sheet, places[i], p, p.Rect.Min, draw.Src)
	}
	return sheet, places
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
