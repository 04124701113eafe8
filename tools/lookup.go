package tools

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

const (
	alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	// maxLookups lets one call cover every row of a ladder.
	maxLookups = 8
	// maxLookupLength is longer than any word that a game uses.
	maxLookupLength = 24
	// maxListed keeps a list to a few lines of a small model's context.
	maxListed = 40
)

// lookUpEach answers each word of input on a line of its own. Models write
// several words as a list, in quotation marks or with spaces, so all are taken.
func lookUpEach(input string, lookUp func(word string) string) Result {
	queries := strings.FieldsFunc(strings.ToUpper(input), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",;[]\"'`", r)
	})
	tooLong := func(query string) bool { return len(query) > maxLookupLength }
	if len(queries) == 0 || len(queries) > maxLookups || slices.ContainsFunc(queries, tooLong) {
		return Result{Observation: fmt.Sprintf("Error: give 1 to %d words of up to %d letters", maxLookups, maxLookupLength)}
	}
	lines := make([]string, len(queries))
	for i, query := range queries {
		lines[i] = query + ": " + lookUp(query)
	}
	return Result{Observation: strings.Join(lines, "\n")}
}

// ranked maps words to their ranks in the word list.
type ranked map[string]int

// String lists the commonest words first.
func (r ranked) String() string {
	if len(r) == 0 {
		return "none"
	}
	sorted := slices.SortedFunc(maps.Keys(r), func(a, b string) int { return cmp.Or(r[a]-r[b], strings.Compare(a, b)) })
	if len(sorted) > maxListed {
		return fmt.Sprintf("%s and %d rarer ones", strings.Join(sorted[:maxListed], " "), len(sorted)-maxListed)
	}
	return strings.Join(sorted, " ")
}
