package play

import (
	"context"

	"agentsolve/play/internal/desktop"
)

// Desktop is a screen with a pointer and a keyboard. [Open] returns the real one.
type Desktop = desktop.Desktop

var (
	// ErrUnavailable marks a desktop or clipboard that can't be used as it is set
	// up: no display, Wayland, a missing permission or program, a build without cgo.
	ErrUnavailable = desktop.ErrUnavailable
	// ErrNoPicture means that the clipboard holds no picture.
	ErrNoPicture = desktop.ErrNoPicture
)

// Open returns this machine's desktop, once it has checked that the screen can be
// captured. Its error is an [ErrUnavailable] that says what to do instead.
func Open() (Desktop, error) { return desktop.Open() }

// Clipboard returns the picture on the clipboard, still encoded. It needs no cgo,
// and works on X11 (with xclip), Wayland (with wl-paste), macOS and Windows.
func Clipboard(ctx context.Context) ([]byte, error) { return desktop.Clipboard(ctx) }
