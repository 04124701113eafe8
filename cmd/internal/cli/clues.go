package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/internal/setting"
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

// named reports whether an argument or a flag says where the puzzle is. In play,
// the flags for the screen say only where to enter the answer.
func (o InputOptions) named() bool {
	return len(o.Paths) > 0 || o.Clipboard || !o.playing && (o.Screen || o.aimed())
}

// replaceInput reports whether the flags are the whole puzzle.
func (o ClueOptions) replaceInput(in InputOptions) bool {
	return !in.named() && (len(o.Clues) > 0 || len(o.Words) > 0)
}

// check refuses flags that can't lead to an answer for a clue game.
func (o ClueOptions) check(in InputOptions, hasModel bool) error {
	switch {
	case len(o.Clues) > 0 && in.named():
		return usagef("give the clues either with --clue or in a file or picture, not both")
	case len(o.Words) > 0 && len(o.Words) != climbRows:
		return usagef("give --word %d times, once for each row, not %d", climbRows, len(o.Words))
	case o.Interactive && (len(in.Paths) > 1 || slices.Contains(in.Paths, stdinName)):
		return usagef("--interactive plays one game and reads its next clues from the keyboard; start it with --clue or one file")
	case len(o.Words) == 0 && !hasModel:
		return needModel(in.Game)
	}
	return nil
}

// checkWords refuses a --length or --word that fits no ladder of this length,
// most likely a typing slip.
func (o ClueOptions) checkWords(length int) error {
	if o.Length != 0 && o.Length != length {
		return usagef("--length is %d, but the puzzle's words have %s", o.Length, plain.Count(length, "letter"))
	}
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
	err := setting.Mends(setting.Model, fmt.Errorf("%s needs a language model to understand its clues", game.Title()))
	if game == new(puzzle.Crossclimb).Game() {
		err = fmt.Errorf("%w%s", err, orWords)
	}
	return Usage(err)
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
