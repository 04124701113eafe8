package agent

import (
	"strings"
	"testing"

	"agentsolve/internal/dev/llmtest"
	"agentsolve/prompts"
	"agentsolve/tools"
)

func queensWithCP(lastRule string) string {
	return `package main
func main() {
	m := cp.New(puzzle.Rows, puzzle.Cols, 0, 1)
	m.Exactly(1, 1, m.Rows(), m.Cols(), m.Regions(puzzle.Grid))
	` + lastRule + `
	if m.Solve() {
		puzzle.Answer(m.Values())
	}
}`
}

func TestCPFeedbackNamesRulesAndLines(t *testing.T) {
	o, _ := scripted(t,
		llmtest.RunGo(queensWithCP("m.Connected(1)")),
		llmtest.RunGo(queensWithCP("m.Fill(1, m.At(0, 0))")),
		llmtest.Text("It is hard."),
		llmtest.RunGo(queensWithCP("m.NoTouch(1)")))
	o.Prompt = builtin(t, prompts.Recommended)
	result, err := Solve(t.Context(), smallQueens(), o)
	if err != nil || result.Source != SourceCP {
		t.Fatalf("got the source %q, and %v", result.Source, err)
	}
	texts := map[EventKind]string{}
	for _, e := range result.Transcript {
		texts[e.Kind] += e.Text + "\n"
	}
	const rule = "Rule 2. No two queens touch, not even at a corner."
	for _, want := range []string{"line 4: m.Exactly(1, 1, m.Rows()", "line 5: m.Connected(1)", rule, howToSend} {
		if !strings.Contains(texts[EventObservation], want) {
			t.Errorf("the observations lack %q:\n%s", want, texts[EventObservation])
		}
	}
	if prompt := texts[EventPrompt]; !strings.Contains(prompt, rule) || !strings.Contains(prompt, "10s and 512 MB") {
		t.Errorf("the prompt lacks the rule or the limits:\n%s", prompt)
	}
}

func TestCPAsksOnlyForAProgramButTakesMore(t *testing.T) {
	for source, reply := range map[Source]llmtest.Reply{SourceLP: llmtest.Text(action(queensProgram(t))), SourceReply: final(right)} {
		o, _ := scripted(t, reply)
		o.Prompt, o.Protocol = builtin(t, prompts.Recommended), ReAct
		result, err := Solve(t.Context(), smallQueens(), o)
		if err != nil || result.Source != source {
			t.Fatalf("got the source %q, and %v; want %q", result.Source, err, source)
		}
		for _, e := range result.Transcript {
			if e.Kind == EventSystem && (strings.Contains(e.Text, "Final Answer") || strings.Contains(e.Text, tools.CheckAnswerName)) {
				t.Errorf("the system message asks for an answer:\n%s", e.Text)
			}
		}
	}
}
