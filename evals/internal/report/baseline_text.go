package report

import (
	"fmt"
	"strings"

	"agentsolve/internal/plain"
)

// The methods here put a Gate into words. A nil Gate has none.

func (g *Gate) table() table {
	t := table{labels: 5}
	if g == nil {
		return t
	}
	t.add(append([]string{"MODEL", "PROMPT", "BASELINE", "NOW"}, pairedHeads()...)...)
	for _, c := range g.Changes {
		t.add(append([]string{c.Model, c.Prompt, fmt.Sprintf("%d/%d", c.Before, c.Trials), fmt.Sprintf("%d/%d", c.Now, c.Trials)}, c.cells()...)...)
	}
	return t
}

// lines lists the cases that flipped, and the pairs that were not compared.
func (g *Gate) lines() (lines []string) {
	if g == nil {
		return nil
	}
	for _, c := range g.Changes {
		for _, note := range c.notes() {
			lines = append(lines, c.name+", "+note)
		}
	}
	if g.Added != nil {
		lines = append(lines, "Not in the baseline: "+plain.List(g.Added, "and"))
	}
	if g.Removed != nil {
		lines = append(lines, "Only in the baseline: "+plain.List(g.Removed, "and"))
	}
	return lines
}

func (c Change) notes() (notes []string) {
	var worse, better []string
	for _, flip := range c.Flips {
		name := flip.Case
		if flip.Trials > 1 {
			name += fmt.Sprintf(" (%d to %d of %d)", flip.Before, flip.Now, flip.Trials)
		}
		if flip.Now < flip.Before {
			worse = append(worse, name)
		} else {
			better = append(better, name)
		}
	}
	if worse != nil {
		notes = append(notes, "worse on: "+listSome(worse))
	}
	if better != nil {
		notes = append(notes, "better on: "+listSome(better))
	}
	if c.SetUp != nil {
		notes = append(notes, "changed: "+strings.Join(c.SetUp, "; "))
	}
	return notes
}

func (c Change) tally() string {
	return fmt.Sprintf("from %d to %d of %d passed", c.Before, c.Now, c.Trials)
}

// regressions names the pairs that are significantly worse, or returns "".
func (g *Gate) regressions() string {
	if g == nil {
		return ""
	}
	var names []string
	for _, c := range g.Changes {
		if c.Regressed {
			names = append(names, fmt.Sprintf("%s (%s)", c.name, c.tally()))
		}
	}
	return plain.Line(plain.List(names, "and"))
}

// reassurance says that the gate is passed, and what it could not see.
func (g *Gate) reassurance() string {
	text, blind := "no pair is significantly worse than in "+plain.Line(g.Dir), len(g.Added)
	for _, c := range g.Changes {
		if c.Puzzles < fewestToTell {
			blind++
		}
	}
	if blind > 0 {
		text += fmt.Sprintf(", but for %s there are fewer than the %d shared puzzles that it takes to tell", plain.Count(blind, "pair"), fewestToTell)
	}
	return text
}
