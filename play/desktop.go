package play

import (
	"context"
	"errors"
	"image"

	"agentsolve/play/internal/desktop"
)

// Desktop is a screen with a pointer and a keyboard. [Open] returns the real one.
// Its places are in pointer coordinates: the units in which the system places the
// pointer, with one origin for all monitors.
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

var (
	// ErrUnavailable marks a desktop or clipboard that can't be used as it is set
	// up: no display, a missing permission or program, or a build without cgo.
	ErrUnavailable = desktop.ErrUnavailable
	// ErrNoPicture means that the clipboard holds no picture.
	ErrNoPicture = desktop.ErrNoPicture
)

// Open returns this machine's desktop, once it has checked that the screen can be
// captured. Its error is an [ErrUnavailable] that says what to do instead.
//
// A Wayland desktop is one display that takes no input. Any other needs a build with cgo.
func Open() (Desktop, error) {
	if robot, err := openRobot(); !errors.Is(err, desktop.ErrWayland) {
		return robot, err
	}
	portal, err := desktop.OpenPortal()
	if err != nil {
		return nil, err
	}
	return portal, nil
}

// A preparer is a Desktop whose captures may wait for the user's consent. Prepare
// does the waiting for the next one.
type preparer interface {
	Prepare(ctx context.Context) error
}

// Copied is what the clipboard holds. It may hold one thing in several forms: a
// spreadsheet's cells are both a picture and text.
type Copied struct {
	// Picture is still encoded.
	Picture []byte
	// Files are the paths of copied files or folders.
	Files []string
	// Text is empty for a secret that a password manager has marked as one, except on macOS.
	Text string
}

// Paste returns what the clipboard holds; an empty one is no error. It needs no cgo,
// and works on X11 (with xclip), Wayland (with wl-paste), macOS and Windows.
func Paste(ctx context.Context) (Copied, error) {
	copied, err := desktop.Paste(ctx)
	return Copied(copied), err
}

// Clipboard returns the picture of [Paste], or [ErrNoPicture].
func Clipboard(ctx context.Context) ([]byte, error) {
	copied, err := Paste(ctx)
	if err == nil && len(copied.Picture) == 0 {
		return nil, ErrNoPicture
	}
	return copied.Picture, err
}
