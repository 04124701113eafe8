// Package desktop reaches the machine's screen, pointer, keyboard and clipboard.
//
// It is the only importer of robotgo, which crashes when there is no display and
// fails in silence when it lacks permission. So [Open] checks first, with the
// system's own calls: see x11.go, robot_darwin.go and robot_windows.go.
//
// All places are in pointer coordinates: the units in which the system places the
// pointer, with one origin for all displays.
package desktop

import (
	"errors"
	"fmt"
	"image"
)

// Desktop is a screen with a pointer and a keyboard. It need not be safe for
// concurrent use.
type Desktop interface {
	// Displays returns each monitor's area.
	Displays() ([]image.Rectangle, error)
	// Capture returns an opaque picture of an area within one monitor. On a scaled
	// display the picture may have more or fewer pixels than the area has units.
	Capture(area image.Rectangle) (*image.RGBA, error)
	// CheckControl returns an ErrUnavailable if the methods below would do nothing.
	CheckControl() error
	// Pointer returns where the pointer is.
	Pointer() image.Point
	// Move puts the pointer somewhere. Dragging says that the button is held.
	Move(to image.Point, dragging bool)
	// Button presses or releases the left button.
	Button(down bool) error
	// Tap presses and releases one key: a-z, 0-9, a space, or '\n' for Enter.
	Tap(key rune) error
}

// ErrUnavailable marks a fault that the user can mend by changing the set-up.
var ErrUnavailable = errors.New("the desktop can't be used")

// unavailableError is an ErrUnavailable that speaks for itself.
type unavailableError string

func (e unavailableError) Error() string { return string(e) }
func (unavailableError) Unwrap() error   { return ErrUnavailable }

func unavailable(format string, args ...any) error {
	return unavailableError(fmt.Sprintf(format, args...))
}

// useAPicture is the cure that works whatever is wrong with the screen.
const useAPicture = "take a screenshot and pass the file, or copy it and use --clipboard"

// onWayland reports whether the user's session is Wayland's. The session's own
// word counts first, since WAYLAND_DISPLAY can outlive its session in tmux.
func onWayland(getenv func(string) string) bool {
	switch getenv("XDG_SESSION_TYPE") {
	case "wayland":
		return true
	case "x11":
		return false
	}
	return getenv("WAYLAND_DISPLAY") != ""
}
