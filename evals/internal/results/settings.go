package results

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
)

// Settings say how an entrant was set up, for people to read: each is under its
// key in a suite. They hold no secret. The first release recorded none.
type Settings map[string]any

// InputPicture is the setting "input" of an entrant that is shown pictures.
const InputPicture = "picture"

// Pictured reports whether the model was shown each board as a picture.
func (s Settings) Pictured() bool { return s["input"] == InputPicture }

// ChangesSince describes each setting that differs from an earlier one.
func (s Settings) ChangesSince(earlier Settings) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(s)), maps.Keys(earlier))
	slices.Sort(keys)
	var changes []string
	for _, key := range slices.Compact(keys) {
		if before, now := earlier.show(key), s.show(key); before != now {
			changes = append(changes, fmt.Sprintf("%s was %s and is %s", key, before, now))
		}
	}
	return changes
}

func (s Settings) show(key string) string {
	switch value := s[key].(type) {
	case nil:
		return "unset"
	case string:
		return value
	default:
		text, _ := json.Marshal(value) // it has been read from JSON, or is about to be written
		return string(text)
	}
}
