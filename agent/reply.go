package agent

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tmc/langchaingo/llms"

	"agentsolve/internal/plain"
	"agentsolve/parse"
	"agentsolve/tools"
)

const (
	// finalAnswer stands for the judge where an event names a tool.
	finalAnswer = "final_answer"
	// maxKeptCutOff is enough of a cut-off reply to remind the model of it. The
	// rest is often one line repeated, which would fill the context.
	maxKeptCutOff = 600
	// maxToolName is the longest name that OpenAI allows a function.
	maxToolName = 64
)

// A move is one thing that a reply asks for: a tool's run or, with a fault,
// something that can't be done.
type move struct {
	tool  tools.Tool
	input string
	fault error
	call  llms.ToolCall // the native call that asked, if one did
}

// A reply is what one response means. It has at least one move.
type reply struct {
	event   Event
	moves   []move
	message llms.MessageContent // as the conversation is to remember it
}

// readReply works out what a response asks for. Native calls come first, then
// a call written as text, then a bare program, and only then a final answer:
// whatever stands beside an action was written without its result.
func readReply(response *llms.ContentResponse, t task) reply {
	choice := joinChoices(response)
	parts := parse.Split(choice.Content)
	r := reply{
		event:   usageEvent(response),
		message: (&llms.ContentResponse{Choices: []*llms.ContentChoice{choice}}).AssistantMessage(),
	}
	r.event.Kind, r.event.Text, r.event.Thought, r.event.Reasoning = EventReply, choice.Content, parts.Thought, choice.ReasoningContent

	cutOff := isCutOff(choice.StopReason)
	for _, call := range choice.ToolCalls {
		if call.FunctionCall == nil {
			continue
		}
		m := t.toolMove(call.FunctionCall.Name, call.FunctionCall.Arguments)
		if m.fault != nil && cutOff {
			m.fault = errCutOff
		}
		m.call = call
		r.moves = append(r.moves, m)
	}
	if r.moves == nil {
		m, kept := t.textMove(choice, parts, cutOff)
		r.moves, r.message = []move{m}, withText(r.message, kept)
	}
	return r
}

// textMove returns the move of a reply with no native call, and as much of its
// text as the conversation should keep.
func (t task) textMove(choice *llms.ContentChoice, parts parse.Reply, cutOff bool) (m move, kept string) {
	text := choice.Content
	refusal, _ := choice.GenerationInfo["Refusal"].(string)
	unreadable, _ := choice.GenerationInfo["Unreadable"].(string)
	call := t.writtenCall(parts)
	switch {
	case unreadable != "":
		return move{fault: fmt.Errorf("the server could not read the reply (%s), so write plain text and make no native tool call", unreadable)}, text
	case call != nil && (call.Closed || !cutOff):
		return t.toolMove(call.Name, call.Input), text[:call.End]
	case cutOff:
		return move{fault: errCutOff}, plain.Clip(text, maxKeptCutOff)
	case refusal != "":
		return move{fault: fmt.Errorf("the reply is a refusal: %s", plain.Clip(refusal, maxReason))}, refusal
	case strings.TrimSpace(text) == "":
		return move{fault: errors.New("the reply is empty")}, ""
	}
	return t.answerMove(parts.Final), text
}

func (t task) answerMove(answer string) move {
	return move{tool: tools.Tool{Name: finalAnswer, Call: t.judge}, input: answer}
}

// calledAnswer returns the answer in a call of final_answer, a tool that is not
// offered but that models learn elsewhere. It is the argument "answer" if there
// is one, and otherwise the arguments themselves.
func calledAnswer(arguments string) string {
	var named struct{ Answer json.RawMessage }
	if json.Unmarshal([]byte(arguments), &named) != nil || named.Answer == nil {
		return arguments
	}
	answer, _ := parse.Argument(arguments, "answer") // an empty one is for the judge to refuse
	return answer
}

// writtenCall returns the call that a reply's text makes, or nil. With no tools
// on offer, an "Action:" before a final answer is only thinking aloud.
func (t task) writtenCall(parts parse.Reply) *parse.Call {
	if parts.Call != nil && (len(t.tools) > 0 || !parts.HasFinal) {
		return parts.Call
	}
	if _, offered := t.tool(tools.RunGoName); offered && parts.Program != nil {
		call := *parts.Program
		call.Name = tools.RunGoName
		return &call
	}
	return nil
}

func (t task) toolMove(name, arguments string) move {
	if strings.EqualFold(strings.ReplaceAll(name, " ", "_"), finalAnswer) {
		return t.answerMove(calledAnswer(arguments))
	}
	tool, offered := t.tool(name)
	if !offered {
		name = plain.Clip(plain.Line(name), maxToolName)
		return move{tool: tools.Tool{Name: name}, input: arguments, fault: fmt.Errorf("there is no tool %q", name)}
	}
	input, err := parse.Argument(arguments, tool.Argument)
	if err != nil {
		return move{tool: tool, input: arguments, fault: fmt.Errorf("%s takes one string, %q, but %w", tool.Name, tool.Argument, err)}
	}
	return move{tool: tool, input: input}
}

// tool finds a tool by name, in any case. Some models put a namespace before
// the name, and some servers leave a control token after it.
func (t task) tool(name string) (tools.Tool, bool) {
	name, _, _ = strings.Cut(name, "<|")
	name = strings.TrimSpace(name[strings.LastIndexByte(name, '.')+1:])
	for _, tool := range t.tools {
		if strings.EqualFold(tool.Name, name) {
			return tool, true
		}
	}
	return tools.Tool{}, false
}

// faulted is the result of an attempt that failed.
func faulted(fault error) tools.Result {
	return tools.Result{Observation: "Error: " + fault.Error(), Fault: fault}
}

// withText replaces a message's text and keeps its other parts, which a service
// may need back. Services reject a message with no text at all.
func withText(message llms.MessageContent, text string) llms.MessageContent {
	if strings.TrimSpace(text) == "" {
		text = "(no reply)"
	}
	others := slices.DeleteFunc(slices.Clone(message.Parts), func(part llms.ContentPart) bool {
		_, isText := part.(llms.TextContent)
		return isText
	})
	return llms.MessageContent{Role: message.Role, Parts: append(others, llms.TextPart(text))}
}
