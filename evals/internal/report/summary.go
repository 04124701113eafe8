// Package report scores a set of trials, and writes the scores for people and
// programs: a terminal table, summary.json, results.csv, junit.xml and
// report.html. Each writer takes the trials one at a time, so memory doesn't
// grow with their transcripts.
package report

import (
	"cmp"
	"maps"
	"slices"

	"agentsolve/evals/internal/results"
	"agentsolve/puzzle"
)

// A Summary is the scores of a suite, in the form of summary.json.
type Summary struct {
	FormatVersion int          `json:"format_version"`
	Suite         string       `json:"suite"`
	Threshold     float64      `json:"threshold"`
	Verdict       Verdict      `json:"verdict"` // the worst of the rows'
	Cases         int          `json:"cases"`
	Repeat        int          `json:"repeat"`
	Planned       int          `json:"planned"`
	Trials        int          `json:"trials"`
	Passed        int          `json:"passed"`
	Errors        int          `json:"errors"`
	Rows          []Row        `json:"results"`
	Comparisons   []Comparison `json:"comparisons"`
}

// A Row is the scores of one entrant.
type Row struct {
	results.Entrant
	Verdict Verdict `json:"verdict,omitempty"` // "" if the threshold doesn't apply
	Planned int     `json:"planned"`
	Score
	ByGame []Part `json:"by_game"`
	BySize []Part `json:"by_size"`
}

// A Part is an entrant's score on one game, or on one size of it.
type Part struct {
	Game puzzle.Game `json:"game"`
	Size string      `json:"size,omitempty"`
	Score
}

type partKey struct {
	game puzzle.Game
	size string
}

// tallies are the running totals of one entrant.
type tallies struct {
	all            tally
	byGame, bySize map[partKey]*tally
}

// Summarize scores a set.
func Summarize(set *results.Set) (*Summary, error) {
	totals, puzzles := make([]tallies, len(set.Entrants)), puzzleNumbers(set.Cases)
	for i := range totals {
		totals[i] = tallies{byGame: map[partKey]*tally{}, bySize: map[partKey]*tally{}}
	}
	err := set.Each(func(slot results.Slot, t *results.Trial) error {
		own, c := &totals[slot.Entrant], set.Cases[slot.Case]
		for _, total := range []*tally{&own.all, tallyOf(own.byGame, partKey{game: c.Game}), tallyOf(own.bySize, partKey{c.Game, c.Size})} {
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
	hasModel := slices.ContainsFunc(set.Entrants, func(e results.Entrant) bool { return !e.Baseline })
	for i, e := range set.Entrants {
		row := Row{
			Entrant: e, Planned: set.Planned(e), Score: totals[i].all.score(set.Repeat),
			ByGame: parts(totals[i].byGame, set.Repeat), BySize: parts(totals[i].bySize, set.Repeat),
		}
		if !e.Baseline || !hasModel {
			row.Verdict = row.judge(set.Threshold)
		}
		s.add(row)
	}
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

// parts scores the totals, in order of game and then size.
func parts(totals map[partKey]*tally, repeat int) []Part {
	games := puzzle.Games()
	keys := slices.SortedFunc(maps.Keys(totals), func(a, b partKey) int {
		return cmp.Or(slices.Index(games, a.game)-slices.Index(games, b.game), len(a.size)-len(b.size), cmp.Compare(a.size, b.size))
	})
	scored := make([]Part, len(keys))
	for i, key := range keys {
		scored[i] = Part{key.game, key.size, totals[key].score(repeat)}
	}
	return scored
}
