package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"time"
)

const (
	// pointerSlack forgives rounding on a scaled display, and a knock on the desk.
	pointerSlack = 2
	// pointerLag is how long a system may take to report a move that we made.
	pointerLag = 500 * time.Millisecond
	// restTime is how long the pointer must be still before play takes it over, and
	// maxHandover is how long the user, who has just switched windows, has to let go.
	restTime    = 150 * time.Millisecond
	maxHandover = 3 * time.Second
	// drawLag is how long a drag waits for a busy page to draw its last step.
	drawLag = time.Second
	// maxUndrawn is how many steps in a row may go undrawn before a drag stops
	// waiting: the page has dropped it, or does not show drags.
	maxUndrawn = 2
)

// errLetGo means that a drag was ended early, since the game may have left its place.
var errLetGo = errors.New("a drag was cut short")

// A hand makes gestures, and stops as soon as the user takes the mouse.
type hand struct {
	desktop Desktop
	frame   frame
	tempo   tempo
	// at is where the pointer was last put, and before is where it was until then.
	at, before image.Point
	started    bool
}

// takeOver waits for the user to let go of the mouse. From then on, any move stops play.
func (h *hand) takeOver(ctx context.Context) error {
	for deadline := time.Now().Add(maxHandover); !h.started; {
		if time.Now().After(deadline) {
			return ErrMouseMoved
		}
		h.at = h.desktop.Pointer()
		if err := sleep(ctx, restTime); err != nil {
			return err
		}
		h.before, h.started = h.at, h.desktop.Pointer() == h.at
	}
	return nil
}

// perform makes one gesture. However it ends, the button is up afterwards. A drag
// that the page does not draw asks gone whether the game has left its place.
func (h *hand) perform(ctx context.Context, g Gesture, gone func() (bool, error)) error {
	if err := h.check(ctx); err != nil {
		return err
	}
	var err error
	switch g.Action {
	case Click:
		err = h.click(ctx, g.Targets[0], g.Times)
	case Drag:
		err = h.drag(ctx, g.Targets, gone)
	case Type:
		err = h.write(ctx, g.Text, g.Targets)
	case Enter:
		err = h.desktop.Tap('\n')
	}
	if err != nil {
		return err
	}
	return h.pause(ctx, h.tempo.rest)
}

func (h *hand) click(ctx context.Context, target Target, times int) error {
	if err := h.moveTo(ctx, target, false); err != nil {
		return err
	}
	for range times {
		if err := h.holding(ctx, func() error { return nil }); err != nil {
			return err
		}
	}
	return nil
}

// drag waits at each target until the page has drawn something there. A busy
// browser merges pointer moves, and would otherwise cut the corners.
func (h *hand) drag(ctx context.Context, targets []Target, gone func() (bool, error)) error {
	if err := h.moveTo(ctx, targets[0], false); err != nil {
		return err
	}
	return h.holding(ctx, func() error {
		undrawn := 0
		for i, target := range targets[1:] {
			lag := drawLag
			if undrawn >= maxUndrawn {
				lag = 0
			}
			drawn, err := h.changes(ctx, middleOf(target.Box), lag, func() error { return h.moveTo(ctx, target, true) })
			if err != nil {
				return err
			}
			if undrawn++; drawn {
				undrawn = 0
			} else if i+2 < len(targets) {
				if lost, err := gone(); lost || err != nil {
					return cmp.Or(err, errLetGo)
				}
			}
		}
		return nil
	})
}

// middleOf leaves out a box's rim, where its neighbours draw too.
func middleOf(box image.Rectangle) image.Rectangle { return box.Inset(min(box.Dx(), box.Dy()) / 8) }

// holding runs during with the button down.
func (h *hand) holding(ctx context.Context, during func() error) (err error) {
	if err := h.pause(ctx, h.tempo.hold); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, h.desktop.Button(false)) }()
	if err := h.desktop.Button(true); err != nil {
		return err
	}
	if err := h.pause(ctx, h.tempo.hold); err != nil {
		return err
	}
	return during()
}

// write types text. If it should show in echo and does not, some other window has
// the keyboard, and no Enter must follow.
func (h *hand) write(ctx context.Context, text string, echo []Target) error {
	keys := func() error {
		for _, key := range text {
			if err := h.desktop.Tap(key); err != nil {
				return err
			}
			if err := h.pause(ctx, h.tempo.key); err != nil {
				return err
			}
		}
		return nil
	}
	if len(echo) == 0 {
		return keys()
	}
	shown, err := h.changes(ctx, echo[0].Box, patience, keys)
	if err == nil && !shown {
		return fmt.Errorf("%w: what was typed did not appear in %s", ErrNotTaken, echo[0].Name)
	}
	return err
}

// changes runs act and reports whether some pixels changed, at most lag after it.
func (h *hand) changes(ctx context.Context, pixels image.Rectangle, lag time.Duration, act func() error) (bool, error) {
	before, err := h.peek(pixels)
	if err != nil {
		return false, err
	}
	if err := act(); err != nil {
		return false, err
	}
	for deadline := time.Now().Add(lag); ; {
		after, err := h.peek(pixels)
		if err != nil {
			return false, err
		}
		if changed := !identical(before, after); changed || !time.Now().Before(deadline) {
			return changed, nil
		}
		if err := h.pause(ctx, tick); err != nil {
			return false, err
		}
	}
}

// peek captures what now lies where the picture had these pixels.
func (h *hand) peek(pixels image.Rectangle) (*image.RGBA, error) {
	return h.desktop.Capture(h.frame.area(pixels))
}

func (h *hand) moveTo(ctx context.Context, target Target, dragging bool) error {
	to := h.frame.point(h.tempo.aim(target.Box))
	path := h.tempo.curve(h.at, to, dragging)
	if !h.at.In(h.frame.desktop) {
		// Monitors need not line up, so the way from another one may be off the desktop.
		path = path[len(path)-1:]
	}
	for _, step := range path {
		h.before, h.at = h.at, clamp(step, h.frame.desktop)
		h.desktop.Move(h.at, dragging)
		if err := sleep(ctx, tick); err != nil {
			return err
		}
		if err := h.check(ctx); err != nil {
			return err
		}
	}
	h.before = h.at
	return nil
}

// pause waits for about d, and then checks the pointer.
func (h *hand) pause(ctx context.Context, d time.Duration) error {
	if err := sleep(ctx, h.tempo.vary(d)); err != nil {
		return err
	}
	return h.check(ctx)
}

// check fails if the context has ended or the pointer is not where it was put.
func (h *hand) check(ctx context.Context) error {
	for deadline := time.Now().Add(pointerLag); ; {
		switch now := h.desktop.Pointer(); {
		case near(now, h.at, pointerSlack):
			return ctx.Err()
		case now != h.before:
			return ErrMouseMoved
		case time.Now().After(deadline):
			return fmt.Errorf("%w: the pointer does not move when told to, as happens in some remote "+
				"desktops and virtual machines; use --dry-run and make the moves yourself", ErrUnavailable)
		}
		if err := sleep(ctx, tick); err != nil {
			return err
		}
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
