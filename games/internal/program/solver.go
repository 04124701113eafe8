package program

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"agentsolve/games/internal/form"
	"agentsolve/puzzle"
	"agentsolve/solvers/cp"
	"agentsolve/tools/sandbox"
)

// solverMain prints each answer as soon as it has it, so that a time limit costs only the later ones.
const solverMain = `
func main() {
	m := solve()
	for r, row := range gamePuzzle.GameFixed {
		for c, value := range row {
			m.Require(m.At(r, c).Eq(value))
		}
	}
	for found := 1; m.Solve(); found++ {
		answer := m.Values()
		gameFmt.Println("\n` + marker + `answer", answer)
		if found == gamePuzzle.GameWanted || m.Unique() {
			break
		}
		var flat []int
		for _, row := range answer {
			flat = append(flat, row...)
		}
		m.Forbidden([][]int{flat}, m.Cells())
	}
	gameFmt.Println("\n` + marker + `done")
	if !gamePuzzle.GameExplain {
		m.Require(true) // A model that has changed is not examined, which saves time.
	}
}
`

// A Task says what a run of a solver should find.
type Task struct {
	// Answers is the most answers to find.
	Answers int
	// Fixed, unless it is nil, is the only answer to consider.
	Fixed [][]int
	// Explain asks for the lines that conflict, if there is no answer.
	Explain bool
	// NearMisses is the most near misses to find for each rule. It needs Explain.
	NearMisses int
	// Timeout limits the run. Zero is the sandbox's own limit.
	Timeout time.Duration
}

// Solved is what a solver found. Nothing in it has been checked, not even an answer's shape.
type Solved struct {
	// Answers differ from each other. If there are fewer than were asked for and
	// there is no Failure, the solver has no others.
	Answers [][][]int
	// Conflict lists lines of the source whose rules can't all hold.
	Conflict []int
	// NearMisses each meet all of the solver's rules but one.
	NearMisses []cp.NearMiss
	// Failure says why the solver stopped short.
	Failure *sandbox.Failure
}

// Solve runs a solver once. There is an error only if ctx ends or no sandbox starts.
func Solve(ctx context.Context, source string, b *form.Board, t Task) (Solved, error) {
	if failure := lacking(source, "solve", "func solve() *cp.Model"); failure != nil {
		return Solved{Failure: failure}, nil
	}
	lines, result, err := run(ctx, source, solverMain, sandbox.Options{
		Board: input{b, []puzzle.Variable{
			{Name: "GameWanted", Value: t.Answers}, {Name: "GameFixed", Value: t.Fixed}, {Name: "GameExplain", Value: t.Explain},
		}},
		Timeout: t.Timeout, Questions: cp.Questions{NearMisses: t.NearMisses},
	})
	if err != nil {
		return Solved{}, fmt.Errorf("running the solver: %w", err)
	}
	var solved Solved
	for _, line := range lines {
		if text, ok := strings.CutPrefix(line, "answer "); ok && len(solved.Answers) < t.Answers {
			solved.Answers = append(solved.Answers, readGrid(text))
		}
	}
	if !slices.Contains(lines, "done") {
		solved.Failure = cmp.Or(result.Failure, endedEarly())
	}
	if report, last := result.Report, strings.Count(source, "\n")+1; report != nil {
		// The lines after the last are those of the appended main function.
		solved.Conflict = slices.DeleteFunc(report.Conflict, func(line int) bool { return line > last })
		solved.NearMisses = slices.DeleteFunc(report.NearMisses, func(miss cp.NearMiss) bool { return miss.Line > last })
	}
	return solved, nil
}

// readGrid reads a grid as fmt prints it: "[[1 2] [3 4]]".
func readGrid(text string) (grid [][]int) {
	for line := range strings.SplitSeq(strings.Trim(text, "[]"), "] [") {
		var row []int
		for word := range strings.FieldsSeq(line) {
			if n, err := strconv.Atoi(word); err == nil {
				row = append(row, n)
			}
		}
		grid = append(grid, row)
	}
	return grid
}
