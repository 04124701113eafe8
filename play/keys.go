package play

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxTyped is longer than any category, and keeps a model's essay off the keyboard.
const maxTyped = 60

// plainKeys reduces text to a-z, 0-9 and single spaces. What is left can't press
// Enter or Tab, start a shortcut, or mean anything special to a shell.
func plainKeys(text string) string {
	kept := strings.Map(func(r rune) rune {
		switch r = unicode.ToLower(r); {
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
			return r
		case unicode.Is(unicode.Mn, r), r == '\'', r == '’':
			return -1 // Accents and apostrophes lie within a word.
		}
		return ' '
	}, norm.NFKD.String(text))
	kept = strings.Join(strings.Fields(kept), " ")
	return strings.TrimSpace(kept[:min(len(kept), maxTyped)])
}
