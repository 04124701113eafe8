//go:build cgo && linux

package practice_test

import (
	"fmt"
	"os"
	"strconv"
	"testing"
)

// TestSoak plays AGENTSOLVE_SOAK generated boards of each grid game at each pace.
// Each game and pace has a display of its own, so -parallel can exceed the cores.
func TestSoak(t *testing.T) {
	boards, err := strconv.Atoi(os.Getenv("AGENTSOLVE_SOAK"))
	if err != nil {
		t.Skip("set AGENTSOLVE_SOAK to a number of boards, such as 20, to play that many of each game")
	}
	const firstSeed = 100 // beyond those of the other tests
	for _, pace := range []string{"human", "fast"} {
		for _, game := range gridGames() {
			t.Run(fmt.Sprintf("%s %s", game, pace), func(t *testing.T) {
				t.Parallel()
				s := newStage(t, 1)
				for seed := firstSeed; seed < firstSeed+boards; seed++ {
					t.Run(strconv.Itoa(seed), func(t *testing.T) {
						if got, _ := s.win(t, fresh(t, game, uint64(seed)), "solve", "--pace", pace); got.Play.Mended {
							t.Log("won after a mend")
						}
					})
				}
			})
		}
	}
}
