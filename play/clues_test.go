package play

import (
	"context"
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"agentsolve/puzzle"
	"agentsolve/vision"
)

// cannedGuesser gives the same words whatever it is asked.
type cannedGuesser []string

func (g cannedGuesser) Categories(context.Context, *puzzle.Pinpoint, []string) ([]string, error) {
	return g, nil
}

func (g cannedGuesser) Climb(context.Context, *puzzle.Crossclimb) (puzzle.Climb, error) {
	return puzzle.Climb{Words: g, Ladder: g}, nil
}

func (g cannedGuesser) Ends(context.Context, *puzzle.Crossclimb, []string) ([]string, error) {
	return g, nil
}

func TestOpening(t *testing.T) {
	guesser := cannedGuesser{"?!", "Trees\n"}
	rows := slices.Repeat([]image.Rectangle{image.Rect(0, 0, 200, 20)}, 7)
	for want, reading := range map[string]*vision.Reading{
		`click the guess box 3 times at 50,10; type "trees"; press Enter`: {
			Puzzle: &puzzle.Pinpoint{}, Clues: &vision.ClueLayout{Input: image.Rect(0, 0, 100, 20)},
		},
		"click row 1 at 32,10": {Puzzle: &puzzle.Crossclimb{Length: 4}, Clues: &vision.ClueLayout{Rows: rows, Unlocked: true}},
		"":                     {Puzzle: &puzzle.Pinpoint{}, Clues: &vision.ClueLayout{Solved: true}},
	} {
		plan, err := Opening(t.Context(), reading, guesser)
		if got := strings.Join(lines(plan), "; "); err != nil || got != want {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestAGuessIsNeverRepeated(t *testing.T) {
	if guess, err := nextGuess(t.Context(), cannedGuesser{"Trees!", "..."}, nil, []string{"trees"}); !errors.Is(err, ErrNotTaken) {
		t.Errorf("got %q, %v", guess, err)
	}
}

func TestClosePinpoint(t *testing.T) {
	for _, test := range []struct {
		clues           int
		guess, category string
		confirmed       bool
		err             error
	}{
		{4, "molars", "Things with teeth", true, nil},
		{5, "desk", "Things on office desks", false, nil},
		{5, "things on a shelf", "Things on a desk", false, ErrNotTaken},
		{5, "shelf", "", false, nil},
	} {
		report := Report{Guesses: []string{test.guess}}
		if err := report.closePinpoint(test.clues, test.category); !errors.Is(err, test.err) || report.Confirmed != test.confirmed {
			t.Errorf("%+v gave %+v, %v", test, report, err)
		}
	}
}

func TestOnlyACheckedLadderIsTyped(t *testing.T) {
	const right = "TIME TAME TARE MARE MORE SORE SORT"
	for offered, accepted := range map[string]bool{
		right:                                true,
		"SORT SORE MORE MARE TARE TAME TIME": true,
		"CLAP TAME TARE MARE MORE SORE SORT": false,
		"TIME TAME TARE CARE CORE SORE SORT": false,
		"TAME TARE MARE MORE SORE":           false,
		"":                                   false,
	} {
		shown := &vision.Reading{Clues: &vision.ClueLayout{Words: strings.Split(" TAME TARE MARE MORE SORE ", " ")}}
		c := climber{&session{reading: shown}, cannedGuesser(strings.Fields(offered)), &puzzle.Crossclimb{Length: 4}}
		ladder, err := c.fullLadder(t.Context())
		if (err == nil) != accepted || accepted && strings.Join(ladder, " ") != right {
			t.Errorf("%q gave %q, %v", offered, ladder, err)
		}
	}
}
