package ocr

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// Tesseract's confidence runs from 0 to 100. Clear text mostly scores over 90,
// but a right word may score low where its spacing is in doubt.
const (
	sureAlone      = 80
	sureIfAgreed   = 55
	sureIfDisputed = 86
)

// reconcile makes one text from the readings of a passage. Where they have the
// same number of words, each word comes from the reading with the best one.
func reconcile(readings [][]word) Text {
	if len(readings) == 0 {
		return Text{}
	}
	best := slices.Clone(slices.MaxFunc(readings, func(a, b []word) int { return cmp.Compare(confidence(a), confidence(b)) }))
	needed := float64(sureAlone)
	if len(readings) > 1 {
		needed = sureIfAgreed
	}
	for _, reading := range readings {
		if letters(reading) != letters(readings[0]) {
			needed = sureIfDisputed
		}
		for i, w := range reading {
			if len(reading) == len(best) && merit(w) > merit(best[i]) {
				best[i] = w
			}
		}
	}
	return Text{join(best), confidence(best) >= needed}
}

// merit ranks two readings of one word. Small type turns "a" into "4" and "as"
// into "a5" far more often than the reverse.
func merit(w word) float64 {
	const digitPenalty = 25
	if strings.ContainsAny(w.text, "0123456789&@") {
		return w.confidence - digitPenalty
	}
	return w.confidence
}

// confidence averages over the characters of the words that are not punctuation.
func confidence(words []word) float64 {
	var sum, characters float64
	for _, w := range words {
		if strings.ContainsFunc(w.text, isAlphanumeric) {
			sum, characters = sum+w.confidence*float64(len(w.text)), characters+float64(len(w.text))
		}
	}
	return sum / max(characters, 1)
}

func join(words []word) string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = mend(w.text)
	}
	return strings.Join(texts, " ")
}

// mend corrects what looks alike in sans-serif type: a lone I and l, and brackets.
func mend(text string) string {
	if core := strings.Trim(text, `"“”‘’'(),.!?`); core == "|" || core == "l" {
		return strings.Replace(text, core, "I", 1)
	}
	return strings.NewReplacer("{", "(", "}", ")").Replace(text)
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// letters leaves out spaces, punctuation and case.
func letters(words []word) string {
	return strings.Map(func(r rune) rune {
		if !isAlphanumeric(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, join(words))
}
