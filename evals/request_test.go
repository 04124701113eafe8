package evals

import (
	"os"
	"strings"
	"testing"

	"agentsolve/internal/dev/llmtest"
)

func suiteOfModel(keys string) string {
	return "models: [{name: m, " + keys + "}]\nprompts: [direct]\ncases: [{file: cases.jsonl}]\nmax_steps: 1\n"
}

func TestRequestKeysAreSentAndPartOfATrialsIdentity(t *testing.T) {
	f := newFixture(t, suiteOfModel("label: m"), always(rightAnswer))
	f.write("system.txt", "From a file.\n")
	f.mustRun(Options{}, 2)
	for keys, want := range map[string]string{
		"reasoning_effort: high":          `"reasoning_effort":"high"`,
		"extra_body: {a: {b: false}}":     `"a":{"b":false}`,
		`extra_body: '{"top_k": 20}'`:     `"top_k":20`,
		"system: system.txt":              `\n\nFrom a file."`,
		"system: /no_think":               `\n\n/no_think"`,
		"seed: 0":                         `"seed":0`,
		"top_p: 0":                        `"top_p":0`,
		"headers: {x-team: secret-12345}": "secret-12345",
		"headers: ['X-Team: secret-678']": "secret-678",
	} {
		f.write("suite.yaml", suiteOfModel(keys))
		f.mustRun(Options{}, 2)
		f.mustRun(Options{}, 0)
		requests := f.server.Requests()
		if last := requests[len(requests)-1]; !strings.Contains(last.Body+last.Header.Get("X-Team"), want) {
			t.Errorf("%s: the request lacks %s", keys, want)
		}
		files, err := os.ReadDir(f.out)
		check(t, err)
		for _, file := range files {
			if !file.IsDir() && strings.Contains(f.output(file.Name()), "secret-") {
				t.Errorf("%s holds a header's value", file.Name())
			}
		}
	}
}

func TestBadRequestKeysAreRefused(t *testing.T) {
	for keys, want := range map[string]string{
		"top_p: 2": "from 0 to 1", "seed: x": "whole number", "system: lost.txt": "can't read", "extra_body: [1]": "one JSON object",
		"extra_body: {model: x}": `can't set "model"`, "headers: secret-1": "name and value", "headers: [secret-1]": "'Name: value'",
		`headers: {A: "${B}"}`: "names a variable",
	} {
		_, err := newFixture(t, suiteOfModel(keys), always("")).plan(Options{})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret-") {
			t.Errorf("%s: got %v, want %q", keys, err, want)
		}
	}
}

func TestCachedAndReasoningTokensArePriced(t *testing.T) {
	reply := llmtest.Reply{Content: rightAnswer, PromptTokens: 1000, CachedTokens: 800, CompletionTokens: 500, ReasoningTokens: 400}
	for price, want := range map[string]string{
		"": "0.00700000", ", cached: 0.5": "0.00580000", ", cached: 0": "0.00540000", ", reasoning: 5": "0.00500000",
	} {
		f := newFixture(t, suiteOfModel("price: {input: 2, output: 10"+price+"}"), inTurn(reply))
		f.mustRun(Options{}, 2)
		if got := f.output("results.csv"); !strings.Contains(got, ","+want+",") || !strings.Contains(got, ",800,400") {
			t.Errorf("with %q, want a cost of %s in\n%s", price, want, got)
		}
	}
}

func TestOpenRoutersPassingErrorsDoNotStopASuite(t *testing.T) {
	busy := llmtest.Status(402, `{"error":{"code":402,"message":"In-flight budget exhausted"}}`)
	busy.Header = map[string][]string{"Retry-After": {"0"}}
	flagged := llmtest.Status(403, `{"error":{"code":403,"message":"Flagged","metadata":{"reasons":["violence"]}}}`)
	f := newFixture(t, basicSuite, inTurn(busy, flagged, llmtest.Text(rightAnswer)))
	if requests, _ := f.run(Options{}); requests != 5 || strings.Count(f.output("results.jsonl"), `"passed":true`) != 3 {
		t.Errorf("got %d requests, and these results:\n%s", requests, f.output("results.csv"))
	}
}
