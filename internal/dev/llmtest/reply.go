package llmtest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strings"
)

// Usage reported when a reply sets none.
const (
	// DefaultCompletionTokens is a fixed figure, so that tests can add it up.
	DefaultCompletionTokens = 10
	// bytesPerToken makes the prompt's figure plausible for its size; a client
	// takes a small one as a sign that the prompt was cut.
	bytesPerToken = 4
)

// Reply is one step of a script. The zero Reply is an empty completion.
type Reply struct {
	Content          string
	Calls            []Call
	Refusal          string
	FinishReason     string // default: "tool_calls" with calls, otherwise "stop"
	PromptTokens     int    // default: in proportion to the request's size
	CompletionTokens int    // default: DefaultCompletionTokens
	CachedTokens     int    // a part of PromptTokens
	ReasoningTokens  int    // a part of CompletionTokens
	NoUsage          bool   // report no counts at all
	Model            string // default: the one asked for

	// Code, when set, sends that status and Body in place of a completion.
	Code   int
	Body   string
	Header http.Header

	Drop bool // close the connection without a reply
	Hang bool // say nothing until the client gives up or the test ends
}

// Call is a tool call. A reply's call with no ID is given a unique one.
type Call struct{ ID, Name, Arguments string }

// Text is a reply in plain text.
func Text(content string) Reply { return Reply{Content: content} }

// ToolCall is a reply that calls one tool. The arguments need not be valid JSON.
func ToolCall(name, arguments string) Reply {
	return Reply{Calls: []Call{{Name: name, Arguments: arguments}}}
}

// RunGo is a reply that calls run_go with the code.
func RunGo(code string) Reply {
	return ToolCall("run_go", encode(map[string]string{"code": code}))
}

// Status is a reply with exactly this status and body.
func Status(code int, body string) Reply { return Reply{Code: code, Body: body} }

func (r Reply) write(test context.Context, w http.ResponseWriter, raw *http.Request, request Request) {
	if r.Hang {
		select {
		case <-raw.Context().Done():
		case <-test.Done():
		}
	}
	if r.Hang || r.Drop {
		panic(http.ErrAbortHandler) // net/http's way to close a connection
	}
	if r.Code == 0 {
		r.Code, r.Body = http.StatusOK, r.completion(request)
		if request.Streamed() {
			r.Body = Stream(r.Body, request.Field("stream_options") != "")
		}
	}
	w.Header().Set("Content-Type", "application/json")
	if strings.HasPrefix(r.Body, "data:") {
		w.Header().Set("Content-Type", "text/event-stream")
	}
	maps.Copy(w.Header(), r.Header)
	w.WriteHeader(r.Code)
	_, _ = io.WriteString(w, r.Body) // a client may hang up early
}

func (r Reply) completion(request Request) string {
	message := wireMessage{Role: "assistant", Content: r.Content, Refusal: r.Refusal}
	finish := "stop"
	for i, c := range r.Calls {
		call := wireCall{ID: cmp.Or(c.ID, fmt.Sprintf("call_%d_%d", request.Index, i)), Type: "function"}
		call.Function.Name, call.Function.Arguments = c.Name, c.Arguments
		message.ToolCalls = append(message.ToolCalls, call)
		finish = "tool_calls"
	}
	body := map[string]any{
		"object":  "chat.completion",
		"model":   cmp.Or(r.Model, request.Model),
		"choices": []any{map[string]any{"message": message, "finish_reason": cmp.Or(r.FinishReason, finish)}},
	}
	if !r.NoUsage {
		body["usage"] = map[string]any{
			"prompt_tokens":             cmp.Or(r.PromptTokens, len(request.Body)/bytesPerToken),
			"completion_tokens":         cmp.Or(r.CompletionTokens, DefaultCompletionTokens),
			"prompt_tokens_details":     map[string]int{"cached_tokens": r.CachedTokens},
			"completion_tokens_details": map[string]int{"reasoning_tokens": r.ReasoningTokens},
		}
	}
	return encode(body)
}

// encode marshals a value made only of strings, numbers and their containers,
// which cannot fail.
func encode(v any) string {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(data)
}
