package agentsolve

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// Joinable reports whether the input is a picture of Crossclimb. That game shows
// one clue at a time, so a whole puzzle takes several pictures.
func (in *Input) Joinable() bool {
	_, ok := in.Puzzle.(*puzzle.Crossclimb)
	return ok && in.Picture != nil
}

// Join returns a copy of in that also has the clues of another picture of the same
// puzzle. Both inputs must be Joinable.
func (in *Input) Join(other *Input) (_ *Input, err error) {
	defer finish(in, &err)
	if !in.Joinable() || !other.Joinable() {
		return nil, KindUsage.Wrap(errors.New("only pictures of Crossclimb can be joined"))
	}
	p := new(*in.Puzzle.(*puzzle.Crossclimb))
	p.Clues = slices.Clone(p.Clues)
	if err := addClues(p, other.Puzzle.(*puzzle.Crossclimb)); err != nil {
		return nil, KindBadInput.Wrap(fmt.Errorf("%w; give screenshots of one puzzle, taken before any row was moved", err))
	}
	joined := new(*in)
	joined.Puzzle, joined.ReadTime = p, in.ReadTime+other.ReadTime
	return joined, nil
}

// Warnings says what a picture did not show.
func (in *Input) Warnings() []Warning {
	if !in.Joinable() {
		return nil
	}
	rows := missingRows(in.Puzzle.(*puzzle.Crossclimb))
	if len(rows) == 0 {
		return nil
	}
	return []Warning{{Kind: WarnMissingClues, Message: fmt.Sprintf(
		"the clue is missing for %s (%s); take a screenshot with each row active, and give them all at once",
		plain.Count(len(rows), "row"), plain.List(rows, "and"))}}
}

// addClues adds what another screenshot shows to p.
func addClues(p, shown *puzzle.Crossclimb) error {
	if shown.Length != p.Length {
		return fmt.Errorf("the words have %d letters here, but %d before", shown.Length, p.Length)
	}
	for i, clue := range shown.Clues {
		// Two readings of one clue may differ by a letter.
		if clue == "" || plain.Nearest(clue, p.Clues) != "" {
			continue
		}
		if p.Clues[i] != "" {
			return fmt.Errorf("row %d has another clue than before", i+1)
		}
		p.Clues[i] = clue
	}
	p.EndsClue = cmp.Or(p.EndsClue, shown.EndsClue)
	return nil
}
