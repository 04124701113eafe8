package puzzle

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"agentsolve/internal/plain"
	"agentsolve/puzzle/internal/text"
)

const (
	// clueCount is the most clues that Pinpoint shows, and the number in Crossclimb.
	clueCount = 5
	// maxClueLength is several times the longest clue of either game, and keeps
	// a stray file from being sent to a model.
	maxClueLength = 500
)

// Pinpoint asks for the category that its clues share. No rule can check one.
type Pinpoint struct {
	// Clues are the one to five shown so far.
	Clues []string `json:"clues"`
}

// Game implements Puzzle.
func (*Pinpoint) Game() Game { return GamePinpoint }

// Validate accepts one to five clues of up to 500 characters.
func (p *Pinpoint) Validate() error {
	if len(p.Clues) < 1 || len(p.Clues) > clueCount {
		return fmt.Errorf("there are %d clues, but Pinpoint has 1 to %d", len(p.Clues), clueCount)
	}
	for i, clue := range p.Clues {
		if strings.TrimSpace(clue) == "" {
			return fmt.Errorf("clue %d is empty", i+1)
		}
	}
	return validateClues(p.Clues...)
}

// Text implements Puzzle.
func (p *Pinpoint) Text() string { return string(GamePinpoint) + "\n" + cluesText(p.Clues) }

// MarshalJSON adds the game's name to the fields.
func (p *Pinpoint) MarshalJSON() ([]byte, error) { return marshalPuzzle(GamePinpoint, *p) }

func (p *Pinpoint) normalize() { normalizeClues(p.Clues) }

func validateClues(clues ...string) error {
	for _, clue := range clues {
		if utf8.RuneCountInString(clue) > maxClueLength {
			return fmt.Errorf("the clue %s is longer than the limit of %d characters", text.Quote(clue), maxClueLength)
		}
	}
	return nil
}

func normalizeClues(clues []string) {
	for i, clue := range clues {
		clues[i] = plain.Line(clue)
	}
}

// cluesText numbers the clues, a line each.
func cluesText(clues []string) string {
	var b strings.Builder
	for i, clue := range clues {
		b.WriteString(plain.Line(fmt.Sprintf("%d. %s", i+1, clue)) + "\n")
	}
	return b.String()
}

func (*Pinpoint) fromLines(lines []text.Line) (Puzzle, error) {
	var all []byte
	for _, line := range lines {
		all = append(all, line.Text...)
	}
	if listed := new(Pinpoint); json.Unmarshal(all, &listed.Clues) == nil {
		return listed, nil
	}
	clues, err := readClues(GamePinpoint, lines)
	return &Pinpoint{Clues: clues}, err
}
