package play

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"agentsolve/puzzle"
	"agentsolve/vision"
)

// Crossclimb's rows, as indexes of a layout's: the five clued ones lie between the ends.
const (
	topRow    = 0
	bottomRow = 6
)

// rowPadding is the share of a row's width that lies before its first letter's place.
const rowPadding = 20

// crossclimbOpening visits the rows, since one picture shows only one clue.
func crossclimbOpening(_ context.Context, reading *vision.Reading, _ Guesser) (Plan, error) {
	if reading.Clues.Unlocked {
		return Plan{click(rowStart(reading, topRow), 1)}, nil
	}
	var plan Plan
	for row := topRow + 1; row < bottomRow; row++ {
		plan = append(plan, click(rowStart(reading, row), 1))
	}
	return plan, nil
}

// rowStart is the place of a row's first letter, where a click puts the caret.
func rowStart(reading *vision.Reading, row int) Target {
	box := reading.Clues.Rows[row]
	padding := box.Dx() / rowPadding
	width := (box.Dx() - 2*padding) / max(reading.Puzzle.(*puzzle.Crossclimb).Length, 1)
	left := box.Min.X + padding
	return Target{Name: fmt.Sprintf("row %d", row+1), Box: image.Rect(left, box.Min.Y, left+width, box.Max.Y)}
}

// wordsPlan types each word that its row does not hold yet, starting at row first.
func wordsPlan(reading *vision.Reading, first int, words []string) Plan {
	var plan Plan
	for i, word := range words {
		if reading.Clues.Words[first+i] != word {
			plan = append(plan, click(rowStart(reading, first+i), 1), typing(word))
		}
	}
	return plan
}

// orderPlan drags the middle rows into a ladder, whichever way up takes fewer
// drags. It plans nothing unless the rows hold just the ladder's words.
func orderPlan(layout *vision.ClueLayout, ladder []string) Plan {
	down, up := dragsInto(layout, ladder), dragsInto(layout, reversed(ladder))
	if len(up) < len(down) {
		return up
	}
	return down
}

// dragsInto lifts each word to its place, by way of every row between.
func dragsInto(layout *vision.ClueLayout, ladder []string) Plan {
	words := slices.Clone(middleWords(layout))
	var plan Plan
	for place, word := range ladder {
		from := place + slices.Index(words[place:], word)
		if from < place {
			return nil
		}
		if from == place {
			continue
		}
		var grips []Target
		for row := from + 1; row > place; row-- {
			grips = append(grips, Target{Name: fmt.Sprintf("the handle of row %d", row+1), Box: layout.Handles[row]})
		}
		plan = append(plan, drag(grips...))
		words = slices.Insert(slices.Delete(words, from, from+1), place, word)
	}
	return plan
}

func middleWords(layout *vision.ClueLayout) []string { return layout.Words[topRow+1 : bottomRow] }

func reversed(words []string) []string {
	words = slices.Clone(words)
	slices.Reverse(words)
	return words
}

// A climber plays one game of Crossclimb.
type climber struct {
	*session
	guesser Guesser
	// game gathers the clues as they are seen.
	game *puzzle.Crossclimb
}

func playCrossclimb(ctx context.Context, s *session, guesser Guesser) error {
	first := s.reading.Puzzle.(*puzzle.Crossclimb)
	c := climber{s, guesser, &puzzle.Crossclimb{Length: first.Length, Clues: make([]string, len(first.Clues))}}
	s.report.Puzzle = c.game
	if err := s.confirm(ctx, shows(first)); err != nil {
		return err
	}
	if !s.reading.Clues.Unlocked {
		if err := c.readClues(ctx); err != nil {
			return err
		}
		if err := c.enterMiddle(ctx); err != nil {
			return err
		}
	}
	return c.enterEnds(ctx)
}

// require is achieve for a step that play can't go on without.
func (c climber) require(ctx context.Context, met goal, plan func() Plan, failure string) error {
	ok, err := c.achieve(ctx, met, plan)
	if err == nil && !ok {
		return fmt.Errorf("%w: %s", ErrNotTaken, failure)
	}
	return err
}

