package lp_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"agentsolve/solvers/lp"
)

// A randomSum is an Expr together with the weights to work it out by hand.
type randomSum struct {
	expr    lp.Expr
	weights []int
}

func newRandomSum(rng *rand.Rand, vars []lp.Var, heaviest int) randomSum {
	s := randomSum{weights: make([]int, len(vars))}
	for range rng.IntN(len(vars) + 3) {
		i, weight := rng.IntN(len(vars)), rng.IntN(2*heaviest+1)-heaviest
		s.expr = s.expr.Plus(weight, vars[i])
		s.weights[i] += weight
	}
	return s
}

func (s randomSum) at(bits int) int {
	total := 0
	for i, weight := range s.weights {
		total += weight * (bits >> i & 1)
	}
	return total
}

// checkRandomModel adds constraints until none can be met, solving after each.
func checkRandomModel(rng *rand.Rand) error {
	m := lp.NewModel()
	vars := m.Grid(1, 1+rng.IntN(11))[0]
	heaviest := []int{1, 1, 3, 9, 1000}[rng.IntN(5)]
	objective := randomSum{}
	if rng.IntN(2) == 0 {
		objective = newRandomSum(rng, vars, heaviest)
		m.Minimize(objective.expr)
	}
	ruledOut := make([]bool, 1<<len(vars))
	for range 25 {
		sum, relation := newRandomSum(rng, vars, heaviest), rng.IntN(7)
		bound := sum.at(rng.IntN(len(ruledOut)))
		var holds func(int) bool
		switch {
		case relation == 0:
			m.Eq(sum.expr, bound)
			holds = func(v int) bool { return v == bound }
		case relation%2 == 0:
			m.Le(sum.expr, bound+1)
			holds = func(v int) bool { return v <= bound+1 }
		default:
			m.Ge(sum.expr, bound)
			holds = func(v int) bool { return v >= bound }
		}
		best := math.MaxInt
		for a := range ruledOut {
			if ruledOut[a] = ruledOut[a] || !holds(sum.at(a)); !ruledOut[a] {
				best = min(best, objective.at(a))
			}
		}
		if solved := m.Solve(); solved != (best != math.MaxInt) {
			return fmt.Errorf("Solve() = %t, against brute force", solved)
		} else if !solved {
			return nil
		}
		if got := assignment(m, vars); ruledOut[got] || objective.at(got) != best {
			return fmt.Errorf("solution %b is ruled out or costs more than %d", got, best)
		}
	}
	return nil
}

func TestAgreesWithBruteForceFromManyGoroutines(t *testing.T) {
	var workers sync.WaitGroup
	for worker := range uint64(4) {
		workers.Go(func() {
			for seed := range uint64(750) {
				if err := checkRandomModel(rand.New(rand.NewPCG(worker, seed))); err != nil {
					t.Errorf("seed %d, %d: %v", worker, seed, err)
					return
				}
			}
		})
	}
	workers.Wait()
}

// pigeonholes returns a model that has no solution and, from about 12 holes,
// takes clause learning for ever to say so.
func pigeonholes(holes int) *lp.Model {
	m := lp.NewModel()
	sits := m.Grid(holes+1, holes)
	inHole := make([]lp.Expr, holes)
	for _, pigeon := range sits {
		m.Ge(lp.Sum(pigeon...), 1)
		for hole, v := range pigeon {
			inHole[hole] = inHole[hole].Plus(1, v)
		}
	}
	for _, e := range inHole {
		m.Le(e, 1)
	}
	return m
}

func TestContextStopsSearches(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	var searches sync.WaitGroup
	for range 3 {
		searches.Go(func() {
			if solved, err := pigeonholes(30).SolveContext(ctx); solved || !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("SolveContext() = %t, %v; want the deadline's error", solved, err)
			}
		})
	}
	searches.Wait()
	if solved, err := pigeonholes(5).SolveContext(t.Context()); solved || err != nil {
		t.Errorf("afterwards SolveContext() = %t, %v; want false, nil", solved, err)
	}
}

