package parse

import (
	"reflect"
	"strings"
	"testing"
)

const (
	someGuesses  = `{"guesses": [{"category": " Toots ", "why": "all are\nloud"}, {"category": "Steam"}]}`
	someProposal = `{"candidates": [["cold", "COOL"], []], "ends": [["Bold", "CART"]]}`
)

func TestPinpoint(t *testing.T) {
	got, err := Pinpoint("```json\n" + someGuesses + "\n```")
	if want := []Guess{{"Toots", "all are loud"}, {"Steam", ""}}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	for text, want := range map[string]string{
		`Toots`:                                `line 1, column 1: want a JSON object, found "Toots"`,
		`{}`:                                   `line 1, column 1: the key "guesses" is missing`,
		`{"Guesses": []}`:                      `line 1, column 2: unknown key "Guesses"`,
		`{"guesses": []}`:                      "line 1, column 13: want 1 to 20 guesses, found 0",
		`{"guesses": null}`:                    "line 1, column 13: want an array",
		`{"guesses": ["Toots"]}`:               "line 1, column 14: want an object",
		`{"guesses": [{"why": "x"}]}`:          `line 1, column 14: the key "category" is missing`,
		`{"guesses": [{"category": 7}]}`:       "line 1, column 27: want a string",
		`{"guesses": [{"category": "..."}]}`:   "line 1, column 27: the category has no word",
		`{"guesses": [{"category": "a\nb"}]}`:  "line 1, column 27: the category must be one line",
		`{"guesses": [{"why":"é", "why":""}]}`: `line 1, column 26: the key "why" appears twice`,
		`{"guesses": [{"category": "` + strings.Repeat("x", 81) + `"}]}`: "line 1, column 27: the category is too long",
	} {
		_, err := Pinpoint(text)
		wantError(t, text, err, want)
	}
}

func TestCrossclimb(t *testing.T) {
	got, err := Crossclimb(someProposal, 2)
	want := Proposal{Candidates: [][]string{{"COLD", "COOL"}, nil}, Ends: [][2]string{{"BOLD", "CART"}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	for text, want := range map[string]string{
		`{"ends": []}`:                              `line 1, column 1: the key "candidates" is missing`,
		`{"candidates": [["A"]]}`:                   "line 1, column 16: want 2 lists of words, one for each clue, found 1",
		`{"candidates": ["A", "B"]}`:                "line 1, column 17: want an array of 0 to 50 words",
		`{"candidates": [[],[]], "ends": [["A"]]}`:  "line 1, column 34: want 2 end words, found 1",
		`{"candidates": [[],[]], "ladder": ["A"]}`:  `line 1, column 25: unknown key "ladder"`,
		`{"candidates": [[],[]], "ends": ["A", 1]}`: "line 1, column 34: want an array of 2 end words",
	} {
		_, err := Crossclimb(text, 2)
		wantError(t, text, err, want)
	}
}

func TestCrossclimbEnds(t *testing.T) {
	for _, text := range []string{`{"ends": [["bold", "cart"]]}`, someProposal} {
		got, err := CrossclimbEnds(text)
		if want := [][2]string{{"BOLD", "CART"}}; err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v; want %v", text, got, err, want)
		}
	}
	_, err := CrossclimbEnds(`{"ends": []}`)
	wantError(t, "no ends", err, "line 1, column 10: want 1 to 50 pairs")
}

func FuzzClueAnswers(f *testing.F) {
	f.Add(someGuesses)
	f.Add(someProposal)
	f.Fuzz(func(t *testing.T, text string) {
		if guesses, err := Pinpoint(text); err != nil {
			checkPosition(t, text, err)
		} else if len(guesses) == 0 || guesses[0].Category == "" {
			t.Fatalf("Pinpoint(%q) = %v", text, guesses)
		}
		if proposal, err := Crossclimb(text, 2); err != nil {
			checkPosition(t, text, err)
		} else if len(proposal.Candidates) != 2 {
			t.Fatalf("Crossclimb(%q) = %v", text, proposal)
		}
		if ends, err := CrossclimbEnds(text); err != nil {
			checkPosition(t, text, err)
		} else if len(ends) == 0 {
			t.Fatalf("CrossclimbEnds(%q) found no ends", text)
		}
	})
}
