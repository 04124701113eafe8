package solvers_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"agentsolve/puzzle"
	"agentsolve/puzzle/words"
	"agentsolve/solvers"
)

// Each brute force below offers try a superset of a board's answers, each once,
// and leaves the rules to the board's checker.

func bruteQueens(b puzzle.Board, try func([][]int)) {
	n, _ := b.Size()
	answer := zeros(n, n)
	var fill func(r, used int)
	fill = func(r, used int) {
		if r == n {
			try(answer)
		}
		for c := range n {
			if used>>c&1 == 0 {
				answer[r][c] = 1
				fill(r+1, used|1<<c)
				answer[r][c] = 0
			}
		}
	}
	fill(0, 0)
}

func bruteTango(board puzzle.Board, try func([][]int)) {
	b := *board.(*puzzle.Tango)
	n := len(b.Grid)
	cells := strings.Join(b.Grid, "")
	switch i := strings.IndexByte(cells, '.'); {
	case b.Contradiction() != nil:
	case i < 0:
		try(grid(n, n, func(r, c int) int { return strings.IndexByte("MS", b.Grid[r][c]) }))
	default:
		row := b.Grid[i/n]
		b.Grid = slices.Clone(b.Grid)
		for _, symbol := range []string{"S", "M"} {
			b.Grid[i/n] = strings.Replace(row, ".", symbol, 1)
			bruteTango(&b, try)
		}
	}
}

func bruteSudoku(b puzzle.Board, try func([][]int)) {
	if b.Contradiction() != nil {
		return
	}
	cells := b.(*puzzle.Sudoku).Grid
	i := slices.Index(slices.Concat(cells...), 0)
	if i < 0 {
		try(cells)
		return
	}
	cell := &cells[i/len(cells)][i%len(cells)]
	for *cell = len(cells); *cell > 0; *cell-- {
		bruteSudoku(b, try)
	}
}

// extendPaths visits path and each longer one that avoids the taken cells, until visit returns false.
func extendPaths(b puzzle.Board, path []int, taken []bool, visit func(path []int) bool) {
	rows, cols := b.Size()
	end := path[len(path)-1]
	taken[end] = true
	if visit(path) {
		for _, to := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			if r, c := end/cols+to[0], end%cols+to[1]; r >= 0 && r < rows && c >= 0 && c < cols && !taken[r*cols+c] {
				extendPaths(b, append(path, r*cols+c), taken, visit)
			}
		}
	}
	taken[end] = false
}

func bruteZip(b puzzle.Board, try func([][]int)) {
	rows, cols := b.Size()
	start := slices.Index(slices.Concat(b.(*puzzle.Zip).Grid...), 1)
	extendPaths(b, []int{start}, make([]bool, rows*cols), func(path []int) bool {
		if len(path) == rows*cols {
			try(grid(rows, cols, func(r, c int) int { return slices.Index(path, r*cols+c) + 1 }))
		}
		return true
	})
}

func brutePatches(board puzzle.Board, try func([][]int)) {
	b := board.(*puzzle.Patches)
	var fill func(answer [][]int)
	fill = func(answer [][]int) {
		first := slices.Index(slices.Concat(answer...), 0)
		if first < 0 {
			try(answer)
			return
		}
		for last := first; last < b.Rows*b.Cols; last++ {
			inside := func(r, c int) bool {
				return r >= first/b.Cols && r <= last/b.Cols && c >= first%b.Cols && c <= last%b.Cols
			}
			number := 1 + slices.IndexFunc(b.Clues, func(c puzzle.Clue) bool { return inside(c.Cell.Row, c.Cell.Col) })
			free := number > 0
			next := grid(b.Rows, b.Cols, func(r, c int) int {
				if !inside(r, c) {
					return answer[r][c]
				}
				free = free && answer[r][c] == 0
				return number
			})
			if free {
				fill(next)
			}
		}
	}
	fill(zeros(b.Rows, b.Cols))
}

func bruteWend(board puzzle.Board, try func([][]int)) {
	b := board.(*puzzle.Wend)
	lengths := slices.Sorted(slices.Values(b.Lengths))
	taken := make([]bool, len(b.Grid)*len(b.Grid[0]))
	var fill func(paths [][]int)
	fill = func(paths [][]int) {
		i := len(paths)
		if i == len(lengths) {
			try(paths)
			return
		}
		for start := range taken {
			if taken[start] || (i > 0 && lengths[i] == lengths[i-1] && start < paths[i-1][0]) {
				continue
			}
			extendPaths(b, []int{start}, taken, func(path []int) bool {
				if len(path) == lengths[i] && rankSum(b, [][]int{path}) > 0 {
					fill(append(paths, path))
				}
				return len(path) < lengths[i]
			})
		}
	}
	fill(nil)
}

