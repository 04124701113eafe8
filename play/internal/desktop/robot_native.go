//go:build cgo && (darwin || windows)

package desktop

import (
	"image"

	"github.com/go-vgo/robotgo"
)

func displays() []image.Rectangle {
	var areas []image.Rectangle
	for i := range robotgo.DisplaysNum() {
		x, y, width, height := robotgo.GetDisplayBounds(i)
		if width > 0 && height > 0 {
			areas = append(areas, image.Rect(x, y, x+width, y+height))
		}
	}
	return areas
}

func capture(area image.Rectangle) (*image.RGBA, error) {
	return robotgo.Capture(area.Min.X, area.Min.Y, area.Dx(), area.Dy())
}

// typeCharacter sends the character itself, so the keyboard's layout plays no part.
func typeCharacter(key rune) error {
	robotgo.Type(string(key))
	return nil
}
