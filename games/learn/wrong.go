package learn

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"agentsolve/games/internal/program"
	"agentsolve/puzzle"
)

// The most wrong answers of each sort, for one board. A checker takes a few milliseconds on each.
const (
	maxNearMisses   = 80
	maxSmallChanges = 120
)

// A wrongAnswer is one that the checker should reject, if the board has one solution.
type wrongAnswer struct {
	answer   [][]int
	nearMiss bool // the solver found it with one rule left out
}

// wrongAnswers returns the near misses, and then small changes to the solver's first
// answer. All have the form, and differ from each other and from the solver's answers.
func wrongAnswers(f puzzle.Form, solved program.Solved) []wrongAnswer {
	var all []wrongAnswer
	seen := map[string]bool{}
	for _, answer := range solved.Answers {
		seen[fmt.Sprint(answer)] = true
	}
	add := func(answer [][]int, nearMiss bool) {
		if key := fmt.Sprint(answer); !seen[key] && f.Check(answer) == nil {
			seen[key], all = true, append(all, wrongAnswer{answer, nearMiss})
		}
	}
	for _, miss := range solved.NearMisses[:min(len(solved.NearMisses), maxNearMisses)] {
		add(miss.Answer, true)
	}
	random, limit := rand.New(rand.NewPCG(1, 1)), len(all)+maxSmallChanges
	for _, change := range smallChanges(f, solved.Answers[0], random) {
		if len(all) == limit {
			break
		}
		changed := make([][]int, f.Rows)
		for r, row := range solved.Answers[0] {
			changed[r] = slices.Clone(row)
		}
		change(changed)
		add(changed, false)
	}
	return all
}

// smallChanges returns ways to change an answer: first each cell alone, then two cells
// swapped, a square of four turned over, two rows swapped, and the whole grid filled.
// They are shuffled, so that a limit on their number favours no part of the board.
func smallChanges(f puzzle.Form, answer [][]int, random *rand.Rand) []func([][]int) {
	var changes []func([][]int)
	for r, row := range answer {
		for c, value := range row {
			other := f.Min + random.IntN(f.Max-f.Min+1)
			r2, c2 := min(r+1, f.Rows-1), min(c+1, f.Cols-1)
			changes = append(changes,
				func(a [][]int) { a[r][c] = other },
				func(a [][]int) { a[r][c] = f.Min + (value-f.Min+1)%(f.Max-f.Min+1) },
				func(a [][]int) { a[r][c], a[r][c2] = a[r][c2], a[r][c] },
				func(a [][]int) { a[r][c], a[r2][c] = a[r2][c], a[r][c] },
				func(a [][]int) { a[r][c], a[r][c2], a[r2][c], a[r2][c2] = a[r][c2], a[r][c], a[r2][c2], a[r2][c] })
		}
		changes = append(changes, func(a [][]int) { a[r], a[(r+1)%f.Rows] = a[(r+1)%f.Rows], a[r] })
	}
	random.Shuffle(len(changes), func(i, j int) { changes[i], changes[j] = changes[j], changes[i] })
	fill := func(value int) func([][]int) {
		return func(a [][]int) {
			for r := range a {
				a[r] = slices.Repeat([]int{value}, f.Cols)
			}
		}
	}
	return append([]func([][]int){fill(f.Min), fill(f.Max)}, changes...)
}
