// Package plain prepares text from users and models for a terminal, and words
// the parts that many messages share.
package plain

import (
	"fmt"
	"strings"
	"unicode"
)

// Text returns s without the characters that could drive a terminal or reorder
// what it shows. Line breaks and tabs stay; other controls become U+FFFD.
func Text(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case r == '\r':
			return -1
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// Line is Text on one line: each run of white space becomes one space.
func Line(s string) string {
	return Text(strings.Join(strings.Fields(s), " "))
}

// Clip shortens s to at most limit characters, marking a cut with an ellipsis.
func Clip(s string, limit int) string {
	if runes := []rune(s); len(runes) > limit {
		return string(runes[:max(limit-1, 0)]) + "…"
	}
	return s
}

// Count words a number with its regular English noun: "1 row", "2 rows".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// A puts the indefinite article before a number, or a text that starts with one: "a 4", "an 8", "an 18".
func A(number any) string {
	text := fmt.Sprint(number)
	digits := len(text) - len(strings.TrimLeft(text, "0123456789"))
	// 11 and 18 are spoken first only where they fill the leading group of digits, as in 11,000.
	if strings.HasPrefix(text, "8") || digits%3 == 2 && (text[:2] == "11" || text[:2] == "18") {
		return "an " + text
	}
	return "a " + text
}

// List joins items as a sentence does: "a, b and c" for the conjunction "and".
func List[T any](items []T, conjunction string) string {
	var b strings.Builder
	for i, item := range items {
		switch {
		case i == 0:
		case i == len(items)-1:
			b.WriteString(" " + conjunction + " ")
		default:
			b.WriteString(", ")
		}
		fmt.Fprint(&b, item)
	}
	return b.String()
}
