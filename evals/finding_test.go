package evals

import (
	"slices"
	"strings"
	"testing"

	"agentsolve/evals/internal/report"
	"agentsolve/internal/dev/llmtest"
)

// findingOf runs models on 20 cases. A model's first replies are those under its
// name, and the rest are right. Each has 1,000 tokens of input.
func findingOf(t *testing.T, models string, first map[string][]llmtest.Reply) (report.Summary, string) {
	f := newFixture(t, "prompts: [direct]\ncases: [{file: cases.jsonl}]\nmax_steps: 1\nmodels: "+models, func(r llmtest.Request) llmtest.Reply {
		reply := llmtest.Text(rightAnswer)
		if next := first[r.Model]; len(next) > 0 {
			reply, first[r.Model] = next[0], next[1:]
		}
		reply.PromptTokens = 1000
		return reply
	})
	f.write("cases.jsonl", distinctBoards(20))
	_, err := f.run(Options{})
	check(t, err)
	scores, err := Merge("", f.out)
	check(t, err)
	return f.summary(), tableOf(t, scores)
}

func copies(count int, reply llmtest.Reply) []llmtest.Reply {
	return slices.Repeat([]llmtest.Reply{reply}, count)
}

func TestTheReportOpensWithTheBestAndTheCheapestWithinNoise(t *testing.T) {
	wrong := llmtest.Text(wrongAnswer)
	s, table := findingOf(t, `[native, {name: poor, price: {input: 0.1, output: 0}}, {name: fair, price: {input: 0.9, output: 0}}, {name: dear, price: {input: 10, output: 0}}]`,
		map[string][]llmtest.Reply{"poor": copies(12, wrong), "fair": copies(2, wrong)})
	const want = `Best: dear with direct passed 20 of 20 (100%), at $0.0100 a pass.
Within noise of it: fair with direct (90%).
Cheapest of these: fair with direct passed 18 of 20 (90%), at $0.0010 a pass.
`
	if !strings.HasPrefix(table, want) || s.Finding.Best.Model != "dear" || s.Finding.Cheapest.Model != "fair" {
		t.Errorf("got\n%s", table)
	}
	if got := s.Rows[1].Rules; !slices.Equal(got, []report.BrokenRule{{Game: "queens", Rule: "touch", Trials: 12}}) {
		t.Errorf("the broken rules are %+v", got)
	}
	wantAll(t, table, "poor   direct  queens  touch            12")
}

func TestAFindingSaysWhenItSettlesNothing(t *testing.T) {
	_, table := findingOf(t, "[a, b]", nil)
	wantAll(t, table, "these cases rank nothing")
	s, table := findingOf(t, "[a]", map[string][]llmtest.Reply{"a": copies(20, llmtest.Text(wrongAnswer))})
	if s.Finding.Best != nil || !strings.HasPrefix(table, "No pair passed") {
		t.Errorf("got\n%s", table)
	}
}

func TestServiceErrorsAreLeftOutOfMeansAndCountedAsDropped(t *testing.T) {
	s, table := findingOf(t, "[a, b]", map[string][]llmtest.Reply{"b": copies(5, refusedRequest())})
	if s.Rows[1].MeanTokens != s.Rows[0].MeanTokens || s.Rows[1].MeanSteps != 1 || s.Comparisons[0].Dropped != 5 || s.Comparisons[0].Puzzles != 15 {
		t.Errorf("got %+v", s)
	}
	wantAll(t, table, "This may change: 5 of the 40 trials", "DROPPED")
}

func TestACostWithoutTokenCountsIsUnknownAndNotFree(t *testing.T) {
	uncounted := llmtest.Reply{Content: rightAnswer, NoUsage: true}
	s, table := findingOf(t, "[{name: silent, price: {input: 1, output: 1}}, {name: open, price: {input: 5, output: 5}}]",
		map[string][]llmtest.Reply{"silent": copies(19, uncounted)})
	if row := s.Rows[0]; row.Cost != nil || row.CostPerPass != nil || row.MeanTokens != s.Rows[1].MeanTokens || s.Finding.Cheapest.Model != "open" {
		t.Errorf("got %+v", row.Score)
	}
	wantAll(t, table, "unknown  ", "no token counts for 19 trials")
}
