package play

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

// A Dragger is a board whose answer is a list of moves, each of which changes the
// board for good. A player sees each move land before it makes the next.
type Dragger interface {
	// Drags returns the cells that each move of a checked answer passes through.
	// A move changes the look of its first cell.
	Drags(answer [][]int) [][]puzzle.Cell
}

func dragsOf(d Dragger, p position) Plan {
	var plan Plan
	for _, cells := range d.Drags(p.answer) {
		plan = append(plan, p.dragThrough(cells...))
	}
	return plan
}

// enterInOrder plays a Dragger's answer. A move made out of turn could lose the
// game, so one that is missed is made again at once, and not at the end.
func (s *session) enterInOrder(ctx context.Context, answer [][]int) error {
	var plan Plan
	if err := s.confirm(ctx, func(r *vision.Reading) bool {
		var err error
		plan, err = NewPlan(r, answer)
		return err == nil
	}); err != nil {
		return err
	}
	if err := s.checkInside(plan); err != nil {
		return err
	}
	view := s.home.Intersect(s.hand.frame.picture)
	before, err := s.stillView(ctx, view)
	if err != nil {
		return err
	}
	captured := frame{picture: view, desktop: before.Rect}
	var latest image.Rectangle // the cell that the pointer was left on, and may tint
	for i, move := range plan {
		now, err := s.land(ctx, move, view, before)
		if err != nil {
			return err
		}
		touched := latest
		for _, target := range move.Targets {
			touched, latest = touched.Union(target.Box), target.Box
		}
		if i < len(plan)-1 && change(before, now, now.Rect, captured.area(touched)) > maxChange {
			return interrupted(errLostSight)
		}
		before = now
	}

	won, err := s.await(ctx, func(r *vision.Reading) bool { return r.Puzzle.(puzzle.Board).Check(nil) == nil })
	switch s.report.Confirmed = won; {
	case won, errors.Is(err, errLostSight): // Every move landed, and a win may cover the board.
		return nil
	case err != nil:
		return err
	}
	return fmt.Errorf("%w: the game is not won after %s", ErrNotTaken, plain.Count(len(plan), "move"))
}

// land makes a move, twice if the game misses it, and returns how the view then looks.
func (s *session) land(ctx context.Context, move Gesture, view image.Rectangle, before *image.RGBA) (*image.RGBA, error) {
	source := frame{picture: view, desktop: before.Rect}.area(middleOf(move.Targets[0].Box))
	for attempt := range 2 {
		if attempt > 0 {
			s.report.Mended = true
			s.say("The game missed a move; making it again.")
		}
		if err := s.hand.perform(ctx, move, func() (bool, error) { return false, nil }); err != nil {
			return nil, err
		}
		s.report.Gestures++
		for start := time.Now(); time.Since(start) < patience; {
			now, err := s.stillView(ctx, view)
			if err != nil || change(before, now, source, image.Rectangle{}) > maxChange {
				return now, err
			}
		}
	}
	return nil, fmt.Errorf("%w: the game twice missed the move %v", ErrNotTaken, move)
}

// stillView returns a capture once two in a row agree, or time is up.
func (s *session) stillView(ctx context.Context, view image.Rectangle) (*image.RGBA, error) {
	var before *image.RGBA
	for start := time.Now(); ; {
		now, err := s.hand.peek(view)
		if err != nil || identical(before, now) || time.Since(start) > patience {
			return now, err
		}
		if before, err = now, s.hand.pause(ctx, glance); err != nil {
			return nil, err
		}
	}
}
