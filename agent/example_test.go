package agent_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tmc/langchaingo/llms/fake"

	"agentsolve/agent"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// The model here is a script that gives a wrong answer. A real one comes from llm.New.
func ExampleSolve() {
	model := fake.NewFakeLLM([]string{"Final Answer: [[1,4],[2,3]]"})
	board := &puzzle.Zip{Grid: [][]int{{1, 0}, {2, 0}}}

	result, err := agent.Solve(context.Background(), board, agent.Options{Model: model, MaxSteps: 1, Fallback: solvers.Native})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Outcome, result.SolvedBy, result.Answer)
	// Output: broke_rule native [[1 2] [4 3]]
}
