package llm

import (
	"cmp"
	"context"
	"fmt"

	openai "github.com/sashabaranov/go-openai"
	"github.com/tmc/langchaingo/llms"
)

// respond makes one request of the Responses API. Nothing is stored with the
// provider, so the model's reasoning travels, encrypted, with the conversation.
func (c *Client) respond(ctx context.Context, req request) (reply, error) {
	var usage Usage
	api := c.api(exchange{
		amend: func(body object) {
			req.addSampling(body)
			if req.effort != "" {
				body["reasoning"] = object{"effort": req.effort}
			}
		},
		parts: &responsesStream{},
		repair: func(body object) object {
			usage = readUsage(asObject(body["usage"]), asText(body["model"]))
			return pick(body, "status", "incomplete_details", "output")
		},
	})
	response, err := api.CreateResponse(ctx, responsesRequest(c.config.Model, req))
	if err != nil {
		return reply{}, err
	}
	if req.seed != nil {
		c.seedWarning.Do(func() { c.notify("%s is reached through the Responses API, which takes no seed", c.config.Model) })
	}
	return responsesReply(response, usage)
}

// responsesStream assembles a stream of the Responses API, whose last event
// holds the whole response.
type responsesStream struct {
	response object
	items    []any // the output so far, for gateways that leave it out at the end
	bytes    int
}

func (s *responsesStream) size() int { return s.bytes }

func (s *responsesStream) add(event object) (reasoning, text string) {
	switch kind := asText(event["type"]); kind {
	case "response.completed", "response.incomplete", "response.failed":
		s.response = asObject(event["response"])
	case "response.output_item.done":
		s.items, s.bytes = append(s.items, event["item"]), s.bytes+1+weigh(event["item"])
	case "response.reasoning_text.delta", "response.reasoning_summary_text.delta":
		reasoning = asText(event["delta"])
	default:
		text = asText(event["delta"])
	}
	return reasoning, text
}

func (s *responsesStream) body(bool) object {
	if s.response != nil && len(asList(s.response["output"])) == 0 && s.items != nil {
		s.response["output"] = s.items
	}
	return s.response
}

func responsesRequest(model string, req request) openai.CreateResponseRequest {
	create := openai.CreateResponseRequest{
		Model:           model,
		Input:           inputItems(req.turns),
		MaxOutputTokens: req.maxTokens,
		Store:           new(false),
		Include:         []openai.ResponseInclude{openai.ResponseIncludeReasoningEncryptedContent},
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
		if len(t.pictures) > 0 {
			items = append(items, object{"role": t.role, "content": t.parts("input_text", func(p llms.ImageURLContent) any {
				return object{"type": "input_image", "image_url": p.URL, "detail": cmp.Or(p.Detail, "auto")}
			})})
		} else if t.text != "" {
			items = append(items, openai.ResponseInputMessage{Role: t.role, Content: t.text, Phase: t.replay.Phase})
		}
		for _, call := range t.calls {
			items = append(items, openai.ResponseOutputItem{Type: "function_call", CallID: call.id, Name: call.name, Arguments: call.arguments})
		}
	}
	return items
}

func responsesReply(response openai.CreateResponseResponse, usage Usage) (reply, error) {
	r := reply{stopReason: string(openai.FinishReasonStop), usage: usage}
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
