package play

import (
	"context"
	"errors"
	"fmt"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// The reasons for which a Player stops, besides its context and [ErrUnavailable].
var (
	// ErrMouseMoved means that the user took the mouse.
	ErrMouseMoved = errors.New("stopped playing because the mouse was moved")
	// ErrNotInPlace means that the game moved, changed or was covered.
	ErrNotInPlace = errors.New("stopped playing because the game on screen is not as it was")
	// ErrNotTaken means that the game was read back, and the answer does not stand.
	ErrNotTaken = errors.New("the answer does not stand")
)

// A Player enters answers in the game on a screen.
type Player struct {
	Screen Screen
	Pace   Pace
	// Notice, if set, is told of progress in short sentences.
	Notice func(string)
}

// A Report says how play went. It is filled in even when there is an error.
type Report struct {
	// Confirmed reports that the game was read back and showed the answer. It is
	// false without an error when every move was made but the game could not be
	// read afterwards, as when a page covers a board that is won.
	Confirmed bool
	// Gestures counts those that were completed.
	Gestures int
	// Mended reports that some moves had to be made again.
	Mended bool
	// Puzzle is a clue game with every clue that play revealed.
	Puzzle puzzle.Puzzle
	// Guesses are those made in Pinpoint, in order, and Category is the answer that
	// it showed at the end.
	Guesses  []string
	Category string
	// Climb is what was entered in Crossclimb.
	Climb puzzle.Climb
}

// A Guesser answers the clue games' clues. A Player trusts nothing that it says:
// ladders are checked, and only plain characters are typed.
type Guesser interface {
	// Categories returns guesses, best first, that are not among the wrong ones.
	Categories(ctx context.Context, game *puzzle.Pinpoint, wrong []string) ([]string, error)
	// Climb answers the five clues and orders the words.
	Climb(ctx context.Context, game *puzzle.Crossclimb) (puzzle.Climb, error)
	// Ends takes the five words in the clues' order, and returns the ladder of seven.
	Ends(ctx context.Context, game *puzzle.Crossclimb, words []string) ([]string, error)
}

// Enter plays an answer on the grid game that [Screen.Find] saw. It first reads the
// board again, and touches nothing unless that is in the same place and the answer
// obeys its rules. Afterwards it reads the board back and mends it once.
func (p Player) Enter(ctx context.Context, seen *Sighting, answer [][]int) (Report, error) {
	s, err := p.begin(seen)
	if err != nil {
		return Report{}, err
	}
	err = s.enter(ctx, answer)
	return s.report, err
}

// Converse plays the clue game that [Screen.Find] saw, asking guesser as each clue
// shows. After each answer it confirms that the game is as it was before it types.
func (p Player) Converse(ctx context.Context, seen *Sighting, guesser Guesser) (Report, error) {
	s, err := p.begin(seen)
	if err != nil {
		return Report{}, err
	}
	game := seen.Reading.Puzzle.Game()
	converse := rulesOf(game).converse
	switch {
	case converse == nil:
		return Report{}, fmt.Errorf("%s is not a clue game", game.Title())
	case seen.Reading.Clues.Solved:
		return Report{}, fmt.Errorf("this game of %s is complete, so there is nothing to play", game.Title())
	}
	s.report.Puzzle = seen.Reading.Puzzle
	err = converse(ctx, s, guesser)
	return s.report, err
}

func (s *session) enter(ctx context.Context, answer [][]int) error {
	if _, err := NewPlan(s.reading, answer); err != nil {
		return err
	}
	if _, ok := s.reading.Puzzle.(Dragger); ok {
		return s.enterInOrder(ctx, answer)
	}
	var missing Plan
	fits := func(r *vision.Reading) bool {
		var err error
		missing, err = NewPlan(r, answer)
		return err == nil
	}
	s.same = fits
	if err := s.confirm(ctx, fits); err != nil {
		return err
	}
	stands := func(r *vision.Reading) bool { return fits(r) && len(missing) == 0 }
	done, err := s.achieve(ctx, stands, func() Plan {
		fits(s.reading)
		return missing
	})
	last := s.latest.Reading
	switch {
	case err != nil && !errors.Is(err, errLostSight):
		return err
	case done, last != nil && stands(last): // A win's banner may push the board aside.
		s.report.Confirmed = true
		return nil
	case last == nil: // Every move was made, and the board is covered or illegible.
		return nil
	case err != nil || !fits(last):
		return fmt.Errorf("%w: it moved or changed during play, and is unfinished; run the command again", ErrNotInPlace)
	}
	return fmt.Errorf("%w: after one mend the board still lacks %s (first: %v)",
		ErrNotTaken, plain.Count(len(missing), "move"), missing[0])
}
