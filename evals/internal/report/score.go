package report

import (
	"maps"
	"slices"

	"agentsolve/agent"
	"agentsolve/evals/internal/results"
	"agentsolve/evals/internal/stats"
)

// everyKUpTo keeps the list of pass@k short. The suite's own repeat is always in it.
const everyKUpTo = 10

// A Score sums up some trials. Service errors count as trials that didn't pass.
type Score struct {
	Puzzles  int                   `json:"puzzles"` // distinct ones
	Trials   int                   `json:"trials"`
	Passed   int                   `json:"passed"`
	Errors   int                   `json:"errors"`
	PassRate float64               `json:"pass_rate"`
	Interval [2]float64            `json:"interval_95"`
	PassK    []PassK               `json:"pass_k"`
	Outcomes map[agent.Outcome]int `json:"outcomes"`
	Sources  map[agent.Source]int  `json:"sources"` // of the passing answers

	MeanSteps       float64  `json:"mean_steps"`
	MeanTokens      float64  `json:"mean_tokens"`
	InputTokens     int      `json:"input_tokens"`
	OutputTokens    int      `json:"output_tokens"`
	MedianLatencyMS float64  `json:"median_latency_ms"`
	P95LatencyMS    float64  `json:"p95_latency_ms"`
	Cost            *float64 `json:"cost,omitempty"`         // nil without a price
	MeanGuesses     float64  `json:"mean_guesses,omitempty"` // in the Pinpoint games that were won
}

// PassK holds the chances that any and that all of K trials of a case pass.
type PassK struct {
	K   int     `json:"k"`
	Any float64 `json:"pass_at_k"`
	All float64 `json:"pass_hat_k"`
}

// A record is what an entrant did on one puzzle.
type record struct {
	stats.Count
	errors int
}

// A tally is a Score in the making. Its zero value is ready for use.
type tally struct {
	sums                 Score
	records              map[int]record // by puzzle number
	steps, wins, guesses int
	latencies            []float64
}

func (y *tally) add(puzzleNumber int, t *results.Trial, price *results.Price) {
	if y.records == nil {
		y.records = map[int]record{}
		y.sums.Outcomes, y.sums.Sources = map[agent.Outcome]int{}, map[agent.Source]int{}
		if price != nil {
			y.sums.Cost = new(float64)
		}
	}
	r := y.records[puzzleNumber]
	r.Trials++
	if t.Passed {
		r.Passed++
	} else if t.Errored() {
		r.errors++
	}
	y.records[puzzleNumber] = r

	y.sums.Outcomes[t.Outcome]++
	if t.Source != "" {
		y.sums.Sources[t.Source]++
	}
	if t.Passed && len(t.Guesses) > 0 {
		y.wins++
		y.guesses += len(t.Guesses)
	}
	if price != nil {
		*y.sums.Cost += price.Cost(t)
	}
	y.steps += t.Steps
	y.sums.InputTokens += t.InputTokens
	y.sums.OutputTokens += t.OutputTokens
	y.latencies = append(y.latencies, t.LatencyMS)
}

func (y *tally) score(repeat int) Score {
	s := y.sums
	var counts []stats.Count
	for _, number := range slices.Sorted(maps.Keys(y.records)) { // a fixed order gives the same rounding each time
		r := y.records[number]
		counts = append(counts, r.Count)
		s.Trials += r.Trials
		s.Passed += r.Passed
		s.Errors += r.errors
	}
	s.Puzzles, s.PassRate = len(counts), ratio(s.Passed, s.Trials)
	s.Interval[0], s.Interval[1] = stats.Interval(counts)
	for k := 1; k <= repeat; k++ {
		if k > everyKUpTo {
			k = repeat
		}
		if anyPass, allPass, ok := stats.PassK(counts, k); ok {
			s.PassK = append(s.PassK, PassK{k, anyPass, allPass})
		}
	}
	s.MeanSteps, s.MeanTokens = ratio(y.steps, s.Trials), ratio(s.InputTokens+s.OutputTokens, s.Trials)
	s.MeanGuesses = ratio(y.guesses, y.wins)
	slices.Sort(y.latencies)
	s.MedianLatencyMS, s.P95LatencyMS = stats.Quantile(y.latencies, 0.5), stats.Quantile(y.latencies, 0.95)
	return s
}

// ratio is 0 when there is nothing to divide by, since JSON has no NaN.
func ratio(sum, count int) float64 {
	if count == 0 {
		return 0
	}
	return float64(sum) / float64(count)
}