// visit clicks a row until clue finds something, and returns that.
func (c climber) visit(ctx context.Context, row int, clue func(*puzzle.Crossclimb) string) (string, error) {
	shown := func(r *vision.Reading) string { return clue(r.Puzzle.(*puzzle.Crossclimb)) }
	err := c.require(ctx,
		func(r *vision.Reading) bool { return shown(r) != "" },
		func() Plan { return Plan{click(rowStart(c.reading, row), 1)} },
		fmt.Sprintf("the clue of row %d did not show", row+1))
	return shown(c.reading), err
}

func (c climber) readClues(ctx context.Context) (err error) {
	for i := range c.game.Clues {
		c.game.Clues[i], err = c.visit(ctx, i+1, func(seen *puzzle.Crossclimb) string { return seen.Clues[i] })
		if err != nil {
			return err
		}
		c.say("Clue %d: %q", i+1, c.game.Clues[i])
	}
	return nil
}

// enterMiddle types the five words and orders them, which unlocks the ends.
func (c climber) enterMiddle(ctx context.Context) error {
	asked := c.reading.Puzzle
	climb, err := c.guesser.Climb(ctx, c.game)
	if err != nil {
		return err
	}
	if err := c.game.Check(climb); err != nil {
		return fmt.Errorf("the ladder breaks the rules: %w", err)
	}
	ends := (len(climb.Ladder) - len(climb.Words)) / 2 // Any end words were guessed without their clue.
	climb.Ladder = climb.Ladder[ends : len(climb.Ladder)-ends]
	c.report.Climb = climb
	if err := c.confirm(ctx, shows(asked)); err != nil {
		return err
	}
	err = c.require(ctx,
		func(r *vision.Reading) bool {
			return r.Clues.Unlocked || slices.Equal(middleWords(r.Clues), climb.Words)
		},
		func() Plan { return wordsPlan(c.reading, topRow+1, climb.Words) },
		"the rows do not show the words that were typed")
	if err != nil {
		return err
	}
	return c.require(ctx,
		func(r *vision.Reading) bool { return r.Clues.Unlocked },
		func() Plan { return orderPlan(c.reading.Clues, climb.Ladder) },
		"the ends stay locked, so the game does not accept "+strings.Join(climb.Ladder, ", "))
}

func (c climber) enterEnds(ctx context.Context) (err error) {
	c.game.EndsClue, err = c.visit(ctx, topRow, func(seen *puzzle.Crossclimb) string { return seen.EndsClue })
	if err != nil {
		return err
	}
	c.say("Ends: %q", c.game.EndsClue)
	asked := c.reading.Puzzle
	ladder, err := c.fullLadder(ctx)
	if err != nil {
		return err
	}
	if err := c.confirm(ctx, shows(asked)); err != nil {
		return err
	}
	err = c.require(ctx,
		func(r *vision.Reading) bool { return slices.Equal(r.Clues.Words, ladder) },
		func() Plan {
			return append(wordsPlan(c.reading, topRow, ladder[:1]), wordsPlan(c.reading, bottomRow, ladder[bottomRow:])...)
		},
		"the end rows do not show the words that were typed")
	if errors.Is(err, errLostSight) {
		return nil
	}
	c.report.Confirmed = err == nil
	return err
}

// fullLadder asks for the ends, and returns all seven words the way up that the
// game has them.
func (c climber) fullLadder(ctx context.Context) ([]string, error) {
	middle := middleWords(c.reading.Clues)
	if err := c.game.Check(puzzle.Climb{Words: middle, Ladder: middle}); err != nil {
		return nil, fmt.Errorf("%w: the middle rows can't be read as a ladder: %w", ErrNotTaken, err)
	}
	if c.report.Climb.Words == nil { // The game was found with its ends unlocked.
		c.report.Climb.Words = middle
	}
	ladder, err := c.guesser.Ends(ctx, c.game, c.report.Climb.Words)
	if err != nil {
		return nil, err
	}
	if len(ladder) == bottomRow+1 && ladder[topRow+1] != middle[0] {
		ladder = reversed(ladder)
	}
	if len(ladder) != bottomRow+1 || !slices.Equal(ladder[topRow+1:bottomRow], middle) {
		return nil, fmt.Errorf("the ladder %q does not have the game's five words between two ends", ladder)
	}
	if err := c.game.Check(puzzle.Climb{Words: middle, Ladder: ladder}); err != nil {
		return nil, fmt.Errorf("the ladder breaks the rules: %w", err)
	}
	c.report.Climb.Ladder = ladder
	return ladder, nil
}
