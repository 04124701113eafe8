//go:build cgo && linux

package practice_test

import (
	"slices"
	"testing"

	"agentsolve/internal/practice"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// fresh returns a generated round.
func fresh(t *testing.T, game puzzle.Game, seed uint64) practice.Round {
	t.Helper()
	round, err := practice.NewRound(t.Context(), game, seed)
	if err != nil {
		t.Fatal(err)
	}
	return round
}

func answerTo(t *testing.T, round practice.Round) [][]int {
	t.Helper()
	solution, err := solvers.Solve(t.Context(), round.Puzzle.(puzzle.Board), solvers.Native)
	if err != nil {
		t.Fatal(err)
	}
	return solution.Answer
}

// halfPlayed returns a round of a grid game with some right moves made, and a wrong one.
func halfPlayed(t *testing.T, game puzzle.Game, seed uint64) practice.Round {
	t.Helper()
	round := fresh(t, game, seed)
	rows, cols := round.Puzzle.(puzzle.Board).Size()
	for range rows {
		round.Entries = append(round.Entries, make([]int, cols))
	}
	map[puzzle.Game]func(*practice.Round, [][]int){
		puzzle.GameQueens: halfQueens, puzzle.GameTango: halfTango, puzzle.GameSudoku: halfSudoku,
		puzzle.GameZip: halfZip, puzzle.GamePatches: halfPatches, puzzle.GameWend: halfWend,
	}[game](&round, answerTo(t, round))
	return round
}

// halfQueens has a locked queen, a placed one, a wrong one, and a row of crosses.
func halfQueens(round *practice.Round, answer [][]int) {
	const cross, queen = 1, 2
	col := func(row int) int { return slices.Index(answer[row], 1) }
	round.Locked = []puzzle.Cell{{Row: 0, Col: col(0)}}
	round.Entries[1][col(1)] = queen
	round.Entries[2][col(4)] = queen
	round.Entries[3] = slices.Repeat([]int{cross}, len(answer))
}

// halfTango has two rows right and one upside down.
func halfTango(round *practice.Round, answer [][]int) {
	for col := range answer {
		round.Entries[0][col], round.Entries[1][col] = 2-answer[0][col], 2-answer[1][col]
		round.Entries[2][col] = 1 + answer[2][col]
	}
}

// halfSudoku has two rows right and one in which each digit is off by one.
func halfSudoku(round *practice.Round, answer [][]int) {
	round.Entries[0], round.Entries[1] = answer[0], answer[1]
	for col, digit := range answer[2] {
		round.Entries[2][col] = digit%len(answer) + 1
	}
}

// halfZip follows the answer for a third of the way or more, then turns off it.
func halfZip(round *practice.Round, answer [][]int) {
	walls := round.Puzzle.(*puzzle.Zip).Walls
	path := make([]puzzle.Cell, len(answer)*len(answer[0]))
	for row := range answer {
		for col, step := range answer[row] {
			path[step-1] = puzzle.Cell{Row: row, Col: col}
		}
	}
	for i, head := range path[:len(path)-2] {
		round.Entries[head.Row][head.Col] = i + 1
		for _, turn := range path[i+2:] {
			down, across := turn.Row-head.Row, turn.Col-head.Col
			if i >= len(path)/3 && down*down+across*across == 1 && !slices.Contains(walls, puzzle.NewPair(head, turn)) {
				round.Entries[turn.Row][turn.Col] = i + 2
				return
			}
		}
	}
}

// halfPatches has two patches right, and a third that covers only its clue.
func halfPatches(round *practice.Round, answer [][]int) {
	for row := range answer {
		for col, clue := range answer[row] {
			if clue <= 2 {
				round.Entries[row][col] = clue
			}
		}
	}
	third := round.Puzzle.(*puzzle.Patches).Clues[2].Cell
	round.Entries[third.Row][third.Col] = 3
}

// halfWend has one word traced, and the start of another.
func halfWend(round *practice.Round, answer [][]int) {
	round.Traces = [][]int{answer[0], answer[1][:2]}
}
