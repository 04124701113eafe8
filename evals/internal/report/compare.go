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
	Shared      string  `json:"shared"` // the model of two prompts, or the prompt of two models
	A           string  `json:"a"`      // the one that is ahead, if either is
	B           string  `json:"b"`
	Puzzles     int     `json:"puzzles"`
	Better      int     `json:"better"` // puzzles on which A passed more often
	Worse       int     `json:"worse"`
	Difference  float64 `json:"difference"` // the mean of A's pass rate less B's
	P           float64 `json:"p"`          // adjusted for the number of comparisons
	WithinNoise bool    `json:"within_noise"`
}

// compareAll compares the entrants that differ in only the model or the prompt.
func compareAll(entrants []results.Entrant, totals []tallies) []Comparison {
	comparisons := []Comparison{}
	var ps []float64
	for i, a := range entrants {
		for j, b := range entrants {
			if j <= i || a.Baseline || b.Baseline || (a.Model != b.Model && a.Prompt != b.Prompt) {
				continue
			}
			if paired := differences(totals[i].all.records, totals[j].all.records); len(paired) > 0 {
				comparisons = append(comparisons, compare(a, b, paired))
				ps = append(ps, stats.SignFlip(paired))
			}
		}
	}
	for i, p := range stats.Holm(ps) {
		comparisons[i].P, comparisons[i].WithinNoise = p, p >= significance
	}
	return comparisons
}

// differences returns a's pass rate less b's, for each puzzle that both have.
func differences(a, b map[int]record) []float64 {
	var paired []float64
	for _, number := range slices.Sorted(maps.Keys(a)) {
		if x, y := a[number].judged(), b[number].judged(); x.Trials > 0 && y.Trials > 0 {
			paired = append(paired, x.Rate()-y.Rate())
		}
	}
	return paired
}

// judged returns the record without its service errors.
func (r record) judged() stats.Count {
	return stats.Count{Passed: r.Passed, Trials: r.Trials - r.errors}
}

func compare(a, b results.Entrant, paired []float64) Comparison {
	c := Comparison{Shared: a.Model, A: a.Prompt, B: b.Prompt, Puzzles: len(paired)}
	if a.Model != b.Model {
		c.Shared, c.A, c.B = a.Prompt, a.Model, b.Model
	}
	for _, d := range paired {
		c.Difference += d
		if d > 0 {
			c.Better++
		} else if d < 0 {
			c.Worse++
		}
	}
	if c.Difference /= float64(len(paired)); c.Difference < 0 {
		c.A, c.B, c.Better, c.Worse, c.Difference = c.B, c.A, c.Worse, c.Better, -c.Difference
	}
	return c
}
