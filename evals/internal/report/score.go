package report

import (
	"cmp"
	"maps"
	"slices"

	"agentsolve/agent"
	"agentsolve/evals/internal/results"
	"agentsolve/evals/internal/stats"
	"agentsolve/puzzle"
)

// everyKUpTo keeps the list of pass@k short. The suite's own repeat is always in it.
const everyKUpTo = 10

// A Score sums up some trials. Service errors count as trials that didn't pass,
// and in the totals of tokens and cost, but not in the means or the latencies.
type Score struct {
	Puzzles  int                   `json:"puzzles"` // distinct ones
	Trials   int                   `json:"trials"`
	Passed   int                   `json:"passed"`
	Errors   int                   `json:"errors"`
	PassRate float64               `json:"pass_rate"`
	Interval [2]float64            `json:"interval_95"`
	PassK    []PassK               `json:"pass_k"`
	Outcomes map[agent.Outcome]int `json:"outcomes"`
	Sources  map[agent.Source]int  `json:"sources"`                // of the passing answers
	Rules    []BrokenRule          `json:"broken_rules,omitempty"` // the commonest first

	MeanSteps       float64  `json:"mean_steps"`
	MeanTokens      float64  `json:"mean_tokens"`
	InputTokens     int      `json:"input_tokens"`
	OutputTokens    int      `json:"output_tokens"`
	CachedTokens    int      `json:"cached_tokens,omitempty"`    // a part of InputTokens
	ReasoningTokens int      `json:"reasoning_tokens,omitempty"` // a part of OutputTokens
	Uncounted       int      `json:"uncounted,omitempty"`        // trials whose tokens the service did not report
	MedianLatencyMS float64  `json:"median_latency_ms"`
	P95LatencyMS    float64  `json:"p95_latency_ms"`
	Cost            *float64 `json:"cost,omitempty"` // nil without a price, or if a trial is uncounted
	MeanCost        *float64 `json:"mean_cost,omitempty"`
	CostPerPass     *float64 `json:"cost_per_pass,omitempty"` // nil also without a pass
	// HeldBack sums up the games to learn, without service errors.
	HeldBack    results.HeldBack `json:"held_back,omitzero"`
	MeanGuesses float64          `json:"mean_guesses,omitempty"` // in the Pinpoint games that were won
}

// PassK holds the chances that any and that all of K trials of a case pass.
type PassK struct {
	K   int     `json:"k"`
	Any float64 `json:"pass_at_k"`
	All float64 `json:"pass_hat_k"`
}

// A BrokenRule counts the trials that ended by breaking one rule of a game.
type BrokenRule struct {
	Game   puzzle.Game `json:"game"`
	Rule   string      `json:"rule"`
	Trials int         `json:"trials"`
}

// A record is what an entrant did on one puzzle.
type record struct {
	stats.Count
	errors int
}

// A tally is a Score in the making. Its zero value is ready for use.
type tally struct {
	sums          Score
	records       map[int]record     // by puzzle number
	rules         map[BrokenRule]int // the keys have no Trials
	wins, guesses int

	// These leave service errors out.
	steps     int
	cost      float64
	latencies []float64
	// These leave uncounted trials out too.
	counted, tokens int
}

func (y *tally) add(puzzleNumber int, t *results.Trial, price *results.Price) {
	if y.records == nil {
		y.records, y.rules = map[int]record{}, map[BrokenRule]int{}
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
	if t.Outcome == agent.BrokeRule && t.RuleName != "" {
		y.rules[BrokenRule{Game: t.Game, Rule: t.RuleName}]++
	}
	y.sums.InputTokens += t.InputTokens
	y.sums.OutputTokens += t.OutputTokens
	y.sums.CachedTokens += t.CachedTokens
	y.sums.ReasoningTokens += t.ReasoningTokens
	if t.HeldBack != nil && !t.Errored() {
		y.sums.HeldBack.Boards += t.HeldBack.Boards
		y.sums.HeldBack.Solved += t.HeldBack.Solved
	}
	if !t.Errored() {
		y.steps += t.Steps
		y.cost += price.Cost(t)
		y.latencies = append(y.latencies, t.LatencyMS)
	}
	if t.Uncounted() {
		y.sums.Uncounted++
	} else if !t.Errored() {
		y.counted++
		y.tokens += t.InputTokens + t.OutputTokens
	}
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
	judged := s.Trials - s.Errors
	s.MeanSteps, s.MeanTokens, s.Rules = ratio(y.steps, judged), ratio(y.tokens, y.counted), y.brokenRules()
	if s.Uncounted > 0 {
		s.Cost = nil
	}
	if s.Cost != nil && judged > 0 {
		s.MeanCost = new(y.cost / float64(judged))
	}
	if s.Cost != nil && s.Passed > 0 {
		s.CostPerPass = new(*s.Cost / float64(s.Passed))
	}
	s.MeanGuesses = ratio(y.guesses, y.wins)
	slices.Sort(y.latencies)
	s.MedianLatencyMS, s.P95LatencyMS = stats.Quantile(y.latencies, 0.5), stats.Quantile(y.latencies, 0.95)
	return s
}

func (y *tally) brokenRules() []BrokenRule {
	var rules []BrokenRule
	for rule, trials := range y.rules {
		rules = append(rules, BrokenRule{rule.Game, rule.Rule, trials})
	}
	slices.SortFunc(rules, func(a, b BrokenRule) int {
		return cmp.Or(b.Trials-a.Trials, cmp.Compare(a.Game, b.Game), cmp.Compare(a.Rule, b.Rule))
	})
	return rules
}

// ratio is 0 when there is nothing to divide by, since JSON has no NaN.
func ratio(sum, count int) float64 {
	if count == 0 {
		return 0
	}
	return float64(sum) / float64(count)
}
