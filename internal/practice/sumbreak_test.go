//go:build cgo && linux

package practice_test

import (
	"testing"

	"agentsolve/internal/practice"
	"agentsolve/internal/sumbreak"
)

func TestSumbreak(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	round := func(size int, drop ...int) practice.Round {
		board, err := new(sumbreak.Board).Generate(t.Context(), size, 1)
		if err != nil {
			t.Fatal(err)
		}
		return practice.Round{Puzzle: board, Drop: drop}
	}
	if got, _ := s.win(t, round(4), "solve", "--pace", "fast"); got.Play.Mended {
		t.Errorf("got %+v, though no move was missed", got)
	}
	if got, _ := s.win(t, round(3, 3), "sumbreak", "--pace", "fast"); !got.Play.Mended {
		t.Errorf("got %+v, want the missed move made again", got)
	}
}
