package llm_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/tmc/langchaingo/llms"

	"agentsolve/agent/llm"
	"agentsolve/internal/dev/llmtest"
)

// pickyModel rejects, one at a time, each setting that reasoning models do.
func pickyModel(r llmtest.Request) llmtest.Reply {
	switch {
	case r.Field("max_tokens") != "":
		return complaint(400, "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.")
	case r.Field("temperature") != "":
		return complaint(400, "Unsupported value: 'temperature' does not support 0 with this model. Only the default (1) value is supported.")
	case r.Field("stop") != "":
		return complaint(400, "Unsupported parameter: 'stop' is not supported with this model.")
	case r.Messages[0].Role == "system":
		return complaint(400, "Unsupported value: 'messages[0].role' does not support 'system' with this model.")
	}
	return llmtest.Text("ok")
}

func TestRejectedSettingsAreLearntOnce(t *testing.T) {
	server := llmtest.Handle(t, pickyModel)
	s := connect(t, server, llm.Config{Model: "o3", Temperature: new(0.0), MaxTokens: 500})
	for range 2 {
		s.send(question(), llms.WithStopWords([]string{"Observation:"}))
	}
	requests := server.Requests()
	equal(t, "requests", len(requests), 4+2)
	equal(t, "last body", requests[len(requests)-1].Body,
		`{"max_completion_tokens":500,"messages":[{"content":"Be brief.\n\nSolve it.","role":"user"}],"model":"o3","stream":true,"stream_options":{"include_usage":true}}`)
	equal(t, "notices", strings.Join(s.notices, "\n"), "o3 does not accept a temperature of 0, so it runs at its own default")
}

func TestConcurrentCallsLearnTogether(t *testing.T) {
	s := connect(t, llmtest.Handle(t, pickyModel), llm.Config{Temperature: new(0.0), MaxTokens: 500})
	var calls sync.WaitGroup
	for range 8 {
		calls.Go(func() {
			if text, err := s.Call(t.Context(), "Solve it."); text != "ok" {
				t.Errorf("got %q, %v", text, err)
			}
		})
	}
	calls.Wait()
	equal(t, "notices", len(s.notices), 1)
}

func TestAComplaintThatPersistsIsReported(t *testing.T) {
	server := llmtest.Handle(t, func(llmtest.Request) llmtest.Reply { return complaint(400, "temperature is not supported") })
	equal(t, "kind", connect(t, server, llm.Config{Temperature: new(0.0)}).fail().Kind, llm.BadRequest)
	equal(t, "requests", len(server.Requests()), 2)
}
