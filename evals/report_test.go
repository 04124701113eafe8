package evals

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"agentsolve/internal/dev/llmtest"
)

func TestShardsMergeToTheWhole(t *testing.T) {
	f := newFixture(t, strings.Replace(basicSuite, "[m]", "[m, n, native]", 1)+"threshold: 0", func(r llmtest.Request) llmtest.Reply {
		return llmtest.Text(map[string]string{"m": rightAnswer, "n": wrongAnswer}[r.Model])
	})
	f.mustRun(Options{}, 8)
	whole := f.summary()

	var parts []string
	for i, requests := range []int{2, 2, 2, 2, 0} {
		f.out = t.TempDir()
		f.mustRun(Options{Shard: Shard{i + 1, 5}}, requests)
		parts = append(parts, f.out)
	}
	if _, err := Merge("", parts[1:]...); !errors.Is(err, ErrIncomplete) {
		t.Errorf("with a part missing: %v", err)
	}
	f.out = parts[0]
	for _, overlaps := range []int{0, 9} { // the second time, the first part has them all
		merged, err := Merge(f.out, parts...)
		check(t, err)
		got := f.summary()
		if merged.Overlaps != overlaps || len(f.trials()) != 12 || got.Passed != whole.Passed ||
			got.Rows[1].Interval != whole.Rows[1].Interval || !reflect.DeepEqual(got.Comparisons, whole.Comparisons) {
			t.Errorf("got %d overlaps and\n%+v, want\n%+v", merged.Overlaps, got, whole)
		}
	}
	f.mustRun(Options{}, 0)
}

func TestMergeJoinsModelsButNotDifferentSuites(t *testing.T) {
	f := newFixture(t, basicSuite, always(rightAnswer))
	f.mustRun(Options{}, 4)
	first := f.out
	for change, want := range map[[2]string]string{
		{"[m]", "[n]"}:                   "",
		{"max_steps: 1", "max_steps: 2"}: "different prompt text, settings, budgets",
		{"repeat: 2", "repeat: 1"}:       "their cases or repeats differ",
	} {
		f.out = t.TempDir()
		f.write("suite.yaml", strings.Replace(basicSuite, change[0], change[1], 1))
		_, err := f.run(Options{})
		check(t, err)
		merged, err := Merge("", first, f.out)
		if want == "" && (err != nil || len(merged.summary.Comparisons) != 1) || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%v: got %v", change, err)
		}
	}
}
