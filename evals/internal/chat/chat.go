// Package chat turns a trial into the chat format that fine-tuning tools read:
//
//	{"messages": [{"role": "system", ...}, {"role": "user", ...},
//	              {"role": "assistant", "tool_calls": [{"id": "call_1", ...}]},
//	              {"role": "tool", "tool_call_id": "call_1", ...}, {"role": "assistant", ...}],
//	 "tools": [{"type": "function", "function": {"name": "run_go", ...}}]}
package chat

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"slices"
	"strings"

	"agentsolve/agent"
	"agentsolve/evals/internal/results"
	"agentsolve/parse"
)

// A Conversation is one training example. It has no other fields, since some
// services refuse a file that does.
type Conversation struct {
	Messages []Message `json:"messages"`
	Tools    []Tool    `json:"tools,omitempty"`
}

// A Message is one turn. Its Content is a string, or a list of parts with a
// picture, or nil beside tool calls.
type Message struct {
	Role       string `json:"role"`
	Content    any    `json:"content"`
	ToolCalls  []Call `json:"tool_calls,omitempty"`
	ToolCallID string `json:"tool_call_id,omitempty"`
}

// A Tool is a function that the model could call.
type Tool struct {
	Type     string       `json:"type"`
	Function results.Tool `json:"function"`
}

// A Call is the model's call of a function.
type Call struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Function struct {
		Name      string `json:"name"`
		Arguments string `json:"arguments"` // a JSON object
	} `json:"function"`
}

const assistant = "assistant"

// Of returns the conversation of a trial's last agent run, or of each of its named
// dialogues, if the model replied in it. Each goes up to the model's last reply,
// as trainers require. Picture is the PNG that came with the prompt, or nil.
func Of(t *results.Trial, picture []byte) (conversations []Conversation) {
	var dialogues []string
	for _, event := range t.Transcript {
		if event.Kind == agent.EventStart && !slices.Contains(dialogues, event.Dialogue) {
			dialogues = append(dialogues, event.Dialogue)
		}
	}
	for _, dialogue := range dialogues {
		c := Conversation{}
		var tools []results.Tool
		c.Messages, tools = replay(t, dialogue, picture)
		for len(c.Messages) > 0 && c.Messages[len(c.Messages)-1].Role != assistant {
			c.Messages = c.Messages[:len(c.Messages)-1]
		}
		for _, tool := range tools {
			c.Tools = append(c.Tools, Tool{"function", tool})
		}
		if len(c.Messages) > 0 {
			conversations = append(conversations, c)
		}
	}
	return conversations
}

// replay returns a dialogue's messages, and the tools that were on offer.
func replay(t *results.Trial, dialogue string, picture []byte) (messages []Message, tools []results.Tool) {
	var unanswered []Call
	tools = slices.Concat(t.Tools, t.DialogueTools[dialogue])
	step := 0
	for i, event := range t.Transcript {
		if event.Kind == agent.EventReply {
			step++
		}
		if event.Dialogue != dialogue {
			continue
		}
		switch event.Kind {
		case agent.EventStart:
			messages = nil
		case agent.EventSystem:
			if messages == nil {
				messages = []Message{{Role: "system", Content: event.Text}}
			} else if event.Protocol == agent.ReAct {
				// The run started again from its prompt, with no native tools.
				messages, tools = messages[:min(2, len(messages))], nil
				messages[0].Content = event.Text
			}
		case agent.EventPrompt:
			messages = append(messages, Message{Role: "user", Content: withPicture(event.Text, picture)})
		case agent.EventReply:
			unanswered = callsAt(t, step)
			messages = append(messages, reply(event.Text, unanswered, t.Transcript[i+1:]))
		case agent.EventObservation:
			message := Message{Role: "user", Content: "Observation: " + event.Text}
			if len(unanswered) > 0 {
				message, unanswered = Message{Role: "tool", Content: event.Text, ToolCallID: unanswered[0].ID}, unanswered[1:]
			}
			messages = append(messages, message)
		}
	}
	return messages, tools
}

// reply returns the message of a reply, given the events that follow it. As in
// the run, it leaves out what follows a call that is written as text: that is a
// result which the model made up.
func reply(text string, calls []Call, next []agent.Event) Message {
	if calls != nil && text == "" {
		return Message{Role: assistant, ToolCalls: calls}
	}
	if calls == nil && len(next) > 0 && next[0].Kind == agent.EventAction && next[0].Tool != "final_answer" {
		parts := parse.Split(text)
		if written := cmp.Or(parts.Call, parts.Program); written != nil {
			text = text[:written.End]
		}
	}
	if calls == nil && strings.TrimSpace(text) == "" {
		text = "(no reply)"
	}
	return Message{Role: assistant, Content: text, ToolCalls: calls}
}

func callsAt(t *results.Trial, step int) (calls []Call) {
	for _, made := range t.Calls {
		if made.Step != step {
			continue
		}
		call := Call{ID: made.ID, Type: "function"}
		call.Function.Name, call.Function.Arguments = made.Name, made.Arguments
		// Chat templates parse the arguments. The client mends them in the same way.
		if object := map[string]any(nil); json.Unmarshal([]byte(made.Arguments), &object) != nil || object == nil {
			wrapped, _ := json.Marshal(map[string]string{"malformed_arguments": made.Arguments})
			call.Function.Arguments = string(wrapped)
		}
		calls = append(calls, call)
	}
	return calls
}

func withPicture(text string, png []byte) any {
	if png == nil {
		return text
	}
	return []map[string]any{
		{"type": "text", "text": text},
		{"type": "image_url", "image_url": map[string]string{"url": "data:image/png;base64," + base64.StdEncoding.EncodeToString(png)}},
	}
}
