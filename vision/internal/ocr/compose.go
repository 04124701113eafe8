package ocr

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// compose puts one passage's words in reading order.
func compose(words []word) Text {
	var text strings.Builder
	var confidence, characters float64
	for _, line := range lines(words) {
		for i, w := range line {
			if text.Len() > 0 && (i == 0 || !joins(line[i-1], w)) {
				text.WriteByte(' ')
			}
			text.WriteString(mend(w, line))
			if strings.ContainsFunc(w.text, isAlphanumeric) {
				confidence += w.confidence * float64(len(w.text))
				characters += float64(len(w.text))
			}
		}
	}
	return Text{text.String(), confidence / max(characters, 1)}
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
	return (left.text == blankText || right.text == blankText) && right.box.Min.X-left.box.Max.X < TextHeight/4
}

// mend corrects what looks alike: a lone I and l, and a blank and an em dash.
func mend(w word, line []word) string {
	if w.text == blankText && isMidLine(w, line) {
		return "—"
	}
	if core := strings.Trim(w.text, `"“”‘’'(),.!?`); core == "|" || core == "l" {
		return strings.Replace(w.text, core, "I", 1)
	}
	return w.text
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
