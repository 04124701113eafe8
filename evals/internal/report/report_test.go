package report

import (
	"strings"
	"testing"

	"agentsolve/agent"
	"agentsolve/evals/internal/results"
)

func TestVerdicts(t *testing.T) {
	for _, test := range []struct {
		trials, passed, errors int // of 10 planned
		threshold              float64
		want                   Verdict
	}{
		{10, 7, 0, 0.7, Met}, {10, 7, 3, 0.7, Met}, {10, 0, 0, 0, Met},
		{10, 6, 0, 0.7, Missed}, {10, 5, 1, 0.7, Missed}, {4, 0, 0, 0.7, Missed},
		{10, 6, 1, 0.7, ServiceErrors}, {10, 0, 10, 0, ServiceErrors},
		{3, 0, 0, 0.7, Incomplete}, {9, 9, 0, 0.7, Incomplete}, {0, 0, 0, 0, Incomplete},
	} {
		row := Row{Planned: 10, Score: Score{Trials: test.trials, Passed: test.passed, Errors: test.errors}}
		if got := row.judge(test.threshold); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

func TestAGoodVerdictStillTellsOfServiceErrors(t *testing.T) {
	for _, threshold := range []float64{0, 0.5} {
		s := Summary{Verdict: Met, Threshold: threshold, Errors: 28}
		if got := s.Conclusion(); !strings.Contains(got, "28 service errors") {
			t.Errorf("got %q", got)
		}
	}
}

func TestComparisons(t *testing.T) {
	entrants := []results.Entrant{{Model: "m", Prompt: "weak"}, {Model: "m", Prompt: "strong"}, {Model: "m", Prompt: "cut off"}, {Model: "native", Baseline: true}}
	totals := make([]tallies, len(entrants))
	for number := range 10 {
		outcomes := []agent.Outcome{agent.BrokeRule, agent.Passed, agent.ServiceError, agent.Passed}
		if number < 2 {
			outcomes = []agent.Outcome{agent.Passed, agent.Passed, agent.BrokeRule, agent.Passed}
		}
		for i, outcome := range outcomes {
			totals[i].all.add(number, &results.Trial{Outcome: outcome, Passed: outcome == agent.Passed}, nil)
		}
	}
	got := compareAll(entrants, totals)
	if want := (Comparison{Shared: "m", A: "strong", B: "weak", Paired: Paired{Puzzles: 10, Better: 8, Difference: 0.8, P: 3 * 2.0 / 256}}); len(got) != 3 || got[0] != want {
		t.Fatalf("got %+v, want three that start with %+v", got, want)
	}
	if outage := got[2]; outage.Puzzles != 2 || outage.Dropped != 8 || !outage.WithinNoise {
		t.Errorf("an outage counted as a difference: %+v", outage)
	}
}

func TestCellsAreNotFormulas(t *testing.T) {
	for cell, want := range map[string]string{
		"=1+1": "'=1+1", " \t+1": "'+1", "-1": "'-1", "@A1": "'@A1", "\r\n=A1": "'=A1", "a;=A1": "a;'=A1", "gpt-4o": "gpt-4o", "": "",
	} {
		if got := inert(cell); got != want {
			t.Errorf("%q: got %q, want %q", cell, got, want)
		}
	}
}

func TestPercentNeverClaimsAllOrNothing(t *testing.T) {
	if got := percent(0) + percent(0.001) + percent(0.999) + percent(1); got != "0%1%99%100%" {
		t.Errorf("got %s", got)
	}
}
