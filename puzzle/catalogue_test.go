package puzzle_test

import (
	"strings"
	"testing"

	"agentsolve/puzzle"
)

func TestAnUnknownGameListsEachNameOnce(t *testing.T) {
	if _, err := puzzle.Lookup("nope", puzzle.Catalogue()...); err == nil || strings.Count(err.Error(), "queens") != 1 {
		t.Errorf("got %v", err)
	}
}
