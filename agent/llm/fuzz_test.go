package llm

import (
	"context"
	"net/http"
	"testing"
	"testing/synctest"

	"github.com/tmc/langchaingo/llms"
)

// FuzzReply gives both APIs any body. A call must end, in one choice or an error.
func FuzzReply(f *testing.F) {
	for _, body := range []string{
		`data: {"choices":[{"delta":{"content":"a","reasoning_details":[{"text":"b"}],"tool_calls":[{"index":0,"function":{"name":"f"}}]}}]}` + "\n\ndata: [DONE]",
		`data: {"type":"response.completed","response":{"output":[{"type":"message"}],"usage":{"input_tokens":1}}}`,
		"event: error\ndata: {\"code\":400,\"message\":\"temperature is not supported\"}\n\n",
		`{"choices":[{"message":{"tool_calls":[null]}}]}`,
	} {
		f.Add(body, false)
		f.Add(body, true)
	}
	f.Fuzz(func(t *testing.T, body string, responses bool) {
		synctest.Test(t, func(t *testing.T) {
			client, err := New(Config{Model: "scripted", BaseURL: "http://127.0.0.1/v1", Temperature: new(0.0)})
			if err != nil {
				t.Fatal(err)
			}
			if responses {
				client.learnt.Store(uint32(needsResponses))
			}
			server := &outage{failures: 99, status: http.StatusOK, body: body}
			client.http.Transport = server
			response, err := client.GenerateContent(context.Background(), []llms.MessageContent{llms.TextParts(llms.ChatMessageTypeHuman, "Hello.")})
			if (err == nil && len(response.Choices) != 1) || len(server.times) > 20 {
				t.Errorf("got %v after %d requests", response, len(server.times))
			}
		})
	})
}
