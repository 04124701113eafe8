package learn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"agentsolve/agent"
	"agentsolve/games/internal/form"
	"agentsolve/games/internal/gamefile"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// A finding is a test that failed.
type finding struct {
	// summary tells the user, in a line, which board or rule was the trouble.
	summary string
	// suspects are the authors who may be at fault, the likeliest first.
	suspects []blame
	outcome  agent.Outcome

	severalAnswers bool // the board has more than one
	onAlteredBoard bool
}

// A blame is what one author is told of a finding. It holds nothing that another author wrote as code.
type blame struct {
	role        role
	observation string
}

// missing is the finding that an author has not handed anything in yet.
func missing(r role) *finding {
	return &finding{suspects: []blame{{role: r}}, outcome: agent.OutOfBudget}
}

// A scene is the board on which a test failed. It words findings without giving away
// a board that is held back, or an answer that the user gave.
type scene struct {
	*sample
	// altered is set if the board was made from the sample's by changing clues.
	altered *form.Board
}

// tokens returns the board that was tested.
func (s scene) tokens() *form.Board { return cmp.Or(s.altered, s.board) }

// found returns a finding whose summary is what happened here.
func (s scene) found(outcome agent.Outcome, what string, suspects ...blame) *finding {
	name := s.Name
	if s.altered != nil {
		name += " with some clues changed"
	}
	const longestSummary = 400
	summary := plain.Clip(fmt.Sprintf("on %s, %s", name, plain.Line(what)), longestSummary)
	return &finding{summary: summary, suspects: suspects, outcome: outcome, onAlteredBoard: s.altered != nil}
}

// tell returns a blame that says what happened, and then shows the board and the details.
func (s scene) tell(r role, what string, details ...string) blame {
	rows, cols := s.board.Size()
	where, board := "On the board below", "The board:\n"+s.board.Text()
	switch {
	case s.altered != nil:
		where, board = "On the board below, which is an example with some clues changed and so may have many answers", "The board:\n"+s.altered.Text()
	case s.heldBack:
		where, board = fmt.Sprintf("On a board of %dx%d that you are not shown", rows, cols), ""
	}
	parts := slices.DeleteFunc(append([]string{fmt.Sprintf("Error: %s, %s", where, what), board}, details...), func(part string) bool { return part == "" })
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
	}
	return blame{r, strings.Join(parts, "\n")}
}

// show writes an answer under a title, unless it is the user's.
func (s scene) show(title string, answer [][]int) string {
	if equal(answer, s.Answer) {
		return ""
	}
	return title + ":\n" + gamefile.FormatAnswer(answer)
}

// maxCellsNamed keeps an observation short, and most of a hidden board hidden.
const maxCellsNamed = 8

// cells names some cells, with their tokens if the board itself can't be shown.
func (s scene) cells(cells []puzzle.Cell) string {
	rows, cols := s.board.Size()
	f := s.board.Form()
	var names []string
	for _, cell := range cells[:min(len(cells), maxCellsNamed)] {
		name := cell.String()
		if s.heldBack && f.Rows == rows && f.Cols == cols {
			name += fmt.Sprintf(" (token %q)", s.board.Token(cell))
		}
		names = append(names, name)
	}
	if more := len(cells) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("%d more", more))
	}
	return plain.List(names, "and")
}

// complaint words a checker's verdict.
func (s scene) complaint(v *puzzle.Violation) string {
	text := fmt.Sprintf("the rule %q: %s", v.Rule, v.Message)
	if len(v.Cells) > 0 {
		text += ", at " + s.cells(v.Cells)
	}
	return text
}

// quoteLines shows a solver's lines to its own author, under a title.
func quoteLines(title, source string, numbers []int) string {
	if len(numbers) == 0 {
		return ""
	}
	lines := strings.Split(source, "\n")
	for _, n := range numbers {
		if n >= 1 && n <= len(lines) {
			title += fmt.Sprintf("\nline %d: %s", n, strings.TrimSpace(lines[n-1]))
		}
	}
	return title
}

// conflictInALine turns the lines that quoteLines shows into a part of a sentence.
func conflictInALine(conflict string) string {
	if _, lines, quoted := strings.Cut(conflict, "\n"); quoted {
		return " by its " + strings.ReplaceAll(lines, "\n", " and ")
	}
	return ""
}

func equal(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }

// differences returns the cells in which two answers of one shape differ.
func differences(a, b [][]int) (cells []puzzle.Cell) {
	for r, row := range a {
		for c, value := range row {
			if value != b[r][c] {
				cells = append(cells, puzzle.Cell{Row: r, Col: c})
			}
		}
	}
	return cells
}
