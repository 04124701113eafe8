package tools_test

import (
	"fmt"

	"agentsolve/puzzle"
	"agentsolve/tools"
)

func ExampleCheckOutput() {
	board := &puzzle.Zip{Grid: [][]int{{1, 0}, {2, 0}}}
	fmt.Println(tools.CheckOutput(board, "found one\n[[1,2],[4,3]]\n"))

	_, err := tools.CheckOutput(board, "[[1,2]]\n")
	fmt.Println(err)
	// Output:
	// [[1 2] [4 3]] <nil>
	// the program's last line can't be parsed: line 1, column 1: want 2 rows, found 1
}
