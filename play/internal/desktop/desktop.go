// Package desktop reaches the machine's screen, pointer, keyboard and clipboard.
//
// It is the only importer of robotgo, which crashes when there is no display and
// fails in silence when it lacks permission. So [Open] checks first, with the
// system's own calls: see x11.go, robot_darwin.go and robot_windows.go. The
// clipboard and the Wayland [Portal] need no cgo.
//
// All places are in pointer coordinates: the units in which the system places the
// pointer, with one origin for all displays.
package desktop

import (
	"errors"
	"fmt"
)

// ErrUnavailable marks a fault that the user can mend by changing the set-up.
var ErrUnavailable = errors.New("the desktop can't be used")

// ErrWayland says that the screen is for [OpenPortal] to open.
var ErrWayland = unavailable("this is a Wayland session")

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
