//go:build live

package agent

import (
	"fmt"
	"os"
	"testing"

	"github.com/tmc/langchaingo/llms"

	"agentsolve/agent/llm"
)

// TestLiveStreaming asks a real server the same thing with and without a stream,
// at temperature 0. It wants the same text, calls, stop reason and counts.
func TestLiveStreaming(t *testing.T) {
	say := llms.TextParts
	weather := llms.WithTools([]llms.Tool{{Type: "function", Function: &llms.FunctionDefinition{
		Name: "weather", Description: "Gives a city's weather.",
		Parameters: map[string]any{"type": "object", "properties": map[string]any{"city": map[string]any{"type": "string"}}, "required": []string{"city"}},
	}}})
	// A tiny model makes a call only by copying earlier ones.
	var calling []llms.MessageContent
	for i, city := range []string{"Oslo", "Lima", "Cairo"} {
		call := llms.ToolCall{ID: fmt.Sprint("call", i), FunctionCall: &llms.FunctionCall{Name: "weather", Arguments: `{"city":"` + city + `"}`}}
		calling = append(calling, say(llms.ChatMessageTypeHuman, "Weather in "+city+"?"),
			llms.MessageContent{Role: llms.ChatMessageTypeAI, Parts: []llms.ContentPart{call}})
	}
	for name, test := range map[string]struct {
		messages []llms.MessageContent
		options  []llms.CallOption
		stop     string
	}{
		"text":    {[]llms.MessageContent{say(llms.ChatMessageTypeHuman, "What is the capital of France? Be brief.")}, nil, "stop"},
		"cut off": {[]llms.MessageContent{say(llms.ChatMessageTypeHuman, "Tell a long story.")}, []llms.CallOption{llms.WithMaxTokens(8)}, "length"},
		"call":    {append(calling, say(llms.ChatMessageTypeHuman, "Weather in Paris?")), []llms.CallOption{weather}, "tool_calls"},
	} {
		t.Run(name, func(t *testing.T) {
			streamed, stop, reports := askLive(t, false, test.messages, test.options)
			whole, _, none := askLive(t, true, test.messages, test.options)
			t.Logf("%s, with %d reports of progress", streamed, reports)
			if streamed != whole || stop != test.stop || reports < 2 || none != 0 {
				t.Errorf("in one piece it was %s, with %d reports; want the same, and the stop reason %q", whole, none, test.stop)
			}
		})
	}
}

// askLive describes the reply of the model that the environment names.
func askLive(t *testing.T, noStream bool, messages []llms.MessageContent, options []llms.CallOption) (reply, stop string, reports int) {
	t.Helper()
	baseURL := os.Getenv("OPENAI_BASE_URL")
	if !isLoopback(baseURL) {
		t.Skip("OPENAI_BASE_URL is not a loopback address: run make live")
	}
	model, err := llm.New(llm.Config{
		Model: os.Getenv("AGENTSOLVE_MODEL"), BaseURL: baseURL, Temperature: new(0.0), Seed: new(int64(1)), MaxTokens: 60, NoStream: noStream,
		ExtraBody: `{"cache_prompt": false}`, // llama.cpp's cache can change a reply
		Progress:  func(llm.Progress) { reports++ },
	})
	if err != nil {
		t.Fatal(err)
	}
	response, err := model.GenerateContent(t.Context(), messages, options...)
	if err != nil {
		t.Fatal(err)
	}
	choice, usage := response.Choices[0], llm.UsageOf(response)
	if usage.Unknown || usage.Model == "" {
		t.Errorf("got the usage %+v", usage)
	}
	reply = fmt.Sprintf("%q", choice.Content)
	for _, call := range choice.ToolCalls {
		reply += " " + call.FunctionCall.Name + call.FunctionCall.Arguments
	}
	return fmt.Sprintf("%s (%s, %d tokens in and %d out)", reply, choice.StopReason, usage.InputTokens, usage.OutputTokens), choice.StopReason, reports
}
