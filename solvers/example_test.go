package solvers_test

import (
	"context"
	"fmt"
	"log"

	"agentsolve/puzzle"
	"agentsolve/solvers"
)

func Example() {
	board := &puzzle.Zip{Grid: [][]int{
		{1, 0, 0},
		{3, 0, 2},
		{0, 0, 4},
	}}
	solution, err := solvers.Solve(context.Background(), board, solvers.Native)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Answer, solution.Unique)
	// Output: [[1 2 3] [6 5 4] [7 8 9]] true
}
