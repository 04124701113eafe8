package prompts

import (
	"fmt"
	"slices"
	"strings"

	"agentsolve/puzzle"
	"agentsolve/solvers/cp"
)

// A rule is one line of a game's "numbered" template: the names that the game's
// violations give it, a colon, and its words.
type rule struct {
	names []string
	words string
}

type rules []rule

// numberedRules returns a game's rules one by one, or nil if it has them only as prose.
func numberedRules(task Task) (rules, error) {
	file := fileOf(task.Puzzle)
	if file == "" {
		return nil, nil
	}
	game, err := parseGame(file)
	if err != nil || game.Lookup("numbered") == nil {
		return nil, err
	}
	var text strings.Builder
	if err := game.ExecuteTemplate(&text, "numbered", task); err != nil {
		return nil, err
	}
	var all rules
	for line := range strings.Lines(strings.TrimSpace(text.String())) {
		names, words, _ := strings.Cut(line, ":")
		all = append(all, rule{strings.Fields(names), strings.TrimSpace(words)})
	}
	return all, nil
}

func (all rules) list(game puzzle.Game) string {
	if all == nil {
		return ""
	}
	lines := []string{"The rules of " + game.Title() + ":"}
	for i := range all {
		lines = append(lines, all.numbered(i))
	}
	return strings.Join(lines, "\n")
}

func (all rules) numbered(i int) string { return fmt.Sprintf("Rule %d. %s", i+1, all[i].words) }

// outline returns a cp program that has each rule as a comment and states none, or ""
// if there are no rules or the answer is no grid. A small model that finds the right
// calls still goes wrong in the lines around them, unless it can copy those.
func (all rules) outline(answer puzzle.Form) string {
	if all == nil || answer.Cols == 0 {
		return ""
	}
	lines := []string{"func main() {", fmt.Sprintf("m := cp.New(puzzle.Rows, puzzle.Cols, %d, %d)", answer.Min, answer.Max)}
	for i := range all {
		lines = append(lines, "// "+all.numbered(i))
	}
	return strings.Join(lines, "\n\t") + "\n\tpuzzle.Answer(m.Values())\n}"
}

// libraryPage returns what a prompt says of package cp. A game's file defines "basic" if
// its rules only count and compare cells. It then gets the short page, since a small
// model on a CPU takes minutes to read the whole reference.
func libraryPage(p puzzle.Puzzle) string {
	if file := fileOf(p); file != "" {
		if game, err := parseGame(file); err == nil && game.Lookup("basic") != nil {
			return strings.TrimSpace(cp.Basics)
		}
	}
	return strings.TrimSpace(cp.Reference)
}

// Rule returns the rule that a violation breaks, with the number and the words that
// it has in the prompt. It returns "" if the prompt does not number the game's rules.
func (p *Prompt) Rule(task Task, v *puzzle.Violation) string {
	if p.tools != GoWithCP {
		return ""
	}
	all, _ := numberedRules(task) // Render has reported any fault.
	for i, r := range all {
		if slices.Contains(r.names, v.Rule) {
			return all.numbered(i)
		}
	}
	return ""
}
