package ocr

import (
	"strings"
	"unicode"
)

// A Lexicon ranks a word in capitals, from 10 for the commonest to 70, and
// reports whether it is listed. A nil Lexicon lists none.
type Lexicon func(word string) (rank int, listed bool)

const (
	// unlistedRank is worse than any listed word's.
	unlistedRank = 80
	// commonRank is the worst rank of a word that a slip may be mended to.
	commonRank = 40
	// clearWord is the confidence from which a word is left as it was read.
	clearWord = 93
)

// rank returns the rank of a word, less its punctuation and any possessive.
func (l Lexicon) rank(text string) int {
	if l == nil {
		return unlistedRank
	}
	text = strings.ToUpper(strings.TrimFunc(text, func(r rune) bool { return !isAlphanumeric(r) }))
	if rank, listed := l(strings.TrimSuffix(strings.TrimSuffix(text, "'S"), "’S")); listed {
		return rank
	}
	return unlistedRank
}

// listsAll reports whether there are words, and all of them are listed.
func (l Lexicon) listsAll(words []word) bool {
	for _, w := range words {
		if l.rank(w.text) == unlistedRank {
			return false
		}
	}
	return len(words) > 0
}

// respell mends an unclear, unlisted word that is one of small type's slips
// away from a common one. Only inner letters change, since names such as Bali
// and Mali differ from words at their ends.
func (l Lexicon) respell(w word) word {
	if w.confidence >= clearWord || l.rank(w.text) != unlistedRank {
		return w
	}
	first, last := strings.IndexFunc(w.text, unicode.IsLetter), strings.LastIndexFunc(w.text, unicode.IsLetter)
	slips := map[byte]string{'i': "l", 'l': "i", 'n': "ri", 'm': "rn"}
	best, bestRank := w, commonRank+1
	for i := first + 1; i < last; i++ {
		if meant, ok := slips[w.text[i]]; ok {
			if text := w.text[:i] + meant + w.text[i+1:]; l.rank(text) < bestRank {
				best.text, bestRank = text, l.rank(text)
			}
		}
	}
	return best
}
