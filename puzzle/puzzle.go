package puzzle

import "fmt"

// A Puzzle is one instance of a game.
type Puzzle interface {
	// Game names the puzzle's game.
	Game() Game
	// Validate reports whether the puzzle is well formed and within its game's
	// size limits. A valid puzzle need not have a solution.
	Validate() error
	// Text returns the short text form, which a Reader reads back the same.
	// It also works on an invalid puzzle, so that a misreading can be mended.
	Text() string
}

// A Board is a puzzle whose answer is rows of integers that rules can check.
// Form, Check and Contradiction need a board that passes Validate.
type Board interface {
	Puzzle
	// Size returns the board's rows and columns.
	Size() (rows, cols int)
	// Form returns the shape and range of an answer.
	Form() Form
	// Check returns nil if answer solves the board, and otherwise a *Violation
	// for the first rule that it breaks. The answer may have any shape.
	Check(answer [][]int) error
	// Contradiction returns a *Violation if the clues plainly rule out every
	// answer. Nil does not promise a solution.
	Contradiction() error
}

// A Form is the shape of an answer and the range of its numbers.
type Form struct {
	Rows     int
	Cols     int // 0 when rows may differ in length
	Min, Max int // inclusive
}

// A Violation is a broken rule.
type Violation struct {
	Rule    string `json:"rule"`            // a short fixed name, such as "touch"
	Cells   []Cell `json:"cells,omitempty"` // the cells at fault, if any
	Message string `json:"message"`         // a sentence naming the rule and the cells
}

// Error returns the message.
func (v *Violation) Error() string { return v.Message }

func violation(rule string, cells []Cell, format string, args ...any) error {
	return &Violation{Rule: rule, Cells: cells, Message: fmt.Sprintf(format, args...)}
}

// Normalize puts p in canonical form, in place: regions numbered by first
// appearance, letters in upper case, pairs and clues sorted, no nil lists.
func Normalize(p Puzzle) {
	if n, ok := p.(interface{ normalize() }); ok {
		n.normalize()
	}
}

// Check returns a *Violation, of the rule "shape" or "range", for the first way in
// which answer is not of this form. A Board's own Check usually starts with it.
func (f Form) Check(answer [][]int) error {
	if len(answer) != f.Rows {
		return violation("shape", nil, "the answer has %d rows, but needs %d", len(answer), f.Rows)
	}
	for r, row := range answer {
		if f.Cols > 0 && len(row) != f.Cols {
			return violation("shape", nil, "row %d of the answer has %d numbers, but needs %d", r, len(row), f.Cols)
		}
		for c, v := range row {
			if v >= f.Min && v <= f.Max {
				continue
			}
			var cells []Cell
			if f.Cols > 0 {
				cells = []Cell{{r, c}}
			}
			return violation("range", cells, "the answer has %d at %v, outside %d to %d", v, Cell{r, c}, f.Min, f.Max)
		}
	}
	return nil
}
