package prompts

import (
	"fmt"
	"slices"
	"strings"

	"agentsolve/puzzle"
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
	for i, r := range all {
		lines = append(lines, fmt.Sprintf("Rule %d. %s", i+1, r.words))
	}
	return strings.Join(lines, "\n")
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
