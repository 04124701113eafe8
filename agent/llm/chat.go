package llm

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	openai "github.com/sashabaranov/go-openai"
	"github.com/tmc/langchaingo/llms"
)

// chat makes one request of the Chat Completions API.
func (c *Client) chat(ctx context.Context, req request, known quirks) (reply, error) {
	var raw object // the reply's message, with the fields that go-openai does not know
	var usage Usage
	chat := chatRequest(c.config.Model, req)
	tools := chat.Tools
	if known.has(noResponses) {
		chat.Tools = nil // or go-openai would insist on the Responses API for some models
	}
	api := c.api(exchange{
		amend: func(body object) {
			if len(chat.Tools) < len(tools) {
				body["tools"] = tools
			}
			c.addChatSettings(body, req, known)
			amendMessages(asList(body["messages"]), req, known)
		},
		parts: &chatStream{},
		repair: func(body object) object {
			usage = readUsage(asObject(body["usage"]), asText(body["model"]))
			raw, body = repairChatReply(body)
			return body
		},
	})
	response, err := api.CreateChatCompletion(ctx, chat)
	if err != nil {
		return reply{}, err
	}
	if raw == nil {
		return reply{}, malformedError("the reply has no choices")
	}
	return chatReply(response.Choices[0], raw, usage), nil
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

// addChatSettings adds the settings, since go-openai cannot send a 0 and would
// veto some from the model's name alone.
func (c *Client) addChatSettings(body object, req request, known quirks) {
	req.addSampling(body)
	if req.seed != nil {
		body["seed"] = *req.seed
	}
	if req.maxTokens > 0 {
		name := "max_tokens" // the only one that Ollama knows
		if known.has(newLimitName) {
			name = "max_completion_tokens"
		}
		body[name] = req.maxTokens
	}
	switch {
	case req.effort == "":
	case c.config.Provider == OpenRouter || c.endpoint.owner == OpenRouter:
		body["reasoning"] = object{"effort": req.effort}
	default:
		body["reasoning_effort"] = req.effort
	}
	if req.stream && !known.has(noStreamUsage) {
		body["stream_options"] = object{"include_usage": true}
	}
}

// amendMessages adds the pictures, and the fields that the provider wants back.
func amendMessages(messages []any, req request, known quirks) {
	// With tools, DeepSeek wants this field in every turn of the model's, even an empty one.
	wantsReasoning := len(req.tools) > 0 && slices.ContainsFunc(req.turns, func(t turn) bool { return t.replay.Message["reasoning_content"] != nil })
	for i, t := range req.turns {
		message := asObject(messages[i])
		if wantsReasoning && t.role == openai.ChatMessageRoleAssistant {
			message["reasoning_content"] = ""
		}
		maps.Copy(message, t.replay.Message)
		if known.has(noReasoningBack) || (!wantsReasoning && len(t.calls) == 0) {
			delete(message, "reasoning_content")
		}
		if known.has(noReasoningBack) {
			delete(message, "reasoning")
		}
		for j, call := range asList(message["tool_calls"]) {
			maps.Copy(asObject(call), t.replay.Calls[t.calls[j].id])
		}
		if len(t.pictures) > 0 {
			message["content"] = t.parts("text", func(p llms.ImageURLContent) any {
				return openai.ChatMessagePart{Type: openai.ChatMessagePartTypeImageURL, ImageURL: &openai.ChatMessageImageURL{URL: p.URL, Detail: openai.ImageURLDetail(p.Detail)}}
			})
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
	finish := asText(choice["finish_reason"])
	if native := asText(choice["native_finish_reason"]); finish == "error" && native != "" {
		finish = native // OpenRouter's word for any that it does not know
	}
	if message == nil && finish != "" {
		message = object{} // filtered, or cut off while still thinking
	}
	return message, object{
		"choices": []object{{
			"finish_reason": finish,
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
	if old := asObject(message["function_call"]); len(calls) == 0 && asText(old["name"])+asText(old["arguments"]) != "" {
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

func chatReply(choice openai.ChatCompletionChoice, raw object, usage Usage) reply {
	r := reply{
		text:       choice.Message.Content,
		reasoning:  choice.Message.ReasoningContent,
		refusal:    choice.Message.Refusal,
		stopReason: string(choice.FinishReason),
		usage:      usage,
	}
	for i, call := range choice.Message.ToolCalls {
		r.calls = append(r.calls, receivedCall{
			toolCall: toolCall{call.ID, call.Function.Name, call.Function.Arguments},
			replay:   pick(asObject(rawCalls(raw)[i]), "extra_content", "provider_specific_fields"),
		})
	}
	// Gemini reports a call that it could not read as a success.
	if len(r.calls) == 0 && strings.Contains(strings.ToLower(r.stopReason), "malformed_function_call") {
		r.unreadable = r.stopReason
	}
	// These are wanted back by Gemini, OpenRouter, LiteLLM, DeepSeek and Ollama, in that order.
	r.replay.Message = pick(raw, "extra_content", "reasoning_details", "thinking_blocks", "reasoning_content", "reasoning")
	return r
}
