package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"agentsolve/agent"
	"agentsolve/internal/dev/llmtest"
	"agentsolve/puzzle"
)

// These tests open files that the first release wrote. Never write those files again.

func storedFolder(t *testing.T, path string) folder {
	f := folder{t, t.TempDir()}
	if err := os.CopyFS(f.dir, os.DirFS(path)); err != nil {
		t.Fatal(err)
	}
	return f
}

func (f folder) read(name string) string {
	f.Helper()
	data, err := os.ReadFile(filepath.Join(f.dir, name))
	if err != nil {
		f.Fatal(err)
	}
	return string(data)
}

func TestStoredPuzzlesOpenAndSeedsKeepTheirPuzzles(t *testing.T) {
	f := storedFolder(t, "testdata/first-release")
	for line := range strings.Lines(f.read("puzzles.jsonl")) {
		p, err := puzzle.Unmarshal([]byte(line), "")
		if err != nil {
			t.Fatal(err)
		}
		f.want(f.run("solve", string(p.Game())+".txt", "--json"), `"puzzle":`+strings.TrimSpace(line))
		f.want(f.run("generate", string(p.Game()), "--seed", "1"), line)
	}
}

func TestAStoredProgramAndPromptStillWork(t *testing.T) {
	f := storedFolder(t, "testdata/first-release")
	f.want(f.run("exec", "program.go.txt", "queens.txt", "--json"), `"solved_by":"program","unique":true`)
	model := llmtest.New(t, llmtest.RunGo(f.read("program.go.txt")))
	f.want(f.run("queens", "queens.txt", "--json", "--prompt", "prompt.tmpl", "--model", "scripted", "--base-url", model.URL), `"solved_by":"agent"`)
}

func TestAStoredTraceOpensWhole(t *testing.T) {
	for line := range strings.Lines(storedFolder(t, "testdata/first-release").read("trace.jsonl")) {
		var event struct {
			agent.Event
			Model  string          `json:"model,omitempty"`
			Puzzle json.RawMessage `json:"puzzle,omitempty"`
		}
		var stored, again any
		if err := json.Unmarshal([]byte(line), &event); err != nil {
			t.Fatal(err)
		}
		written, _ := json.Marshal(event)
		if json.Unmarshal([]byte(line), &stored) != nil || json.Unmarshal(written, &again) != nil || !reflect.DeepEqual(stored, again) {
			t.Errorf("%s became %s", line, written)
		}
	}
}

func TestAStoredSuiteAndItsResultsOpen(t *testing.T) {
	f := storedFolder(t, "../../evals/testdata/first-release")
	f.want(f.run("eval", "suite.yaml", "--dry-run"), "23 trials")
	f.want(f.run("eval", "report", "."), "23 of 23 trials")
}
