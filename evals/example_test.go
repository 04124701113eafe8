package evals_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"agentsolve/evals"
)

func Example() {
	suite, err := evals.Load("smoke")
	if err != nil {
		log.Fatal(err)
	}
	suite.Models = []evals.Model{{Name: "native"}}
	plan, err := evals.NewPlan(context.Background(), suite, evals.Options{})
	if err != nil {
		log.Fatal(err)
	}
	dir, err := os.MkdirTemp("", "results")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	report, err := plan.Run(context.Background(), dir)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(plan.Trials(), "trials:", report.Conclusion())
	// Output: 18 trials: the threshold of 100% is met
}
