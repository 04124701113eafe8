package tools

import (
	"context"
	"fmt"
	"strings"

	"agentsolve/puzzle/words"
)

// MatchWords returns the tool match_words, which lists the words that fit a
// pattern, commonest first.
func MatchWords() Tool {
	return Tool{
		Name:        "match_words",
		Description: "Lists dictionary words that match a pattern, with ? for any letter, such as C?L?.",
		Argument:    "pattern",
		Call: func(_ context.Context, input string) (Result, error) {
			return lookUpEach(input, func(pattern string) string {
				return listNear(strings.NewReplacer("_", "?", ".", "?", "*", "?").Replace(pattern), 0)
			}), nil
		},
	}
}

// NearWords returns the tool near_words, which lists the words that differ from
// a word in exactly one letter, commonest first.
func NearWords() Tool {
	return Tool{
		Name:        "near_words",
		Description: "Lists dictionary words that differ from a word in exactly one letter.",
		Argument:    "word",
		Call: func(_ context.Context, input string) (Result, error) {
			return lookUpEach(input, func(word string) string { return listNear(word, 1) }), nil
		},
	}
}

// listNear lists the words that differ from pattern in exactly so many letters.
func listNear(pattern string, changes int) string {
	if strings.Trim(pattern, alphabet+"?") != "" {
		return "use only the letters A to Z, and ? for any letter"
	}
	found := ranked{}
	for word, rank := range words.OfLength(len(pattern)) {
		differences := 0
		for i := range len(word) {
			if pattern[i] != '?' && pattern[i] != word[i] {
				differences++
			}
		}
		if differences == changes {
			found[word] = rank
		}
	}
	if len(found) == 0 {
		return fmt.Sprintf("%v, though a name or an abbreviation may fit", found)
	}
	return found.String()
}
