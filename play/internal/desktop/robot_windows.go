//go:build cgo

package desktop

import (
	"image"
	"unsafe"
)

// perMonitorAware is DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, which is -4.
const perMonitorAware = ^uintptr(3)

// checkScreen also asks for real pixels. Otherwise Windows rescales the pointer's
// coordinates on a scaled display, and by a different factor on each monitor.
func checkScreen() error {
	if aware := user32("SetProcessDpiAwarenessContext"); aware.Find() == nil {
		_, _, _ = aware.Call(perMonitorAware) // It fails only when the awareness is set already.
	}
	if _, ok := cursor(); !ok {
		return unavailable("there is no desktop to capture in this session; pass a screenshot or a puzzle file")
	}
	return nil
}

// checkControl has nothing to ask: Windows needs no permission.
func checkControl() error { return nil }

// cursor and movePointer call Windows directly, because robotgo's versions apply
// the main monitor's scale to every monitor.
func cursor() (image.Point, bool) {
	var at struct{ x, y int32 }
	ok, _, _ := user32("GetCursorPos").Call(uintptr(unsafe.Pointer(&at)))
	return image.Pt(int(at.x), int(at.y)), ok != 0
}

func pointer() image.Point {
	at, _ := cursor()
	return at
}

func movePointer(to image.Point, _ bool) {
	_, _, _ = user32("SetCursorPos").Call(uintptr(to.X), uintptr(to.Y)) // The caller checks where the pointer went.
}
