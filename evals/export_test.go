package evals

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"agentsolve/agent/llm"
	"agentsolve/evals/internal/chat"
	"agentsolve/internal/dev/llmtest"
)

// exported also checks what trainers require: that each call is answered by its
// ID unless it comes last, and that the model has the last word.
func exported(t *testing.T, f Filter, dir string) (conversations []chat.Conversation) {
	t.Helper()
	var out strings.Builder
	count, err := Export(&out, f, dir)
	check(t, err)
	for line := range strings.Lines(out.String()) {
		var c chat.Conversation
		check(t, json.Unmarshal([]byte(line), &c))
		var open []chat.Call
		for _, m := range c.Messages {
			if (m.Role == "tool") != (len(open) > 0) || m.Role == "tool" && m.ToolCallID != open[0].ID {
				t.Fatalf("calls and results don't match in %s", line)
			}
			open = append(open[min(1, len(open)):], m.ToolCalls...)
		}
		if c.Messages[len(c.Messages)-1].Role != "assistant" {
			t.Errorf("the model doesn't end %s", line)
		}
		conversations = append(conversations, c)
	}
	if count != len(conversations) {
		t.Errorf("%d lines were counted as %d", len(conversations), count)
	}
	return conversations
}

func TestAnExportIsWhatTheModelWasSent(t *testing.T) {
	two := llmtest.Reply{Content: "Both.", Calls: []llmtest.Call{{Name: "check_answer", Arguments: `{"answer":"[[1]]"}`}, {ID: "own", Name: "nothing", Arguments: "{oops"}}}
	react := llmtest.Text("Thought: try\nAction: check_answer\nAction Input: [[1]]\nObservation: made up")
	for name, replies := range map[string][]llmtest.Reply{
		"native calls":  {two, llmtest.Text(wrongAnswer), llmtest.Text("")},
		"refused tools": {llmtest.Status(400, `{"error":{"message":"m does not support tools"}}`), react},
	} {
		f := newFixture(t, "models: [m]\ncases: [{file: cases.jsonl, limit: 1}]", inTurn(append(replies, llmtest.Text(rightAnswer))...))
		f.mustRun(Options{}, len(replies)+1)
		var sent chat.Conversation
		check(t, json.Unmarshal([]byte(f.server.Requests()[len(replies)].Body), &sent))
		sent.Messages = append(sent.Messages, chat.Message{Role: "assistant", Content: rightAnswer})
		if got := exported(t, Filter{}, f.out); len(got) != 1 || !reflect.DeepEqual(got[0], sent) {
			t.Errorf("%s: got\n%+v, want\n%+v", name, got, sent)
		}
	}
}

func TestAnExportIsFiltered(t *testing.T) {
	f := newFixture(t, strings.Replace(basicSuite, "[m]", "[m, native]", 1), inTurn(refusedRequest(), llmtest.Text(wrongAnswer), llmtest.Text(rightAnswer)))
	f.mustRun(Options{}, 4)
	for want, filter := range []Filter{{Models: []string{"native"}}, {Outcomes: []string{"broke_rule"}}, {Outcomes: []string{"passed"}, Prompts: []string{"direct"}}, {}} {
		if got := len(exported(t, filter, f.out)); got != want {
			t.Errorf("%+v: got %d, want %d", filter, got, want)
		}
	}
	if _, err := Export(nil, Filter{Prompts: []string{"drect"}}, f.out); err == nil || !strings.Contains(err.Error(), `"direct"`) {
		t.Errorf("got %v", err)
	}
}

func TestResultsRecordTheSetUpAndNoSecret(t *testing.T) {
	const key, inAddress = "sk-0123456789abcdefghij", "s3cret"
	f := newFixture(t, strings.Replace(basicSuite, "[m]", "[{name: real, label: m, temperature: 0}]", 1), inTurn(
		llmtest.Status(400, `{"error":{"message":"not with `+key+`"}}`), llmtest.Reply{Content: "I saw " + key + "\n" + rightAnswer, Model: "real-0613"}))
	suite, err := Load(filepath.Join(f.dir, "suite.yaml"))
	check(t, err)
	plan, err := NewPlan(t.Context(), suite, Options{Version: "v9", Concurrency: 1, Service: func(Model) (llm.Config, error) {
		return llm.Config{BaseURL: strings.Replace(f.server.URL, "//", "//me:"+inAddress+"@", 1), APIKey: key}, nil
	}})
	check(t, err)
	_, err = plan.Run(t.Context(), f.out)
	check(t, err)

	trial, row := f.trials()[1], f.summary().Rows[0]
	if s := trial.Settings; s["name"] != "real" || s["temperature"] != 0.0 || s["max_steps"] != 1.0 || !reflect.DeepEqual(s, row.Settings) ||
		trial.ServedModel != "real-0613" || row.ServedModels[0] != "real-0613" || trial.Version != "v9" || row.Versions[0] != "v9" || time.Since(trial.Date) > time.Hour || row.FirstTrial.IsZero() {
		t.Errorf("got %+v and %+v", trial, row)
	}
	files, err := os.ReadDir(f.out)
	check(t, err)
	for _, file := range files {
		if text := f.output(file.Name()); strings.Contains(text, key) || strings.Contains(text, inAddress) {
			t.Errorf("%s holds a secret", file.Name())
		}
	}
}
