package prompts

import (
	"encoding/json"
	"fmt"
	"strings"
	"text/template"

	lcprompts "github.com/tmc/langchaingo/prompts"

	"agentsolve/puzzle"
)

// A Task is what a prompt is filled in with.
type Task struct {
	// Puzzle must pass its Validate.
	Puzzle puzzle.Puzzle
	// Reference declares the sandbox's package "puzzle", for a grid game.
	Reference string
	// Wrong lists the Pinpoint guesses that have missed.
	Wrong []string
	// Words are Crossclimb's five clued words, when only the ends are wanted.
	Words []string
}

// valueNames lists what a template may use; see [Prompt.fill].
const valueNames = ".Game, .Title, .Grid, .Rules, .Puzzle, .Answer, .Hint, .Sandbox and .LP"

// parts are the pieces of a task's text. Those that don't apply are empty.
type parts struct {
	game                        puzzle.Game
	rules, puzzle, answer, hint string
	sandbox, lp                 string
}

// Render returns the prompt's text for a task. The rules, the sandbox's and
// lp's reference and the answer's format are added if the template never names
// them, and the puzzle is added if the text does not show it.
func (p *Prompt) Render(task Task) (string, error) {
	parts, err := p.partsOf(task)
	if err != nil {
		return "", fmt.Errorf("describing the %s puzzle: %w", task.Puzzle.Game(), err)
	}
	text, err := p.fill(parts)
	if err != nil {
		return "", fmt.Errorf("prompt %s: %w", p.name, err)
	}
	for _, part := range []struct {
		text    string
		present bool
	}{
		{parts.rules, strings.Contains(p.actions, ".Rules")},
		{parts.sandbox, strings.Contains(p.actions, ".Sandbox")},
		{parts.lp, strings.Contains(p.actions, ".LP")},
		{parts.puzzle, strings.Contains(text, parts.puzzle)},
		{parts.answer, strings.Contains(p.actions, ".Answer")},
	} {
		if part.text != "" && !part.present {
			text += "\n\n" + part.text
		}
	}
	return strings.TrimSpace(text), nil
}

// fill runs the template. Puzzles and clues go in as values, so nothing in
// them is ever read as a template.
func (p *Prompt) fill(parts parts) (string, error) {
	text, err := lcprompts.NewPromptTemplate(p.body, nil).Format(map[string]any{
		"Game":    string(parts.game),
		"Title":   parts.game.Title(),
		"Grid":    parts.game.IsGrid(),
		"Rules":   parts.rules,
		"Puzzle":  parts.puzzle,
		"Answer":  parts.answer,
		"Hint":    parts.hint,
		"Sandbox": parts.sandbox,
		"LP":      parts.lp,
	})
	return strings.TrimSpace(text), err
}

// partsOf runs the templates that the game's file defines.
func (p *Prompt) partsOf(task Task) (parts, error) {
	out := parts{game: task.Puzzle.Game()}
	functions := template.FuncMap{"json": toJSON, "inc": func(i int) int { return i + 1 }, "box": describeBox}
	game, err := template.New("").Funcs(functions).ParseFS(files, "games/"+string(out.game)+".tmpl")
	if err != nil {
		return parts{}, err
	}
	for name, into := range map[string]*string{"rules": &out.rules, "puzzle": &out.puzzle, "answer": &out.answer, "hint": &out.hint} {
		var text strings.Builder
		if err := game.ExecuteTemplate(&text, name, task); err != nil {
			return parts{}, err
		}
		*into = strings.TrimSpace(text.String())
	}
	if !out.game.IsGrid() || p.tools == NoTools {
		return out, nil
	}
	out.sandbox = "A program may import \"puzzle\", which already holds this board, so do not retype it:\n" +
		strings.TrimSpace(task.Reference)
	if p.tools == GoWithLP {
		lp, err := files.ReadFile("lp.txt")
		if err != nil {
			return parts{}, err
		}
		out.lp = strings.TrimSpace(string(lp))
	}
	return out, nil
}

// toJSON writes a value on one line. It keeps a clue inside its quotation
// marks, and leaves "&" and "<" readable.
func toJSON(value any) (string, error) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return strings.TrimSpace(text.String()), err
}

// describeBox serves Sudoku's rules, since a template can't call a method with
// two results.
func describeBox(s *puzzle.Sudoku) string {
	rows, cols := s.Box()
	return fmt.Sprintf("%d rows by %d columns", rows, cols)
}
