package program

import (
	"cmp"
	"context"
	"fmt"
	"go/token"
	"strings"
	"time"

	"agentsolve/games/internal/form"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/tools/sandbox"
)

// checkerMain prints a verdict on the board, and then one on each answer. Calling
// broken ends a check by a panic, so that its author can't forget to return.
const checkerMain = `
var gameBroken bool

func broken(rule, message string, cells ...gamePuzzle.Cell) {
	if !gameBroken {
		gameBroken = true
		gameFmt.Printf("\n` + marker + `broken %q %q", rule, message)
		for _, cell := range cells {
			gameFmt.Printf(" %d %d", cell.Row, cell.Col)
		}
		gameFmt.Println()
	}
	panic("a rule is broken")
}

func gameJudge(judge func()) {
	gameBroken = false
	defer func() {
		if gameBroken {
			recover()
		}
	}()
	judge()
	if !gameBroken {
		gameFmt.Println("\n` + marker + `fine")
	}
}

func main() {
	gameJudge(checkBoard)
	if gameBroken {
		return
	}
	for _, answer := range gamePuzzle.GameAnswers {
		gameJudge(func() { check(answer) })
	}
}
`

// A Report is what a checker made of a board and some answers to it.
type Report struct {
	// Malformed is the fault of the board itself. With one, no answer is judged.
	Malformed *puzzle.Violation
	// Verdicts has one entry for each answer that was judged, in order: nil, or the broken rule.
	Verdicts []*puzzle.Violation
	// Failure says why the checker stopped short of the last answer.
	Failure *sandbox.Failure
}

// Check runs a checker once, on answers that have the board's form. A timeout of 0
// is the sandbox's own. There is an error only if ctx ends or no sandbox starts.
func Check(ctx context.Context, source string, b *form.Board, answers [][][]int, timeout time.Duration) (Report, error) {
	if failure := lacking(source, "check", "func check(answer [][]int)"); failure != nil {
		return Report{Failure: failure}, nil
	}
	main := checkerMain
	if declared(source, token.FUNC, "checkBoard") < 0 {
		main += "func checkBoard() {}\n"
	}
	in := input{b, []puzzle.Variable{{Name: "GameAnswers", Value: answers}}}
	lines, result, err := run(ctx, source, main, sandbox.Options{Board: in, Timeout: timeout})
	if err != nil {
		return Report{}, fmt.Errorf("running the checker: %w", err)
	}
	var report Report
	for i, line := range lines[:min(len(lines), len(answers)+1)] {
		verdict := readVerdict(line, b)
		if i > 0 {
			report.Verdicts = append(report.Verdicts, verdict)
		} else if verdict != nil {
			return Report{Malformed: verdict}, nil
		}
	}
	if len(lines) <= len(answers) {
		report.Failure = cmp.Or(result.Failure, endedEarly())
	}
	return report, nil
}

// readVerdict returns nil for "fine". What it keeps of a violation is short, safe
// for a terminal, and on the board.
func readVerdict(line string, b *form.Board) *puzzle.Violation {
	if line == "fine" {
		return nil
	}
	const longestRule, longestMessage = 40, 300
	var rule, message string
	words := strings.NewReader(line)
	_, _ = fmt.Fscanf(words, "broken %q %q", &rule, &message) // Whatever else it is, it is not "fine".
	v := &puzzle.Violation{Rule: cmp.Or(plain.Clip(plain.Line(rule), longestRule), "rule")}
	v.Message = cmp.Or(plain.Clip(plain.Line(message), longestMessage), fmt.Sprintf("the rule %q is broken", v.Rule))
	rows, cols := b.Size()
	rows, cols = max(rows, b.Form().Rows), max(cols, b.Form().Cols)
	listed := map[puzzle.Cell]bool{}
	for {
		var cell puzzle.Cell
		if _, err := fmt.Fscan(words, &cell.Row, &cell.Col); err != nil {
			return v
		}
		if cell.Row >= 0 && cell.Row < rows && cell.Col >= 0 && cell.Col < cols && !listed[cell] {
			listed[cell], v.Cells = true, append(v.Cells, cell)
		}
	}
}
