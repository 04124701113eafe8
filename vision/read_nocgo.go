//go:build !cgo

package vision

import (
	"context"
	"image"
)

// Read returns [ErrUnavailable], since this build has no OpenCV.
func Read(context.Context, image.Image, Options) (*Reading, error) {
	return nil, ErrUnavailable
}