// rankSum adds up the ranks of a Wend answer's words. It is 0 for other games.
func rankSum(board puzzle.Board, answer [][]int) int {
	b, ok := board.(*puzzle.Wend)
	if !ok {
		return 0
	}
	sum := 0
	for _, word := range b.Words(answer) {
		rank, _ := words.Rank(word)
		if slices.Contains(b.Extra, word) {
			rank = 35
		}
		sum += rank
	}
	return sum
}

var randomBoards = []struct {
	game          puzzle.Game
	make          func(rng *rand.Rand, size int) puzzle.Board
	brute         func(b puzzle.Board, try func([][]int))
	small, medium []int
}{
	{puzzle.GameQueens, randomQueens, bruteQueens, []int{1, 3, 4, 5, 5, 6, 6}, []int{8, 11}},
	{puzzle.GameTango, randomTango, bruteTango, []int{2, 4, 4, 6}, []int{8, 10}},
	{puzzle.GameSudoku, randomSudoku, bruteSudoku, []int{4, 4, 4, 4, 4, 4, 4, 6}, []int{9}},
	{puzzle.GameZip, randomZip, bruteZip, []int{1, 2, 3, 4, 4, 4, 5}, []int{6}},
	{puzzle.GamePatches, randomPatches, brutePatches, []int{1, 2, 3, 4, 4, 5}, []int{9, 12}},
	{puzzle.GameWend, randomWend, bruteWend, []int{1, 2, 3, 4}, []int{7}},
}

// countAnswers returns 0, 1 or 2 for the answers that an engine finds, and the first.
func countAnswers(t *testing.T, b puzzle.Board, engine solvers.Engine) (int, [][]int) {
	t.Helper()
	solution, err := solvers.Solve(t.Context(), b, engine)
	switch {
	case errors.Is(err, solvers.ErrNoSolution):
		return 0, nil
	case err != nil:
		t.Fatalf("%s: %v\n%s", engine, err, b.Text())
	case solution.Unique:
		return 1, solution.Answer
	}
	return 2, solution.Answer
}

func TestEnginesAgreeWithBruteForce(t *testing.T) {
	for _, kind := range randomBoards {
		t.Run(string(kind.game), func(t *testing.T) {
			var seen [3]int
			for seed := range 400 {
				b := kind.make(rand.New(rand.NewPCG(uint64(seed), 1)), kind.small[seed%len(kind.small)])
				want, leastRanks := 0, math.MaxInt
				kind.brute(b, func(answer [][]int) {
					if b.Check(answer) == nil {
						want, leastRanks = min(want+1, 2), min(leastRanks, rankSum(b, answer))
					}
				})
				seen[want]++
				for _, engine := range engines {
					if got, answer := countAnswers(t, b, engine); got != want || (got > 0 && rankSum(b, answer) != leastRanks) {
						t.Fatalf("%s found %d answers, first %v; want %d, ranks %d\n%s", engine, got, answer, want, leastRanks, b.Text())
					}
				}
				if got := len(solvers.StrugglingAnswers(t.Context(), b)); got != want {
					t.Fatalf("the costly deductions left %d answers; want %d\n%s", got, want, b.Text())
				}
			}
			if slices.Min(seen[:]) < 10 {
				t.Errorf("boards with 0, 1 and more answers number %v, which tests too little", seen)
			}
		})
	}
}

func TestEnginesAgreeOnLargerBoards(t *testing.T) {
	for _, kind := range randomBoards {
		t.Run(string(kind.game), func(t *testing.T) {
			for seed := range 100 {
				b := kind.make(rand.New(rand.NewPCG(uint64(seed), 2)), kind.medium[seed%len(kind.medium)])
				native, nativeAnswer := countAnswers(t, b, solvers.Native)
				linear, linearAnswer := countAnswers(t, b, solvers.ILP)
				struggling := len(solvers.StrugglingAnswers(t.Context(), b))
				if native != linear || struggling != linear || rankSum(b, nativeAnswer) != rankSum(b, linearAnswer) {
					t.Fatalf("native found %d answers (%d struggling), first %v; ilp %d, first %v\n%s",
						native, struggling, nativeAnswer, linear, linearAnswer, b.Text())
				}
			}
		})
	}
}
