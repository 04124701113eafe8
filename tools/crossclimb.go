package tools

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"agentsolve/puzzle/words"
)

// MatchWords returns the tool match_words, which lists the words that fit a
// pattern, commonest first.
func MatchWords() Tool {
	return Tool{
		Name:        "match_words",
		Description: "Lists dictionary words by their spelling. It can't answer a clue.",
		Argument:    "pattern",
		Takes:       "letters, with ? for each unknown one, such as C?L?",
		Call: func(_ context.Context, input string) (Result, error) {
			if input = closeUp(input); isPhrase(input) {
				return Result{Observation: "Error: this tool takes a spelling such as C?L?, not a clue. Think of the clue's answer yourself."}, nil
			}
			return lookUpEach(input, func(pattern string) string {
				return listNear(strings.NewReplacer("_", "?", ".", "?", "*", "?", "^", "", "$", "").Replace(pattern), 0)
			}), nil
		},
	}
}

// closeUp joins a pattern that is spaced out as in a crossword: C _ L D.
func closeUp(input string) string {
	letters := strings.Fields(input)
	if slices.ContainsFunc(letters, func(letter string) bool { return len(letter) > 1 }) {
		return input
	}
	return strings.Join(letters, "")
}

// isPhrase reports whether input is several words with no unknown letter, as a
// clue is. A mark at its very end is the clue's own punctuation. A list with
// commas asks whether each word is in the dictionary.
func isPhrase(input string) bool {
	input = strings.TrimRight(strings.TrimSpace(input), "?.")
	return strings.Contains(strings.ReplaceAll(input, ", ", ","), " ") && !strings.ContainsAny(input, "?_.*")
}

// NearWords returns the tool near_words, which lists the words that differ from
// a word in exactly one letter, commonest first.
func NearWords() Tool {
	return Tool{
		Name:        "near_words",
		Description: "Lists dictionary words that differ from a word in exactly one letter.",
		Argument:    "word",
		Takes:       "one word",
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
