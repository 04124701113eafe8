package llm_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/tmc/langchaingo/llms"

	"agentsolve/agent/llm"
	"agentsolve/internal/dev/llmtest"
)

const testKey = "sk-test-Zq81/vK3+x7Lm0PaW5nR2tYb9"

// session is a client of a scripted server, with the notices it has given.
type session struct {
	*llm.Client
	t *testing.T

	mu      sync.Mutex
	notices []string
}

// connect makes a client of the server, naming a model if the config does not.
func connect(t *testing.T, server *llmtest.Server, config llm.Config) *session {
	t.Helper()
	s := &session{t: t}
	config.BaseURL = server.URL
	if config.Provider == llm.Azure {
		config.BaseURL = strings.TrimSuffix(server.URL, "v1")
	}
	if config.Model == "" {
		config.Model = "scripted"
	}
	config.Notice = func(notice string) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.notices = append(s.notices, notice)
	}
	var err error
	if s.Client, err = llm.New(config); err != nil {
		t.Fatal(err)
	}
	return s
}

// send makes a call that must succeed.
func (s *session) send(history []llms.MessageContent, options ...llms.CallOption) *llms.ContentResponse {
	s.t.Helper()
	response, err := s.GenerateContent(s.t.Context(), history, options...)
	if err != nil {
		s.t.Fatal(err)
	}
	return response
}

// fail makes a call that must end in an *llm.Error.
func (s *session) fail(options ...llms.CallOption) *llm.Error {
	s.t.Helper()
	_, err := s.GenerateContent(s.t.Context(), question(), options...)
	failure, ok := errors.AsType[*llm.Error](err)
	if !ok {
		s.t.Fatalf("got error %v, want an *llm.Error", err)
	}
	return failure
}

func question() []llms.MessageContent {
	return []llms.MessageContent{
		llms.TextParts(llms.ChatMessageTypeSystem, "Be brief."),
		llms.TextParts(llms.ChatMessageTypeHuman, "Solve it."),
	}
}

func withRunGo() llms.CallOption {
	return llms.WithTools([]llms.Tool{{Type: "function", Function: &llms.FunctionDefinition{
		Name: "run_go", Description: "Runs Go.", Parameters: map[string]any{"type": "object"},
	}}})
}

// answered extends a history with a reply and the same output for each of its calls.
func answered(history []llms.MessageContent, response *llms.ContentResponse, output string) []llms.MessageContent {
	history = append(history, response.AssistantMessage())
	for _, call := range response.Choices[0].ToolCalls {
		result := llms.ToolCallResponse{ToolCallID: call.ID, Name: call.FunctionCall.Name, Content: output}
		history = append(history, llms.MessageContent{Role: llms.ChatMessageTypeTool, Parts: []llms.ContentPart{result}})
	}
	return history
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func contains(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%q does not hold %q", text, part)
	}
}

func TestSendsNothingThatWasNotAskedFor(t *testing.T) {
	server := llmtest.New(t, llmtest.Reply{Content: "Done.", PromptTokens: 12, CompletionTokens: 3})
	choice := connect(t, server, llm.Config{}).send(question()).Choices[0]

	request := server.Requests()[0]
	equal(t, "URI", request.URI, "/v1/chat/completions")
	equal(t, "authorization", request.Header.Get("Authorization"), "")
	equal(t, "body", request.Body,
		`{"messages":[{"content":"Be brief.","role":"system"},{"content":"Solve it.","role":"user"}],"model":"scripted","stream":true,"stream_options":{"include_usage":true}}`)
	equal(t, "content", choice.Content, "Done.")
	equal(t, "prompt tokens", choice.GenerationInfo["PromptTokens"], 12)
	equal(t, "completion tokens", choice.GenerationInfo["CompletionTokens"], 3)
}

func TestSendsSettings(t *testing.T) {
	for want, temperature := range map[string]float64{"0": 0, "0.7": 0.7} {
		server := llmtest.New(t, llmtest.Text("ok"))
		config := llm.Config{APIKey: " " + testKey + "\n", Temperature: &temperature, MaxTokens: 99}
		connect(t, server, config).send(question(), withRunGo(), llms.WithStopWords([]string{"Observation:"}))

		request := server.Requests()[0]
		equal(t, "authorization", request.Header.Get("Authorization"), "Bearer "+testKey)
		equal(t, "temperature", request.Field("temperature"), want)
		equal(t, "limit", request.Field("max_tokens"), "99")
		equal(t, "stop", request.Field("stop"), `["Observation:"]`)
		equal(t, "tools", request.Field("tools"),
			`[{"function":{"description":"Runs Go.","name":"run_go","parameters":{"type":"object"}},"type":"function"}]`)
	}
}

