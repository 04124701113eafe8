package parse

import (
	"encoding/json"
	"strings"
)

// finalLabel matches "Final Answer:" and what models write in its place: the
// same words as a sentence's start, as a heading, or as an action's name.
var finalLabel = lazy(`(?im)(?:#+[ \t]*)?(?:` +
	label("action") + `\s*final[ _]answer\s*` + label("action[ _]input") +
	`|` + label("(?:the )?final answer(?: is)?") +
	`|^(?:#+[ \t]*)?[*_]{0,2}final answer[*_]{0,2}[ \t]*\r?$)`)

// findFinal returns the text after the last label and the offset of the first,
// or false if there is none. A label in one of the answer's own strings is none.
func findFinal(text string) (final string, start int, found bool) {
	labels := finalLabel().FindAllStringIndex(text, -1)
	if labels == nil {
		return "", 0, false
	}
	for _, at := range labels[max(len(labels)-maxTries, 0):] {
		final = strings.TrimSpace(text[at[1]:])
		if strings.Count(text[at[0]:at[1]], "**") == 1 { // the bold type runs on over the answer
			final = strings.TrimSuffix(final, "**")
		}
		if isJSON(final) {
			break
		}
	}
	return final, labels[0][0], true
}

// isJSON reports whether text is one JSON array or object, bare or fenced.
func isJSON(text string) bool {
	start, end, err := unfence(text)
	return err == nil && start < end && (text[start] == '[' || text[start] == '{') && json.Valid([]byte(text[start:end]))
}
