//go:build cgo

package desktop

/*
#cgo LDFLAGS: -framework ApplicationServices -framework CoreGraphics
#include <ApplicationServices/ApplicationServices.h>
*/
import "C"

import (
	"image"

	"github.com/go-vgo/robotgo"
)

// checkScreen is needed because without the permission a capture succeeds, but
// shows only the wallpaper. Asking also puts the terminal on the settings' list.
func checkScreen() error {
	if bool(C.CGPreflightScreenCaptureAccess()) || bool(C.CGRequestScreenCaptureAccess()) {
		return nil
	}
	return unavailable("macOS does not let this terminal capture the screen; allow it in System Settings > "+
		"Privacy & Security > Screen Recording and restart it, or %s", useAPicture)
}

func checkControl() error {
	if C.AXIsProcessTrusted() != 0 {
		return nil
	}
	return unavailable("macOS does not let this terminal move the pointer; allow it in System Settings > " +
		"Privacy & Security > Accessibility, or use --dry-run")
}

func pointer() image.Point { return image.Pt(robotgo.Location()) }

// movePointer tells a drag from a move, which are different events on macOS.
func movePointer(to image.Point, dragging bool) {
	if dragging {
		robotgo.Drag(to.X, to.Y) //nolint:staticcheck // Its successor presses and releases the button itself.
		return
	}
	robotgo.Move(to.X, to.Y)
}