func TestAzureKeepsDeploymentNames(t *testing.T) {
	tests := []struct{ deployment, version, want string }{
		{"gpt-3.5:prod", "", "/openai/deployments/gpt-3.5:prod/chat/completions?api-version=2025-04-01-preview"},
		{"GPT-4.1_eu", "2024-10-21", "/openai/deployments/GPT-4.1_eu/chat/completions?api-version=2024-10-21"},
		{"a/b?c", "2024-10-21", "/openai/deployments/a%2Fb%3Fc/chat/completions?api-version=2024-10-21"},
	}
	for _, test := range tests {
		server := llmtest.New(t, llmtest.Text("ok"))
		config := llm.Config{Provider: llm.Azure, Model: test.deployment, APIKey: testKey, APIVersion: test.version, MaxTokens: 50}
		connect(t, server, config).send(question())

		request := server.Requests()[0]
		equal(t, "URI", request.URI, test.want)
		equal(t, "key", request.Header.Get("Api-Key"), testKey)
		equal(t, "limit", request.Field("max_completion_tokens"), "50")
	}
}

func TestMissingKeyFailsWithoutARequest(t *testing.T) {
	failure := connect(t, llmtest.New(t), llm.Config{Provider: llm.Azure}).fail()
	equal(t, "kind", failure.Kind, llm.NoKey)
	contains(t, failure.Message, "set AZURE_OPENAI_API_KEY")
}

func TestNewRefusesBadSettings(t *testing.T) {
	tests := map[string]func(*llm.Config){
		"no model is named":       func(c *llm.Config) { c.Model = " " },
		"unknown provider":        func(c *llm.Config) { c.Provider = "acme" },
		"control character":       func(c *llm.Config) { c.APIKey = testKey + "\nmore" },
		"the temperature is -1":   func(c *llm.Config) { c.Temperature = new(-1.0) },
		"the temperature is NaN":  func(c *llm.Config) { c.Temperature = new(math.NaN()) },
		"the token limit is -5":   func(c *llm.Config) { c.MaxTokens = -5 },
		"starts with http://":     func(c *llm.Config) { c.BaseURL = strings.TrimPrefix(c.BaseURL, "http://") },
		"remove the ? and what f": func(c *llm.Config) { c.BaseURL += "?key=" + testKey },
	}
	server := llmtest.New(t)
	for want, spoil := range tests {
		config := llm.Config{Model: "scripted", BaseURL: server.URL}
		spoil(&config)
		_, err := llm.New(config)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), testKey) {
			t.Errorf("got %v, want an error about %q without the key", err, want)
		}
	}
}

func TestDataThatIsNoPictureIsRefused(t *testing.T) {
	picture := llms.MessageContent{Role: llms.ChatMessageTypeHuman, Parts: []llms.ContentPart{llms.BinaryPart("audio/wav", nil)}}
	_, err := connect(t, llmtest.New(t), llm.Config{}).GenerateContent(t.Context(), []llms.MessageContent{picture})
	if err == nil || !strings.Contains(err.Error(), "no picture") {
		t.Errorf("got %v, want a refusal", err)
	}
}

func TestCancellingEndsACallInFlight(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	server := llmtest.Handle(t, func(llmtest.Request) llmtest.Reply {
		cancel()
		return llmtest.Reply{Hang: true}
	})
	if _, err := connect(t, server, llm.Config{}).Call(ctx, "Solve it."); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

func TestWarnsOnceOfACutPrompt(t *testing.T) {
	tests := []struct {
		name                    string
		bytes, tokens, warnings int
	}{
		{"ordinary prose", 9000, 2100, 0},
		{"far too few tokens", 30000, 1500, 1},
		{"exactly a context", 14000, 4096, 1},
		{"a context less one", 14000, 4095, 1},
		{"a short prompt", 300, 10, 0},
		{"no figures", 30000, -1, 0},
	}
	for _, test := range tests {
		reply := llmtest.Reply{Content: "ok", PromptTokens: test.tokens}
		s := connect(t, llmtest.New(t, reply, reply), llm.Config{})
		for range 2 {
			s.send([]llms.MessageContent{llms.TextParts(llms.ChatMessageTypeHuman, strings.Repeat("x", test.bytes))})
		}
		equal(t, test.name, strings.Count(strings.Join(s.notices, "\n"), "may have cut the prompt"), test.warnings)
	}
}
