package sandbox_test

import (
	"context"
	"fmt"
	"log"

	"agentsolve/puzzle"
	"agentsolve/tools/sandbox"
)

// The executable's main, or TestMain as here, has called sandbox.Main.
func ExampleRun() {
	const program = `package main

import (
	"fmt"
	"puzzle"
)

func main() {
	fmt.Println(puzzle.Rows, "rows")
	fmt.Println(puzzle.Grid[puzzle.Rows])
}`
	board := &puzzle.Queens{Grid: [][]int{{1, 1, 2, 2}, {1, 1, 2, 2}, {3, 3, 4, 4}, {3, 3, 4, 4}}}
	result, err := sandbox.Run(context.Background(), program, sandbox.Options{Board: board})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(result.Stdout)
	fmt.Println(result.Failure)
	// Output:
	// 4 rows
	// line 10: panic: runtime error: index out of range [4] with length 4
}
