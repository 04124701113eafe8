package llmtest

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// pieceRunes is short, so that a stream splits words, tags and JSON.
const pieceRunes = 7

type object = map[string]any

// Stream returns a chat completion's JSON as the server-sent events that OpenAI
// would send for it. As there, the usage comes last, and only if it is wanted.
func Stream(completion string, withUsage bool) string {
	var whole struct {
		Model   string
		Usage   object
		Choices []struct {
			Message      object
			FinishReason string `json:"finish_reason"`
		}
	}
	if err := json.Unmarshal([]byte(completion), &whole); err != nil {
		panic(err) // a mistake in a test's script
	}
	var events strings.Builder
	send := func(usage object, choices ...object) {
		chunk := object{"object": "chat.completion.chunk", "model": whole.Model, "choices": append([]object{}, choices...), "usage": usage}
		events.WriteString("data: " + encode(chunk) + "\n\n")
	}
	for _, choice := range whole.Choices {
		for _, delta := range deltas(choice.Message) {
			send(nil, object{"index": 0, "delta": delta, "finish_reason": nil})
		}
		send(nil, object{"index": 0, "delta": object{}, "finish_reason": choice.FinishReason})
	}
	if withUsage && whole.Usage != nil {
		send(whole.Usage)
	}
	return events.String() + "data: [DONE]\n\n"
}

// deltas cuts a message's texts and calls into pieces. Its other fields come first, whole.
func deltas(message object) []object {
	rest := maps.Clone(message)
	list := []object{rest}
	for _, name := range []string{"reasoning_content", "reasoning", "content", "refusal"} {
		for _, piece := range pieces(message[name]) {
			delete(rest, name)
			list = append(list, object{name: piece})
		}
	}
	delete(rest, "tool_calls")
	calls, _ := message["tool_calls"].([]any)
	for i, call := range calls {
		head, _ := call.(object)
		function, _ := head["function"].(object)
		head["index"], head["function"] = i, object{"name": function["name"], "arguments": ""}
		list = append(list, object{"tool_calls": []object{head}})
		for _, piece := range pieces(function["arguments"]) {
			list = append(list, object{"tool_calls": []object{{"index": i, "function": object{"arguments": piece}}}})
		}
	}
	return list
}

func pieces(value any) []string {
	text, _ := value.(string)
	var list []string
	for piece := range slices.Chunk([]rune(text), max(pieceRunes, len(text)/100)) {
		list = append(list, string(piece))
	}
	return list
}
