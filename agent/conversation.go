package agent

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/tmc/langchaingo/llms"

	"agentsolve/tools"
)

const howToAnswer = `To give the answer yourself, end your reply with "Final Answer:" and then the JSON, with nothing after it.`

const howToAct = `To use a tool, reply in this form and then stop. The result comes back as an Observation; never write one yourself.
Thought: your plan, in a sentence
Action: the tool's name
Action Input: its input`

const howToSend = "Send the whole program, in a go code fence or as the code for run_go."

// howToRun shows the form once more, since a model that is only told what to
// write after "Action Input:" may write that description.
const howToRun = "A program is sent like this:\nAction: run_go\nAction Input:\n```go\npackage main\n\nimport \"fmt\"\n\nfunc main() {\n\tfmt.Println(\"hello\")\n}\n```"

// A conversation holds the messages of one run, and all that differs between
// the protocols.
type conversation struct {
	protocol Protocol
	tools    []tools.Tool
	prompt   string
	picture  []byte // shown with the prompt, if there is one
	role     string // replaces what the system message says of solving and answering
	added    string // the caller's part of the system message
	// wantsProgram is set by askForProgram.
	wantsProgram bool
	// turns each hold a reply, then its observations.
	turns [][]llms.MessageContent
	// observations holds those of dropped turns too, and recap stands for them.
	observations []string
	recap        string
}

// askForProgram leaves out all mention of answering by hand, and the tool for it.
func (c *conversation) askForProgram() {
	c.role = "You solve a puzzle by writing a Go program, which is run and checked for you. " + howToSend
	c.wantsProgram = true
	c.tools = slices.DeleteFunc(slices.Clone(c.tools), func(t tools.Tool) bool { return t.Name == tools.CheckAnswerName })
}

// offersTools reports whether requests declare native tools.
func (c *conversation) offersTools() bool { return c.protocol == Tools && len(c.tools) > 0 }

// system returns the system message, which says how to act and how to answer.
func (c *conversation) system() string {
	text, ending := "You solve a puzzle.\n", howToAnswer
	if c.role != "" {
		text, ending = c.role+"\n", ""
	}
	if len(c.tools) > 0 && c.protocol == ReAct {
		text += "Your tools:\n"
		for _, tool := range c.tools {
			text += fmt.Sprintf("%s: %s Its input is %s.\n", tool.Name, tool.Description, tool.Takes)
		}
		text += howToAct + "\n"
		if c.tools[0].Name == tools.RunGoName {
			text += howToRun + "\n"
		}
	}
	return strings.TrimSpace(text + ending + "\n\n" + c.added)
}

// reminder is the short form of the system message, for a model that strayed.
func (c *conversation) reminder() string {
	names := make([]string, len(c.tools))
	for i, tool := range c.tools {
		names[i] = tool.Name
	}
	switch {
	case c.wantsProgram && len(names) > 0:
		return howToSend
	case len(names) == 0:
		return howToAnswer
	case c.protocol == ReAct:
		return fmt.Sprintf(`To use %s, write "Action:" and its name, then "Action Input:" and its input. %s`, strings.Join(names, " or "), howToAnswer)
	}
	return fmt.Sprintf("You can call %s. %s", strings.Join(names, " or "), howToAnswer)
}

// callOptions declares the tools, and nothing else. ReAct's usual stop word is
// not sent, since reasoning models reject it; replies are trimmed in its place.
func (c *conversation) callOptions() []llms.CallOption {
	if !c.offersTools() {
		return nil
	}
	declared := make([]llms.Tool, len(c.tools))
	for i, tool := range c.tools {
		declared[i] = llms.Tool{Type: "function", Function: &llms.FunctionDefinition{
			Name:        tool.Name,
			Description: tool.Description,
			Parameters: map[string]any{
				"type":       "object",
				"properties": map[string]any{tool.Argument: map[string]any{"type": "string", "description": tool.Takes}},
				"required":   []string{tool.Argument},
			},
		}}
	}
	return []llms.CallOption{llms.WithTools(declared)}
}

func (c *conversation) messages() []llms.MessageContent {
	task := llms.TextParts(llms.ChatMessageTypeHuman, c.prompt+c.recap)
	if c.picture != nil {
		task.Parts = append(task.Parts, llms.BinaryPart(http.DetectContentType(c.picture), c.picture))
	}
	return append([]llms.MessageContent{llms.TextParts(llms.ChatMessageTypeSystem, c.system()), task}, slices.Concat(c.turns...)...)
}

// say starts a turn with the model's reply.
func (c *conversation) say(reply llms.MessageContent) {
	c.turns = append(c.turns, []llms.MessageContent{reply})
}

// observe adds to the turn the result of a native call or, if call is the zero
// value, of the reply's text.
func (c *conversation) observe(call llms.ToolCall, observation string) {
	message := llms.TextParts(llms.ChatMessageTypeHuman, "Observation: "+observation)
	if call.FunctionCall != nil {
		message = llms.MessageContent{Role: llms.ChatMessageTypeTool, Parts: []llms.ContentPart{
			llms.ToolCallResponse{ToolCallID: call.ID, Name: call.FunctionCall.Name, Content: observation},
		}}
	}
	last := len(c.turns) - 1
	c.turns[last], c.observations = append(c.turns[last], message), append(c.observations, observation)
}

// shorten drops all turns but the last, or else that one too. It reports
// whether there was anything to drop.
func (c *conversation) shorten() bool {
	switch len(c.turns) {
	case 0:
		return false
	case 1:
		c.dropTurns()
	default:
		c.turns, c.recap = c.turns[len(c.turns)-1:], ""
	}
	return true
}

// moveToReAct also drops the turns, which may hold native calls.
func (c *conversation) moveToReAct() {
	c.protocol = ReAct
	if len(c.turns) > 0 {
		c.dropTurns()
	}
}

// withdrawTools stops offering tools, and keeps only the observations of the
// turns so far. Some services reject a past call to a tool that is no longer
// declared, and a weak model would copy it.
func (c *conversation) withdrawTools() {
	c.tools, c.turns = nil, nil
	if c.wantsProgram { // A program in the reply's text is still run.
		c.recap = "\n\nYour steps so far gave:\n" + strings.Join(c.observations, "\n") + "\n\nWrite the program now, in a go code fence."
		return
	}
	c.recap = "\n\nYour steps so far gave:\n" + strings.Join(c.observations, "\n") + "\n\nGive the final answer now."
}

// dropTurns leaves only the end of the latest observation, where its fault is.
func (c *conversation) dropTurns() {
	latest := c.observations[len(c.observations)-1]
	end := strings.ToValidUTF8(latest[max(len(latest)-maxReason, 0):], "")
	c.turns, c.recap = nil, "\n\nYour last try ended with:\n"+end
}
