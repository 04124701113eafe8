package ocr

import (
	"image"
	"image/draw"
	"slices"
	"strings"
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

// fillBlanks finds the lines that stand for a missing word, and returns their
// places. Tesseract drops such a line, and misjudges the spaces round the hole,
// so each is replaced by a word of stand-in letters.
func fillBlanks(sheet *image.Gray) []image.Rectangle {
	var blanks []image.Rectangle
	for y := sheet.Rect.Max.Y - spacing; y >= spacing; y-- {
		for x := 0; x < sheet.Rect.Max.X; x++ {
			end := bareLineEnd(sheet, x, y)
			if end-x >= minBlankWidth && !isDash(sheet, x, end, y) {
				baseline := y - strokeReach
				place := image.Rect(x, baseline-TextHeight*7/8, end, baseline)
				paint(sheet, image.Rect(x-strokeReach/2, baseline, end+strokeReach/2, y+strokeReach), image.Black)
				drawStandIns(sheet, place)
				blanks = append(blanks, place)
			}
			x = end
		}
	}
	return blanks
}

// drawStandIns fills a place with the letter H.
func drawStandIns(sheet *image.Gray, place image.Rectangle) {
	const stem, bearing = TextHeight / 8, TextHeight / 12
	count := max(place.Dx()*4/(TextHeight*3), 2)
	for i := range count {
		left, right := place.Min.X+i*place.Dx()/count+bearing, place.Min.X+(i+1)*place.Dx()/count-bearing
		bar := centre(place).Y - stem/2
		paint(sheet, image.Rect(left, place.Min.Y, left+stem, place.Max.Y), image.White)
		paint(sheet, image.Rect(right-stem, place.Min.Y, right, place.Max.Y), image.White)
		paint(sheet, image.Rect(left, bar, right, bar+stem), image.White)
	}
}

// restoreBlanks turns the stand-in letters of each blank back into a line.
func restoreBlanks(words []word, blanks []image.Rectangle) {
	for i, w := range words {
		if !slices.ContainsFunc(blanks, func(b image.Rectangle) bool { return centre(b).In(w.box) }) {
			continue
		}
		if start := strings.Index(w.text, "HH"); start >= 0 {
			words[i].text = w.text[:start] + blankText + strings.TrimLeft(w.text[start:], "Hh")
		} else {
			words[i].text = blankText
		}
		words[i].confidence = max(w.confidence, sureIfDisputed) // it is no word that Tesseract knows
	}
}

func paint(sheet *image.Gray, r image.Rectangle, shade image.Image) {
	draw.Draw(sheet, r, shade, image.Point{}, draw.Src)
}

// isDash reports whether the letters beside a line reach below it.
func isDash(sheet *image.Gray, start, end, y int) bool {
	for reach := range TextHeight {
		if isInked(sheet, start-reach, y+strokeReach-1) || isInked(sheet, end+reach, y+strokeReach-1) {
			return true
		}
	}
	return false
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
