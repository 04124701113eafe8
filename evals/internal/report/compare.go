package report

import (
	"maps"
	"slices"

	"agentsolve/evals/internal/results"
	"agentsolve/evals/internal/stats"
)

// significance is the chance that any comparison in a report takes noise for a
// difference.
const significance = 0.05

// A Comparison sets two entrants side by side on the puzzles that both tried.
// It leaves service errors out, or an outage would pass for a difference.
type Comparison struct {
	Shared string `json:"shared"` // the model of two prompts, or the prompt of two models
	A      string `json:"a"`      // the one that is ahead, if either is
	B      string `json:"b"`
	Paired
}

// Paired is how one side did against another, puzzle by puzzle.
type Paired struct {
	Puzzles     int     `json:"puzzles"` // those that were compared
	Dropped     int     `json:"dropped"` // those left out, since a side had only service errors or no trial
	Better      int     `json:"better"`  // puzzles on which the first side passed more often
	Worse       int     `json:"worse"`
	Difference  float64 `json:"difference"` // the mean of its pass rate less the other's
	P           float64 `json:"p"`          // adjusted for the number of comparisons
	WithinNoise bool    `json:"within_noise"`
}

// newPaired sums up the differences between pass rates, one a puzzle. Its P is
// not yet adjusted.
func newPaired(differences []float64, dropped int) Paired {
	p := Paired{Puzzles: len(differences), Dropped: dropped, P: stats.SignFlip(differences)}
	for _, d := range differences {
		p.Difference += d
		if d > 0 {
			p.Better++
		} else if d < 0 {
			p.Worse++
		}
	}
	p.Difference /= float64(max(p.Puzzles, 1))
	return p
}

// adjust raises the p-values of a family of tests, and says which are within
// noise. A test of no puzzles is not counted as one of the family.
func adjust(family []*Paired) {
	var tests []*Paired
	var ps []float64
	for _, test := range family {
		if test.WithinNoise = true; test.Puzzles > 0 {
			tests, ps = append(tests, test), append(ps, test.P)
		}
	}
	for i, p := range stats.Holm(ps) {
		tests[i].P, tests[i].WithinNoise = p, p >= significance
	}
}

// compareAll compares the entrants that differ in only the model or the prompt.
func compareAll(entrants []results.Entrant, totals []tallies) []Comparison {
	comparisons := []Comparison{}
	for i, a := range entrants {
		for j, b := range entrants {
			if j > i && areCompared(a, b) && len(totals[i].all.records) > 0 && len(totals[j].all.records) > 0 {
				comparisons = append(comparisons, compare(a, b, pair(totals[i].all.records, totals[j].all.records)))
			}
		}
	}
	family := make([]*Paired, len(comparisons))
	for i := range comparisons {
		family[i] = &comparisons[i].Paired
	}
	adjust(family)
	return comparisons
}

func areCompared(a, b results.Entrant) bool {
	return !a.Baseline && !b.Baseline && (a.Model == b.Model || a.Prompt == b.Prompt)
}

// pair sets a against b, on each puzzle that both have a judged trial of.
func pair(a, b map[int]record) Paired {
	tried := maps.Collect(maps.All(a))
	maps.Copy(tried, b)
	var differences []float64
	for _, number := range slices.Sorted(maps.Keys(tried)) {
		if x, y := a[number].judged(), b[number].judged(); x.Trials > 0 && y.Trials > 0 {
			differences = append(differences, x.Rate()-y.Rate())
		}
	}
	return newPaired(differences, len(tried)-len(differences))
}

// judged returns the record without its service errors.
func (r record) judged() stats.Count {
	return stats.Count{Passed: r.Passed, Trials: r.Trials - r.errors}
}

func compare(a, b results.Entrant, paired Paired) Comparison {
	c := Comparison{Shared: a.Model, A: a.Prompt, B: b.Prompt, Paired: paired}
	if a.Model != b.Model {
		c.Shared, c.A, c.B = a.Prompt, a.Model, b.Model
	}
	if c.Difference < 0 {
		c.A, c.B, c.Better, c.Worse, c.Difference = c.B, c.A, c.Worse, c.Better, -c.Difference
	}
	return c
}
