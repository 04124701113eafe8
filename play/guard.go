package play

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
)

const (
	// rimShare sets the width of the rim that is watched around a game, as a share
	// of the game's width. Moves change what is inside it and little else.
	rimShare = 20
	// frameWidth takes a board's outer line into its rim, which may be plain white otherwise.
	frameWidth = 2
	// maxChange is the share of the rim or of a cell that may change unchecked. A page
	// that scrolls, dims or is covered changes more, and then the game is read again.
	maxChange = 0.03
)

// run makes a plan's gestures on a game that was just seen in place. Before each
// it checks that the game has not been moved, covered or replaced since.
func (s *session) run(ctx context.Context, plan Plan) error {
	if err := s.checkInside(plan); err != nil {
		return err
	}
	view := s.home.Inset(-s.home.Dx() / rimShare).Intersect(s.hand.frame.picture)
	calm, err := s.hand.peek(view)
	if err != nil {
		return err
	}
	for _, gesture := range plan {
		now, err := s.hand.peek(view)
		if err != nil {
			return err
		}
		if s.rimChanged(calm, now, view) || s.targetChanged(calm, now, view, gesture) {
			if err := s.confirm(ctx, s.same); err != nil {
				return interrupted(err)
			}
			calm = now
		}
		err = s.hand.perform(ctx, gesture, func() (bool, error) {
			later, err := s.hand.peek(view)
			return err == nil && s.rimChanged(calm, later, view), err
		})
		if errors.Is(err, errLetGo) { // If the game is in place after all, the mend finishes the drag.
			err = interrupted(s.confirm(ctx, s.same))
		}
		if err != nil {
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

// rimChanged compares the game's rim in two captures of the pixels in view.
func (s *session) rimChanged(before, now *image.RGBA, view image.Rectangle) bool {
	captured := frame{picture: view, desktop: now.Rect}
	return before.Rect != now.Rect || change(before, now, now.Rect, captured.area(s.home.Inset(frameWidth))) > maxChange
}

// targetChanged compares the cells that a gesture is about to touch, which a dialog
// could cover. It passes a clue game, whose rows change with every key.
func (s *session) targetChanged(before, now *image.RGBA, view image.Rectangle, next Gesture) bool {
	captured := frame{picture: view, desktop: now.Rect}
	return s.reading.Clues == nil && slices.ContainsFunc(next.Targets, func(target Target) bool {
		return change(before, now, captured.area(middleOf(target.Box)), image.Rectangle{}) > maxChange
	})
}

// change returns the share of an area's pixels, but for a hole, that differ.
func change(a, b *image.RGBA, area, hole image.Rectangle) float64 {
	changed, all := 0, 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if image.Pt(x, y).In(hole) {
				continue
			}
			if all++; a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				changed++
			}
		}
	}
	return float64(changed) / float64(max(all, 1))
}
