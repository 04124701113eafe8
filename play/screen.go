package play

import (
	"context"
	"errors"
	"fmt"
	"image"
	"reflect"
	"time"

	"agentsolve/internal/plain"
	"agentsolve/vision"
)

// stillTime is how long a game must look the same to count as holding still. It
// outlasts a frame of any window or page animation.
const stillTime = 300 * time.Millisecond

var errNoDesktop = errors.New("the Screen has no Desktop; get one from play.Open")

// A Screen reads games from a desktop's monitors.
type Screen struct {
	Desktop Desktop
	// Display is the monitor to search, counted from 1. At 0, all are searched.
	Display int
	// Options go to [vision.Read].
	Options vision.Options

	// focus is where in the picture the game is known to be, if it is.
	focus image.Rectangle
	// read stands in for vision.Read in tests of timing and faults.
	read func(context.Context, image.Image, vision.Options) (*vision.Reading, error)
}

// A Sighting is a game as it was seen on one monitor.
type Sighting struct {
	// Picture shows the whole monitor.
	Picture *image.RGBA
	// Reading is in Picture's coordinates.
	Reading *vision.Reading

	monitor image.Rectangle
	// err is why Reading is nil.
	err error
}

// Find returns the first game on the monitors. With a wait of 0 it looks once.
// Otherwise it watches for that long, until a game appears and holds still.
//
// If no game can be read, the error is vision's, from the monitor that came
// closest, and the sighting holds that monitor's picture.
func (s Screen) Find(ctx context.Context, wait time.Duration) (*Sighting, error) {
	if s.Desktop == nil {
		return nil, errNoDesktop
	}
	deadline := time.Now().Add(wait)
	earlier := map[image.Rectangle]*Sighting{}
	var last *Sighting
	for {
		seen, err := s.search(ctx, earlier)
		switch {
		case err != nil:
			return nil, err
		case seen.err == nil && (wait <= 0 || last != nil && reflect.DeepEqual(last.Reading, seen.Reading)):
			return seen, nil
		case seen.err != nil && !time.Now().Before(deadline):
			return seen, seen.err
		case time.Now().After(deadline) && last != nil && last.err == nil:
			return seen, fmt.Errorf("nothing held still within %v: %w", wait, vision.ErrNoBoard)
		}
		last = seen
		if err := sleep(ctx, stillTime); err != nil {
			return nil, err
		}
	}
}

// search looks at each monitor until one shows a game. It keeps what it saw in
// earlier, so that a monitor which has not changed is not read again.
func (s Screen) search(ctx context.Context, earlier map[image.Rectangle]*Sighting) (*Sighting, error) {
	if slow, ok := s.Desktop.(preparer); ok {
		if err := slow.Prepare(ctx); err != nil {
			return nil, err
		}
	}
	monitors, err := s.monitors()
	if err != nil {
		return nil, err
	}
	var closest *Sighting
	for _, monitor := range monitors {
		seen, err := s.look(ctx, monitor, earlier[monitor])
		earlier[monitor] = seen
		if err != nil || seen.err == nil {
			return seen, err
		}
		if closest == nil || errors.Is(closest.err, vision.ErrNoBoard) {
			closest = seen
		}
	}
	return closest, nil
}

func (s Screen) monitors() ([]image.Rectangle, error) {
	all, err := s.Desktop.Displays()
	switch {
	case err != nil || s.Display == 0:
		return all, err
	case s.Display < 0 || s.Display > len(all):
		return nil, fmt.Errorf("%w: there is no display %d; this desktop has %s, counted from 1",
			ErrUnavailable, s.Display, plain.Count(len(all), "display"))
	}
	return all[s.Display-1 : s.Display], nil
}

// look captures and reads one monitor, unless it is just as in earlier, which may
// be nil. A picture that can't be read is a sighting too, not an error.
func (s Screen) look(ctx context.Context, monitor image.Rectangle, earlier *Sighting) (*Sighting, error) {
	picture, err := s.Desktop.Capture(monitor)
	if err != nil {
		return nil, err
	}
	if earlier != nil && identical(earlier.Picture, picture) {
		return earlier, nil
	}
	seen := &Sighting{Picture: picture, monitor: monitor}
	seen.Reading, seen.err = s.readPicture(ctx, picture)
	return seen, ctx.Err()
}

// readPicture tries the focus first. That is quicker on a large monitor, and no
// board in another window can be taken for the one that is being played.
func (s Screen) readPicture(ctx context.Context, picture *image.RGBA) (*vision.Reading, error) {
	read := s.read
	if read == nil {
		read = vision.Read
	}
	if !s.focus.Empty() {
		if reading, err := read(ctx, picture.SubImage(s.focus), s.Options); err == nil {
			return reading, nil
		}
	}
	return read(ctx, picture, s.Options)
}
