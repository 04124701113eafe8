package plain

import (
	"fmt"
	"strings"
)

// Nearest returns the option that word most likely misspells, ignoring case,
// or "" when none is close.
func Nearest(word string, options []string) string {
	typed := []rune(strings.ToLower(word))
	best, bestDistance := "", min(len(typed)/3, 2)+1
	for _, option := range options {
		if d := editDistance(typed, []rune(strings.ToLower(option))); d < bestDistance {
			best, bestDistance = option, d
		}
	}
	return best
}

// Suggest words the cure for an unknown name: the near miss if there is one,
// and otherwise every option.
func Suggest(word string, options []string) string {
	if near := Nearest(word, options); near != "" {
		return fmt.Sprintf("did you mean %q?", near)
	}
	return "use " + List(options, "or")
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b []rune) int {
	older, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, previous, row = previous, row, older
		row[0] = i + 1
		for j := range b {
			change := previous[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, previous[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
