package prompts_test

import (
	"fmt"
	"log"
	"strings"

	"agentsolve/prompts"
	"agentsolve/puzzle"
)

func Example() {
	prompt, err := prompts.Builtin("direct")
	if err != nil {
		log.Fatal(err)
	}
	text, err := prompt.Render(prompts.Task{Puzzle: &puzzle.Zip{Grid: [][]int{{1, 0}, {2, 0}}}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("tools:", prompt.Tools())
	fmt.Println(strings.Split(text, "\n\n")[1])
	// Output:
	// tools: none
	// The answer is a JSON array of 2 rows of 2 integers: each cell's step on the path, from 1 to 4.
}
