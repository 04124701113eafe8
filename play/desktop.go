package play

import (
	"context"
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
	// up: no display, Wayland, a missing permission or program, a build without cgo.
	ErrUnavailable = desktop.ErrUnavailable
	// ErrNoPicture means that the clipboard holds no picture.
	ErrNoPicture = desktop.ErrNoPicture
)

// Open returns this machine's desktop, once it has checked that the screen can be
// captured. Its error is an [ErrUnavailable] that says what to do instead.
func Open() (Desktop, error) { return open() }

// Clipboard returns the picture on the clipboard, still encoded. It needs no cgo,
// and works on X11 (with xclip), Wayland (with wl-paste), macOS and Windows.
func Clipboard(ctx context.Context) ([]byte, error) { return desktop.Clipboard(ctx) }
