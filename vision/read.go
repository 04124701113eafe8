//go:build cgo

package vision

import (
	"context"
	"image"
)

// Read finds a puzzle in a picture.
func Read(context.Context, image.Image, Options) (*Reading, error) {
	return nil, ErrNoBoard
}
