package agent

import (
	"errors"
	"strings"
	"testing"
	"time"

	"agentsolve/internal/dev/llmtest"
	"agentsolve/tools"
)

func startDialogue(t *testing.T, o Options) *Dialogue {
	t.Helper()
	submit := tools.Tool{Name: "submit", Argument: "code", Takes: "the source"}
	d, err := NewDialogue(Brief{Name: "author", Role: "You write code.", Prompt: "Write it.", Tools: []tools.Tool{submit}}, o)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestADialogueTakesWorkInEveryForm(t *testing.T) {
	for name, reply := range map[string]llmtest.Reply{
		"native call": llmtest.ToolCall("submit", `{"code": "x := 1"}`),
		"fenced call": llmtest.ToolCall("submit", "{\"code\": \"```go\\nx := 1\\n```\"}"),
		"react":       llmtest.Text("Thought: easy\nAction: submit\nAction Input:\n```go\nx := 1\n```"),
		"bare fence":  llmtest.Text("First\n```\nx := 0\n```\nor better:\n```go\nx := 1\n```\nDone."),
	} {
		o, server := scripted(t, reply)
		tool, input, err := startDialogue(t, o).Next(t.Context())
		if err != nil || tool != "submit" || strings.TrimSpace(input) != "x := 1" {
			t.Errorf("%s: got %q, %q, %v", name, tool, input, err)
		}
		if system := server.Requests()[0].Messages[0].Content; system != "You write code." {
			t.Errorf("%s: the system message is %q", name, system)
		}
	}
}

func TestADialogueAnswersEveryCallAndCountsItsSteps(t *testing.T) {
	twice := llmtest.Reply{Calls: []llmtest.Call{{Name: "submit", Arguments: `{"code":"a"}`}, {Name: "submit", Arguments: `{"code":"b"}`}}}
	o, server := scripted(t, llmtest.Text("Let me think."), twice, llmtest.ToolCall("submit", `{"code":"c"}`))
	o.MaxSteps = 3
	d := startDialogue(t, o)
	for _, want := range []string{"a", "c"} {
		if _, input, err := d.Next(t.Context()); input != want || err != nil {
			t.Fatalf("got %q, %v, want %q", input, err, want)
		}
		d.Observe("wrong: "+want, BrokeRule)
	}
	if _, _, err := d.Next(t.Context()); !errors.Is(err, ErrFailed) {
		t.Errorf("a fourth step gave %v", err)
	}
	for _, want := range []string{"Call submit with the source.", "wrong: a", "only the first call"} {
		if !strings.Contains(server.Requests()[2].Text(), want) {
			t.Errorf("the model was never told %q", want)
		}
	}
	if run := d.End(BrokeRule, "no luck"); run.Steps != 3 || run.Transcript[len(run.Transcript)-1].Dialogue != "author" {
		t.Errorf("got %+v", run)
	}
}

func TestADialogueHasATimeLimit(t *testing.T) {
	o, _ := scripted(t, llmtest.Reply{Hang: true})
	o.Timeout = 50 * time.Millisecond
	if _, _, err := startDialogue(t, o).Next(t.Context()); !errors.Is(err, ErrFailed) || !strings.Contains(err.Error(), "time limit") {
		t.Errorf("got %v", err)
	}
}
