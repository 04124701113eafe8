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

// reconcile makes one text from the readings of a passage, and may change them.
// Where they have the same number of words, each word comes from the reading with
// the best one.
func reconcile(readings [][]word, lexicon Lexicon) Text {
	if len(readings) == 0 {
		return Text{}
	}
	if len(readings) == 1 {
		return Text{join(readings[0]), confidence(readings[0]) >= sureAlone}
	}
	for _, reading := range readings {
		for i, w := range reading {
			reading[i] = lexicon.respell(w)
		}
	}
	best := slices.Clone(slices.MaxFunc(readings, func(a, b []word) int { return cmp.Compare(confidence(a), confidence(b)) }))
	agreed := true
	for _, reading := range readings {
		agreed = agreed && letters(reading) == letters(readings[0])
		for i, w := range reading {
			if len(reading) == len(best) && merit(w, lexicon) > merit(best[i], lexicon) {
				best[i] = w
			}
		}
	}
	sure := confidence(best) >= sureIfDisputed || agreed && (confidence(best) >= sureIfAgreed || lexicon.listsAll(best))
	return Text{join(best), sure}
}

// merit ranks two readings of one word. Small type turns "a" into "4" and "as"
// into "a5" far more often than the reverse, and "daily" into the rarer "dally".
func merit(w word, lexicon Lexicon) float64 {
	const digitPenalty, rankPenalty = 25, 0.5
	if strings.ContainsAny(w.text, "0123456789&@") {
		w.confidence -= digitPenalty
	}
	return w.confidence - rankPenalty*float64(lexicon.rank(w.text))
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
