package solvers_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"agentsolve/puzzle"
	"agentsolve/solvers"
)

func TestOpenZipThatMustCrossItselfHasNoSolution(t *testing.T) {
	b := &puzzle.Zip{Grid: zeros(12, 12)}
	for i, cell := range [][2]int{{3, 5}, {9, 5}, {2, 8}, {9, 7}, {1, 8}, {4, 6}, {3, 8}, {9, 6}} {
		b.Grid[cell[0]][cell[1]] = i + 1
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
	defer cancel()
	if _, err := solvers.Solve(ctx, b, solvers.Native); !errors.Is(err, solvers.ErrNoSolution) {
		t.Errorf("Solve() gives %v, want no solution", err)
	}
}

func TestNoSolvableZipIsSaidToCrossItself(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for seed := range 12 {
		made, err := solvers.Generate(t.Context(), puzzle.GameZip, 4+seed%3, uint64(seed))
		if err != nil {
			t.Fatal(err)
		}
		solution, err := solvers.Solve(t.Context(), made, solvers.Native)
		if err != nil {
			t.Fatal(err)
		}
		for range 20 { // Other numbers along the same path.
			n, share := len(solution.Answer), rng.Float64()/2
			numbers, last := map[int]int{}, 0
			for step := 1; step <= n*n; step++ {
				if step == 1 || step == n*n || rng.Float64() < share {
					last++
					numbers[step] = last
				}
			}
			b := &puzzle.Zip{Grid: grid(n, n, func(r, c int) int { return numbers[solution.Answer[r][c]] }), Walls: made.(*puzzle.Zip).Walls}
			if solvers.MustCross(t.Context(), b) {
				t.Fatalf("this board has a solution:\n%s", b.Text())
			}
		}
	}
}
