package solvers

import (
	"testing"

	"agentsolve/solvers/lp"
)

func TestExcludingASolutionKeepsItsSupersets(t *testing.T) {
	m := lp.NewModel()
	cells, found := m.Grid(1, 3)[0], 0
	for m.Minimize(lp.Sum(cells...)); m.Solve(); found++ {
		exclude(m, cells)
	}
	if found != 8 {
		t.Errorf("found %d ways to shade 3 free cells, want 8", found)
	}
}
