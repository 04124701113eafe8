//go:build cgo

package desktop

import (
	"fmt"
	"image"

	"github.com/go-vgo/robotgo"
)

// Robot is the real desktop. Package play's Desktop gives its methods' contracts.
type Robot struct{}

// Open checks that the screen can be captured. Its error is an [ErrUnavailable],
// which may be [ErrWayland].
func Open() (*Robot, error) {
	if err := checkScreen(); err != nil {
		return nil, err
	}
	robotgo.KeySleep = 0 // The caller sets the pace.
	return &Robot{}, nil
}

// CheckControl fails if clicks and keys would go nowhere.
func (Robot) CheckControl() error { return checkControl() }

// Displays returns each monitor's area.
func (Robot) Displays() ([]image.Rectangle, error) {
	areas := displays()
	if len(areas) == 0 {
		return nil, unavailable("no display is switched on; %s", useAPicture)
	}
	return areas, nil
}

// Capture returns an opaque picture of an area.
func (Robot) Capture(area image.Rectangle) (*image.RGBA, error) {
	picture, err := capture(area)
	if err != nil {
		return nil, unavailable("capturing the screen: %v; %s", err, useAPicture)
	}
	// A screen has no alpha channel, and servers leave anything in its place.
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 0xff
	}
	return picture, nil
}

// Pointer returns where the pointer is.
func (Robot) Pointer() image.Point { return pointer() }

// Move puts the pointer somewhere.
func (Robot) Move(to image.Point, dragging bool) { movePointer(to, dragging) }

// Button presses or releases the left button.
func (Robot) Button(down bool) error {
	toggle := robotgo.MouseUp
	if down {
		toggle = robotgo.MouseDown
	}
	if err := toggle("left"); err != nil {
		return fmt.Errorf("using the mouse button: %w", err)
	}
	return nil
}

// Tap presses and releases one key.
func (Robot) Tap(key rune) error {
	var err error
	if key == '\n' {
		err = robotgo.KeyTap(robotgo.Enter)
	} else {
		err = typeCharacter(key)
	}
	if err != nil {
		return fmt.Errorf("typing %q: %w", key, err)
	}
	return nil
}
