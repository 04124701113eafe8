// Package category rules on guesses at a Pinpoint category.
//
// A guess wins if it holds one of the accepted wordings, the category's key
// word, or most of the category's telling words. It loses anyway if it is one of
// the clues, or strays from the category by more than two words, as a list does.
package category

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"agentsolve/internal/plain"
)

// maxStrays lets a guess add adjectives or a synonym, but not be a long list.
// The marks between a list's items count as strays too.
const maxStrays = 2

// A Category is the answer to a Pinpoint puzzle.
type Category struct {
	Name     string   `json:"category"`
	Accepted []string `json:"accepted,omitempty"` // other wordings that win
}

// Miss says why a guess does not name the category, or returns "" if it does.
func (c Category) Miss(guess string, clues []string) string {
	said, name, keys := split(guess), split(c.Name), c.keys()
	if len(said) == 0 {
		return "it has no words"
	}
	if said.equals(name) || slices.ContainsFunc(keys, said.equals) {
		return ""
	}
	if isClue(said, clues) && !slices.ContainsFunc(keys, said.telling().equals) {
		return "it only repeats a clue"
	}
	known := name
	for _, wording := range c.Accepted {
		if accepted := split(wording); len(accepted.telling()) > 0 {
			keys, known = append(keys, accepted), slices.Concat(known, accepted)
		}
	}
	strays := len(said.telling().without(known)) + max(said.listMarks()-name.listMarks(), 0)
	telling := split(withoutRemarks(c.Name)).telling()
	holdsKey := slices.ContainsFunc(keys, func(key phrase) bool {
		// A key such as "can" is in many a guess that is about something else.
		return said.holds(key) && (strays == 0 || len(key.telling()) > 0)
	})
	switch {
	case !holdsKey && 2*len(telling.without(said)) >= len(telling):
		return lacking(said, keys)
	case strays > maxStrays:
		return fmt.Sprintf("it is a list or says too much else: %d of its words and list marks are not the category's, and %d may be", strays, maxStrays)
	}
	return ""
}

// lacking explains the miss of a guess that has too little of the category.
func lacking(said phrase, keys []phrase) string {
	var wanted []string
	for _, key := range keys {
		quoted := strconv.Quote(strings.Join(key, " "))
		if said.holds(key) {
			return quoted + " is a common word, so it counts only in a guess that adds nothing"
		}
		wanted = append(wanted, quoted)
	}
	if wanted == nil {
		return "it is not the category's wording"
	}
	return "it does not say " + plain.List(wanted, "or") + ", nor most of the category's words"
}

// keys returns the category's key word: what it puts in quotation marks, or
// else its last telling word that is not a broad class such as "brands".
func (c Category) keys() []phrase {
	name := withoutRemarks(c.Name)
	var keys []phrase
	for spelling := range strings.SplitSeq(quoted(name), "/") {
		if key := split(spelling); len(key) > 0 {
			keys = append(keys, key)
		}
	}
	telling := split(name).telling()
	if keys != nil || len(telling) == 0 {
		return keys
	}
	if narrow := telling.filter(func(word string) bool { return !isBroad(word) }); len(narrow) > 0 {
		telling = narrow
	}
	return []phrase{telling[len(telling)-1:]}
}

func isClue(said phrase, clues []string) bool {
	return slices.ContainsFunc(clues, func(clue string) bool {
		return said.telling().equals(split(clue).telling()) || said.telling().equals(split(withoutRemarks(clue)).telling())
	})
}
