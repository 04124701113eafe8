package ocr

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// wordGap is the least distance between words that have a space between them.
const wordGap = TextHeight / 4

// compose puts one picture's words in reading order. A blank becomes part of
// whatever it touches, such as a quotation mark.
func compose(words []word) []word {
	var ordered []word
	for _, line := range lines(splitAtBlanks(words)) {
		for i, w := range line {
			w.text = mend(w, line)
			if i == 0 || !joins(line[i-1], line[i]) {
				ordered = append(ordered, w)
				continue
			}
			last := &ordered[len(ordered)-1]
			last.text, last.confidence = last.text+w.text, max(last.confidence, w.confidence)
		}
	}
	return ordered
}

// splitAtBlanks divides any word that Tesseract has run on across a blank.
func splitAtBlanks(words []word) []word {
	for _, blank := range words {
		if blank.text != blankText {
			continue
		}
		over := centre(blank.box).Sub(image.Pt(0, TextHeight/2))
		i := slices.IndexFunc(words, func(w word) bool {
			return over.In(w.box) && w.box.Min.X < blank.box.Min.X && w.box.Max.X > blank.box.Max.X && utf8.RuneCountInString(w.text) > 1
		})
		if i < 0 {
			continue
		}
		left, right, runes := words[i], words[i], []rune(words[i].text)
		left.box.Max.X, right.box.Min.X = blank.box.Min.X, blank.box.Max.X
		n := max(len(runes)*left.box.Dx()/(left.box.Dx()+right.box.Dx()), 1)
		left.text, right.text = string(runes[:n]), string(runes[n:])
		if isAlphanumeric(runes[n]) {
			right.box.Min.X += wordGap
		}
		words[i] = left
		words = append(words, right)
	}
	return words
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// lines groups words by their height on the sheet, each line from left to right.
func lines(words []word) [][]word {
	level := func(w word) int {
		if w.text == blankText {
			return centre(w.box).Y - TextHeight/2 // it lies under its line
		}
		return centre(w.box).Y
	}
	slices.SortStableFunc(words, func(a, b word) int { return cmp.Compare(level(a), level(b)) })
	var all [][]word
	for i, w := range words {
		if i == 0 || level(w)-level(words[i-1]) > TextHeight*3/4 {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], w)
	}
	for _, line := range all {
		slices.SortStableFunc(line, func(a, b word) int { return cmp.Compare(a.box.Min.X, b.box.Min.X) })
	}
	return all
}

// joins reports whether a blank and its neighbour, such as a quotation mark,
// have no space between them.
func joins(left, right word) bool {
	return (left.text == blankText || right.text == blankText) && right.box.Min.X-left.box.Max.X < wordGap
}

// mend corrects what looks alike: a blank and an em dash, a lone I and l, and brackets.
func mend(w word, line []word) string {
	if w.text == blankText && isMidLine(w, line) {
		return "—"
	}
	if core := strings.Trim(w.text, `"“”‘’'(),.!?`); core == "|" || core == "l" {
		return strings.Replace(w.text, core, "I", 1)
	}
	return strings.NewReplacer("{", "(", "}", ")").Replace(w.text)
}

// isMidLine reports whether every word of the line reaches well below the stroke.
func isMidLine(stroke word, line []word) bool {
	lower := false
	for _, w := range line {
		if !strings.ContainsFunc(w.text, isAlphanumeric) {
			continue
		}
		if lower = w.box.Max.Y > centre(stroke.box).Y+TextHeight/4; !lower {
			break
		}
	}
	return lower
}
