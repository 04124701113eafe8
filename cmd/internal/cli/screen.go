package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"agentsolve"

	"agentsolve/internal/plain"
	"agentsolve/play"
	"agentsolve/vision"
)

// ScreenOptions take the picture from the desktop.
type ScreenOptions struct {
	Screen, Clipboard bool
	Wait              time.Duration // 0: look once
	Display           int           // from 1; 0: all
}

// aimed reports whether a flag says how to look at the screen.
func (o ScreenOptions) aimed() bool { return o.Wait > 0 || o.Display > 0 }

// checkSource refuses flags that name two sources, or that would do nothing.
func (o InputOptions) checkSource() error {
	switch named := len(o.Paths) > 0; {
	case o.Screen && o.Clipboard:
		return usagef("give --screen or --clipboard, not both")
	case named && (o.Screen || o.Clipboard):
		return usagef("--screen and --clipboard take the place of INPUT; give one or the other")
	case (named || o.Clipboard) && o.aimed() && !o.playing:
		return usagef("--wait and --display are for the screen; drop them, or give no other input")
	}
	return nil
}

func (l *loader) capture(ctx context.Context) *job {
	start := time.Now()
	screen, err := l.openScreen()
	if err != nil {
		return &job{err: err}
	}
	seen, err := l.find(ctx, screen)
	if seen == nil {
		return &job{err: err}
	}
	j := newJob(agentsolve.FromReading(seen.Picture, seen.Reading, err))
	if j.ReadTime = time.Since(start); l.playing {
		j.sighting = seen
	}
	return j
}

func (l *loader) openScreen() (play.Screen, error) {
	desktop, err := play.Open()
	return play.Screen{Desktop: desktop, Display: l.Display, Options: l.options.Vision()}, err
}

// find is [play.Screen.Find], with advice that suits a screen.
func (l *loader) find(ctx context.Context, screen play.Screen) (*play.Sighting, error) {
	if l.Wait > 0 {
		l.note("Watching the screen for up to %v; bring the game into view.", l.Wait)
	}
	seen, err := screen.Find(ctx, l.Wait)
	switch {
	case !errors.Is(err, vision.ErrNoBoard):
		return seen, badInput(err)
	case l.Wait > 0:
		return seen, agentsolve.KindNoBoard.Wrap(fmt.Errorf("no whole game appeared on the screen and held still within %v", l.Wait))
	}
	return seen, agentsolve.KindNoBoard.Wrap(errors.New("no puzzle found on the screen; show the whole game, or add --wait 30s and switch to its window"))
}

// checkDisplay tells the doctor whether the screen can be read, and played on.
func checkDisplay(context.Context) []finding {
	desktop, err := play.Open()
	if err != nil {
		return []finding{found("display", "", err)}
	}
	playing := found("playing", "the pointer and keyboard can be driven", desktop.CheckControl())
	if portal, ok := desktop.(fmt.Stringer); ok { // Counting its monitors would take a screenshot.
		return []finding{found("display", portal.String(), nil), playing}
	}
	displays, err := desktop.Displays()
	sizes := make([]string, len(displays))
	for i, area := range displays {
		sizes[i] = fmt.Sprintf("--display %d is %dx%d", i+1, area.Dx(), area.Dy())
	}
	return []finding{
		found("display", plain.Count(len(displays), "monitor")+" can be captured: "+strings.Join(sizes, ", "), err),
		playing,
	}
}
