package llmtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
)

// Request is one request as the server received it.
type Request struct {
	Index    int    // position among the server's requests, from 0
	URI      string // path and query
	Header   http.Header
	Body     string
	Model    string
	Messages []Message
	Tools    []string // names of the tools on offer

	fields map[string]json.RawMessage
}

// Message is one turn of a request's conversation.
type Message struct {
	Role       string
	Content    string
	Pictures   []string // their URLs
	Calls      []Call   // an assistant's tool calls
	ToolCallID string   // the call that a tool's message answers
}

// Field returns the JSON of a top-level field, or "" if it was not sent.
func (r Request) Field(name string) string { return string(r.fields[name]) }

// Streamed reports whether the request asks for a stream.
func (r Request) Streamed() bool { return r.Field("stream") == "true" }

// Text returns the content of all the messages, a line break between each two.
func (r Request) Text() string {
	contents := make([]string, len(r.Messages))
	for i, m := range r.Messages {
		contents[i] = m.Content
	}
	return strings.Join(contents, "\n")
}

// Last returns the newest message, or the zero Message if there is none.
func (r Request) Last() Message {
	if len(r.Messages) == 0 {
		return Message{}
	}
	return r.Messages[len(r.Messages)-1]
}

// wireCall is the JSON form of a tool call, and of a tool on offer.
type wireCall struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Function struct {
		Name      string `json:"name"`
		Arguments string `json:"arguments"`
	} `json:"function"`
}

type wireMessage struct {
	Role       string     `json:"role"`
	Content    any        `json:"content"` // text, or a list of parts
	Refusal    string     `json:"refusal,omitempty"`
	ToolCalls  []wireCall `json:"tool_calls,omitempty"`
	ToolCallID string     `json:"tool_call_id,omitempty"`
}

func parseRequest(r *http.Request, body []byte) (Request, error) {
	request := Request{URI: r.URL.RequestURI(), Header: r.Header, Body: string(body)}
	if r.Method == http.MethodGet {
		return request, nil
	}
	var wire struct {
		Model    string        `json:"model"`
		Messages []wireMessage `json:"messages"`
		Tools    []wireCall    `json:"tools"`
	}
	for _, target := range []any{&request.fields, &wire} {
		if err := json.Unmarshal(body, target); err != nil {
			return request, fmt.Errorf("malformed request: %w", err)
		}
	}
	request.Model = wire.Model
	for _, tool := range wire.Tools {
		request.Tools = append(request.Tools, tool.Function.Name)
	}
	for _, m := range wire.Messages {
		message := Message{Role: m.Role, ToolCallID: m.ToolCallID}
		message.Content, message.Pictures = readContent(m.Content)
		for _, c := range m.ToolCalls {
			message.Calls = append(message.Calls, Call{ID: c.ID, Name: c.Function.Name, Arguments: c.Function.Arguments})
		}
		request.Messages = append(request.Messages, message)
	}
	return request, nil
}

func readContent(content any) (text string, pictures []string) {
	text, _ = content.(string)
	parts, _ := content.([]any)
	for _, part := range parts {
		fields, _ := part.(map[string]any)
		if picture, ok := fields["image_url"].(map[string]any); ok {
			pictures = append(pictures, fmt.Sprint(picture["url"]))
		} else {
			text += fmt.Sprint(fields["text"])
		}
	}
	return text, pictures
}
