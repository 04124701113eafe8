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
		for x := 0; x < sheet.Rect.Max.X; x++ {
			end := bareLineEnd(sheet, x, y)
			if end-x >= minBlankWidth {
				box := image.Rect(x-strokeReach/2, y-strokeReach, end+strokeReach/2, y+strokeReach+1)
				draw.Draw(sheet, box, image.Black, image.Point{}, draw.Src)
				blanks = append(blanks, word{text: blankText, box: box})
			}
			x = end
		}
	}
	return blanks
}

// bareLineEnd follows a thin line with no letter above it, across the seams
// that some fonts leave between underscores. It returns start if there is none.
func bareLineEnd(sheet *image.Gray, start, y int) int {
	const maxSeam = TextHeight / 6
	if !isInked(sheet, start, y) {
		return start
	}
	end := start
	for x := start; x-end <= maxSeam && isBare(sheet, x, y); x++ {
		if isInked(sheet, x, y) {
			end = x + 1
		}
	}
	return end
}

// isBare reports whether nothing lies just below a stroke at (x, y), or over it.
func isBare(sheet *image.Gray, x, y int) bool {
	for above := strokeReach; above < TextHeight*3/4; above++ {
		if isInked(sheet, x, y-above) {
			return false
		}
	}
	return !isInked(sheet, x, y+strokeReach)
}

func isInked(sheet *image.Gray, x, y int) bool { return sheet.GrayAt(x, y).Y >= faintInk }
