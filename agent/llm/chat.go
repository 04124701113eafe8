package llm

import (
	"cmp"
	"context"
	"maps"
	"strings"

	openai "github.com/sashabaranov/go-openai"
)

// chat makes one request of the Chat Completions API.
func (c *Client) chat(ctx context.Context, req request, known quirks) (reply, error) {
	var raw object // the reply's message, with the fields that go-openai does not know
	api := c.api(exchange{
		amend:  func(body object) { amendChatRequest(body, req, known) },
		repair: func(body object) object { raw, body = repairChatReply(body); return body },
	})
	response, err := api.CreateChatCompletion(ctx, chatRequest(c.config.Model, req))
	if err != nil {
		return reply{}, err
	}
	if raw == nil {
		return reply{}, malformedError("the reply has no choices")
	}
	return chatReply(response, raw), nil
}

func chatRequest(model string, req request) openai.ChatCompletionRequest {
	chat := openai.ChatCompletionRequest{Model: model, Stop: req.stop}
	for _, t := range req.turns {
		message := openai.ChatCompletionMessage{Role: t.role, Content: t.text, ToolCallID: t.callID}
		for _, call := range t.calls {
			function := openai.FunctionCall{Name: call.name, Arguments: call.arguments}
			message.ToolCalls = append(message.ToolCalls, openai.ToolCall{ID: call.id, Type: openai.ToolTypeFunction, Function: function})
		}
		chat.Messages = append(chat.Messages, message)
	}
	for _, function := range req.tools {
		chat.Tools = append(chat.Tools, openai.Tool{Type: openai.ToolTypeFunction, Function: &function})
	}
	return chat
}

// amendChatRequest adds what go-openai cannot send: a temperature of 0, the
// replayed fields, and settings that it would veto from the model's name alone.
func amendChatRequest(body object, req request, known quirks) {
	if req.temperature != nil {
		body["temperature"] = *req.temperature
	}
	if req.maxTokens > 0 {
		name := "max_tokens" // the only one that Ollama knows
		if known.has(newLimitName) {
			name = "max_completion_tokens"
		}
		body[name] = req.maxTokens
	}
	for i, message := range asList(body["messages"]) {
		t := req.turns[i]
		maps.Copy(asObject(message), t.replay.Message)
		for j, call := range asList(asObject(message)["tool_calls"]) {
			maps.Copy(asObject(call), t.replay.Calls[t.calls[j].id])
		}
	}
}

// repairChatReply returns a reply's first message, if it has one, and a body
// that go-openai can decode: it holds only what is read later, each in the type
// that the API documents.
func repairChatReply(body object) (message, repaired object) {
	choice := first(body["choices"])
	message = asObject(choice["message"])
	var calls []object
	for _, call := range rawCalls(message) {
		function := asObject(asObject(call)["function"])
		calls = append(calls, object{
			"id":       asText(asObject(call)["id"]),
			"function": object{"name": asText(function["name"]), "arguments": asText(function["arguments"])},
		})
	}
	if message == nil && choice["finish_reason"] != nil {
		message = object{} // filtered, or cut off while still thinking
	}
	return message, object{
		"usage": counts(body["usage"], "prompt_tokens", "completion_tokens"),
		"choices": []object{{
			"finish_reason": asText(choice["finish_reason"]),
			"message": object{
				"content":           contentText(message["content"]),
				"refusal":           asText(message["refusal"]),
				"reasoning_content": cmp.Or(asText(message["reasoning_content"]), asText(message["reasoning"])),
				"tool_calls":        calls,
			},
		}},
	}
}

// rawCalls returns a message's tool calls, or its call in the older form.
func rawCalls(message object) []any {
	calls := asList(message["tool_calls"])
	if old := asObject(message["function_call"]); len(calls) == 0 && asText(old["name"]) != "" {
		return []any{object{"function": old}}
	}
	return calls
}

// contentText reads content that is either text or a list of parts.
func contentText(content any) string {
	parts, ok := content.([]any)
	if !ok {
		return asText(content)
	}
	var text strings.Builder
	for _, part := range parts {
		text.WriteString(asText(asObject(part)["text"]))
	}
	return text.String()
}

func chatReply(response openai.ChatCompletionResponse, raw object) reply {
	choice := response.Choices[0]
	r := reply{
		text:             choice.Message.Content,
		reasoning:        choice.Message.ReasoningContent,
		refusal:          choice.Message.Refusal,
		stopReason:       string(choice.FinishReason),
		promptTokens:     response.Usage.PromptTokens,
		completionTokens: response.Usage.CompletionTokens,
	}
	// Gemini signs its thoughts in extra_content; OpenRouter and LiteLLM use the others.
	replayed := []string{"extra_content", "reasoning_details", "thinking_blocks"}
	for i, call := range choice.Message.ToolCalls {
		r.calls = append(r.calls, receivedCall{
			toolCall: toolCall{call.ID, call.Function.Name, call.Function.Arguments},
			replay:   pick(asObject(rawCalls(raw)[i]), "extra_content", "provider_specific_fields"),
		})
	}
	if len(r.calls) > 0 { // DeepSeek wants its reasoning back with a call, and not otherwise
		replayed = append(replayed, "reasoning_content")
	}
	r.replay.Message = pick(raw, replayed...)
	return r
}