func TestHardModelDoesNotHoldUpEasyOnes(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var hard sync.WaitGroup
	defer hard.Wait()
	defer cancel()
	hard.Go(func() { _, _ = pigeonholes(30).SolveContext(ctx) })
	for start := time.Now(); time.Since(start) < 200*time.Millisecond; {
		limited, stop := context.WithTimeout(ctx, 5*time.Second)
		solved, err := pigeonholes(4).SolveContext(limited)
		if stop(); solved || err != nil {
			t.Fatalf("beside a hard model, SolveContext() = %t, %v; want false, nil", solved, err)
		}
	}
}

func TestExtremeModels(t *testing.T) {
	m := lp.NewModel()
	if !m.Solve() {
		t.Error("the empty model has no solution")
	}
	x := m.Bool()
	m.Le(lp.Sum(x), math.MaxInt)
	m.Ge(lp.Sum(x), math.MinInt)
	m.Eq(lp.Sum(), 0)
	if !m.Solve() {
		t.Error("bounds that always hold left no solution")
	}
	m.Le(lp.Sum(x), math.MinInt)
	if m.Solve() {
		t.Error("x <= MinInt was met")
	}
}

func TestExprsBuiltFromOneAreIndependent(t *testing.T) {
	m := lp.NewModel()
	v := m.Grid(1, 3)
	base := lp.Sum(v[0][0])
	first, second := base.Plus(1, v[0][1]), base.Plus(1, v[0][2])
	m.Eq(first, 2)
	m.Eq(second, 1)
	if !m.Solve() || fmt.Sprint(m.Values(v)) != "[[1 1 0]]" {
		t.Error("want the solution 1 1 0")
	}
}

func TestMisuseIsExplained(t *testing.T) {
	for want, misuse := range map[string]func(m *lp.Model){
		"before Solve":      func(m *lp.Model) { m.Value(m.Bool()) },
		"made after Solve":  func(m *lp.Model) { m.Solve(); m.Value(m.Bool()) },
		"found no solution": func(m *lp.Model) { x := m.Bool(); m.Eq(lp.Sum(x), 2); m.Solve(); m.Value(x) },
		"another model":     func(m *lp.Model) { m.Le(lp.Sum(lp.NewModel().Bool()), 1) },
		"never set":         func(m *lp.Model) { m.Ge(lp.Sum(lp.Var{}), 1) },
		"negative size":     func(m *lp.Model) { m.Grid(-1, 2) },
		"use smaller":       func(m *lp.Model) { m.Minimize(lp.Sum().Plus(math.MinInt, m.Bool())) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.HasPrefix(got, "lp: ") || !strings.Contains(got, want) {
					t.Errorf("panic %q", got)
				}
			}()
			misuse(lp.NewModel())
		})
	}
}

// Brute force stops at a dozen variables, where little is ever learned. These
// systems take real search, and are built round a known solution.
func TestFindsPlantedSolutions(t *testing.T) {
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 0))
		m := lp.NewModel()
		vars, planted := m.Grid(1, 30)[0], rng.IntN(1<<30)
		heaviest := 1 + rng.IntN(9)
		for range 10 + rng.IntN(30) {
			sum := newRandomSum(rng, vars, heaviest)
			[]func(lp.Expr, int){m.Eq, m.Le, m.Ge}[rng.IntN(3)](sum.expr, sum.at(planted))
		}
		objective := newRandomSum(rng, vars, heaviest)
		m.Minimize(objective.expr)
		if !m.Solve() {
			t.Fatalf("seed %d: no solution", seed)
		}
		if got := objective.at(assignment(m, vars)); got > objective.at(planted) {
			t.Fatalf("seed %d: the optimum %d is above the planted solution's %d", seed, got, objective.at(planted))
		}
	}
}

// assignment returns the values of vars as bits.
func assignment(m *lp.Model, vars []lp.Var) int {
	bits := 0
	for i, v := range vars {
		bits |= m.Value(v) << i
	}
	return bits
}
