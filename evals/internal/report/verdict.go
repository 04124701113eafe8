package report

import (
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/plain"
)

// A Verdict says how a result stands to the threshold, and to the baseline run.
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
	// Regressed: a pair is significantly worse than in the baseline run.
	Regressed Verdict = "regressed"
)

func worse(a, b Verdict) Verdict {
	order := []Verdict{Met, Incomplete, Missed, ServiceErrors, Regressed}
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
	threshold := fmt.Sprintf("the threshold of %.4g%%", 100*s.Threshold)
	var faults []string
	if who := s.Gate.regressions(); who != "" {
		faults = append(faults, "there is a significant drop since "+plain.Line(s.Gate.Dir)+" for "+who)
	}
	if who := s.rowsJudged(Missed); who != "" {
		faults = append(faults, threshold+" is missed by "+who)
	}
	if who := s.rowsJudged(ServiceErrors); who != "" {
		faults = append(faults, "service errors are to blame for "+who+", so run again with --retry-errors")
	}
	switch {
	case faults != nil:
		return strings.Join(faults, "; ")
	case s.Verdict == Incomplete:
		return fmt.Sprintf("only %d of the suite's %d trials are here, so there is no verdict yet", s.Trials, s.Planned)
	case s.Threshold == 0:
		return "the suite has no threshold" + s.asides()
	}
	return threshold + " is met" + s.asides()
}

// asides tells of what bears on a good verdict without changing it.
func (s *Summary) asides() string {
	var text string
	if s.Gate != nil {
		text += "; " + s.Gate.reassurance()
	}
	if s.Disagreements != nil {
		text += "; the folders disagree on trials that they share"
	}
	if s.Errors > 0 {
		text += "; the rates count " + plain.Count(s.Errors, "service error") + ", which --retry-errors would run again"
	}
	return text
}

// rowsJudged names the entrants that have a verdict, or returns "".
func (s *Summary) rowsJudged(v Verdict) string {
	var names []string
	for _, row := range s.Rows {
		if row.Verdict == v {
			names = append(names, fmt.Sprintf("%s (%d of %d passed)", row.Entrant, s.worstRun(row).Passed, row.Trials))
		}
	}
	return plain.Line(plain.List(names, "and"))
}
