//go:build cgo && !darwin && !windows

package desktop

/*
#cgo LDFLAGS: -lX11
#include <X11/XKBlib.h>
#include <X11/Xlib.h>

static int has_extension(Display *display, const char *name) {
	int opcode, event, error;
	return XQueryExtension(display, name, &opcode, &event, &error);
}

static int is_xwayland(Display *display) { return has_extension(display, "XWAYLAND"); }
static int has_xtest(Display *display) { return has_extension(display, "XTEST"); }
static int root_depth(Display *display) { return DefaultDepth(display, DefaultScreen(display)); }
static int root_width(Display *display) { return DisplayWidth(display, DefaultScreen(display)); }
static int root_height(Display *display) { return DisplayHeight(display, DefaultScreen(display)); }

// shift_level is 0 if the keyboard has a key for symbol, 1 if that key needs Shift, else -1.
static int shift_level(Display *display, KeySym symbol) {
	KeyCode code = XKeysymToKeycode(display, symbol);
	XkbStateRec state;
	if (code == 0 || XkbGetState(display, XkbUseCoreKbd, &state) != Success) return -1;
	for (int level = 0; level < 2; level++) {
		if (XkbKeycodeToKeysym(display, code, state.group, level) == symbol) return level;
		if (XkbKeycodeToKeysym(display, code, state.group, level) == NoSymbol &&
			XkbKeycodeToKeysym(display, code, 0, level) == symbol) return level;
	}
	return -1;
}
*/
import "C"

import (
	"errors"
	"image"
	"io"
	"os"

	"github.com/go-vgo/robotgo"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xinerama"
)

// trueColour is the only depth whose pixels robotgo unpacks rightly, 32 aside.
const trueColour = 24

// withServer calls use with a fresh connection to the X server. It is made as
// robotgo makes its own, so robotgo's will succeed if this one does.
func withServer(use func(*C.Display) error) error {
	name := os.Getenv("DISPLAY")
	if name == "" {
		return unavailable("there is no display to capture (DISPLAY is not set); " +
			"pass a screenshot or a puzzle file, or run this in a desktop session")
	}
	server := C.XOpenDisplay(nil)
	if server == nil {
		return unavailable("the display %q can't be opened; check DISPLAY and XAUTHORITY, or pass a screenshot", name)
	}
	defer C.XCloseDisplay(server)
	return use(server)
}

func checkScreen() error {
	if onWayland(os.Getenv) {
		return ErrWayland
	}
	return withServer(func(server *C.Display) error {
		if C.is_xwayland(server) != 0 {
			return ErrWayland
		}
		if depth := C.root_depth(server); depth != trueColour && depth != 32 {
			return unavailable("the display has %d-bit colour and capture needs %d; %s", depth, trueColour, useAPicture)
		}
		return nil
	})
}

func checkControl() error {
	return withServer(func(server *C.Display) error {
		if C.has_xtest(server) == 0 {
			return unavailable("this X server takes no clicks from programs; enable its XTEST extension, or use --dry-run")
		}
		return nil
	})
}

// root returns the area of the window that spans every monitor.
func root() (image.Rectangle, error) {
	var area image.Rectangle
	err := withServer(func(server *C.Display) error {
		area = image.Rect(0, 0, int(C.root_width(server)), int(C.root_height(server)))
		return nil
	})
	return area, err
}

// displays asks the server itself, because robotgo measures monitors from the
// first one's corner but the pointer from the root window's.
func displays() []image.Rectangle {
	whole, err := root()
	if err != nil {
		return nil
	}
	var areas []image.Rectangle
	for _, monitor := range monitors() {
		x, y := int(monitor.XOrg), int(monitor.YOrg)
		area := image.Rect(x, y, x+int(monitor.Width), y+int(monitor.Height)).Intersect(whole)
		if !area.Empty() {
			areas = append(areas, area)
		}
	}
	if len(areas) == 0 {
		return []image.Rectangle{whole}
	}
	return areas
}

// monitors returns nothing when the server does not say.
func monitors() []xinerama.ScreenInfo {
	xgb.Logger.SetOutput(io.Discard) // It complains of a missing .Xauthority, which is harmless.
	conn, err := xgb.NewConn()
	if err != nil {
		return nil
	}
	defer conn.Close()
	if xinerama.Init(conn) != nil {
		return nil
	}
	reply, err := xinerama.QueryScreens(conn).Reply()
	if err != nil {
		return nil
	}
	return reply.ScreenInfo
}

func capture(area image.Rectangle) (*image.RGBA, error) {
	// Xlib ends the process when asked for anything outside the root window.
	whole, err := root()
	if err != nil {
		return nil, err
	}
	if area.Empty() || !area.In(whole) {
		return nil, errors.New("the monitors have changed")
	}
	bitmap := robotgo.CaptureScreen(area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	if bitmap == nil {
		return nil, errors.New("the X server sent no picture")
	}
	defer robotgo.FreeBitmap(bitmap)
	return robotgo.ToRGBA(bitmap), nil
}

func pointer() image.Point { return image.Pt(robotgo.Location()) }

func movePointer(to image.Point, _ bool) { robotgo.Move(to.X, to.Y) }

// typeCharacter holds Shift where the layout wants it, as French ones do for digits.
func typeCharacter(key rune) error {
	return withServer(func(server *C.Display) error {
		switch C.shift_level(server, C.KeySym(key)) { // ASCII characters are their own keysyms.
		case 0:
			return robotgo.KeyTap(string(key))
		case 1:
			return robotgo.KeyTap(string(key), robotgo.Shift)
		}
		return unavailable("the keyboard layout has no such key; switch to a Latin layout")
	})
}
