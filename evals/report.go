package evals

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"agentsolve/evals/internal/report"
	"agentsolve/evals/internal/results"
)

// The ways in which a suite falls short.
var (
	ErrThreshold  = errors.New("the threshold is missed")
	ErrService    = errors.New("service errors are to blame")
	ErrIncomplete = errors.New("trials are missing")
	ErrRegressed  = errors.New("a pair is significantly worse than in the baseline run")
)

// A shortfall is one of those errors, in fuller words.
type shortfall struct {
	kind    error
	message string
}

func (s shortfall) Error() string { return s.message }
func (s shortfall) Unwrap() error { return s.kind }

func explain(kind error, format string, args ...any) error {
	return shortfall{kind, fmt.Sprintf(format, args...)}
}

// A Report is the scores of a suite.
type Report struct {
	summary *report.Summary
	// Overlaps counts the trials that [Merge] left out because an earlier folder
	// had them too.
	Overlaps int
}

// WriteTable writes the scores for a terminal.
func (r *Report) WriteTable(w io.Writer) error { return r.summary.WriteTable(w) }

// MarshalJSON returns what summary.json holds.
func (r *Report) MarshalJSON() ([]byte, error) { return json.Marshal(r.summary) }

// Conclusion says in one line how the scores stand to the threshold.
func (r *Report) Conclusion() string { return r.summary.Conclusion() }

func (r *Report) verdict() error {
	kind := map[report.Verdict]error{
		report.Missed: ErrThreshold, report.ServiceErrors: ErrService, report.Incomplete: ErrIncomplete, report.Regressed: ErrRegressed,
	}[r.summary.Verdict]
	if kind == nil {
		return nil
	}
	return shortfall{kind, r.Conclusion()}
}

// Merge scores folders that ran the same cases: the shards of a suite, or its
// runs with different models. Unless out is "", that folder gets the joined
// results and their reports; it may be one of dirs. The error is as [Plan.Run]'s.
func Merge(out string, dirs ...string) (merged *Report, err error) {
	return MergeAgainst("", out, dirs...)
}

// MergeAgainst is [Merge] with a comparison, as [Options.Baseline] gives a run.
func MergeAgainst(baselineDir, out string, dirs ...string) (merged *Report, err error) {
	for _, dir := range append([]string{out}, dirs...) {
		if err := checkNotBaseline(dir, baselineDir); err != nil {
			return nil, err
		}
	}
	set, err := results.Read(dirs...)
	if err != nil {
		return nil, err
	}
	baseline, err := readBaseline(baselineDir, set.Manifest)
	if err != nil {
		return nil, err
	}
	if out == "" {
		merged, err = summarize(set, baseline)
	} else {
		merged, err = mergeInto(out, dirs, baseline)
	}
	if err != nil {
		return nil, err
	}
	merged.Overlaps = set.Overlaps
	return merged, merged.verdict()
}

// mergeInto reads dirs once it has the lock, since out may be among them.
func mergeInto(out string, dirs []string, baseline *report.Baseline) (merged *Report, err error) {
	folder, err := results.Open(out, report.Names())
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, folder.Close()) }()
	set, err := results.Read(dirs...)
	if err != nil {
		return nil, err
	}
	if err := folder.Adopt(set); err != nil {
		return nil, err
	}
	return writeReports(folder, out, baseline, set.Reruns)
}

// readBaseline reads the run in dir for comparison with m. It returns nil for no dir.
func readBaseline(dir string, m *results.Manifest) (*report.Baseline, error) {
	if dir == "" {
		return nil, nil
	}
	baseline, err := report.ReadBaseline(dir, m)
	if err != nil {
		return nil, fmt.Errorf("can't use the baseline: %w", err)
	}
	return baseline, nil
}

// checkNotBaseline refuses to compare a folder with itself, which always passes.
func checkNotBaseline(dir, baselineDir string) error {
	a, errA := os.Stat(dir)
	b, errB := os.Stat(baselineDir)
	if errA == nil && errB == nil && os.SameFile(a, b) {
		return fmt.Errorf("%s can't be its own baseline; give the new results another folder", dir)
	}
	return nil
}

func summarize(set *results.Set, baseline *report.Baseline) (*Report, error) {
	summary, err := report.Summarize(set)
	if err == nil && baseline != nil {
		err = summary.CompareWith(baseline, set)
	}
	return &Report{summary: summary}, err
}

// writeReports scores the results in a folder, which is at dir. Reruns are the
// trials that a merge into the folder left out.
func writeReports(folder *results.Folder, dir string, baseline *report.Baseline, reruns []results.Rerun) (*Report, error) {
	set, err := results.Read(dir)
	if err != nil {
		return nil, err
	}
	set.Reruns = reruns
	r, err := summarize(set, baseline)
	if err == nil {
		err = report.Save(folder, set, r.summary)
	}
	if err != nil {
		return nil, fmt.Errorf("can't write the reports: %w", err)
	}
	return r, nil
}
