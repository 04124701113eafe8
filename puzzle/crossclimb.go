package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/puzzle/internal/text"
)

// The lengths of word that Crossclimb accepts; published ladders have 4 to 6.
const (
	minClimbLength = 2
	maxClimbLength = 12
)

// Crossclimb asks for five clued words, ordered so that neighbours differ in
// one letter, and then for a word at each end.
type Crossclimb struct {
	// Length is the number of letters in every word.
	Length int `json:"length"`
	// Clues are five, top row first, with "" for one not seen.
	Clues []string `json:"clues"`
	// EndsClue describes the top and bottom words, if it is known.
	EndsClue string `json:"ends_clue,omitempty"`
}

// A Climb is an answer to Crossclimb, in upper case.
type Climb struct {
	// Words answer the clues, in the clues' order.
	Words []string `json:"words"`
	// Ladder holds them top to bottom, with or without the two end words.
	Ladder []string `json:"ladder"`
}

// Game implements Puzzle.
func (*Crossclimb) Game() Game { return GameCrossclimb }

// Validate accepts a length of 2 to 12 and five clues of up to 500 characters.
func (c *Crossclimb) Validate() error {
	if c.Length < minClimbLength || c.Length > maxClimbLength {
		return fmt.Errorf(`the word length is %d, not %d to %d; give it as in "length: 4"`,
			c.Length, minClimbLength, maxClimbLength)
	}
	if len(c.Clues) != clueCount {
		return fmt.Errorf("there must be %d clues, not %d; leave one that you have not seen empty",
			clueCount, len(c.Clues))
	}
	return validateClues(append([]string{c.EndsClue}, c.Clues...)...)
}

// Text implements Puzzle.
func (c *Crossclimb) Text() string {
	return fmt.Sprintf("%s\nlength: %d\n%s%s\n", GameCrossclimb, c.Length, cluesText(c.Clues), plain.Line("ends: "+c.EndsClue))
}

// MarshalJSON adds the game's name to the fields.
func (c *Crossclimb) MarshalJSON() ([]byte, error) { return marshalPuzzle(GameCrossclimb, *c) }

// Check returns a *Violation unless the ladder holds the five words, alone or
// between two end words, each of the right length and one letter from the
// next. It can't tell whether the words answer the clues.
func (c *Crossclimb) Check(answer Climb) error {
	middle := answer.Ladder
	if len(middle) == clueCount+2 {
		middle = middle[1 : clueCount+1]
	}
	if len(answer.Words) != clueCount || !slices.Equal(slices.Sorted(slices.Values(middle)), slices.Sorted(slices.Values(answer.Words))) {
		return violation("shape", nil, "the ladder must hold the %d clued words, alone or between two end words", clueCount)
	}
	for i, word := range answer.Ladder {
		switch {
		case len(word) != c.Length || strings.Trim(word, alphabet) != "":
			return violation("length", nil, "%s is not a word of %d capital letters", text.Quote(word), c.Length)
		case slices.Contains(answer.Ladder[:i], word):
			return violation("repeat", nil, "%s is in the ladder twice", word)
		case i > 0 && differences(answer.Ladder[i-1], word) != 1:
			return violation("step", nil, "%s and %s differ in more than one letter", answer.Ladder[i-1], word)
		}
	}
	return nil
}

// differences counts the places where two words of one length differ.
func differences(a, b string) int {
	count := 0
	for i := range len(a) {
		if a[i] != b[i] {
			count++
		}
	}
	return count
}

func (c *Crossclimb) normalize() {
	normalizeClues(c.Clues)
	c.EndsClue = plain.Line(c.EndsClue)
}

func (*Crossclimb) fromLines(lines []text.Line) (Puzzle, error) {
	found, lines, err := text.TakeFields(lines, []string{"length", "ends"})
	if err != nil {
		return nil, err
	}
	c := &Crossclimb{}
	if c.Clues, err = readClues(GameCrossclimb, lines); err != nil {
		return nil, err
	}
	if len(c.Clues) < clueCount && len(lines) > 0 {
		if number, _ := text.CutNumber(lines[len(lines)-1].Text); number != 0 {
			c.Clues = append(c.Clues, make([]string, clueCount-len(c.Clues))...)
		}
	}
	for _, line := range found["ends"] {
		c.EndsClue += " " + line.Text
	}
	lengths, err := found.Numbers("length")
	if len(lengths) == 1 {
		c.Length = lengths[0]
	}
	return c, err
}
