package solvers_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// sparseZip has a few numbers at random, and no plain contradiction.
func sparseZip(rng *rand.Rand, n, numbers, walls int) *puzzle.Zip {
	for {
		b := &puzzle.Zip{Grid: zeros(n, n), Walls: randomPairs(rng, n, n, walls)}
		for i, cell := range rng.Perm(n * n)[:numbers] {
			b.Grid[cell/n][cell%n] = i + 1
		}
		if b.Contradiction() == nil {
			return b
		}
	}
}

// The search by edges alone takes from seconds to hours for each of these.
func TestOpenZipsAreSettled(t *testing.T) {
	for name, test := range map[string]struct {
		board   *puzzle.Zip
		answers int
	}{
		"numbers that hem each other in": {zipThrough(12, [][2]int{{3, 5}, {9, 5}, {2, 8}, {9, 7}, {1, 8}, {4, 6}, {3, 8}, {9, 6}}...), 0},
		"no room for the legs":           {zipThrough(10, [][2]int{{1, 2}, {3, 9}, {4, 2}, {6, 3}, {1, 6}, {1, 5}, {8, 4}, {5, 9}, {3, 4}, {3, 5}}...), 0},
		"legs that wind":                 {zipThrough(10, [][2]int{{6, 3}, {6, 0}, {4, 8}, {2, 3}, {7, 3}, {0, 5}, {3, 5}}...), 2},
	} {
		if got, _ := countAnswers(t, test.board, solvers.Native); got != test.answers {
			t.Errorf("%s: found %d answers, want %d", name, got, test.answers)
		}
	}
}

// Boards this small are done before the router starts, unless it is made to.
func TestRoutingLosesNoAnswer(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	solvable := 0
	for range 400 {
		n := 4 + rng.IntN(4)
		b := sparseZip(rng, n, 2+rng.IntN(n+2), rng.IntN(n))
		want, _ := countAnswers(t, b, solvers.Native)
		answers := solvers.StrugglingAnswers(t.Context(), b)
		if len(answers) != want || slices.ContainsFunc(answers, func(answer [][]int) bool { return b.Check(answer) != nil }) {
			t.Fatalf("%sgot %v, want %d answers", b.Text(), answers, want)
		}
		solvable += min(want, 1)
	}
	if solvable < 50 {
		t.Errorf("only %d boards had an answer", solvable)
	}
}

func BenchmarkSparseZip(b *testing.B) {
	for b.Loop() {
		rng := rand.New(rand.NewPCG(5, 5))
		slow := 0
		for range 150 {
			ctx, cancel := context.WithTimeout(b.Context(), time.Second)
			if _, err := solvers.Solve(ctx, sparseZip(rng, 10+rng.IntN(3), 4+rng.IntN(11), 0), solvers.Native); errors.Is(err, context.DeadlineExceeded) {
				slow++
			}
			cancel()
		}
		b.ReportMetric(float64(slow), "over-1s")
	}
}
