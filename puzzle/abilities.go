package puzzle

import "context"

// A TextParser reads its game's text form. Without it, a game is read from JSON alone.
type TextParser interface {
	// ParseText is called on a blank puzzle. The text is UTF-8, and its lines end
	// in "\n". A first line that is just the game's name has been emptied, so line
	// numbers are still the user's. The caller validates the result.
	ParseText(text string) (Puzzle, error)
}

// A KeyLister names the JSON keys that it reads, in lower case. Any other key that could
// be a clue or a rule is then refused. Without it, a game's other keys are ignored.
type KeyLister interface {
	JSONKeys() []string
}

// A ContextChecker is a Board whose check takes time or can fail, as one that runs
// a program does.
type ContextChecker interface {
	// CheckContext is Check until ctx ends. An error that is no *Violation means
	// that the answer could not be judged.
	CheckContext(ctx context.Context, answer [][]int) error
}

// Check returns nil if answer solves b, a *Violation if it breaks a rule, and any
// other error if it could not be judged. It prefers the board's CheckContext.
func Check(ctx context.Context, b Board, answer [][]int) error {
	if checker, ok := b.(ContextChecker); ok {
		return checker.CheckContext(ctx, answer)
	}
	return b.Check(answer)
}

// A Describer puts its puzzle in words for a language model.
type Describer interface {
	Describe() Description
}

// A Description is the parts of a prompt that differ by game.
type Description struct {
	Rules  string // "": the model is told only the game's name
	Puzzle string // "": the puzzle's Text
	Answer string // how to write the answer; "": what its Form says
	Hint   string // a line of advice, if any
}

// A DataProvider chooses what a program in the sandbox sees of its board, besides
// Rows and Cols. Without it, a program gets the board's exported fields and its Text.
type DataProvider interface {
	Variables() []Variable
}

// A Variable is a piece of a board's data in the sandbox's package "puzzle".
type Variable struct {
	Name string // an exported Go name
	// Value is an int, float64, bool, string, Cell or Pair, or is made of those
	// by slices and by maps with string or int keys.
	Value any
	Doc   string // one line, for the model
}

// An OpenEnded board may say that it is meant to have several solutions. The first
// one found is then the answer, and nobody is warned that there may be others.
type OpenEnded interface {
	AllowsSeveral() bool
}

// AllowsSeveral reports whether b is [OpenEnded] and says so.
func AllowsSeveral(b Board) bool {
	open, ok := b.(OpenEnded)
	return ok && open.AllowsSeveral()
}
