package llm

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	openai "github.com/sashabaranov/go-openai"
	"github.com/tmc/langchaingo/llms"
)

// Stand-ins for empty turns, which go-openai sends without content and several
// providers reject.
const (
	emptyMessage = "(empty)"
	emptyOutput  = "(no output)"
)

// request is one call, in terms that suit both APIs.
type request struct {
	turns             []turn
	tools             []openai.FunctionDefinition
	stop              []string
	temperature, topP *float64
	seed              *int64
	maxTokens         int
	effort            string
	stream            bool
}

// addSampling adds to a request's body the settings that both APIs name alike.
func (r request) addSampling(body object) {
	body["stream"] = r.stream
	if r.temperature != nil {
		body["temperature"] = *r.temperature
	}
	if r.topP != nil {
		body["top_p"] = *r.topP
	}
}

// turn is one message. A tool's turn answers exactly one call.
type turn struct {
	role     string
	text     string
	pictures []llms.ImageURLContent
	calls    []toolCall
	callID   string
	replay   replay
}

// parts returns a turn's text and then its pictures, in the forms of one API.
func (t turn) parts(textType string, picture func(llms.ImageURLContent) any) []any {
	var parts []any
	if t.text != "" {
		parts = append(parts, object{"type": textType, "text": t.text})
	}
	for _, p := range t.pictures {
		parts = append(parts, picture(p))
	}
	return parts
}

type toolCall struct{ id, name, arguments string }

// replay holds the fields of a reply that its provider wants back with it. It
// rides in the caller's history as the JSON in an llms.RedactedThinkingContent.
type replay struct {
	Message   object            `json:"message,omitempty"`   // Chat Completions: fields of the message
	Calls     map[string]object `json:"calls,omitempty"`     // Chat Completions: fields of each call, by ID
	Reasoning []any             `json:"reasoning,omitempty"` // Responses: encrypted reasoning items
	Phase     string            `json:"phase,omitempty"`     // Responses: the message's phase
}

func (r request) textBytes() int {
	total := 0
	for _, t := range r.turns {
		total += len(t.text)
		for _, call := range t.calls {
			total += len(call.arguments)
		}
	}
	return total
}

func functions(tools []llms.Tool) []openai.FunctionDefinition {
	var definitions []openai.FunctionDefinition
	for _, tool := range tools {
		f := tool.Function
		if f == nil {
			continue
		}
		definition := openai.FunctionDefinition{Name: f.Name, Description: f.Description, Parameters: f.Parameters, Strict: f.Strict}
		if f.Parameters == nil { // would be sent as null, which is no schema
			definition.Parameters = object{"type": "object", "properties": object{}}
		}
		definitions = append(definitions, definition)
	}
	return definitions
}

func flatten(messages []llms.MessageContent) ([]turn, error) {
	var turns []turn
	for i, message := range messages {
		more, err := turnsOf(message)
		if err != nil {
			return nil, &Error{Kind: BadRequest, Message: fmt.Sprintf("message %d cannot be sent: %v", i+1, err)}
		}
		turns = append(turns, more...)
	}
	return turns, nil
}

// turnsOf gives a turn for each tool result in a message, and one for the rest.
func turnsOf(message llms.MessageContent) ([]turn, error) {
	var results []turn
	var texts []string
	rest := turn{role: roleOf(message.Role)}
	for _, part := range message.Parts {
		switch part := part.(type) {
		case llms.TextContent:
			texts = append(texts, part.Text)
		case llms.ImageURLContent:
			rest.pictures = append(rest.pictures, part)
		case llms.BinaryContent:
			if !strings.HasPrefix(part.MIMEType, "image/") {
				return nil, fmt.Errorf("it holds data of the type %q, which is no picture", part.MIMEType)
			}
			rest.pictures = append(rest.pictures, llms.ImageURLPart(part.String()))
		case llms.ToolCall:
			f := cmp.Or(part.FunctionCall, &llms.FunctionCall{})
			rest.calls = append(rest.calls, toolCall{part.ID, cmp.Or(f.Name, "unnamed"), asJSONObject(f.Arguments)})
		case llms.ToolCallResponse:
			results = append(results, turn{role: openai.ChatMessageRoleTool, callID: part.ToolCallID, text: orIfBlank(part.Content, emptyOutput)})
		case llms.RedactedThinkingContent:
			if json.Unmarshal([]byte(part.Data), &rest.replay) != nil {
				rest.replay = replay{} // another client's, and of no use here
			}
		case llms.ThinkingContent: // neither API takes thoughts as input
		default:
			return nil, fmt.Errorf("it holds a %T, and only text, pictures and tool calls are supported", part)
		}
	}
	rest.text = strings.Join(texts, "\n")
	if len(rest.calls) == 0 && len(rest.pictures) == 0 {
		if len(results) > 0 && rest.text == "" {
			return results, nil
		}
		rest.text = orIfBlank(rest.text, emptyMessage)
	}
	return append(results, rest), nil
}

func roleOf(role llms.ChatMessageType) string {
	switch role {
	case llms.ChatMessageTypeSystem:
		return openai.ChatMessageRoleSystem
	case llms.ChatMessageTypeAI:
		return openai.ChatMessageRoleAssistant
	default:
		return openai.ChatMessageRoleUser
	}
}

func orIfBlank(text, standIn string) string {
	if strings.TrimSpace(text) == "" {
		return standIn
	}
	return text
}

// asJSONObject makes a call's arguments fit to send back. Local servers parse
// the arguments in the history, and reject the whole request over a bad one.
func asJSONObject(arguments string) string {
	arguments = orIfBlank(arguments, "{}")
	var fields object
	if json.Unmarshal([]byte(arguments), &fields) == nil && fields != nil {
		return arguments
	}
	return encode(object{"malformed_arguments": arguments})
}
