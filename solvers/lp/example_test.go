package lp_test

import (
	"fmt"

	"agentsolve/solvers/lp"
)

// Pack the most valuable items that weigh at most 10 together.
func Example() {
	weights, prices := []int{5, 4, 6, 3}, []int{10, 40, 30, 50}

	m := lp.NewModel()
	packed := m.Grid(1, len(weights))
	var load, loss lp.Expr
	for i, item := range packed[0] {
		load = load.Plus(weights[i], item)
		loss = loss.Plus(-prices[i], item)
	}
	m.Le(load, 10)
	m.Minimize(loss)
	if m.Solve() {
		fmt.Println(m.Values(packed))
	}
	// Output: [[0 1 0 1]]
}
