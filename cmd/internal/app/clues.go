package app

import (
	"errors"
	"slices"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// climbRows is the number of clued words in Crossclimb.
const climbRows = 5

// ClueOptions are what the two clue games take from flags.
type ClueOptions struct {
	Clues []string

	// Pinpoint
	Wrong       []string
	Interactive bool

	// Crossclimb
	Words    []string
	Length   int
	EndsClue string
}

// replaceInput reports whether the flags are the whole puzzle.
func (o ClueOptions) replaceInput(in InputOptions) bool {
	return len(in.Paths) == 0 && (len(o.Clues) > 0 || len(o.Words) > 0)
}

// check refuses flags that can't lead to an answer for a clue game.
func (o ClueOptions) check(in InputOptions, hasModel bool) error {
	switch {
	case len(o.Clues) > 0 && len(in.Paths) > 0:
		return usagef("give the clues either with --clue or in a file, not both")
	case len(o.Words) > 0 && len(o.Words) != climbRows:
		return usagef("give --word %d times, once for each row, not %d", climbRows, len(o.Words))
	case o.Interactive && (len(in.Paths) > 1 || slices.Contains(in.Paths, stdinName)):
		return usagef("--interactive plays one game and reads its next clues from the keyboard; start it with --clue or one file")
	case len(o.Words) == 0 && !hasModel:
		return needModel(in.Game)
	}
	return nil
}

// checkWords refuses a --word that could be in no ladder, most likely a typing slip.
func (o ClueOptions) checkWords(length int) error {
	var seen []string
	for _, typed := range o.Words {
		word := strings.ToUpper(strings.TrimSpace(typed))
		switch {
		case !isAToZ(word):
			return usagef("--word %q must have only the letters A to Z", typed)
		case len(word) != length:
			return usagef("--word %q has %s, but the ladder's length is %d", typed, plain.Count(len(word), "letter"), length)
		case slices.Contains(seen, word):
			return usagef("--word %q is given twice", typed)
		}
		seen = append(seen, word)
	}
	return nil
}

func isAToZ(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return r < 'A' || r > 'Z' })
}

func needModel(game puzzle.Game) error {
	return usagef("%s needs a language model to understand its clues; name one with --model", game.Title())
}

// puzzle builds the puzzle that the flags describe.
func (o ClueOptions) puzzle(game puzzle.Game) (puzzle.Puzzle, error) {
	var p puzzle.Puzzle = &puzzle.Pinpoint{Clues: o.Clues}
	if game == puzzle.GameCrossclimb {
		climb := &puzzle.Crossclimb{Length: o.Length, Clues: o.Clues, EndsClue: o.EndsClue}
		if len(o.Clues) == 0 {
			climb.Clues = make([]string, climbRows)
		}
		if o.Length == 0 && len(o.Words) == 0 {
			return nil, errors.New("give the number of letters in a word with --length")
		}
		if o.Length == 0 {
			climb.Length = len(strings.TrimSpace(o.Words[0]))
		}
		p = climb
	}
	puzzle.Normalize(p)
	return p, p.Validate()
}
