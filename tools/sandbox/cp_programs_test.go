package sandbox_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"agentsolve/puzzle"
	"agentsolve/puzzle/words"
	"agentsolve/tools/sandbox"
)

func solveWithCP(tb testing.TB, program string, board puzzle.Board) {
	tb.Helper()
	result, err := sandbox.Run(tb.Context(), program, sandbox.Options{Board: board})
	var answer [][]int
	if err != nil || json.Unmarshal([]byte(result.Stdout), &answer) != nil || result.Failure != nil || !result.UsedCP {
		tb.Fatalf("got %+v, %v on\n%s", result, err, board.Text())
	}
	if err := board.Check(answer); err != nil {
		tb.Errorf("%v on\n%s", err, board.Text())
	}
}

func TestShortCPProgramSolvesEachGame(t *testing.T) {
	for game, board := range boards(t) {
		t.Run(string(game), func(t *testing.T) {
			t.Parallel()
			program := read(t, "testdata/cp/"+string(game)+".go")
			if lines := strings.Count(program, "\n"); lines > 25 {
				t.Errorf("the program has %d lines", lines)
			}
			solveWithCP(t, program, board)
		})
	}
}

// BenchmarkCPPrograms solves every published board in the sandbox, and reports the slowest of each set.
func BenchmarkCPPrograms(b *testing.B) {
	for _, set := range []string{"queens", "queens-large", "tango", "tango-other", "sudoku", "sudoku-hard", "zip", "patches", "wend"} {
		b.Run(set, func(b *testing.B) {
			all := publishedBoards(b, set)
			program, err := os.ReadFile("testdata/cp/" + string(all[0].Game()) + ".go")
			if err != nil {
				b.Fatal(err)
			}
			var slowest time.Duration
			for b.Loop() {
				for _, board := range all {
					start := time.Now()
					solveWithCP(b, string(program), board)
					slowest = max(slowest, time.Since(start))
				}
			}
			b.ReportMetric(float64(len(all)), "boards")
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
		})
	}
}

// publishedBoards leaves out the Wend boards that need a word which is not listed.
func publishedBoards(tb testing.TB, set string) (all []puzzle.Board) {
	corpus := os.Getenv("AGENTSOLVE_CORPUS")
	if corpus == "" {
		tb.Skip("AGENTSOLVE_CORPUS is not set")
	}
	data, err := os.ReadFile(filepath.Join(corpus, "puzzles", set+".jsonl"))
	if err != nil {
		tb.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var record struct {
			Puzzle json.RawMessage
			Words  []string
		}
		if err := json.Unmarshal(line, &record); err != nil {
			tb.Fatal(err)
		}
		p, err := puzzle.Unmarshal(record.Puzzle, "")
		if err != nil {
			tb.Fatal(err)
		}
		if !slices.ContainsFunc(record.Words, func(word string) bool { _, listed := words.Rank(word); return !listed }) {
			all = append(all, p.(puzzle.Board))
		}
	}
	return all
}
