package vision_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/vision"
)

func ExampleRead() {
	file, err := os.ReadFile("../examples/queens.png")
	if err != nil {
		log.Fatal(err)
	}
	img, err := vision.Decode(file)
	if err != nil {
		log.Fatal(err)
	}

	// Read accepts a board only if the solver finds exactly one answer.
	solve := func(ctx context.Context, board puzzle.Board) ([][]int, bool, error) {
		solution, err := solvers.Solve(ctx, board, solvers.Native)
		if errors.Is(err, solvers.ErrNoSolution) {
			return nil, false, nil
		}
		return solution.Answer, solution.Unique, err
	}
	reading, err := vision.Read(context.Background(), img, vision.Options{Solve: solve})
	if err != nil {
		log.Fatal(err)
	}
	rows, cols := reading.Puzzle.(puzzle.Board).Size()
	fmt.Printf("%s, %d by %d\n", reading.Puzzle.Game().Title(), rows, cols)
	// Output: Queens, 8 by 8
}
