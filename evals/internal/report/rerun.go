package report

import (
	"fmt"
	"slices"

	"agentsolve/evals/internal/results"
	"agentsolve/internal/plain"
)

// maxListed is as many cases as a line of the terminal names.
const maxListed = 20

// A Disagreement is two merged folders that ran the same trials of an entrant,
// with different results. The scores count the kept folder's.
type Disagreement struct {
	Model       string   `json:"model"`
	Prompt      string   `json:"prompt"`
	KeptDir     string   `json:"kept"`
	OtherDir    string   `json:"other"`
	Trials      int      `json:"trials"` // that both hold, without service errors
	KeptPassed  int      `json:"kept_passed"`
	OtherPassed int      `json:"other_passed"`
	Cases       []string `json:"cases"` // those with a trial that passed in only one
	Text        string   `json:"text"`  // all this in a sentence
}

func disagreements(set *results.Set) []Disagreement {
	var found []Disagreement
	for _, r := range set.Reruns {
		e := set.Entrants[r.Entrant]
		i := slices.IndexFunc(found, func(d Disagreement) bool {
			return d.Model == e.Model && d.Prompt == e.Prompt && d.KeptDir == r.KeptDir && d.OtherDir == r.OtherDir
		})
		if i < 0 {
			i, found = len(found), append(found, Disagreement{Model: e.Model, Prompt: e.Prompt, KeptDir: r.KeptDir, OtherDir: r.OtherDir})
		}
		d := &found[i]
		d.Trials++
		d.KeptPassed += passes(r.KeptPassed)
		d.OtherPassed += passes(r.OtherPassed)
		if r.KeptPassed != r.OtherPassed {
			d.Cases = including(d.Cases, set.Cases[r.Case].ID)
		}
	}
	var differing []Disagreement
	for _, d := range found {
		if d.Cases != nil {
			d.Text = fmt.Sprintf("The runs disagree: %s passed %d/%d in %s and %d/%d in %s, differing on %s. The scores count the first, and the threshold the worse.",
				set.Entrants[set.EntrantIndex(d.Model, d.Prompt)], d.KeptPassed, d.Trials, d.KeptDir, d.OtherPassed, d.Trials, d.OtherDir, listSome(d.Cases))
			differing = append(differing, d)
		}
	}
	return differing
}

// passes counts the trials that passed.
func passes(trials ...bool) (count int) {
	for _, passed := range trials {
		if passed {
			count++
		}
	}
	return count
}

// listSome names the first cases of a list, and counts the rest.
func listSome(cases []string) string {
	if len(cases) > maxListed {
		cases = append(slices.Clone(cases[:maxListed]), fmt.Sprintf("%d more", len(cases)-maxListed))
	}
	return plain.List(cases, "and")
}

// worstRun returns the row with the passes of the folder in which it did worst,
// so that the order in which folders are named can't change the verdict.
func (s *Summary) worstRun(row Row) Row {
	fewer := 0
	for _, d := range s.Disagreements {
		if d.Model == row.Model && d.Prompt == row.Prompt {
			fewer = max(fewer, d.KeptPassed-d.OtherPassed)
		}
	}
	row.Passed -= fewer
	return row
}

func (s *Summary) disagreementLines() (lines []string) {
	for _, d := range s.Disagreements {
		lines = append(lines, d.Text)
	}
	return lines
}
