package agent

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/tmc/langchaingo/llms/anthropic"

	"agentsolve/internal/dev/llmtest"
)

// anthropicOf returns options for langchaingo's own Anthropic client, and the
// requests that its server gets. Each reply is a stop reason and a list of blocks.
func anthropicOf(t *testing.T, replies ...[2]string) (Options, chan string) {
	t.Helper()
	requests := make(chan string, len(replies))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reply := replies[len(requests)]
		body, _ := io.ReadAll(r.Body)
		requests <- string(body)
		fmt.Fprintf(w, `{"type":"message","role":"assistant","stop_reason":%q,"content":%s,
			"usage":{"input_tokens":100,"cache_read_input_tokens":40,"cache_creation_input_tokens":10,"output_tokens":7}}`, reply[0], reply[1])
	}))
	t.Cleanup(server.Close)
	model, err := anthropic.New(anthropic.WithBaseURL(server.URL), anthropic.WithToken("placeholder"), anthropic.WithModel("scripted"))
	if err != nil {
		t.Fatal(err)
	}
	return Options{Model: model, MaxSteps: len(replies)}, requests
}

func TestAnthropicsOwnClientKeepsCallsAndUsage(t *testing.T) {
	blocks := func(id, answer string) string {
		code, _ := json.Marshal(printing(answer))
		return fmt.Sprintf(`[{"type":"thinking","thinking":"Hm.","signature":"signed"},{"type":"text","text":"I will run it."},
			{"type":"tool_use","id":%q,"name":"run_go","input":{"code":%s}}]`, id, code)
	}
	o, requests := anthropicOf(t, [2]string{"tool_use", blocks("toolu_1", touching)}, [2]string{"tool_use", blocks("toolu_2", right)})
	result, err := Solve(t.Context(), smallQueens(), o)
	if err != nil || result.Source != SourceCode {
		t.Fatalf("got %+v, %v", result, err)
	}
	if result.InputTokens != 300 || result.CachedTokens != 80 || result.OutputTokens != 14 || result.UsageUnknown {
		t.Errorf("got the usage %+v", result.usage())
	}
	if reply := eventsOf(result.Run, EventReply)[0]; reply.Text != "I will run it." || reply.Reasoning != "Hm." {
		t.Errorf("got the reply %+v", reply)
	}
	<-requests
	second := <-requests
	for _, want := range []string{`"signature":"signed"`, `"id":"toolu_1"`, `"tool_use_id":"toolu_1"`} {
		if !strings.Contains(second, want) {
			t.Errorf("the second request lacks %s", want)
		}
	}
}

func TestAnthropicsCutOffReplyIsNoAnswer(t *testing.T) {
	o, _ := anthropicOf(t, [2]string{"max_tokens", `[{"type":"text","text":"Perhaps ` + right + `"}]`})
	if result, _ := Solve(t.Context(), smallQueens(), o); result.Outcome != OutOfBudget {
		t.Errorf("got %s: %s", result.Outcome, result.Reason)
	}
}

func TestARunAddsUpItsUsage(t *testing.T) {
	counted := llmtest.Reply{Content: "Final Answer: " + touching, PromptTokens: 900, CachedTokens: 512, CompletionTokens: 70, ReasoningTokens: 64}
	for _, last := range []llmtest.Reply{counted, {NoUsage: true}} {
		last.Content, last.Model = "Final Answer: "+right, "scripted-2026-01-01"
		o, _ := scripted(t, counted, last)
		result, err := Solve(t.Context(), smallQueens(), o)
		want := Event{InputTokens: 1800, CachedTokens: 1024, OutputTokens: 140, ReasoningTokens: 128, ServedModel: last.Model}
		if last.NoUsage {
			want = Event{InputTokens: 900, CachedTokens: 512, OutputTokens: 70, ReasoningTokens: 64, ServedModel: last.Model, UsageUnknown: true}
		}
		if err != nil || result.usage() != want {
			t.Errorf("got %+v, %v; want %+v", result.usage(), err, want)
		}
	}
}
