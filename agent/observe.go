package agent

import (
	"errors"
	"strings"

	"agentsolve/puzzle"
	"agentsolve/tools"
)

// A moveKey is equal for moves that must have the same result.
type moveKey struct{ tool, input string }

// report tells the model a move's result, and returns that observation.
//
// Told only the result, a weak model makes the same move until its steps run
// out, and it calls any tool on offer even when asked not to. So a repeat is
// pointed out, and the word tools are withdrawn when a look-up is repeated or
// only one step is left.
func (l *loop) report(m move, result tools.Result) string {
	key, outcome, text := moveKey{m.tool.Name, m.input}, outcomeOf(result), result.Observation
	repeated := l.made[key] && m.input != ""
	l.made[key] = true
	if violation, ok := errors.AsType[*puzzle.Violation](result.Fault); ok && l.task.wantsProgram {
		if rule := l.options.Prompt.Rule(l.task.Task, violation); rule != "" {
			text += "\nThe program leaves out this rule, or states it wrongly:\n" + rule + "\nMend that, and send the whole program again."
		}
	}
	if repeated && result.Fault != nil {
		text += "\nYou sent exactly this before, so the result is the same. Try something different."
	}
	if outcome == Unparsable && result.Code == "" && !m.isJSONAnswer() {
		text += "\n" + l.talk.reminder()
	}
	l.emit(Event{Kind: EventObservation, Tool: m.tool.Name, Text: text, Outcome: outcome})
	l.talk.observe(m.call, text)

	endsOnLookUp, stepsLeft := outcome == "" && len(l.pending) == 0, l.options.MaxSteps-l.Steps
	if endsOnLookUp && (stepsLeft == 1 || repeated && stepsLeft > 1) {
		l.talk.withdrawTools()
		l.emit(Event{Kind: EventSystem, Text: l.talk.system()})
	}
	return text
}

// isJSONAnswer reports whether m is a final answer that at least starts as JSON.
// Its writer needs the parse error, and a reminder of the tools only distracts.
func (m move) isJSONAnswer() bool {
	return m.tool.Name == finalAnswer && strings.IndexAny(strings.TrimSpace(m.input), "[{") == 0
}
