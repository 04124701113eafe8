package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"agentsolve/puzzle"
	"agentsolve/vision"
)

// pinpointTurns is the number of guesses in a game, and of clues.
const pinpointTurns = 5

func pinpointOpening(ctx context.Context, reading *vision.Reading, guesser Guesser) (Plan, error) {
	guess, err := nextGuess(ctx, guesser, reading.Puzzle.(*puzzle.Pinpoint), nil)
	if err != nil {
		return nil, err
	}
	return guessPlan(reading.Clues, guess), nil
}

// guessPlan clicks three times, which selects whatever is in the box already.
func guessPlan(layout *vision.ClueLayout, guess string) Plan {
	box := guessBox(layout)
	return Plan{click(box, 3), typing(guess, box), {Action: Enter}}
}

func guessBox(layout *vision.ClueLayout) Target {
	return Target{Name: "the guess box", Box: layout.Input}
}

// nextGuess returns the best guess that can be typed and has not been.
func nextGuess(ctx context.Context, guesser Guesser, game *puzzle.Pinpoint, wrong []string) (string, error) {
	guesses, err := guesser.Categories(ctx, game, wrong)
	if err != nil {
		return "", err
	}
	for _, guess := range guesses {
		if keys := plainKeys(guess); keys != "" && !slices.Contains(wrong, keys) {
			return keys, nil
		}
	}
	return "", fmt.Errorf("%w: there is no new guess to type", ErrNotTaken)
}

// playPinpoint guesses until the game is over.
func playPinpoint(ctx context.Context, s *session, guesser Guesser) error {
	for range pinpointTurns {
		game := s.reading.Puzzle.(*puzzle.Pinpoint)
		s.report.Puzzle = game
		guess, err := nextGuess(ctx, guesser, game, s.report.Guesses)
		if err != nil {
			return err
		}
		if err := s.confirm(ctx, shows(game)); err != nil {
			return err
		}
		err = s.guess(ctx, game, guess)
		switch {
		case errors.Is(err, errLostSight):
			// A game that is still open has moved, or has a new clue that can't be read.
			refusal, refused := errors.AsType[*vision.Refusal](s.latest.err)
			if isOpen(s.latest.Reading) || refused && isOpen(refusal.Reading) {
				return err
			}
			return nil
		case err != nil:
			return err
		case s.reading.Clues.Solved:
			return s.report.closePinpoint(len(game.Clues), s.reading.Clues.Category)
		}
	}
	return fmt.Errorf("%w: the game is not over after %d guesses", ErrNotTaken, pinpointTurns)
}

// closePinpoint judges a finished game. One that ends before its last clue was won.
// One that ends after it looks the same won or lost, so only a guess that has no
// word in common with the category is known to have missed.
func (r *Report) closePinpoint(clues int, category string) error {
	r.Confirmed, r.Category = clues < pinpointTurns, category
	last := r.Guesses[len(r.Guesses)-1]
	named := keyWords(category)
	if r.Confirmed || len(named) == 0 || slices.ContainsFunc(keyWords(last), func(word string) bool { return slices.Contains(named, word) }) {
		return nil
	}
	return fmt.Errorf("%w: the category was %q, and the last guess was %q", ErrNotTaken, category, last)
}

// keyWords returns a category's words in the singular, without those that any could have.
func keyWords(category string) []string {
	filler := strings.Fields("a an the of in on to for with and or that can be are thing word type kind come before after")
	var words []string
	for word := range strings.FieldsSeq(plainKeys(category)) {
		if word = strings.TrimSuffix(word, "s"); !slices.Contains(filler, word) {
			words = append(words, word)
		}
	}
	return words
}

func isOpen(r *vision.Reading) bool { return r != nil && r.Clues != nil && !r.Clues.Solved }

// shows is the goal that a clue game is still open, with the same clues on view.
func shows(game puzzle.Puzzle) goal {
	return func(r *vision.Reading) bool { return isOpen(r) && r.Puzzle.Text() == game.Text() }
}

// guess types one guess and waits for the game's reply: its end, or the next clue.
func (s *session) guess(ctx context.Context, game *puzzle.Pinpoint, guess string) error {
	s.say("Clue %d: guessing %q.", len(game.Clues), guess)
	s.report.Guesses = append(s.report.Guesses, guess)
	replied := func(r *vision.Reading) bool {
		return r.Clues.Solved || len(r.Puzzle.(*puzzle.Pinpoint).Clues) > len(game.Clues)
	}
	// The mend only submits what is still in the box. Typing again would spend a
	// second turn on the same guess if the game was merely slow.
	typed := false
	ok, err := s.achieve(ctx, replied, func() Plan {
		if typed {
			return Plan{click(guessBox(s.reading.Clues), 1), {Action: Enter}}
		}
		typed = true
		return guessPlan(s.reading.Clues, guess)
	})
	if err == nil && !ok {
		return fmt.Errorf("%w: the game did not reply to the guess %q", ErrNotTaken, guess)
	}
	return err
}
