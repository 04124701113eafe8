package evals

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"agentsolve/internal/dev/llmtest"
)

// distinctBoards returns up to 27 different boards that rightAnswer solves, with
// the IDs c0, c1 and so on.
func distinctBoards(count int) string {
	var lines strings.Builder
	for i := range count {
		a, b, c := []int{1, 2, 3}[i%3], []int{2, 3, 4}[i/3%3], []int{2, 3, 4}[i/9]
		fmt.Fprintf(&lines, `{"id":"c%d","puzzle":{"game":"queens","grid":[[1,1,2,2],[%d,1,%d,2],[3,3,%d,4],[3,3,4,4]]}}`+"\n", i, a, c, b)
	}
	return lines.String()
}

const onceSuite = "models: [m]\nprompts: [mine.tmpl]\ncases: [{file: cases.jsonl}]\nmax_steps: 1\n"

// A history is a suite of 20 cases that is run several times, each into a folder of its own.
type history struct {
	*fixture
	replies []llmtest.Reply // the next ones; after them every answer is right
}

func newHistory(t *testing.T, suite string) *history {
	h := &history{}
	h.fixture = newFixture(t, suite, func(llmtest.Request) llmtest.Reply {
		if len(h.replies) == 0 {
			return llmtest.Text(rightAnswer)
		}
		reply := h.replies[0]
		h.replies = h.replies[1:]
		return reply
	})
	h.write("cases.jsonl", distinctBoards(20))
	h.write("mine.tmpl", "Solve it.")
	return h
}

// next does a run whose first replies are so many copies of one.
func (h *history) next(baseline string, copies int, reply llmtest.Reply) (dir, table string, err error) {
	h.out = h.t.TempDir()
	for range copies {
		h.replies = append(h.replies, reply)
	}
	plan, err := h.plan(Options{Baseline: baseline})
	if err != nil {
		return "", "", err
	}
	scores, err := plan.Run(context.Background(), h.out)
	return h.out, tableOf(h.t, scores), err
}

func tableOf(t testing.TB, r *Report) string {
	var table strings.Builder
	check(t, r.WriteTable(&table))
	return table.String() + r.Conclusion()
}

func wantAll(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

func TestABaselineFailsOnlyASignificantDrop(t *testing.T) {
	h, wrong := newHistory(t, onceSuite), llmtest.Text(wrongAnswer)
	good, _, err := h.next("", 0, wrong)
	check(t, err)

	h.write("mine.tmpl", "Guess.")
	h.write("suite.yaml", strings.Replace(onceSuite, "[m]", "[{name: m, temperature: 1, base_url: http://127.0.0.1/moved}]", 1))
	_, table, err := h.next(good, 3, wrong)
	check(t, err)
	wantAll(t, table, "20/20     17/20  within noise", "worse on: c0, c1 and c2", "prompt_digest was", "temperature was unset and is 1", "no pair is significantly worse")

	bad, table, err := h.next(good, 6, wrong)
	if !errors.Is(err, ErrRegressed) || h.summary().Verdict != "regressed" || len(h.summary().Gate.Changes[0].Flips) != 6 {
		t.Errorf("six cases flipped, and got %v:\n%s", err, table)
	}
	wantAll(t, h.output("junit.xml"), `<failure type="regressed" message="from 20 to 14 of 20 passed">`)
	if _, err := MergeAgainst(good, "", bad); !errors.Is(err, ErrRegressed) {
		t.Errorf("scoring the folder again got %v", err)
	}

	_, table, err = h.next(bad, 0, wrong)
	check(t, err)
	wantAll(t, table, "14/20     20/20  better", "better on: c0, ")

	_, table, err = h.next(good, 8, refusedRequest())
	if change := h.summary().Gate.Changes[0]; err != nil || change.Dropped != 8 || change.Worse != 0 {
		t.Errorf("an outage got %v:\n%s", err, table)
	}
}

func TestABaselineMatchesCasesByPuzzle(t *testing.T) {
	h, wrong := newHistory(t, onceSuite), llmtest.Text(wrongAnswer)
	good, _, err := h.next("", 0, wrong)
	check(t, err)
	h.write("cases.jsonl", strings.ReplaceAll(distinctBoards(4), `"id":"c`, `"id":"renamed`))
	h.write("suite.yaml", strings.Replace(onceSuite, "[m]", "[m, n]", 1)+"repeat: 2")
	_, table, err := h.next(good, 1, wrong)
	if change := h.summary().Gate.Changes[0]; err != nil || change.Puzzles != 4 || change.Dropped != 16 {
		t.Errorf("got %v and %+v", err, change)
	}
	wantAll(t, table, "worse on: renamed0", "Not in the baseline: n with mine", "fewer than the 6 shared puzzles")
}

func TestABaselineThatCouldNeverFailIsRefused(t *testing.T) {
	h := newHistory(t, onceSuite)
	good, _, err := h.next("", 0, llmtest.Reply{})
	check(t, err)
	if _, err := h.run(Options{Baseline: good}); err == nil || !strings.Contains(err.Error(), "its own baseline") {
		t.Errorf("got %v", err)
	}
	for suite, want := range map[string]string{
		strings.Replace(onceSuite, "[m]", "[n]", 1):                                           "none of this run's pairs, only m with mine",
		strings.Replace(onceSuite, "file: cases.jsonl", "generate: {game: zip, count: 1}", 1): "no result on any of this suite's puzzles",
	} {
		h.write("suite.yaml", suite)
		if _, _, err := h.next(good, 0, llmtest.Reply{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTwoRunsOfOneSetUpShowTheirDisagreement(t *testing.T) {
	h := newHistory(t, onceSuite+"threshold: 0.9")
	first, _, _ := h.next("", 0, llmtest.Reply{})
	second, _, _ := h.next("", 3, llmtest.Text(wrongAnswer))
	for _, dirs := range [][]string{{first, second}, {second, first}} {
		for _, out := range []string{"", t.TempDir()} {
			merged, err := Merge(out, dirs...)
			if !errors.Is(err, ErrThreshold) {
				t.Errorf("got %v", err)
			}
			wantAll(t, tableOf(t, merged), "The runs disagree", "20/20 in "+first, "17/20 in "+second, "c0, c1 and c2", "17 of 20 passed")
		}
	}
}
