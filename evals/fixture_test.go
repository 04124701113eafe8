package evals

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"agentsolve/agent/llm"
	"agentsolve/evals/internal/report"
	"agentsolve/evals/internal/results"
	"agentsolve/internal/dev/llmtest"
	"agentsolve/tools/sandbox"
)

func TestMain(m *testing.M) {
	sandbox.Main()
	os.Exit(m.Run())
}

const (
	// Two boards with one answer.
	boardA      = `{"id":"a","puzzle":{"game":"queens","grid":[[1,1,2,2],[3,2,2,2],[3,3,4,4],[3,3,4,4]]}}` + "\n"
	boardB      = `{"id":"b","puzzle":{"game":"queens","grid":[[1,1,1,2],[3,3,2,2],[3,3,4,4],[3,3,4,4]]}}` + "\n"
	rightAnswer = "Final Answer: [[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]"
	wrongAnswer = "Final Answer: [[1,0,0,0],[0,1,0,0],[0,0,1,0],[0,0,0,1]]"
	// basicSuite has four trials of one step.
	basicSuite = "models: [m]\nprompts: [direct]\ncases: [{file: cases.jsonl}]\nrepeat: 2\nmax_steps: 1\n"
)

// A fixture is a suite's folder, a results folder and a scripted model.
type fixture struct {
	t        testing.TB
	dir, out string
	server   *llmtest.Server
}

func newFixture(t testing.TB, suite string, answer func(llmtest.Request) llmtest.Reply) *fixture {
	f := &fixture{t: t, dir: t.TempDir(), out: t.TempDir(), server: llmtest.Handle(t, answer)}
	f.write("suite.yaml", suite)
	f.write("cases.jsonl", boardA+boardB)
	return f
}

func always(text string) func(llmtest.Request) llmtest.Reply {
	return func(llmtest.Request) llmtest.Reply { return llmtest.Text(text) }
}

func inTurn(replies ...llmtest.Reply) func(llmtest.Request) llmtest.Reply {
	return func(r llmtest.Request) llmtest.Reply { return replies[min(r.Index, len(replies)-1)] }
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (f *fixture) write(name, text string) {
	check(f.t, os.WriteFile(filepath.Join(f.dir, name), []byte(text), 0o600))
}

// output returns a file of the results folder.
func (f *fixture) output(name string) string {
	data, err := os.ReadFile(filepath.Join(f.out, name))
	check(f.t, err)
	return string(data)
}

// plan runs one trial at a time, unless o says otherwise.
func (f *fixture) plan(o Options) (*Plan, error) {
	suite, err := Load(filepath.Join(f.dir, "suite.yaml"))
	if err != nil {
		return nil, err
	}
	o.Concurrency = max(o.Concurrency, 1)
	o.Service = func(m Model) (llm.Config, error) {
		return llm.Config{BaseURL: f.server.URL + strings.TrimPrefix(m.BaseURL, "http://127.0.0.1")}, nil
	}
	return NewPlan(f.t.Context(), suite, o)
}

// run returns the number of requests that the run made.
func (f *fixture) run(o Options) (requests int, err error) {
	f.t.Helper()
	plan, err := f.plan(o)
	check(f.t, err)
	before := len(f.server.Requests())
	_, err = plan.Run(f.t.Context(), f.out)
	return len(f.server.Requests()) - before, err
}

// mustRun requires a run to succeed with so many requests.
func (f *fixture) mustRun(o Options, want int) {
	f.t.Helper()
	if got, err := f.run(o); got != want || err != nil {
		f.t.Fatalf("got %d requests and error %v, want %d and none", got, err, want)
	}
}

func (f *fixture) trials() (trials []results.Trial) {
	for line := range strings.Lines(f.output("results.jsonl")) {
		var trial results.Trial
		check(f.t, json.Unmarshal([]byte(line), &trial))
		trials = append(trials, trial)
	}
	return trials
}

func (f *fixture) summary() (s report.Summary) {
	check(f.t, json.Unmarshal([]byte(f.output("summary.json")), &s))
	return s
}
