package report

import (
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/plain"
)

// A Verdict says how a result stands to the threshold.
type Verdict string

// The verdicts, from best to worst.
const (
	Met Verdict = "met"
	// Incomplete: trials are missing, and the threshold is still within reach.
	Incomplete Verdict = "incomplete"
	// Missed: the threshold is out of reach, even if no service had failed.
	Missed Verdict = "missed"
	// ServiceErrors: the threshold is out of reach only because of them, or
	// there is nothing else.
	ServiceErrors Verdict = "service_errors"
)

func worse(a, b Verdict) Verdict {
	order := []Verdict{Met, Incomplete, Missed, ServiceErrors}
	return order[max(slices.Index(order, a), slices.Index(order, b))]
}

func (r Row) judge(threshold float64) Verdict {
	missing := r.Planned - r.Trials
	reaches := func(passes int) bool { return r.Planned == 0 || ratio(passes, r.Planned) >= threshold }
	switch {
	case r.Errors > 0 && r.Errors == r.Trials:
		return ServiceErrors
	case !reaches(r.Passed + missing + r.Errors):
		return Missed
	case !reaches(r.Passed + missing):
		return ServiceErrors
	case missing > 0:
		return Incomplete
	}
	return Met
}

// Conclusion gives the verdict and its grounds in one line.
func (s *Summary) Conclusion() string {
	var culprits []string
	for _, row := range s.Rows {
		if row.Verdict == s.Verdict {
			culprits = append(culprits, fmt.Sprintf("%s (%d of %d passed)", row.Entrant, row.Passed, row.Trials))
		}
	}
	who, threshold := plain.Line(plain.List(culprits, "and")), strings.TrimSuffix(fmt.Sprintf("%.1f", 100*s.Threshold), ".0")
	switch {
	case s.Verdict == ServiceErrors:
		return fmt.Sprintf("service errors are to blame for %s; run again with --retry-errors", who)
	case s.Verdict == Missed:
		return fmt.Sprintf("the threshold of %s%% is missed by %s", threshold, who)
	case s.Verdict == Incomplete:
		return fmt.Sprintf("only %d of the suite's %d trials are here, so there is no verdict yet", s.Trials, s.Planned)
	case s.Threshold == 0:
		return "the suite has no threshold"
	}
	return fmt.Sprintf("the threshold of %s%% is met", threshold)
}
