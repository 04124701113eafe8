package evals

import (
	"strings"
	"sync"
	"unicode"
)

// maxNotices bounds what one model can add to the log, if its service words
// every failure differently.
const maxNotices = 20

// withoutRepeats passes on each kind of line once, since thousands of trials may
// meet the same trouble. Lines that differ only in their figures are of one kind.
// The result is safe for concurrent use.
func withoutRepeats(notice func(string)) func(string) {
	var mutex sync.Mutex
	seen := map[string]bool{}
	return func(line string) {
		var kind []string
		for word := range strings.FieldsSeq(line) {
			if !strings.ContainsFunc(word, unicode.IsDigit) {
				kind = append(kind, word)
			}
		}
		mutex.Lock()
		defer mutex.Unlock()
		if key := strings.Join(kind, " "); !seen[key] && len(seen) < maxNotices {
			seen[key] = true
			notice(line)
		}
	}
}
