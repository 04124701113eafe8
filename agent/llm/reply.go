package llm

import (
	"cmp"
	"fmt"
	"strings"

	"agentsolve/internal/plain"

	openai "github.com/sashabaranov/go-openai"
	"github.com/tmc/langchaingo/llms"
)

// reply is what a model said, through either API.
type reply struct {
	text, reasoning, refusal string
	calls                    []receivedCall
	stopReason               string
	replay                   replay // without Calls, which wait for the final IDs
	usage                    Usage
	// unreadable holds the server's words if it could not read what the model wrote.
	unreadable string
}

type receivedCall struct {
	toolCall
	replay object
}

// choice gives a reply to the history in the form that GenerateContent promises.
func (r reply) choice(history []turn, secret redactor) *llms.ContentChoice {
	text, thoughts := splitThoughts(r.text)
	r.usage.Model = secret.line(plain.Clip(r.usage.Model, maxQuoteRunes))
	choice := &llms.ContentChoice{
		Content:          secret.text(text),
		ReasoningContent: secret.text(strings.TrimSpace(r.reasoning + "\n" + thoughts)),
		StopReason:       standardStopReason(secret.text(r.stopReason)),
		GenerationInfo:   r.usage.info(),
	}
	if r.unreadable != "" {
		choice.GenerationInfo["Unreadable"] = secret.quote(r.unreadable)
	}
	if choice.StopReason == string(openai.FinishReasonContentFilter) {
		r.refusal = cmp.Or(r.refusal, "the provider's content filter withheld the reply")
	}
	if r.refusal != "" {
		choice.GenerationInfo["Refusal"] = secret.text(r.refusal)
	}
	ids := usedIDs(history)
	r.replay.Calls = map[string]object{}
	for _, call := range r.calls {
		id := ids.claim(secret.text(call.id))
		function := &llms.FunctionCall{Name: secret.text(call.name), Arguments: secret.text(call.arguments)}
		choice.ToolCalls = append(choice.ToolCalls, llms.ToolCall{ID: id, Type: string(openai.ToolTypeFunction), FunctionCall: function})
		if len(call.replay) > 0 {
			r.replay.Calls[id] = call.replay
		}
	}
	choice.Parts = partsOf(choice, secret.text(encode(r.replay)))
	return choice
}

// partsOf lists what the response's AssistantMessage will hold.
func partsOf(choice *llms.ContentChoice, replayJSON string) []llms.ContentPart {
	var parts []llms.ContentPart
	if replayJSON != "{}" {
		parts = append(parts, llms.RedactedThinkingContent{Data: replayJSON})
	}
	if choice.Content != "" {
		parts = append(parts, llms.TextPart(choice.Content))
	}
	for _, call := range choice.ToolCalls {
		parts = append(parts, call)
	}
	return parts
}

func standardStopReason(reason string) string {
	switch reason = strings.ToLower(reason); reason {
	case "max_tokens", "max_output_tokens", "model_length":
		return string(openai.FinishReasonLength)
	case "refusal", "safety":
		return string(openai.FinishReasonContentFilter)
	default:
		return reason
	}
}

// callIDs is the set of tool call IDs in a conversation.
type callIDs map[string]bool

func usedIDs(history []turn) callIDs {
	ids := callIDs{}
	for _, t := range history {
		for _, call := range t.calls {
			ids[call.id] = true
		}
	}
	return ids
}

// claim returns id, or a new one if it is missing or taken. New IDs are nine
// letters and digits, the only form that Mistral's chat template accepts.
func (ids callIDs) claim(id string) string {
	for n := len(ids); id == "" || ids[id]; n++ {
		id = fmt.Sprintf("call%05d", n)
	}
	ids[id] = true
	return id
}

// splitThoughts separates what a model says from what it thinks aloud, so that
// a discarded idea is never taken for its answer.
func splitThoughts(text string) (said, thoughts string) {
	said = text
	for _, tag := range []string{"think", "thinking", "thought"} {
		var more string
		said, more = cutBlocks(said, "<"+tag+">", "</"+tag+">")
		thoughts += more
	}
	if said == text {
		return text, ""
	}
	return strings.TrimSpace(said), thoughts
}

// cutBlocks removes the blocks between two tags. The first may lack its opening
// tag, which some chat templates put in the prompt. The last may lack its
// closing tag, when the reply was cut off; such a block must start a line, or
// it is only a mention of the tag.
func cutBlocks(text, opening, closing string) (outside, inside string) {
	var out, in strings.Builder
	if before, after, found := strings.Cut(text, closing); found && !strings.Contains(before, opening) {
		in.WriteString(before + "\n")
		text = after
		for again := true; again; { // A small model may close it twice.
			text, again = strings.CutPrefix(strings.TrimSpace(text), closing)
		}
	}
	for {
		before, rest, opened := strings.Cut(text, opening)
		block, after, closed := strings.Cut(rest, closing)
		if !opened || (!closed && !endsAtLineStart(before)) {
			return out.String() + text, in.String()
		}
		out.WriteString(before)
		in.WriteString(block + "\n")
		text = after
	}
}

func endsAtLineStart(text string) bool {
	text = strings.TrimRight(text, " \t")
	return text == "" || strings.HasSuffix(text, "\n")
}
