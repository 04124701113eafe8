package solvers_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"agentsolve/puzzle"
	"agentsolve/solvers"
)

func readBoard(t *testing.T, game puzzle.Game, text string) puzzle.Board {
	t.Helper()
	record, err := puzzle.NewReader(strings.NewReader(strings.ReplaceAll(text, "/", "\n")), game).Next()
	if err != nil {
		t.Fatal(err)
	}
	return record.Puzzle.(puzzle.Board)
}

// zipThrough returns a square Zip with the numbers from 1 at the given cells.
func zipThrough(n int, cells ...[2]int) *puzzle.Zip {
	return &puzzle.Zip{Grid: grid(n, n, func(r, c int) int { return slices.Index(cells, [2]int{r, c}) + 1 })}
}

func TestSolveQueens(t *testing.T) {
	b := readBoard(t, puzzle.GameQueens, "11122233/14142333/14442555/14442666/11422646/11444446/17444446/77488846")
	for _, engine := range engines {
		got, err := solvers.Solve(t.Context(), b, engine)
		var columns []int
		for _, row := range got.Answer {
			columns = append(columns, slices.Index(row, 1))
		}
		if err != nil || !got.Unique || !slices.Equal(columns, []int{6, 0, 5, 2, 4, 7, 1, 3}) {
			t.Errorf("%s: columns %v, unique %t, error %v", engine, columns, got.Unique, err)
		}
	}
}

func TestLargestEmptyBoardsHaveSeveralAnswers(t *testing.T) {
	patches := &puzzle.Patches{Rows: 12, Cols: 12}
	for i := range 12 {
		patches.Clues = append(patches.Clues, puzzle.Clue{Cell: puzzle.Cell{Row: i, Col: i * 5 % 12}, Shape: puzzle.ShapeAny})
	}
	for _, b := range []puzzle.Board{
		&puzzle.Queens{Grid: grid(20, 20, func(r, _ int) int { return r })},
		&puzzle.Queens{Grid: grid(20, 20, func(r, c int) int { return r/4*4 + c/5 })},
		blankTango(12),
		&puzzle.Sudoku{Grid: zeros(9, 9)},
		zipThrough(12, [2]int{0, 0}, [2]int{11, 0}),
		zipThrough(12, [2]int{5, 5}, [2]int{6, 5}),
		patches,
	} {
		for _, engine := range engines {
			if got, _ := countAnswers(t, b, engine); got != 2 {
				t.Errorf("%s found %d answers to\n%s", engine, got, b.Text())
			}
		}
	}
}

// crowdedQueens has 15 regions within 14 rows, which clause learning never sees.
func crowdedQueens() *puzzle.Queens {
	return &puzzle.Queens{Grid: grid(20, 20, func(r, c int) int {
		if r < 14 {
			return (r + c) % 15
		}
		return 15 + (r+c)%5
	})}
}

// Plain backtracking would not finish any of these in a lifetime.
func TestNativeSeesThroughHopelessBoards(t *testing.T) {
	pocket := zipThrough(12, [2]int{0, 0}, [2]int{11, 0})
	for r := range 11 { // the right half's one door can't be both its way in and its way out
		pocket.Walls = append(pocket.Walls, puzzle.Pair{{Row: r, Col: 5}, {Row: r, Col: 6}})
	}
	for name, b := range map[string]puzzle.Board{
		"crowded regions":       crowdedQueens(),
		"crossing legs":         zipThrough(12, [2]int{0, 0}, [2]int{11, 11}, [2]int{0, 11}, [2]int{11, 0}),
		"ends on scarce colour": zipThrough(11, [2]int{0, 1}, [2]int{5, 6}),
		"room with one door":    pocket,
		"sparse Sudoku": readBoard(t, puzzle.GameSudoku,
			"000000000/000000000/000000000/000120000/000340000/000560000/000007000/000008000/000000000"),
	} {
		if got, _ := countAnswers(t, b, solvers.Native); got != 0 {
			t.Errorf("%s: found %d answers", name, got)
		}
	}
}

func TestPlainCauseIsGiven(t *testing.T) {
	b := &puzzle.Sudoku{Grid: zeros(6, 6)}
	b.Grid[2][0], b.Grid[2][5] = 3, 3
	for _, engine := range engines {
		_, err := solvers.Solve(t.Context(), b, engine)
		var cause *puzzle.Violation
		if !errors.Is(err, solvers.ErrNoSolution) || !errors.As(err, &cause) || !strings.Contains(err.Error(), "two 3s in row 2") {
			t.Errorf("%s: %v", engine, err)
		}
	}
}

func TestBadArguments(t *testing.T) {
	type wrapped struct{ puzzle.Board }
	for _, test := range []struct {
		board  puzzle.Board
		engine solvers.Engine
		want   string
	}{
		{blankTango(4), "sat", "use native or ilp"},
		{blankTango(5), solvers.Native, "even size"},
		{wrapped{blankTango(4)}, solvers.Native, "unsupported for Tango"},
	} {
		_, err := solvers.Solve(t.Context(), test.board, test.engine)
		if err == nil || errors.Is(err, solvers.ErrNoSolution) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v; want an error with %q", err, test.want)
		}
	}
}

func TestEndedContextStopsEverything(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, kind := range randomBoards {
		if _, err := solvers.Generate(ctx, kind.game, 0, 1); !errors.Is(err, context.Canceled) {
			t.Errorf("generating %s: %v", kind.game, err)
		}
		for _, engine := range engines {
			if _, err := solvers.Solve(ctx, generate(t, kind.game, 0, 1), engine); !errors.Is(err, context.Canceled) {
				t.Errorf("%s, %s: %v", kind.game, engine, err)
			}
		}
	}
}

func TestContextStopsASearchMidway(t *testing.T) {
	tangle := zipThrough(12, [2]int{1, 1}, [2]int{10, 10}, [2]int{1, 10}, [2]int{10, 1}, [2]int{1, 5}, [2]int{10, 5},
		[2]int{5, 1}, [2]int{5, 10})
	endless := allAs(10)
	endless.Extra = []string{strings.Repeat("A", 19) + "B"}
	for _, b := range []puzzle.Board{tangle, endless} {
		for _, engine := range engines {
			ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
			if _, err := solvers.Solve(ctx, b, engine); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("%s, %s: %v", b.Game(), engine, err)
			}
			cancel()
		}
	}
}
