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

func (all rules) list(b puzzle.Board) string {
	if all == nil {
		return ""
	}
	heading := "The rules of " + b.Game().Title()
	if form := b.Form(); form.Cols > 0 { // Otherwise the answer is no grid.
		heading += fmt.Sprintf(", whose cells hold %d to %d", form.Min, form.Max)
	}
	lines := []string{heading + ":"}
	for i, r := range all {
		lines = append(lines, fmt.Sprintf("Rule %d. %s", i+1, r.words))
	}
	return strings.Join(lines, "\n")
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
			return fmt.Sprintf("Rule %d. %s", i+1, r.words)
		}
	}
	return ""
}
