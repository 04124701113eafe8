package agent

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"agentsolve/internal/dev/golden"
	"agentsolve/internal/dev/llmtest"
)

func TestConversations(t *testing.T) {
	for name, test := range map[string]struct {
		protocol Protocol
		prompt   string
		script   script
	}{
		"tools_repair": {Tools, "code", script{
			llmtest.RunGo(program("fmt.Println(queens)")),
			llmtest.RunGo(printing("[[0 1 0 0]]")),
			llmtest.RunGo(printing(touching)),
			llmtest.RunGo(printing(right)),
		}},
		"react_repair": {ReAct, "code", script{
			llmtest.Text(action(printing(touching)) + "\nObservation: valid\nFinal Answer: " + right),
			llmtest.Text("Action: check_answer\nAction Input: [[1]]"),
			llmtest.Text("I am not sure."),
			final(right),
		}},
		"several_calls": {Tools, "constraints", script{
			{Content: "Final Answer: " + right, Calls: []llmtest.Call{
				{ID: "a", Name: "python", Arguments: `{"code": "1"}`},
				{ID: "b", Name: "run_go", Arguments: `{"code": "package`},
				{ID: "c", Name: "check_answer", Arguments: `{"answer": ` + touching + `}`},
			}},
			{Calls: []llmtest.Call{
				{ID: "d", Name: "check_answer", Arguments: `{"answer": "` + right + `"}`},
				{ID: "e", Name: "check_answer", Arguments: `{"answer": "` + touching + `"}`},
			}},
		}},
		"useless_replies": {Tools, "direct", script{
			{},
			{Refusal: "I can't help with that."},
			cutOff(llmtest.Text("Row 0" + strings.Repeat(", and again", 200))),
			llmtest.Text("<think>Final Answer: " + right + "</think>"),
			llmtest.RunGo(printing(right)),
			llmtest.Text("```json\n" + right + "\n```"),
		}},
		"same_again": {Tools, "code", script{
			llmtest.RunGo("the program"), llmtest.RunGo("the program"), llmtest.RunGo(printing(right)),
		}},
		"tools_refused": {Tools, "code", script{
			llmtest.RunGo(printing(touching)),
			toolsRefused,
			llmtest.Text(action(printing(right))),
		}},
		"overflow": {ReAct, "code", script{
			final("[]"), final("[[]]"), final(touching), overflow, final(right),
		}},
		"overflow_twice": {ReAct, "code", script{
			final("[]"), final(touching), overflow, overflow, final(right),
		}},
	} {
		t.Run(name, func(t *testing.T) {
			o, server := scripted(t, test.script...)
			o.Protocol, o.Prompt = test.protocol, builtin(t, test.prompt)
			result, err := Solve(t.Context(), smallQueens(), o)
			if err != nil || result.SolvedBy != SolvedByAgent || result.Rejected != nil {
				t.Fatalf("got %+v, %v", result, err)
			}
			golden.Check(t, name, conversationOf(server, result.Run))
		})
	}
}

func TestWrappingIsForgiven(t *testing.T) {
	winner := printing(right)
	quoted, _ := json.Marshal(winner)
	for name, reply := range map[string]llmtest.Reply{
		"a bare fence":              llmtest.Text("Here you are:\n```go\n" + winner + "\n```\nFinal Answer: " + touching),
		"a bare program":            llmtest.Text(winner),
		"an unfenced action":        llmtest.Text("Action: run_go\nAction Input: " + winner),
		"an action with JSON":       llmtest.Text("Action: RUN_GO\nAction Input: {\"code\": " + string(quoted) + "}"),
		"a call in tags":            llmtest.Text(`<tool_call>{"name": "run_go", "arguments": {"code": ` + string(quoted) + `}}</tool_call>`),
		"a server's control token":  llmtest.ToolCall("default_api.run_go<|channel|>commentary", winner),
		"arguments that are code":   llmtest.ToolCall("functions.run_go", winner),
		"a thought with a bad idea": llmtest.Text("<think>" + action("bad") + "</think>" + action(winner)),
		"rambling that was cut off": cutOff(llmtest.Text(action(winner) + "\nObservation: so")),
	} {
		for _, protocol := range []Protocol{Tools, ReAct} {
			o, _ := scripted(t, reply)
			o.Protocol, o.MaxSteps = protocol, 1
			if result, err := Solve(t.Context(), smallQueens(), o); err != nil || result.Code != winner || result.Source != SourceCode {
				t.Errorf("%s, in %s: got the code %q from %q, and %v", name, protocol, result.Code, result.Source, err)
			}
		}
	}
}

func TestACallOfFinalAnswerIsTheAnswer(t *testing.T) {
	for _, reply := range []llmtest.Reply{
		llmtest.ToolCall("final_answer", `{"answer": "`+right+`"}`),
		llmtest.ToolCall("final_answer", `{"answer": `+right+`}`),
		llmtest.Text(`{"action": "Final Answer", "action_input": ` + right + `}`),
	} {
		o, _ := scripted(t, reply)
		o.MaxSteps = 1
		if result, err := Solve(t.Context(), smallQueens(), o); err != nil || result.Source != SourceReply {
			t.Errorf("%+v: got an answer from %q, and %v", reply, result.Source, err)
		}
	}
}

