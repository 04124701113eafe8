package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"agentsolve/evals/internal/results"
	"agentsolve/internal/plain"
)

// fewestToTell is the number of differing puzzles at which a p-value can first
// be below the level of significance.
const fewestToTell = 6

// A Finding says which pair to choose. Solvers take part only when there is no model.
type Finding struct {
	// Best has the highest pass rate, and among equals the lowest cost. It is nil
	// if no trial passed.
	Best *Pair `json:"best"`
	// WithinNoise are the other pairs with a pass that Best is not significantly ahead of.
	WithinNoise []Pair `json:"within_noise"`
	// Cheapest is the one of all these with the lowest cost per pass. It is nil if
	// none has a price.
	Cheapest *Pair    `json:"cheapest"`
	Lines    []string `json:"text"` // the finding in sentences
}

// A Pair names an entrant, with the figures that a choice turns on.
type Pair struct {
	Model       string   `json:"model"`
	Prompt      string   `json:"prompt"`
	PassRate    float64  `json:"pass_rate"`
	CostPerPass *float64 `json:"cost_per_pass,omitempty"`
}

func (r *Row) pair() *Pair { return &Pair{r.Model, r.Prompt, r.PassRate, r.CostPerPass} }

func find(m *results.Manifest, s *Summary, totals []tallies) Finding {
	var ranked []int // the rows that can be chosen, best first
	for i, row := range s.Rows {
		if m.Gates(row.Entrant) && row.Trials > row.Errors {
			ranked = append(ranked, i)
		}
	}
	slices.SortStableFunc(ranked, func(i, j int) int {
		return cmp.Or(cmp.Compare(s.Rows[j].PassRate, s.Rows[i].PassRate), byCost(&s.Rows[i], &s.Rows[j]))
	})
	f := Finding{WithinNoise: []Pair{}}
	if len(ranked) == 0 || s.Rows[ranked[0]].Passed == 0 {
		f.Lines = []string{"No pair passed a trial, so there is none to choose."}
		return f
	}
	best := &s.Rows[ranked[0]]
	choices := []*Row{best}
	for i, test := range againstBest(ranked, s, totals) {
		if rival := &s.Rows[ranked[i+1]]; rival.Passed > 0 && (test.WithinNoise || test.Difference < 0) {
			choices, f.WithinNoise = append(choices, rival), append(f.WithinNoise, *rival.pair())
		}
	}
	f.Best = best.pair()
	if cheapest := slices.MinFunc(choices, byCost); cheapest.CostPerPass != nil {
		f.Cheapest = cheapest.pair()
	}
	f.Lines = append(describeChoices(choices, len(ranked)), s.cautions(ranked)...)
	return f
}

// byCost orders rows by cost per pass. Those without one come last, by tokens per pass.
func byCost(a, b *Row) int {
	switch {
	case a.CostPerPass != nil && b.CostPerPass != nil:
		return cmp.Compare(*a.CostPerPass, *b.CostPerPass)
	case a.CostPerPass != nil:
		return -1
	case b.CostPerPass != nil:
		return 1
	}
	// Unknown is not free.
	return cmp.Compare(cmp.Or(a.tokensPerPass(), math.Inf(1)), cmp.Or(b.tokensPerPass(), math.Inf(1)))
}

// tokensPerPass is 0 if it is unknown.
func (r *Row) tokensPerPass() float64 {
	if r.Uncounted > 0 {
		return 0
	}
	return ratio(r.InputTokens+r.OutputTokens, r.Passed)
}

// againstBest tests the first of the ranked rows against each of the others. A
// test that is among the summary's comparisons has their result. The rest, of
// pairs that share neither model nor prompt, are adjusted as one family with them.
func againstBest(ranked []int, s *Summary, totals []tallies) []*Paired {
	best := s.Rows[ranked[0]].Entrant
	var tests, family []*Paired
	for n, i := range ranked {
		for _, j := range ranked[n+1:] {
			if n == 0 || areCompared(s.Rows[i].Entrant, s.Rows[j].Entrant) {
				family = append(family, new(pair(totals[i].all.records, totals[j].all.records)))
			}
		}
	}
	adjust(family)
	for n, i := range ranked[1:] {
		test := family[n]
		names := compare(best, s.Rows[i].Entrant, *test)
		for _, c := range s.Comparisons {
			if areCompared(best, s.Rows[i].Entrant) && c.Shared == names.Shared && c.A == names.A && c.B == names.B {
				test.WithinNoise = c.WithinNoise
			}
		}
		tests = append(tests, test)
	}
	return tests
}

// describeChoices words the best of so many pairs, which is the first choice,
// and those within noise of it.
func describeChoices(choices []*Row, pairs int) []string {
	best := choices[0]
	if pairs == 1 {
		return []string{"Result: " + best.describe() + "."}
	}
	lines := []string{"Best: " + best.describe() + "."}
	if len(choices) == 1 {
		return append(lines, "No other pair that passed a trial is within noise of it.")
	}
	var rivals []string
	for _, row := range choices[1:] {
		rivals = append(rivals, fmt.Sprintf("%s (%s)", row.Entrant, percent(row.PassRate)))
	}
	lines = append(lines, "Within noise of it: "+plain.List(rivals, "and")+".")

	cheapest, label := slices.MinFunc(choices, byCost), "Cheapest of these"
	switch {
	case cheapest.CostPerPass == nil && cheapest.tokensPerPass() == 0:
		return lines
	case cheapest.CostPerPass == nil:
		label = "Cheapest of these, by tokens since no cost is known"
	case slices.ContainsFunc(choices, func(row *Row) bool { return row.CostPerPass == nil }):
		label = "Cheapest of these whose cost is known"
	}
	return append(lines, label+": "+cheapest.describe()+".")
}

func (r *Row) describe() string {
	text := fmt.Sprintf("%s passed %d of %d (%s)", r.Entrant, r.Passed, r.Trials, percent(r.PassRate))
	if r.CostPerPass != nil {
		return text + ", at " + dollars(r.CostPerPass) + " a pass"
	}
	if tokens := r.tokensPerPass(); tokens > 0 {
		return text + fmt.Sprintf(", at %.0f tokens a pass", tokens)
	}
	return text
}

// cautions says why a choice among the ranked rows may not hold.
func (s *Summary) cautions(ranked []int) (lines []string) {
	best, last := s.Rows[ranked[0]], s.Rows[ranked[len(ranked)-1]]
	switch {
	case len(ranked) == 1 || best.Baseline:
	case last.PassRate == 1:
		lines = append(lines, "Every pair passed every trial, so these cases rank nothing; try a higher difficulty or other games.")
	case best.Puzzles < fewestToTell:
		lines = append(lines, fmt.Sprintf("It takes at least %d puzzles to tell two pairs apart, and there are %d.", fewestToTell, best.Puzzles))
	}
	if len(s.Rows) > 1 && (s.Errors > 0 || s.Trials < s.Planned) {
		lines = append(lines, fmt.Sprintf("This may change: %d of the %d trials are service errors or have not run.", s.Planned-s.Trials+s.Errors, s.Planned))
	}
	for _, row := range s.Rows {
		if row.Uncounted > 0 {
			lines = append(lines, fmt.Sprintf("The cost of %s is unknown, since its service gave no token counts for %s.", row.Entrant, plain.Count(row.Uncounted, "trial")))
		}
		if len(row.ServedModels) > 1 {
			lines = append(lines, fmt.Sprintf("The trials of %s were served by different versions: %s.", row.Entrant, plain.List(row.ServedModels, "and")))
		}
	}
	return lines
}
