package report

import (
	"fmt"
	"slices"

	"agentsolve/evals/internal/results"
	"agentsolve/internal/plain"
)

// A Baseline is an earlier run, for a later one to be compared with. Their pairs
// are matched by name and their cases by puzzle, whatever else has changed.
type Baseline struct {
	dir      string
	manifest *results.Manifest
	runs     []history // by entrant
}

// A history is what one entrant did in a run.
type history struct {
	Provenance
	passed map[string][]bool // by the puzzle's JSON: each trial that was no service error
}

func histories(set *results.Set) ([]history, error) {
	runs := make([]history, len(set.Entrants))
	for i := range runs {
		runs[i].passed = map[string][]bool{}
	}
	return runs, set.Each(func(slot results.Slot, t *results.Trial) error {
		if run, key := &runs[slot.Entrant], string(set.Cases[slot.Case].Puzzle); !t.Errored() {
			run.add(t)
			run.passed[key] = append(run.passed[key], t.Passed)
		}
		return nil
	})
}

// ReadBaseline reads the run in dir. It is an error if nothing in it can be
// compared with the later run, since such a gate would let everything through.
func ReadBaseline(dir string, later *results.Manifest) (*Baseline, error) {
	set, err := results.Read(dir)
	if err != nil {
		return nil, err
	}
	b := &Baseline{dir: dir, manifest: set.Manifest}
	if b.runs, err = histories(set); err != nil {
		return nil, err
	}
	sharesPair := false
	for _, e := range later.Entrants {
		i := set.EntrantIndex(e.Model, e.Prompt)
		if i < 0 || !later.Gates(e) {
			continue
		}
		sharesPair = true
		if slices.ContainsFunc(later.Cases, func(c results.Case) bool { return b.runs[i].passed[string(c.Puzzle)] != nil }) {
			return b, nil
		}
	}
	if sharesPair {
		return nil, fmt.Errorf("%s has no result on any of this suite's puzzles, service errors aside; name a run of the same cases", dir)
	}
	return nil, fmt.Errorf("%s has none of this run's pairs, only %s; pairs are matched by name, so give a new model the old one's label, or a new prompt the old file's name",
		dir, plain.Line(plain.List(set.Entrants, "and")))
}

// A Gate is a run's comparison with a baseline.
type Gate struct {
	Dir     string   `json:"dir"`
	Changes []Change `json:"pairs"`
	// Added and Removed name the pairs that only this run, or only the baseline, has.
	Added   []string `json:"added,omitempty"`
	Removed []string `json:"removed,omitempty"`
}

// A Change sets what a pair did now against what it did in the baseline.
type Change struct {
	Model  string `json:"model"`
	Prompt string `json:"prompt"`
	Flip          // the totals
	Paired
	Regressed bool     `json:"regressed"` // worse, and not within noise
	Flips     []Flip   `json:"flipped"`
	SetUp     []string `json:"changed,omitempty"` // what is known to differ between the runs

	name string
}

// A Flip counts passes in the baseline and now, out of as many trials in each.
type Flip struct {
	Case   string `json:"case,omitempty"`
	Trials int    `json:"trials"`
	Before int    `json:"passed_before"`
	Now    int    `json:"passed_now"`
}

// CompareWith adds a Gate to the summary of a set, and lets it decide the verdict.
func (s *Summary) CompareWith(b *Baseline, set *results.Set) error {
	runs, err := histories(set)
	if err != nil {
		return err
	}
	g := &Gate{Dir: b.dir}
	for i, e := range set.Entrants {
		if j := b.manifest.EntrantIndex(e.Model, e.Prompt); set.Gates(e) && j < 0 {
			g.Added = append(g.Added, e.String())
		} else if set.Gates(e) {
			change := newChange(e, set.Cases, b.runs[j], runs[i])
			change.SetUp = setUpChanges(b.manifest.Entrants[j], e, b.runs[j].Provenance, runs[i].Provenance)
			g.Changes = append(g.Changes, change)
		}
	}
	for _, e := range b.manifest.Entrants {
		if b.manifest.Gates(e) && set.EntrantIndex(e.Model, e.Prompt) < 0 {
			g.Removed = append(g.Removed, e.String())
		}
	}
	family := make([]*Paired, len(g.Changes))
	for i := range g.Changes {
		family[i] = &g.Changes[i].Paired
	}
	adjust(family)
	for i := range g.Changes {
		c := &g.Changes[i]
		if c.Regressed = !c.WithinNoise && c.Difference < 0; c.Regressed {
			s.Verdict = Regressed
		}
	}
	s.Gate = g
	return nil
}

// newChange takes as many trials of a puzzle from one run as from the other. The
// test needs that: against one lucky trial, ten would nearly always look worse.
func newChange(e results.Entrant, cases []results.Case, before, now history) Change {
	change := Change{Model: e.Model, Prompt: e.Prompt, Flips: []Flip{}, name: e.String()}
	var differences []float64
	seen := map[string]bool{}
	for _, c := range cases {
		key := string(c.Puzzle)
		if seen[key] || !e.Plays(c) {
			continue
		}
		seen[key] = true
		trials := min(len(before.passed[key]), len(now.passed[key]))
		if trials == 0 {
			continue
		}
		flip := Flip{c.ID, trials, passes(before.passed[key][:trials]...), passes(now.passed[key][:trials]...)}
		change.Trials += trials
		change.Before += flip.Before
		change.Now += flip.Now
		differences = append(differences, ratio(flip.Now-flip.Before, trials))
		if flip.Now != flip.Before {
			change.Flips = append(change.Flips, flip)
		}
	}
	for key := range before.passed {
		seen[key] = true // a puzzle that the suite has lost is dropped too
	}
	change.Paired = newPaired(differences, len(seen)-len(differences))
	return change
}

// setUpChanges names what could explain a change in a pair's results.
func setUpChanges(before, now results.Entrant, was, is Provenance) (changes []string) {
	if before.Settings != nil && now.Settings != nil {
		changes = now.Settings.ChangesSince(before.Settings)
	}
	if changes == nil && before.Setup != now.Setup {
		changes = []string{"the prompt, a setting or the judging rules"}
	}
	note := func(what string, a, b []string) {
		if a != nil && b != nil && !slices.Equal(a, b) {
			changes = append(changes, fmt.Sprintf("%s was %s and is %s", what, plain.List(a, "and"), plain.List(b, "and")))
		}
	}
	note("the served model", was.ServedModels, is.ServedModels)
	note("agentsolve", was.Versions, is.Versions)
	return changes
}
