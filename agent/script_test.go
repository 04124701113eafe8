package agent

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"agentsolve/agent/llm"
	"agentsolve/internal/dev/llmtest"
	"agentsolve/prompts"
	"agentsolve/puzzle"
	"agentsolve/tools/sandbox"
)

func TestMain(m *testing.M) {
	sandbox.Main()
	os.Exit(m.Run())
}

// Answers to smallQueens.
const (
	right    = "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]"
	touching = "[[0,1,0,0],[0,0,1,0],[1,0,0,0],[0,0,0,1]]"
)

func smallQueens() *puzzle.Queens {
	return &puzzle.Queens{Grid: [][]int{{1, 1, 2, 2}, {1, 3, 2, 2}, {3, 3, 4, 2}, {3, 4, 4, 4}}}
}

type script = []llmtest.Reply

// scripted returns options for the real client, talking to a scripted server.
func scripted(t *testing.T, replies ...llmtest.Reply) (Options, *llmtest.Server) {
	t.Helper()
	server := llmtest.New(t, replies...)
	return clientOf(t, server), server
}

func clientOf(t *testing.T, server *llmtest.Server) Options {
	t.Helper()
	model, err := llm.New(llm.Config{Model: "scripted", BaseURL: server.URL})
	if err != nil {
		t.Fatal(err)
	}
	return Options{Model: model}
}

func builtin(t *testing.T, name string) *prompts.Prompt {
	t.Helper()
	prompt, err := prompts.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return prompt
}

func final(answer string) llmtest.Reply { return llmtest.Text("Final Answer: " + answer) }

func action(code string) string {
	return "Thought: I will run it.\nAction: run_go\nAction Input:\n```go\n" + code + "\n```"
}

func cutOff(reply llmtest.Reply) llmtest.Reply {
	reply.FinishReason = "length"
	return reply
}

func program(statement string) string {
	return "package main\n\nimport \"fmt\"\n\nfunc main() {\n\t" + statement + "\n}"
}

func printing(line string) string { return program(fmt.Sprintf("fmt.Println(%q)", line)) }

var (
	toolsRefused = llmtest.Status(400, `{"error": {"message": "this model does not support tools"}}`)
	overflow     = llmtest.Status(400, `{"error": {"code": "context_length_exceeded", "message": "too long"}}`)
	badKey       = llmtest.Status(401, `{"error": {"code": "invalid_api_key", "message": "wrong key"}}`)
)

func eventsOf(run Run, kind EventKind) []Event {
	return slices.DeleteFunc(slices.Clone(run.Transcript), func(e Event) bool { return e.Kind != kind })
}

// conversationOf shows the last request as the server got it, and then how the
// run went. The task's text is left to the tests of package prompts.
func conversationOf(server *llmtest.Server, run Run) string {
	requests := server.Requests()
	last := requests[len(requests)-1]
	var b strings.Builder
	fmt.Fprintf(&b, "request %d, with the tools %v\n", len(requests), last.Tools)
	for _, m := range last.Messages {
		fmt.Fprintf(&b, "\n--- %s\n", strings.TrimSpace(m.Role+" "+m.ToolCallID))
		if m.Content != "" {
			fmt.Fprintln(&b, strings.Replace(m.Content, eventsOf(run, EventPrompt)[0].Text, "(the task)", 1))
		}
		for _, call := range m.Calls {
			fmt.Fprintln(&b, "calls", call.ID, call.Name, call.Arguments)
		}
	}
	fmt.Fprintln(&b, "\n--- events")
	for _, e := range run.Transcript {
		fmt.Fprintln(&b, strings.Join(strings.Fields(fmt.Sprintln(e.Step, e.Kind, e.Tool, e.Outcome)), " "))
	}
	return b.String()
}
