package solvers_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// BenchmarkSolve solves each board of a set once an iteration, and takes a
// board's time to be its median over the iterations. It reports the median and
// the worst board: "first" is Solution.First, and "whole" is all of Solve, with
// the proof of uniqueness and the checks.
func BenchmarkSolve(b *testing.B) {
	for _, set := range corpusSets {
		for _, engine := range engines {
			b.Run(set+"/"+string(engine), func(b *testing.B) { benchmarkBoards(b, boardsOf(b, set), engine) })
		}
	}
}

// boardsOf returns a set of the corpus or, without one, generated boards of the usual size.
func boardsOf(b *testing.B, set string) []puzzle.Board {
	b.Helper()
	var boards []puzzle.Board
	if game := puzzle.Game(set); os.Getenv("AGENTSOLVE_CORPUS") == "" && slices.Contains(puzzle.Games(), game) {
		for seed := range uint64(40) {
			boards = append(boards, generate(b, game, 0, seed))
		}
		return boards
	}
	for _, record := range readCorpus(b, set) {
		boards = append(boards, record.board)
	}
	return boards
}

func benchmarkBoards(b *testing.B, boards []puzzle.Board, engine solvers.Engine) {
	b.Helper()
	first, whole := make([][]time.Duration, len(boards)), make([][]time.Duration, len(boards))
	for b.Loop() {
		for i, board := range boards {
			start := time.Now()
			solution, err := solvers.Solve(b.Context(), board, engine)
			whole[i] = append(whole[i], time.Since(start))
			first[i] = append(first[i], solution.First)
			if err != nil && !errors.Is(err, solvers.ErrNoSolution) {
				b.Fatal(err)
			}
		}
	}
	report(b, "first", first)
	report(b, "whole", whole)
}

// BenchmarkGenerate makes a board of each game's usual (0) and largest size, from a new seed each iteration.
func BenchmarkGenerate(b *testing.B) {
	for _, kind := range randomBoards {
		sizes := solvers.Sizes(kind.game)
		for _, size := range []int{0, sizes[len(sizes)-1]} {
			b.Run(fmt.Sprint(kind.game, "/", size), func(b *testing.B) {
				var times [][]time.Duration
				for seed := uint64(0); b.Loop(); seed++ {
					start := time.Now()
					generate(b, kind.game, size, seed)
					times = append(times, []time.Duration{time.Since(start)})
				}
				report(b, "board", times)
			})
		}
	}
}

func report(b *testing.B, name string, samples [][]time.Duration) {
	b.Helper()
	var times []time.Duration
	for _, board := range samples {
		times = append(times, median(board))
	}
	b.ReportMetric(float64(median(times))/float64(time.Microsecond), name+"-median-µs")
	b.ReportMetric(float64(slices.Max(times))/float64(time.Microsecond), name+"-worst-µs")
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}
