package llm

import (
	"context"
	"fmt"

	openai "github.com/sashabaranov/go-openai"
)

// respond makes one request of the Responses API. Nothing is stored with the
// provider, so the model's reasoning travels, encrypted, with the conversation.
func (c *Client) respond(ctx context.Context, req request) (reply, error) {
	api := c.api(exchange{repair: func(body object) object {
		body["usage"] = counts(body["usage"], "input_tokens", "output_tokens")
		return pick(body, "status", "incomplete_details", "output", "usage")
	}})
	response, err := api.CreateResponse(ctx, responsesRequest(c.config.Model, req))
	if err != nil {
		return reply{}, err
	}
	return responsesReply(response)
}

func responsesRequest(model string, req request) openai.CreateResponseRequest {
	create := openai.CreateResponseRequest{
		Model:           model,
		Input:           inputItems(req.turns),
		MaxOutputTokens: req.maxTokens,
		Store:           new(false),
		Include:         []openai.ResponseInclude{openai.ResponseIncludeReasoningEncryptedContent},
	}
	if req.temperature != nil {
		create.Temperature = new(float32(*req.temperature))
	}
	for _, function := range req.tools {
		tool := openai.NewResponseFunctionTool(function)
		tool.Parameters["strict"] = function.Strict // this API is strict unless told otherwise
		create.Tools = append(create.Tools, tool)
	}
	return create
}

func inputItems(turns []turn) []any {
	var items []any
	for _, t := range turns {
		if t.role == openai.ChatMessageRoleTool {
			items = append(items, openai.ResponseFunctionCallOutput{Type: "function_call_output", CallID: t.callID, Output: t.text})
			continue
		}
		items = append(items, t.replay.Reasoning...)
		if t.text != "" {
			items = append(items, openai.ResponseInputMessage{Role: t.role, Content: t.text, Phase: t.replay.Phase})
		}
		for _, call := range t.calls {
			items = append(items, openai.ResponseOutputItem{Type: "function_call", CallID: call.id, Name: call.name, Arguments: call.arguments})
		}
	}
	return items
}

func responsesReply(response openai.CreateResponseResponse) (reply, error) {
	r := reply{stopReason: string(openai.FinishReasonStop)}
	for _, item := range response.Output {
		r.addOutput(asObject(item))
	}
	switch {
	case response.Status == openai.ResponseStatusIncomplete:
		r.stopReason = string(openai.FinishReasonLength)
		if details := response.IncompleteDetails; details != nil && details.Reason != "" {
			r.stopReason = details.Reason
		}
	case response.Status != "" && response.Status != openai.ResponseStatusCompleted:
		return reply{}, malformedError(fmt.Sprintf("the response's status is %.40q", response.Status))
	case response.Output == nil:
		return reply{}, malformedError("the response has no output")
	case len(r.calls) > 0:
		r.stopReason = string(openai.FinishReasonToolCalls)
	}
	if usage := response.Usage; usage != nil {
		r.promptTokens, r.completionTokens = usage.InputTokens, usage.OutputTokens
	}
	return r, nil
}

func (r *reply) addOutput(item object) {
	switch asText(item["type"]) {
	case "message":
		if r.text != "" {
			r.text += "\n\n"
		}
		r.text += contentText(item["content"])
		for _, part := range asList(item["content"]) {
			r.refusal += asText(asObject(part)["refusal"])
		}
		r.replay.Phase = asText(item["phase"])
	case "function_call":
		call := toolCall{asText(item["call_id"]), asText(item["name"]), asText(item["arguments"])}
		r.calls = append(r.calls, receivedCall{toolCall: call})
	case "reasoning":
		r.reasoning += contentText(item["summary"])
		if item["encrypted_content"] != nil { // without it, the item points at something not stored
			r.replay.Reasoning = append(r.replay.Reasoning, pick(item, "type", "id", "summary", "encrypted_content"))
		}
	}
}
