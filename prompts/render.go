package prompts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lcprompts "github.com/tmc/langchaingo/prompts"

	"agentsolve/puzzle"
)

// A Task is what a prompt is filled in with.
type Task struct {
	// Puzzle must pass its Validate.
	Puzzle puzzle.Puzzle
	// Reference declares the sandbox's package "puzzle", for a grid game.
	Reference string
	// Limits says what a program may import and use up, for a grid game.
	Limits string
	// Wrong lists the Pinpoint guesses that have missed.
	Wrong []string
	// Words are Crossclimb's five clued words, when only the ends are wanted.
	Words []string
	// Pictured says that the model is shown the board, a grid game's, as a picture.
	// The text then leaves the board out.
	Pictured bool
}

// valueNames lists what a template may use; see [Prompt.fill].
const valueNames = ".Game, .Title, .Grid, .Rules, .Puzzle, .Answer, .Hint, .Sandbox, .Limits, .LP, .CP and .Outline"

// parts are the pieces of a task's text. Those that don't apply are empty.
type parts struct {
	game                        puzzle.Game
	grid                        bool
	rules, puzzle, answer, hint string
	sandbox, limits, lp, cp     string
	outline                     string
	last                        string // has the last word over the template
}

// Render returns the prompt's text for a task. The rules, the sandbox's and the
// library's reference and the answer's format are added if the template never names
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
		{parts.rules, p.uses("Rules")},
		{parts.sandbox, p.uses("Sandbox")},
		{parts.lp, p.uses("LP")},
		{parts.cp, p.uses("CP")},
		{parts.puzzle, strings.Contains(text, parts.puzzle)},
		{parts.answer, p.uses("Answer")},
		{parts.last, false},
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
		"Grid":    parts.grid,
		"Rules":   parts.rules,
		"Puzzle":  parts.puzzle,
		"Answer":  parts.answer,
		"Hint":    parts.hint,
		"Sandbox": parts.sandbox,
		"LP":      parts.lp,
		"CP":      parts.cp,
		"Limits":  parts.limits,
		"Outline": parts.outline,
	})
	return strings.TrimSpace(text), err
}

// partsOf gathers the parts that this prompt may show of a task.
func (p *Prompt) partsOf(task Task) (parts, error) {
	d, err := describe(task)
	if err != nil {
		return parts{}, err
	}
	out := parts{game: task.Puzzle.Game(), rules: d.Rules, puzzle: d.Puzzle, answer: d.Answer, hint: d.Hint}
	board, grid := task.Puzzle.(puzzle.Board)
	if out.grid = grid; !grid || p.tools == NoTools {
		return out, nil
	}
	holds := "already holds this board, so do not retype it"
	if task.Pictured {
		holds = "holds this board's size"
		out.last = "This time package puzzle does not hold the board. Read it from the picture, and write it into your program."
	}
	out.sandbox = "A program may import \"puzzle\", which " + holds + ":\n" + strings.TrimSpace(task.Reference)
	out.limits = task.Limits
	if p.tools == GoWithLP {
		lp, err := files.ReadFile("lp.txt")
		out.lp = strings.TrimSpace(string(lp))
		return out, err
	}
	if p.tools == GoWithCP {
		out.sandbox = "Package \"puzzle\" " + holds + ". Use these, and declare none of them:\n" + asUsed(task.Reference)
		rules, err := numberedRules(task)
		out.cp, out.rules, out.outline = libraryPage(board), cmp.Or(rules.list(out.game), out.rules), rules.outline(board.Form())
		return out, err
	}
	return out, nil
}

// asUsed rewrites the declarations of package puzzle as a program refers to them:
// "var Grid [][]int" becomes "puzzle.Grid [][]int". A small model copies real
// declarations into its program, where they hide the board.
func asUsed(declarations string) string {
	lines := strings.Split(strings.TrimSpace(declarations), "\n")
	for i, line := range lines {
		if keyword, rest, _ := strings.Cut(line, " "); slices.Contains([]string{"var", "type", "func"}, keyword) {
			further := slices.IndexFunc(strings.Fields(rest), func(word string) bool { return !strings.HasSuffix(word, ",") || strings.Contains(word, "(") })
			lines[i] = "puzzle." + strings.Replace(rest, ", ", ", puzzle.", further)
		}
	}
	return strings.Join(lines, "\n")
}

// uses reports whether one of the prompt's actions names the value.
func (p *Prompt) uses(value string) bool { return slices.Contains(strings.Fields(p.named), value) }
