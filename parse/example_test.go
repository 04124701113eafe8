package parse_test

import (
	"fmt"

	"agentsolve/parse"
)

func Example() {
	shape := parse.Shape{Rows: 2, Cols: 2, Min: 0, Max: 1}
	reply := parse.Split("Thought: the diagonal works.\nFinal Answer: [[1,0],[0,1]]")
	fmt.Println(parse.Array(reply.Final, shape))

	_, err := parse.Array("[[1,0],[0,2]]", shape)
	fmt.Println(err)
	// Output:
	// [[1 0] [0 1]] <nil>
	// line 1, column 11: want an integer from 0 to 1, found "2"
}
