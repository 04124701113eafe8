package evals

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"agentsolve/agent"
	"agentsolve/evals/internal/report"
	"agentsolve/evals/internal/results"
	"agentsolve/internal/dev/llmtest"
)

// firstRelease copies a suite, its prompt and the results that the first release wrote for them.
func firstRelease(t *testing.T, answer func(llmtest.Request) llmtest.Reply) *fixture {
	f := &fixture{t: t, dir: t.TempDir(), server: llmtest.Handle(t, answer)}
	check(t, os.CopyFS(f.dir, os.DirFS("testdata/first-release")))
	f.out = f.dir
	return f
}

// planAsRecorded sends requests to the test's server, and keys results by the suite's own address.
func (f *fixture) planAsRecorded(baseline string) *Plan {
	suite, err := Load(filepath.Join(f.dir, "suite.yaml"))
	check(f.t, err)
	address := suite.Models[0].BaseURL
	suite.Models[0].BaseURL = f.server.URL
	plan, err := NewPlan(f.t.Context(), suite, Options{Baseline: baseline})
	check(f.t, err)
	for i := range plan.entrants {
		if !plan.entrants[i].Baseline {
			plan.entrants[i].address = address
		}
	}
	return plan
}

func TestAFirstReleaseFolderOpens(t *testing.T) {
	f := firstRelease(t, always(""))
	before := slices.Sorted(strings.Lines(f.output("results.jsonl")))
	scores, err := Merge(f.out, f.out)
	check(t, err)
	wantAll(t, tableOf(t, scores), "Best: scripted with terse passed 8 of 8", "23 of 23 trials", "$0.0077", "$0.0131")
	if got := f.summary().Rows[0].Rules; !slices.Equal(got, []report.BrokenRule{{Game: "queens", Rule: "region", Trials: 3}, {Game: "pinpoint", Rule: "category", Trials: 1}}) {
		t.Errorf("the broken rules are %+v", got)
	}
	if !slices.Equal(before, slices.Sorted(strings.Lines(f.output("results.jsonl")))) {
		t.Error("the results were changed")
	}
}

// A saved trial is rightly run again if its prompt now renders to other words,
// and for no other reason.
func TestAFirstReleaseFolderResumes(t *testing.T) {
	f := firstRelease(t, always(rightAnswer))
	saved := f.trials()
	lines := slices.Collect(strings.Lines(f.output("results.jsonl")))
	f.write("results.jsonl", strings.Join(lines[1:], ""))
	plan := f.planAsRecorded("")
	pending, err := plan.Pending(f.out)
	check(t, err)
	_, err = plan.Run(t.Context(), f.out)
	check(t, err)

	promptOf := func(trial results.Trial) string {
		for _, event := range trial.Transcript {
			if event.Kind == agent.EventPrompt {
				return event.Text
			}
		}
		return ""
	}
	fresh := slices.DeleteFunc(f.trials(), func(trial results.Trial) bool { return trial.Date.IsZero() })
	for _, trial := range fresh {
		i := slices.IndexFunc(saved, func(old results.Trial) bool { return old.Prompt == trial.Prompt && old.Case == trial.Case })
		if i > 0 && (trial.Prompt != "terse" || promptOf(trial) == promptOf(saved[i])) {
			t.Errorf("%s on %s was run again", trial.Prompt, trial.Case)
		}
	}
	if len(f.trials()) != len(saved) || pending != len(fresh) || pending == 0 {
		t.Errorf("%d trials were pending, %d were run, and there are %d", pending, len(fresh), len(f.trials()))
	}
}

func TestAFirstReleaseFolderExports(t *testing.T) {
	f := firstRelease(t, always(""))
	if got := exported(t, Filter{}, f.out); len(got) != 16 || got[0].Tools != nil {
		t.Fatalf("got %+v", got)
	}
	terse := exported(t, Filter{Prompts: []string{"terse"}}, f.out)
	var arguments struct{ Code string }
	check(t, json.Unmarshal([]byte(terse[0].Messages[4].ToolCalls[0].Function.Arguments), &arguments))
	if !strings.Contains(arguments.Code, "lp.NewModel()") || terse[0].Tools[0].Function.Name != "run_go" || terse[7].Tools[0].Function.Name != "find_compounds" {
		t.Errorf("got %+v", terse[0])
	}
}

func TestAFirstReleaseFolderIsABaseline(t *testing.T) {
	f := firstRelease(t, always("No idea."))
	f.out = t.TempDir()
	scores, err := f.planAsRecorded(f.dir).Run(t.Context(), f.out)
	if !errors.Is(err, ErrRegressed) {
		t.Errorf("got %v", err)
	}
	wantAll(t, tableOf(t, scores), "scripted with terse (from 8 to 0 of 8 passed)", "scripted with direct, worse on: queens-4x4-1, ")
}
