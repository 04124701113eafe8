package ocr

import (
	"image"
	"image/draw"
)

const (
	blankText = "___"
	// minBlankWidth is more than a hyphen or an en dash, and less than two underscores.
	minBlankWidth = TextHeight * 6 / 5
	// strokeReach is how far a blurred line's ink may lie from its middle.
	strokeReach = TextHeight / 4
	// faintInk is the level of an underscore that falls between two rows of pixels.
	faintInk = 56
)

// eraseBlanks finds the lines that stand for a missing word, and rubs them out,
// since Tesseract drops them or makes letters of them.
func eraseBlanks(sheet *image.Gray) []word {
	var blanks []word
	for y := spacing; y < sheet.Rect.Max.Y-spacing; y++ {
		start := 0
		for x := range sheet.Rect.Max.X {
			if isBareStroke(sheet, x, y) {
				continue
			}
			if x-start >= minBlankWidth {
				box := image.Rect(start-strokeReach/2, y-strokeReach, x+strokeReach/2, y+strokeReach+1)
				draw.Draw(sheet, box, image.Black, image.Point{}, draw.Src)
				blanks = append(blanks, word{text: blankText, box: box})
			}
			start = x + 1
		}
	}
	return blanks
}

// isBareStroke reports whether a pixel is on a thin stroke with no letter above it.
func isBareStroke(sheet *image.Gray, x, y int) bool {
	inked := func(y int) bool { return sheet.GrayAt(x, y).Y >= faintInk }
	if !inked(y) || inked(y+strokeReach) {
		return false
	}
	for above := strokeReach; above < TextHeight*3/4; above++ {
		if inked(y - above) {
			return false
		}
	}
	return true
}
