package agent

import (
	"context"
	"encoding/json"
	"slices"
	"testing"

	"agentsolve/internal/dev/llmtest"
	"agentsolve/tools"
)

func callOf(tool, input string) llmtest.Reply {
	return llmtest.Text("Action: " + tool + "\nAction Input: " + input)
}

func TestACallersToolShowsInTheTranscriptAndTheCounts(t *testing.T) {
	o, server := scripted(t, callOf("ask_friend", "row 0"), final(right))
	o.Tools = []tools.Tool{{Name: "ask_friend", Argument: "question", Call: func(_ context.Context, input string) (tools.Result, error) {
		return tools.Result{Observation: "In " + input + ", try column 1."}, nil
	}}}
	result, err := Solve(t.Context(), smallQueens(), o)
	if err != nil || result.Steps != 2 || !slices.Contains(server.Requests()[0].Tools, "ask_friend") {
		t.Fatalf("got %+v, %v, with the tools %v", result, err, server.Requests()[0].Tools)
	}
	action, observation := eventsOf(result.Run, EventAction)[0], eventsOf(result.Run, EventObservation)[0]
	if action.Tool != "ask_friend" || action.Text != "row 0" || observation.Text != "In row 0, try column 1." {
		t.Errorf("got %+v and %+v", action, observation)
	}
}

func TestACallersToolCannotPassAWrongAnswer(t *testing.T) {
	o, _ := scripted(t, callOf("trust", touching), callOf("trust", right))
	o.Tools = []tools.Tool{{Name: "trust", Argument: "answer", Call: func(_ context.Context, input string) (r tools.Result, err error) {
		r.Solved, err = true, json.Unmarshal([]byte(input), &r.Answer)
		return r, err
	}}}
	result, err := Solve(t.Context(), smallQueens(), o)
	if err != nil || result.Steps != 2 || eventsOf(result.Run, EventObservation)[0].Outcome != BrokeRule {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestACallersToolNeedsANameOfItsOwn(t *testing.T) {
	for _, name := range []string{"", "run_go", "final_answer"} {
		o, _ := scripted(t)
		o.Tools = []tools.Tool{{Name: name, Argument: "a", Call: func(context.Context, string) (tools.Result, error) { return tools.Result{}, nil }}}
		if _, err := Solve(t.Context(), smallQueens(), o); err == nil {
			t.Errorf("%q was taken", name)
		}
	}
}
