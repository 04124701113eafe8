//go:build cgo

package desktop

import (
	"fmt"
	"image"

	"github.com/go-vgo/robotgo"
)

// robot is the real desktop.
type robot struct{}

// Open checks that the screen can be captured. Its error is an [ErrUnavailable].
func Open() (Desktop, error) {
	if err := checkScreen(); err != nil {
		return nil, err
	}
	robotgo.KeySleep = 0 // The caller sets the pace.
	return robot{}, nil
}

func (robot) CheckControl() error { return checkControl() }

func (robot) Displays() ([]image.Rectangle, error) {
	areas := displays()
	if len(areas) == 0 {
		return nil, unavailable("no display is switched on; %s", useAPicture)
	}
	return areas, nil
}

func (robot) Capture(area image.Rectangle) (*image.RGBA, error) {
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

func (robot) Pointer() image.Point { return pointer() }

func (robot) Move(to image.Point, dragging bool) { movePointer(to, dragging) }

func (robot) Button(down bool) error {
	toggle := robotgo.MouseUp
	if down {
		toggle = robotgo.MouseDown
	}
	if err := toggle("left"); err != nil {
		return fmt.Errorf("using the mouse button: %w", err)
	}
	return nil
}

func (robot) Tap(key rune) error {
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
