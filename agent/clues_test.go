package agent

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"agentsolve/internal/dev/golden"
	"agentsolve/internal/dev/llmtest"
	"agentsolve/puzzle"
	"agentsolve/solvers"
)

func whistlers() *puzzle.Pinpoint { return &puzzle.Pinpoint{Clues: []string{"Teakettle", "Lifeguard"}} }

func TestPinpointRepairs(t *testing.T) {
	o, server := scripted(t,
		llmtest.ToolCall("find_compounds", `{"words": "teakettle"}`),
		final("Whistlers"),
		final(`{"guesses": [{"category": "near  WATER!", "why": "both are"}]}`),
		final(`{"guesses": [{"category": "Near water"}, {"category": "Whistlers", "why": "both whistle"},
			{"category": "whistlers"}, {"category": "b"}, {"category": "c"}, {"category": "d"}, {"category": "e"}, {"category": "f"}]}`),
	)
	got, err := Pinpoint(t.Context(), whistlers(), []string{"Near water"}, o)
	want := []Guess{{Category: "Whistlers", Why: "both whistle"}, {Category: "b"}, {Category: "c"}, {Category: "d"}, {Category: "e"}}
	if err != nil || !slices.Equal(got.Guesses, want) {
		t.Fatalf("got %v, %v; want %v", got.Guesses, err, want)
	}
	if !strings.Contains(server.Requests()[0].Text(), `["Near water"]`) {
		t.Error("the prompt does not rule out the wrong guess")
	}
	golden.Check(t, "pinpoint_repair", conversationOf(server, got.Run))
}

func TestLookUpsAreWithdrawn(t *testing.T) {
	lookUp := llmtest.ToolCall("find_compounds", `{"words": "teakettle"}`)
	answer := final(`{"guesses": [{"why": "both whistle", "category": "Whistlers"}]}`)
	for name, test := range map[string]struct {
		steps  int
		script script
	}{
		"look_up_repeated":  {DefaultMaxSteps, script{lookUp, lookUp, answer}},
		"look_up_last_step": {2, script{lookUp, answer}},
	} {
		o, server := scripted(t, test.script...)
		o.MaxSteps = test.steps
		got, err := Pinpoint(t.Context(), whistlers(), nil, o)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		golden.Check(t, name, conversationOf(server, got.Run))
	}
}

func TestPinpointInventsNothing(t *testing.T) {
	lookUp := llmtest.Text("Action: find_compounds\nAction Input: lifeguard")
	for want, replies := range map[Outcome]script{
		OutOfBudget:  {lookUp, lookUp},
		Unparsable:   {llmtest.Text("Whistlers, I think."), lookUp},
		ServiceError: {badKey},
	} {
		o, _ := scripted(t, replies...)
		o.Protocol, o.MaxSteps, o.Fallback = ReAct, len(replies), solvers.Native
		if got, err := Pinpoint(t.Context(), whistlers(), nil, o); !errors.Is(err, ErrFailed) || got.Guesses != nil || got.Outcome != want {
			t.Errorf("got %v, %s, %v; want %s", got.Guesses, got.Outcome, err, want)
		}
	}
}

const (
	rightRungs = `"candidates": [["term", "word"], ["COLD"], ["WARM"], ["CORD"], ["WARD"]]`
	wrongRungs = `"candidates": [["TERM"], ["COLD", "CHILLY"], ["WARM"], ["CORD"], ["WARD"]]`
	rightEnds  = `"ends": [["FARM", "BOLD"]]`
)

func climb() (*puzzle.Crossclimb, puzzle.Climb) {
	return &puzzle.Crossclimb{
			Length:   4,
			Clues:    []string{"Dictionary entry", "Like ice", "Not quite hot", "Thick string", "Hospital wing"},
			EndsClue: "A place with a barn, and a word for daring",
		}, puzzle.Climb{
			Words:  strings.Fields("WORD COLD WARM CORD WARD"),
			Ladder: strings.Fields("FARM WARM WARD WORD CORD COLD BOLD"),
		}
}

