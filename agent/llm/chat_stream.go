package llm

import (
	"cmp"
	"encoding/json"
	"maps"
	"strings"
)

// chatStream assembles a stream of the Chat Completions API.
type chatStream struct {
	message patchwork
	calls   []*streamedCall
	blocks  map[string][]*patchwork // lists of reasoning blocks, by field
	model   string
	ending  patchwork // the choice's reasons for finishing
	usage   any
	begun   bool // a choice has come
	bytes   int
}

// A patchwork is an object that comes in pieces.
type patchwork struct {
	fields object
	texts  map[string]*strings.Builder
}

// add appends the piece's strings to the fields that are named as joined, and
// lets its other fields replace the earlier ones.
func (p *patchwork) add(piece object, joined ...string) {
	if p.fields == nil {
		p.fields, p.texts = object{}, map[string]*strings.Builder{}
	}
	for name, value := range piece {
		if value != nil && value != "" {
			p.fields[name] = value
		}
	}
	for _, name := range joined {
		if piece[name] != nil {
			p.texts[name] = cmp.Or(p.texts[name], &strings.Builder{})
			p.texts[name].WriteString(contentText(piece[name]))
		}
	}
}

func (p *patchwork) text(name string) string {
	return cmp.Or(p.texts[name], &strings.Builder{}).String()
}

func (p *patchwork) whole() object {
	whole := object{}
	maps.Copy(whole, p.fields)
	for name, text := range p.texts {
		whole[name] = text.String()
	}
	return whole
}

type streamedCall struct{ call, function patchwork }

func (s *chatStream) size() int { return s.bytes }

func (s *chatStream) add(event object) (reasoning, text string) {
	s.model = cmp.Or(asText(event["model"]), s.model)
	for _, holder := range []object{first(event["choices"]), asObject(event["x_groq"]), event} {
		if usage := asObject(holder["usage"]); !readUsage(usage, "").Unknown {
			s.usage = usage // each report holds the totals so far
		}
	}
	for _, choice := range asList(event["choices"]) {
		choice := asObject(choice)
		if count(choice, "index") != 0 {
			continue
		}
		s.begun = true
		s.ending.add(pick(choice, "finish_reason", "native_finish_reason"))
		delta := asObject(choice["delta"])
		if delta == nil && s.bytes == 0 {
			delta = asObject(choice["message"]) // the whole reply as one event
		}
		s.bytes += weigh(delta)
		s.message.add(delta, "content", "refusal", "reasoning", "reasoning_content")
		reasoning += cmp.Or(asText(delta["reasoning_content"]), asText(delta["reasoning"]))
		text += contentText(delta["content"])
		for _, piece := range rawCalls(delta) {
			text += s.addCall(asObject(piece))
		}
		for _, name := range []string{"reasoning_details", "thinking_blocks"} {
			for _, piece := range asList(delta[name]) {
				s.addBlock(name, asObject(piece))
			}
		}
	}
	return reasoning, text
}

// weigh returns the bytes of text in a decoded value, and one for each field.
func weigh(value any) (bytes int) {
	for _, item := range asList(value) {
		bytes += 1 + weigh(item)
	}
	for _, item := range asObject(value) {
		bytes += 1 + weigh(item)
	}
	text, _ := value.(string)
	return bytes + len(text)
}

// addCall adds a piece of a tool call, and returns its part of the arguments.
func (s *chatStream) addCall(piece object) string {
	function := asObject(piece["function"])
	var call *streamedCall
	for _, earlier := range s.calls {
		if piece["index"] == nil || asText(piece["index"]) == asText(earlier.call.fields["index"]) {
			call = earlier
		}
	}
	if call == nil || call.isFollowedBy(piece) {
		call = &streamedCall{}
		s.calls = append(s.calls, call)
	}
	call.call.add(piece)
	if name := asText(function["name"]); name != call.function.text("name") { // some repeat it in each piece
		call.function.add(object{"name": name}, "name")
	}
	arguments := asText(function["arguments"])
	call.function.add(object{"arguments": arguments}, "arguments")
	return arguments
}

// isFollowedBy reports whether a piece starts another call. Gemini and older
// Ollama send each call whole, all with one index or none, and at times no ID.
func (c *streamedCall) isFollowedBy(piece object) bool {
	function := asObject(piece["function"])
	if asText(function["name"]) == "" {
		return false
	}
	if id, own := asText(piece["id"]), asText(c.call.fields["id"]); id != "" && own != "" && id != own {
		return true
	}
	return strings.HasPrefix(asText(function["arguments"]), "{") && json.Valid([]byte(c.function.text("arguments")))
}

// addBlock adds a piece of a reasoning block, which OpenRouter and LiteLLM want
// back whole. A signature ends a block, and encrypted data is one by itself.
func (s *chatStream) addBlock(name string, piece object) {
	if s.blocks == nil {
		s.blocks = map[string][]*patchwork{}
	}
	var last object
	if n := len(s.blocks[name]); n > 0 {
		last = s.blocks[name][n-1].fields
	}
	if last == nil || field(last, "signature", "data") != nil ||
		asText(last["type"]) != asText(piece["type"]) || asText(last["index"]) != asText(piece["index"]) {
		s.blocks[name] = append(s.blocks[name], &patchwork{})
	}
	s.blocks[name][len(s.blocks[name])-1].add(piece, "text", "summary", "thinking")
}

func (s *chatStream) body(ended bool) object {
	switch {
	case s.ending.fields["finish_reason"] == nil && !ended:
		return nil
	case !s.begun:
		return object{}
	}
	message := s.message.whole()
	var calls []any
	for _, c := range s.calls {
		call := c.call.whole()
		call["function"] = c.function.whole()
		calls = append(calls, call)
	}
	message["tool_calls"] = calls
	for name, blocks := range s.blocks {
		var list []any
		for _, block := range blocks {
			list = append(list, block.whole())
		}
		message[name] = list
	}
	choice := s.ending.whole()
	choice["message"] = message
	return object{"model": s.model, "usage": s.usage, "choices": []any{choice}}
}
