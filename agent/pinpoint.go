package agent

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"agentsolve/parse"
	"agentsolve/prompts"
	"agentsolve/puzzle"
	"agentsolve/tools"
)

// maxGuesses is as many as a game of Pinpoint allows.
const maxGuesses = 5

// A Guess is a Pinpoint category, and a line on how it fits the clues.
type Guess = parse.Guess

// A PinpointResult is what came of a Pinpoint puzzle.
type PinpointResult struct {
	Run
	// Guesses are one to five, best first. No rule can check them.
	Guesses []Guess
}

// Pinpoint asks the model for guesses at p's category, other than the wrong
// ones. There is no fallback: if the model fails, the error wraps [ErrFailed].
func Pinpoint(ctx context.Context, p *puzzle.Pinpoint, wrong []string, o Options) (PinpointResult, error) {
	if err := errors.Join(o.complete(), p.Validate()); err != nil {
		return PinpointResult{}, err
	}
	var guesses []Guess
	judge := func(_ context.Context, answer string) (tools.Result, error) {
		offered, err := parse.Pinpoint(answer)
		if err != nil {
			return unparsed(err), nil
		}
		if guesses = newGuesses(offered, wrong); guesses == nil {
			return faulted(&puzzle.Violation{Rule: "repeat", Message: "every guess is one that was already wrong, so name a different category"}), nil
		}
		return tools.Result{Solved: true, Observation: "The guesses are well formed."}, nil
	}
	var l loop
	err := l.run(ctx, task{Task: prompts.Task{Puzzle: p, Wrong: wrong}, tools: []tools.Tool{tools.FindCompounds()}, judge: judge}, o)
	if err == nil {
		err = l.failure()
	}
	return PinpointResult{Run: l.Run, Guesses: guesses}, err
}

// unparsed is the result of a clue game's answer that its parser refused.
func unparsed(err error) tools.Result {
	return faulted(fmt.Errorf("the answer can't be parsed: %w", err))
}

// newGuesses drops the guesses that are known to be wrong or repeat a better one.
func newGuesses(offered []Guess, wrong []string) []Guess {
	seen := map[string]bool{}
	for _, category := range wrong {
		seen[lettersOf(category)] = true
	}
	var kept []Guess
	for _, guess := range offered {
		if key := lettersOf(guess.Category); !seen[key] && len(kept) < maxGuesses {
			seen[key] = true
			kept = append(kept, guess)
		}
	}
	return kept
}

// lettersOf drops case, spaces and punctuation, which make no new guess.
func lettersOf(category string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, category)
}
