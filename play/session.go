package play

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"time"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/vision"
)

const (
	// glance is the time between two looks at a page that may be drawing: three frames.
	glance = 50 * time.Millisecond
	// patience is how long a page must stay as it is before a move counts as lost.
	// A mend that came sooner could cross the move on a busy machine, and undo it.
	patience = 3 * time.Second
	// maxAnimation bounds the wait for a page that never stops moving.
	maxAnimation = 12 * time.Second
)

// errLostSight means that the game could not be read where it was.
var errLostSight = fmt.Errorf("%w: it is covered, gone or unreadable; bring it back and run the command again", ErrNotInPlace)

// A session is one Player's go at one game, which must stay where it was found.
type session struct {
	screen Screen
	hand   hand
	notice func(string)
	// home is where the game was found, in the picture's pixels.
	home image.Rectangle
	// latest is the last look at the monitor, and reading the last good one in place.
	latest  *Sighting
	reading *vision.Reading
	// same tells the game from another that has taken its place in mid-plan.
	same   goal
	report Report
}

func (p Player) begin(seen *Sighting) (*session, error) {
	if seen == nil || seen.Reading == nil || seen.monitor.Empty() {
		return nil, errors.New("only a game that Screen.Find has seen can be played")
	}
	if p.Screen.Desktop == nil {
		return nil, errNoDesktop
	}
	if err := p.Screen.Desktop.CheckControl(); err != nil {
		return nil, err
	}
	s := &session{screen: p.Screen, notice: p.Notice, home: seen.Reading.Bounds, latest: seen, reading: seen.Reading}
	s.same = func(*vision.Reading) bool { return true } // A clue game changes with every move.
	s.hand = hand{
		desktop: p.Screen.Desktop,
		frame:   frame{picture: seen.Picture.Rect, desktop: seen.monitor},
		tempo:   p.Pace.tempo(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))),
	}
	known := seen.Reading.Puzzle
	s.screen.Options.Game, s.screen.focus = known.Game(), surroundings(s.home)
	if recall := rulesOf(known.Game()).recall; recall != nil {
		recall(known, &s.screen.Options)
	}
	return s, nil
}

// surroundings is a game with a margin, and the clues or tiles that lie below it.
func surroundings(game image.Rectangle) image.Rectangle {
	around := game.Inset(-game.Dx() / 4)
	around.Max.Y += game.Dy() / 2
	return around
}

func (s *session) say(format string, args ...any) {
	if s.notice != nil {
		s.notice(fmt.Sprintf(format, args...))
	}
}

// A goal is a test of the game as it was just read, in place.
type goal func(*vision.Reading) bool

// confirm fails unless the game is in place now, and is still the same game.
func (s *session) confirm(ctx context.Context, same goal) error {
	if err := s.hand.takeOver(ctx); err != nil {
		return err
	}
	ok, err := s.await(ctx, same)
	switch {
	case errors.Is(err, errLostSight) && s.latest.Reading != nil:
		return fmt.Errorf("%w: it has moved; leave it still and run the command again", ErrNotInPlace)
	case err == nil && !ok:
		return fmt.Errorf("%w: it has changed; run the command again", ErrNotInPlace)
	}
	return err
}

// achieve runs plan and reads the game back. If the goal is not met it mends once,
// by planning again from what it read. It reports whether the goal is met.
func (s *session) achieve(ctx context.Context, met goal, plan func() Plan) (bool, error) {
	for attempt := range 2 {
		if met(s.reading) {
			return true, nil
		}
		gestures := plan()
		if attempt > 0 && len(gestures) > 0 {
			s.report.Mended = true
			s.say("The game missed something; mending it with %s.", plain.Count(len(gestures), "move"))
		}
		if err := s.run(ctx, gestures); err != nil {
			return false, err
		}
		if ok, err := s.await(ctx, met); ok || err != nil {
			return ok, err
		}
	}
	return false, nil
}

// await watches the game until it meets the goal, or has stopped changing without
// doing so. It fails with errLostSight if by then the game is not in place.
func (s *session) await(ctx context.Context, met goal) (bool, error) {
	// Beside and above the game a clock or an advertisement may never hold still.
	watched := s.home
	watched.Max.Y += s.home.Dy() / 2

	start := time.Now()
	var before *image.RGBA
	for stillSince := start; ; {
		now, err := s.hand.peek(watched)
		if err != nil {
			return false, err
		}
		still := identical(before, now)
		if !still {
			stillSince = time.Now()
		}
		last := time.Since(stillSince) > patience || time.Since(start) > maxAnimation
		if still || last {
			if ok, err := s.meets(ctx, met); ok || last || err != nil && !errors.Is(err, errLostSight) {
				return ok, err
			}
		}
		before = now
		if err := s.hand.pause(ctx, glance); err != nil {
			return false, err
		}
	}
}

// meets reads the game once and tests it.
func (s *session) meets(ctx context.Context, met goal) (bool, error) {
	seen, err := s.screen.look(ctx, s.latest.monitor, s.latest)
	if err != nil {
		return false, err
	}
	s.latest = seen
	if s.inPlace(seen.Reading) {
		s.reading = seen.Reading
		return met(s.reading), nil
	}
	refusal, refused := errors.AsType[*vision.Refusal](seen.err)
	if !refused || !s.inPlace(refusal.Reading) {
		return false, errLostSight
	}
	// A finished board can hide the clues that made its answer the only one. That
	// is a refusal, but what was entered can still be seen to be right.
	if s.report.Gestures > 0 && isValidBoard(refusal.Reading.Puzzle) && met(refusal.Reading) {
		return true, nil
	}
	return false, fmt.Errorf("%w (%s)", errLostSight, refusal.Reason)
}

func isValidBoard(p puzzle.Puzzle) bool {
	_, isBoard := p.(puzzle.Board)
	return isBoard && p.Validate() == nil
}

// inPlace compares the top corners only, since Pinpoint grows as it is played.
func (s *session) inPlace(r *vision.Reading) bool {
	if r == nil || r.Puzzle == nil || r.Puzzle.Game() != s.screen.Options.Game {
		return false
	}
	// Marks can shift a reading a little, and a quarter of a cell can't change what is hit.
	unit := r.Cell(puzzle.Cell{})
	if r.Clues != nil && len(r.Clues.Rows) > 0 {
		unit = r.Clues.Rows[0]
	}
	slack := min(unit.Dx(), unit.Dy()) / 4
	return near(r.Bounds.Min, s.home.Min, slack) &&
		near(image.Pt(r.Bounds.Max.X, r.Bounds.Min.Y), image.Pt(s.home.Max.X, s.home.Min.Y), slack)
}
