package puzzle_test

import (
	"fmt"
	"log"
	"strings"

	"agentsolve/puzzle"
)

func Example() {
	record, err := puzzle.NewReader(strings.NewReader("aabb\naabb\nccdd\nccdd"), puzzle.GameQueens).Next()
	if err != nil {
		log.Fatal(err)
	}
	board := record.Puzzle.(puzzle.Board)
	fmt.Println(board.Check([][]int{{0, 1, 0, 0}, {0, 0, 1, 0}, {1, 0, 0, 0}, {0, 0, 0, 1}}))
	fmt.Println(board.Check([][]int{{0, 1, 0, 0}, {0, 0, 0, 1}, {1, 0, 0, 0}, {0, 0, 1, 0}}))
	// Output:
	// queens at [0,1] and [1,2] touch
	// <nil>
}
