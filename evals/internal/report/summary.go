// Package report scores a set of trials, and writes the scores for people and
// programs: a terminal table, summary.json, results.csv, junit.xml and
// report.html. Each writer takes the trials one at a time, so memory doesn't
// grow with their transcripts.
package report

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"agentsolve/evals/internal/results"
	"agentsolve/puzzle"
	"agentsolve/solvers/hint"
)

// A Summary is the scores of a suite, in the form of summary.json.
type Summary struct {
	FormatVersion int            `json:"format_version"`
	Suite         string         `json:"suite"`
	Threshold     float64        `json:"threshold"`
	Verdict       Verdict        `json:"verdict"` // the worst of the rows'
	Cases         int            `json:"cases"`
	Repeat        int            `json:"repeat"`
	Planned       int            `json:"planned"`
	Trials        int            `json:"trials"`
	Passed        int            `json:"passed"`
	Errors        int            `json:"errors"`
	Finding       Finding        `json:"finding"`
	Rows          []Row          `json:"results"`
	Comparisons   []Comparison   `json:"comparisons"`
	Gate          *Gate          `json:"baseline,omitempty"`
	Disagreements []Disagreement `json:"disagreements,omitempty"`
}

// A Row is the scores of one entrant.
type Row struct {
	results.Entrant
	Verdict Verdict `json:"verdict,omitempty"` // "" if the threshold doesn't apply
	Planned int     `json:"planned"`
	Provenance
	Score
	ByGame       []Part `json:"by_game"`
	BySize       []Part `json:"by_size"`
	ByDifficulty []Part `json:"by_difficulty,omitempty"`
}

// Provenance says when an entrant's trials ran, and what ran them. More than one
// version means that it changed between trials.
type Provenance struct {
	ServedModels []string  `json:"served_models,omitempty"` // as the service reported them
	Versions     []string  `json:"versions,omitempty"`      // of agentsolve
	FirstTrial   time.Time `json:"first_trial,omitzero"`
	LastTrial    time.Time `json:"last_trial,omitzero"`
}

func (p *Provenance) add(t *results.Trial) {
	p.ServedModels, p.Versions = including(p.ServedModels, t.ServedModel), including(p.Versions, t.Version)
	if !t.Date.IsZero() && (p.FirstTrial.IsZero() || t.Date.Before(p.FirstTrial)) {
		p.FirstTrial = t.Date
	}
	if t.Date.After(p.LastTrial) {
		p.LastTrial = t.Date
	}
}

// including adds a name to a sorted list, unless it is there or is "".
func including(names []string, name string) []string {
	if i, found := slices.BinarySearch(names, name); !found && name != "" {
		return slices.Insert(names, i, name)
	}
	return names
}

// A Part is an entrant's score on one game, one size of it, or one difficulty.
type Part struct {
	Game       puzzle.Game `json:"game,omitempty"`
	Size       string      `json:"size,omitempty"`
	Difficulty string      `json:"difficulty,omitempty"`
	Score
}

type partKey struct {
	game             puzzle.Game
	size, difficulty string
}

// tallies are the running totals of one entrant.
type tallies struct {
	all                          tally
	byGame, bySize, byDifficulty map[partKey]*tally
	provenance                   Provenance
}

// Summarize scores a set.
func Summarize(set *results.Set) (*Summary, error) {
	totals, puzzles := make([]tallies, len(set.Entrants)), puzzleNumbers(set.Cases)
	for i := range totals {
		totals[i] = tallies{byGame: map[partKey]*tally{}, bySize: map[partKey]*tally{}, byDifficulty: map[partKey]*tally{}}
	}
	err := set.Each(func(slot results.Slot, t *results.Trial) error {
		own, c := &totals[slot.Entrant], set.Cases[slot.Case]
		own.provenance.add(t)
		counted := []*tally{&own.all, tallyOf(own.byGame, partKey{game: c.Game}), tallyOf(own.bySize, partKey{game: c.Game, size: c.Size})}
		if c.Difficulty != "" {
			counted = append(counted, tallyOf(own.byDifficulty, partKey{difficulty: c.Difficulty}))
		}
		for _, total := range counted {
			total.add(puzzles[slot.Case], t, set.Entrants[slot.Entrant].Price)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	s := &Summary{
		FormatVersion: results.FormatVersion, Suite: set.Suite, Threshold: set.Threshold, Verdict: Met,
		Cases: len(set.Cases), Repeat: set.Repeat, Comparisons: compareAll(set.Entrants, totals),
	}
	s.Disagreements = disagreements(set)
	for i, e := range set.Entrants {
		row := Row{
			Entrant: e, Planned: set.Planned(e), Score: totals[i].all.score(set.Repeat),
			ByGame: parts(totals[i].byGame, set.Repeat), BySize: parts(totals[i].bySize, set.Repeat),
			ByDifficulty: parts(totals[i].byDifficulty, set.Repeat), Provenance: totals[i].provenance,
		}
		if set.Gates(e) {
			row.Verdict = s.worstRun(row).judge(set.Threshold)
		}
		s.add(row)
	}
	s.Finding = find(set.Manifest, s, totals)
	return s, nil
}

func (s *Summary) add(row Row) {
	s.Rows = append(s.Rows, row)
	s.Planned += row.Planned
	s.Trials += row.Trials
	s.Passed += row.Passed
	s.Errors += row.Errors
	s.Verdict = worse(s.Verdict, row.Verdict)
}

// puzzleNumbers numbers the cases so that copies of one puzzle share a number.
// They are no more evidence than repeats are.
func puzzleNumbers(cases []results.Case) []int {
	numbers, first := make([]int, len(cases)), map[string]int{}
	for i, c := range cases {
		if _, seen := first[string(c.Puzzle)]; !seen {
			first[string(c.Puzzle)] = i
		}
		numbers[i] = first[string(c.Puzzle)]
	}
	return numbers
}

func tallyOf(totals map[partKey]*tally, key partKey) *tally {
	if totals[key] == nil {
		totals[key] = &tally{}
	}
	return totals[key]
}

// parts scores the totals, in order of game, size and difficulty.
func parts(totals map[partKey]*tally, repeat int) []Part {
	games, difficulties := puzzle.Games(), hint.Difficulties()
	keys := slices.SortedFunc(maps.Keys(totals), func(a, b partKey) int {
		return cmp.Or(slices.Index(games, a.game)-slices.Index(games, b.game), cmp.Compare(a.game, b.game),
			len(a.size)-len(b.size), cmp.Compare(a.size, b.size),
			slices.Index(difficulties, hint.Difficulty(a.difficulty))-slices.Index(difficulties, hint.Difficulty(b.difficulty)))
	})
	scored := make([]Part, len(keys))
	for i, key := range keys {
		scored[i] = Part{key.game, key.size, key.difficulty, totals[key].score(repeat)}
	}
	return scored
}
