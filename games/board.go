package games

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync"

	"agentsolve/games/internal/form"
	"agentsolve/games/internal/gamefile"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// A Board is a puzzle of a game file. Besides puzzle.Board, it has the abilities to be
// read from text, searched, checked under a context, described and drawn.
//
// A blank one, from a definition's New, has only Game, Validate and the abilities that need no board.
type Board struct {
	game   *Game
	tokens *form.Board // nil in a blank board

	// accepted holds the answers that have passed the checker, whose every run costs a process.
	accepted sync.Map
}

// Game returns the game's name.
func (b *Board) Game() puzzle.Game { return b.game.Name() }

// File returns the game that the board belongs to.
func (b *Board) File() *Game { return b.game }

// Validate refuses a blank board. Any other fitted the game's form when it was read.
func (b *Board) Validate() error {
	if b.tokens == nil {
		return errors.New(`the puzzle has no "board"; put its text in a field of that name`)
	}
	return nil
}

// Text returns the game's name, and under it the board.
func (b *Board) Text() string {
	if b.tokens == nil {
		return string(b.Game()) + "\n"
	}
	return string(b.Game()) + "\n" + b.tokens.AlignedText()
}

// Size returns the size of the board's first grid.
func (b *Board) Size() (rows, cols int) {
	if b.tokens == nil {
		return 0, 0
	}
	return b.tokens.Size()
}

// Form returns the shape and range of an answer.
func (b *Board) Form() puzzle.Form { return b.tokens.Form() }

// Contradiction returns nil, since only the solver can tell.
func (*Board) Contradiction() error { return nil }

// AllowsSeveral reports whether the game file says that a board may have several answers.
func (b *Board) AllowsSeveral() bool { return b.game.form.Several }

// ParseText reads a board of the same game.
func (b *Board) ParseText(text string) (puzzle.Puzzle, error) {
	read, err := b.game.ReadBoard(text)
	if err != nil {
		return nil, err
	}
	return read, nil
}

// MarshalJSON writes {"game": NAME, "board": TEXT}.
func (b *Board) MarshalJSON() ([]byte, error) {
	if err := b.Validate(); err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Game  puzzle.Game `json:"game"`
		Board string      `json:"board"`
	}{b.Game(), b.tokens.Text()})
}

// UnmarshalJSON reads {"board": TEXT}. The board may also be called "grid", and be an
// array of rows; the sections then stand beside it, each under its label.
func (b *Board) UnmarshalJSON(data []byte) error {
	var fields map[string]any
	if err := json.Unmarshal(data, &fields); err != nil {
		return err
	}
	for key, value := range maps.Clone(fields) {
		if lower := strings.ToLower(key); fields[lower] == nil {
			fields[lower] = value
		}
	}
	key := "board"
	if fields[key] == nil {
		key = "grid"
	}
	if fields[key] == nil {
		return nil // Validate says so
	}
	text := asText(fields[key], "\n")
	for _, s := range b.game.form.Sections {
		// Beside a board's text, "rows" is more likely a note of its size than a section.
		if fields[s.Label] != nil && !strings.Contains(strings.ToLower(text), s.Label+":") {
			text += "\n" + s.Label + ":\n" + asText(fields[s.Label], "\n")
		}
	}
	tokens, err := b.game.form.Read(text)
	if err != nil {
		return fmt.Errorf("%q: %w", key, err)
	}
	b.tokens = tokens
	return nil
}

// JSONKeys returns the keys that UnmarshalJSON reads.
func (b *Board) JSONKeys() []string {
	keys := []string{"board", "grid"}
	for _, s := range b.game.form.Sections {
		keys = append(keys, s.Label)
	}
	return keys
}

// asText writes a JSON value as a board's text. The separator goes between an array's items.
func asText(value any, separator string) string {
	items, isArray := value.([]any)
	switch {
	case value == nil:
		return form.Empty
	case !isArray:
		return fmt.Sprint(value)
	}
	texts := make([]string, len(items))
	for i, item := range items {
		if _, isNumber := item.(float64); isNumber {
			separator = " "
		}
		texts[i] = asText(item, " ")
	}
	return strings.Join(texts, separator)
}

// Describe gives a model the file's rules, and nothing of its solver or checker.
func (b *Board) Describe() puzzle.Description {
	f := b.Form()
	return puzzle.Description{
		Rules:  b.game.Rules(),
		Puzzle: "The board:\n" + b.tokens.Text(),
		Answer: fmt.Sprintf("The answer is a JSON array of %s of %s. %s", plain.Count(f.Rows, "row"), plain.Count(f.Cols, "integer"), b.game.AnswerMeaning()),
	}
}

// Variables returns what a program in the sandbox sees of the board.
func (b *Board) Variables() []puzzle.Variable { return b.tokens.Variables() }

// Draw describes the board with an answer, as the game file says.
func (b *Board) Draw(answer [][]int) puzzle.Drawing {
	if b.tokens == nil {
		return puzzle.Drawing{}
	}
	return b.tokens.Draw(answer)
}

// IsRegionGrid reports whether a board is just a square grid of regions, and so can be read from a picture.
func (b *Board) IsRegionGrid() bool { return b.game.form.IsRegionGrid() }

// FromRegions makes the board of a game that [Board.IsRegionGrid].
func (b *Board) FromRegions(regions [][]int) (puzzle.Board, error) {
	read, err := b.game.ReadBoard(gamefile.FormatAnswer(regions))
	if err != nil {
		return nil, err
	}
	return read, nil
}
