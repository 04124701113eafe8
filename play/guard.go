package play

import (
	"context"
	"errors"
	"fmt"
	"image"

	"agentsolve/vision"
)

const (
	// rimShare sets the width of the rim that is watched around a game, as a share
	// of the game's width. Moves change what is inside it and little else.
	rimShare = 20
	// maxRimChange is the share of the rim that may change unchecked. A page that
	// scrolls, dims or is covered changes more, and then the game is read again.
	maxRimChange = 0.03
)

// run makes a plan's gestures on a game that was just seen in place. Before each
// it checks that the game has not been moved or covered since.
func (s *session) run(ctx context.Context, plan Plan) error {
	if err := s.checkInside(plan); err != nil {
		return err
	}
	rim := s.home.Inset(-s.home.Dx() / rimShare).Intersect(s.hand.frame.picture)
	calm, err := s.hand.peek(rim)
	if err != nil {
		return err
	}
	for _, gesture := range plan {
		now, err := s.hand.peek(rim)
		if err != nil {
			return err
		}
		if rimChange(calm, now) > maxRimChange {
			if err := s.confirm(ctx, func(*vision.Reading) bool { return true }); err != nil {
				return interrupted(err)
			}
			calm = now
		}
		if err := s.hand.perform(ctx, gesture); err != nil {
			return err
		}
		s.report.Gestures++
	}
	return nil
}

// interrupted tells a game that was lost with moves still to make, which is a
// failure, from one that was lost after the last move, which may well be won.
func interrupted(err error) error {
	if errors.Is(err, errLostSight) {
		return fmt.Errorf("%w: it was covered during play; bring it back and run the command again", ErrNotInPlace)
	}
	return err
}

// checkInside refuses a plan that aims at anything but the game as last read.
func (s *session) checkInside(plan Plan) error {
	game := s.reading.Bounds
	if layout := s.reading.Clues; layout != nil {
		game = game.Union(layout.Input)
		for _, handle := range layout.Handles {
			game = game.Union(handle)
		}
	}
	game = game.Intersect(s.hand.frame.picture)
	for _, gesture := range plan {
		for _, target := range gesture.Targets {
			if target.Box.Empty() || !middleOf(target.Box).In(game) {
				return fmt.Errorf("%w: %s is not in view; show the whole game and run the command again", ErrNotInPlace, target.Name)
			}
		}
	}
	return nil
}

// rimChange returns the share of the outer pixels that differ in two captures.
func rimChange(a, b *image.RGBA) float64 {
	if a.Rect != b.Rect {
		return 1
	}
	inner := a.Rect.Inset(a.Rect.Dx() / rimShare)
	changed, all := 0, 0
	for y := a.Rect.Min.Y; y < a.Rect.Max.Y; y++ {
		for x := a.Rect.Min.X; x < a.Rect.Max.X; x++ {
			if image.Pt(x, y).In(inner) {
				continue
			}
			if all++; a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				changed++
			}
		}
	}
	return float64(changed) / float64(all)
}
