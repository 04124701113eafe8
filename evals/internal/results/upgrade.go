package results

import (
	_ "embed" // for the first release's tools
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"agentsolve/agent"
	"agentsolve/parse"
	"agentsolve/puzzle"
)

// The names of the rules that a suite's own judges apply.
const (
	RuleCategory = "category"  // no Pinpoint guess names the category
	RuleLadder   = "ladder"    // the Crossclimb words make no ladder, or not the expected one
	RuleHeldBack = "held_back" // a learned game gives a wrong answer to a board that was held back
)

// firstReleaseTools holds the tools that the first release declared: those of
// each clue game, and under "grid" those of the others.
//
//go:embed first_release_tools.json
var firstReleaseTools []byte

// fromFirstRelease reports whether t lacks the fields that were added later.
func (t *Trial) fromFirstRelease() bool { return t.Date.IsZero() }

// nameRule finds the name of the rule that a trial of the first release broke,
// which recorded only the rule's message.
func (t *Trial) nameRule(c Case) {
	if !t.fromFirstRelease() || t.Outcome != agent.BrokeRule {
		return
	}
	switch c.Game {
	case puzzle.GamePinpoint:
		t.RuleName = RuleCategory
	case puzzle.GameCrossclimb:
		t.RuleName = RuleLadder
	default:
		p, _ := c.Decode() // a damaged case leaves the rule unnamed
		if wend, ok := p.(*puzzle.Wend); ok {
			_ = json.Unmarshal(c.Answer, &wend.Extra) // most cases have no extra words
		}
		if board, ok := p.(puzzle.Board); ok {
			if violation, ok := errors.AsType[*puzzle.Violation](board.Check(t.Answer)); ok {
				t.RuleName = violation.Rule
			}
		}
	}
}

// InferCalls fills in the Tools and Calls of a trial of the first release from
// its transcript. The calls' IDs were not recorded, so it numbers them.
func (t *Trial) InferCalls() error {
	if !t.fromFirstRelease() || !t.offeredTools() {
		return nil
	}
	var declared map[puzzle.Game][]Tool
	if err := json.Unmarshal(firstReleaseTools, &declared); err != nil {
		return err
	}
	if t.Tools = declared[t.Game]; t.Tools == nil {
		t.Tools = declared["grid"]
	}
	var reply parse.Reply
	for _, event := range t.Transcript {
		if event.Kind == agent.EventReply {
			reply = parse.Split(event.Text)
		}
		written := func(call *parse.Call) bool {
			return call != nil && (strings.EqualFold(call.Name, event.Tool) || call.Input == event.Text)
		}
		if event.Kind != agent.EventAction || event.Tool == "final_answer" || written(reply.Call) || written(reply.Program) {
			continue
		}
		call := Call{Step: event.Step, ID: fmt.Sprintf("call_%d", len(t.Calls)+1), Name: event.Tool, Arguments: event.Text}
		if i := slices.IndexFunc(t.Tools, func(tool Tool) bool { return tool.Name == call.Name }); i >= 0 {
			call.Arguments = t.Tools[i].arguments(event.Text)
		}
		t.Calls = append(t.Calls, call)
	}
	return nil
}

// offeredTools reports whether a trial of the first release declared tools. Its
// prompt then described the sandbox, or for a clue game was not "direct".
func (t *Trial) offeredTools() bool {
	offered := !t.Game.IsGrid() && t.Prompt != "direct"
	for _, event := range t.Transcript {
		if event.Protocol == agent.ReAct {
			return false
		}
		offered = offered || (event.Kind == agent.EventPrompt && strings.Contains(event.Text, `A program may import "puzzle"`))
	}
	return offered
}

// arguments returns the JSON of a call that gives input to a tool of one parameter.
func (t Tool) arguments(input string) string {
	var schema struct{ Required [1]string }
	_ = json.Unmarshal(t.Parameters, &schema) // it is from the embedded file
	text, _ := json.Marshal(map[string]string{schema.Required[0]: input})
	return string(text)
}