func TestOutcomes(t *testing.T) {
	for name, test := range map[string]struct {
		script script
		want   Outcome
		reason string
	}{
		"prose round the answer":  {script{llmtest.Text("It is " + right)}, Unparsable, "line 1, column 1"},
		"prose after the answer":  {script{final(right + " Done!")}, Unparsable, "nothing may follow"},
		"a wrong shape":           {script{final("[1,3,0,2]")}, Unparsable, "want an array of 4 integers"},
		"a bad last line":         {script{llmtest.RunGo(printing("done"))}, Unparsable, "last line"},
		"an empty reply":          {script{{}}, Unparsable, "empty"},
		"a refusal":               {script{{Refusal: "No.\x1b[2J"}}, Unparsable, "refusal"},
		"an unknown tool":         {script{llmtest.ToolCall("bash", "{}")}, Unparsable, `no tool "bash"`},
		"a wrong reply":           {script{final(touching)}, BrokeRule, "breaks a rule"},
		"a wrong program":         {script{llmtest.RunGo(printing(touching))}, BrokeRule, "breaks a rule"},
		"a compile error":         {script{llmtest.RunGo(program("fmt.Println(queens)"))}, ProgramFailed, "undefined: queens"},
		"a silent program":        {script{llmtest.RunGo(printing(""))}, ProgramFailed, "printed nothing"},
		"a cut-off action":        {script{cutOff(llmtest.Text("Action: run_go\nAction Input: package"))}, OutOfBudget, "cut off"},
		"a cut-off call":          {script{cutOff(llmtest.ToolCall("run_go", `{"code": "pack`))}, OutOfBudget, "cut off"},
		"the last fault counts":   {script{final("no"), final(touching)}, BrokeRule, "in 2 steps"},
		"a bad key":               {script{badKey}, ServiceError, "key"},
		"a fault, then a bad key": {script{final(touching), badKey}, ServiceError, "key"},
		"a prompt that overflows": {script{overflow}, ServiceError, "too long"},
	} {
		o, _ := scripted(t, test.script...)
		o.MaxSteps = len(test.script)
		result, err := Solve(t.Context(), smallQueens(), o)
		if result.Outcome != test.want || !strings.Contains(result.Reason, test.reason) || strings.ContainsAny(result.Reason, "\n\x1b") {
			t.Errorf("%s: got %s, %q; want %s, %q", name, result.Outcome, result.Reason, test.want, test.reason)
		}
		if !errors.Is(err, ErrFailed) || result.Answer != nil || result.SolvedBy != "" || result.Source != "" {
			t.Errorf("%s: got the answer %v from %q, and %v", name, result.Answer, result.SolvedBy, err)
		}
		if got := result.Err != nil && errors.Is(err, result.Err); got != (test.want == ServiceError) {
			t.Errorf("%s: the service's error is %v", name, result.Err)
		}
		if test.want == BrokeRule && (result.Rejected == nil || result.Violation == nil) {
			t.Errorf("%s: rejected %v for %v", name, result.Rejected, result.Violation)
		}
	}
}

func TestTheShorterTimeLimitNamesTheOutcome(t *testing.T) {
	const short, long = 300 * time.Millisecond, time.Minute
	for want, limits := range map[Outcome][2]time.Duration{OutOfBudget: {short, long}, ProgramFailed: {long, short}} {
		o, _ := scripted(t, llmtest.RunGo(program("for {}")))
		o.MaxSteps, o.Timeout, o.RunTimeout = 1, limits[0], limits[1]
		if result, _ := Solve(t.Context(), smallQueens(), o); result.Outcome != want {
			t.Errorf("with the limits %v: got %s (%s), want %s", limits, result.Outcome, result.Reason, want)
		}
	}
}

func TestEventsComeAsTheyHappen(t *testing.T) {
	seen := make(chan Event, 100)
	server := llmtest.Handle(t, func(r llmtest.Request) llmtest.Reply {
		// Three events open the run, and each step adds three.
		if want := 3 + 3*r.Index; len(seen) != want {
			t.Errorf("before request %d there were %d events, want %d", r.Index, len(seen), want)
		}
		if r.Field("stop") != "" {
			t.Error("a stop word was sent")
		}
		return llmtest.Reply{Content: "Thought: hmm\nFinal Answer: " + touching, PromptTokens: 700, CompletionTokens: 7}
	})
	o := clientOf(t, server)
	o.Protocol, o.OnEvent = ReAct, func(e Event) { seen <- e }
	result, _ := Solve(t.Context(), smallQueens(), o)

	if result.Steps != DefaultMaxSteps || result.InputTokens != 4200 || result.OutputTokens != 42 || result.Elapsed <= 0 {
		t.Errorf("got %d steps, %d and %d tokens, %v", result.Steps, result.InputTokens, result.OutputTokens, result.Elapsed)
	}
	if len(seen) != len(result.Transcript) {
		t.Fatalf("%d events were passed on, of %d", len(seen), len(result.Transcript))
	}
	start, reply := <-seen, eventsOf(result.Run, EventReply)[0]
	start.ElapsedMS = 0
	line, err := json.Marshal(start)
	const want = `{"format_version":1,"kind":"start","step":0,"elapsed_ms":0,"game":"queens","prompt":"constraints","protocol":"react"}`
	if err != nil || string(line) != want || reply.Thought != "hmm" {
		t.Errorf("got %s, %v and the thought %q", line, err, reply.Thought)
	}
}