func TestCrossclimbRepairs(t *testing.T) {
	p, want := climb()
	o, server := scripted(t,
		final("{"+wrongRungs+","+rightEnds+"}"),
		llmtest.Text("Action: match_words\nAction Input: W?RM"),
		final("{"+rightRungs+"}"),
		final("{"+rightRungs+","+rightEnds+"}"),
	)
	o.Protocol = ReAct
	got, err := Crossclimb(t.Context(), p, o)
	if err != nil || !reflect.DeepEqual(got.Climb, want) || got.Partial != nil {
		t.Fatalf("got %v, %v, %v; want %v", got.Climb, got.Partial, err, want)
	}
	golden.Check(t, "crossclimb_repair", conversationOf(server, got.Run))
}

func TestCrossclimbWithMissingClues(t *testing.T) {
	p, _ := climb()
	p.EndsClue, p.Clues[3] = "", ""
	o, _ := scripted(t, final("{"+rightRungs+","+rightEnds+"}"))
	got, err := Crossclimb(t.Context(), p, o)
	if want := strings.Fields("COLD CORD WORD WARD WARM"); err != nil || !slices.Equal(got.Climb.Ladder, want) {
		t.Fatalf("got %v, %v; want %v", got.Climb.Ladder, err, want)
	}
	if notices := eventsOf(got.Run, EventNotice); len(notices) != 1 || !strings.Contains(notices[0].Text, "clue 4 was not seen, so CORD") {
		t.Errorf("got the notices %v", notices)
	}
	clear(p.Clues)
	if _, err := Crossclimb(t.Context(), p, o); err == nil {
		t.Error("a puzzle with no clues was answered")
	}
}

func TestCrossclimbKeepsTheLongestPartial(t *testing.T) {
	p, _ := climb()
	o, _ := scripted(t, final("{"+rightRungs+"}"), final("{"+wrongRungs+"}"))
	o.MaxSteps = 2
	got, err := Crossclimb(t.Context(), p, o)
	if !errors.Is(err, ErrFailed) || got.Outcome != BrokeRule || got.Climb.Ladder != nil || len(got.Partial) != 5 {
		t.Errorf("got %s, %v, the partial ladder %v, and %v", got.Outcome, got.Climb, got.Partial, err)
	}
}

func TestCrossclimbGivesNoPatternsForALoneWord(t *testing.T) {
	p, _ := climb()
	o, _ := scripted(t, final(`{"candidates": [["TERM"], ["CHILLY"], ["MILD"], ["ROPE"], ["WING"]]}`))
	o.MaxSteps = 1
	got, _ := Crossclimb(t.Context(), p, o)
	told := eventsOf(got.Run, EventObservation)[0].Text
	if got.Outcome != BrokeRule || strings.Contains(told, "?") || !strings.Contains(told, "4 letters: CHILLY") {
		t.Errorf("got %s, and the model was told:\n%s", got.Outcome, told)
	}
}

func TestCrossclimbEnds(t *testing.T) {
	p, want := climb()
	o, server := scripted(t, final(`{"ends": [["BARN", "BOLD"]]}`), final("{"+rightEnds+"}"))
	got, err := CrossclimbEnds(t.Context(), p, want.Words, o)
	if err != nil || !reflect.DeepEqual(got.Climb, want) {
		t.Fatalf("got %v, %v; want %v", got.Climb, err, want)
	}
	if prompt := server.Requests()[0].Text(); !strings.Contains(prompt, `"COLD","CORD"`) || strings.Contains(prompt, "candidates") {
		t.Errorf("the prompt is:\n%s", prompt)
	}

	// The script is used up, so a request from here on fails the test.
	got, err = CrossclimbEnds(t.Context(), p, strings.Fields("HEAT COLD WARM CORD WARD"), o)
	if !errors.Is(err, solvers.ErrNoSolution) || len(got.Partial) != 2 {
		t.Errorf("words with no ladder gave %v, %v", got.Partial, err)
	}
	p.EndsClue = ""
	if got, err = CrossclimbEnds(t.Context(), p, want.Words, o); err != nil || len(got.Climb.Ladder) != 5 {
		t.Errorf("no clue for the ends gave %v, %v", got.Climb, err)
	}
}
