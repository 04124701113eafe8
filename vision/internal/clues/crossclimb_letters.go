package clues

import (
	"image"
	"strings"

	"agentsolve/internal/glyph"
	"agentsolve/vision/internal/cv"
)

const (
	unknownLetter = "?"
	// minRungLetters is the fewest marks whose even spacing shows a word.
	minRungLetters = 3
	// minRungLetterP is the probability below which a typed letter is unknown.
	minRungLetterP = 0.6
)

// rungInk returns the ink of a row, short of its border and shadow, down to
// some percentage of its height.
func rungInk(shot *image.RGBA, row image.Rectangle, percent int) *image.Gray {
	unit := row.Dy()
	return inkOf(lumaOf(shot, image.Rect(row.Min.X+unit/5, row.Min.Y+1+unit/10, row.Max.X-unit/5, row.Min.Y+(unit*percent+50)/100)))
}

// rungMarks returns the middles, left to right, of what is brighter than level
// in a row: its letters, their underlines, or its padlock.
func rungMarks(ink *image.Gray, level uint8) []int {
	// Spreading each mark over the row's height joins a letter to its underline.
	columns := cv.Morph(above(ink, level), cv.Dilate, ink.Rect.Dy()/6, 2*ink.Rect.Dy())
	var middles []int
	for _, b := range blobsOf(columns) {
		middles = append(middles, (b.Box.Min.X+b.Box.Max.X)/2)
	}
	return middles
}

// fillsRung reports whether marks are evenly spaced across the whole row.
func fillsRung(marks []int, row image.Rectangle) bool {
	if len(marks) < minRungLetters {
		return false
	}
	first, last := marks[0], marks[len(marks)-1]
	pitch := (last - first) / (len(marks) - 1)
	for i, x := range marks {
		if !within(x, first+i*(last-first)/(len(marks)-1), pitch/6) {
			return false
		}
	}
	return within(first-row.Min.X, row.Max.X-last, pitch/3) && first-row.Min.X < pitch*5/4
}

// ladderSlots returns the x of each letter's place, as most of the rows that
// are filled or underlined have it. It is nil when no row is.
func ladderSlots(shot *image.RGBA, rows []image.Rectangle) []int {
	const belowUnderlines = 90
	var best []int
	votes := map[int]int{}
	for _, row := range rows {
		ink := rungInk(shot, row, belowUnderlines)
		// Underlines are faint, and the ripples round letters may be no fainter.
		for _, level := range []uint8{10, 16, 26, 50} {
			marks := rungMarks(ink, level)
			if !fillsRung(marks, row) {
				continue
			}
			if votes[len(marks)]++; votes[len(marks)] >= votes[len(best)] {
				best = marks
			}
		}
	}
	return best
}

// hasPadlock reports whether a row has one strong mark, in its middle.
func hasPadlock(shot *image.RGBA, row image.Rectangle) bool {
	ink := rungInk(shot, row, aboveUnderlines)
	marks := rungMarks(ink, max(minTextContrast, brightest(ink)/2))
	return len(marks) == 1 && within(2*marks[0], row.Min.X+row.Max.X, row.Dy())
}

// aboveUnderlines is how far down a row letters reach, as a percentage.
const aboveUnderlines = 73

// ladderWord reads the letters typed in a row.
func ladderWord(shot *image.RGBA, row image.Rectangle, slots []int) string {
	ink := rungInk(shot, row, aboveUnderlines)
	reach := (slots[1] - slots[0]) * 2 / 5
	word := ""
	for _, x := range slots {
		word += rungLetter(cropOf(ink, image.Rect(x-reach, row.Min.Y, x+reach, row.Max.Y)))
	}
	if strings.Trim(word, unknownLetter) == "" {
		return ""
	}
	return word
}

func rungLetter(ink *image.Gray) string {
	if brightest(ink) < 2*minTextContrast || isCaret(ink) {
		return unknownLetter
	}
	guesses := glyph.Read(ink, glyph.Letters)
	if len(guesses) == 0 || guesses[0].P < minRungLetterP {
		return unknownLetter
	}
	return guesses[0].Text
}

// isCaret tells the text cursor from the letter I: it is taller, and thinner.
func isCaret(ink *image.Gray) bool {
	var bounds image.Rectangle
	for _, b := range blobsOf(above(ink, brightest(ink)/2)) {
		bounds = bounds.Union(b.Box)
	}
	return bounds.Dy()*5 > ink.Rect.Dy()*4 && bounds.Dx()*4 < bounds.Dy()
}
