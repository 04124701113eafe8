//go:build !cgo

package cv

import (
	"image"

	"agentsolve/internal/perspective"
)

// Available reports whether this build has the operations. This one has no
// OpenCV, so the functions below only let their callers compile.
const Available = false

// Grey needs OpenCV, and returns nil.
func Grey(*image.RGBA) *image.Gray { return nil }

// Shrink needs OpenCV, and returns nil.
func Shrink(*image.Gray, int, int) *image.Gray { return nil }

// Resize needs OpenCV, and returns nil.
func Resize(*image.Gray, image.Point) *image.Gray { return nil }

// Halve needs OpenCV, and returns nil.
func Halve(*image.RGBA) *image.RGBA { return nil }

// Warp needs OpenCV, and returns nil.
func Warp(*image.RGBA, perspective.Map, image.Point) *image.RGBA { return nil }

// WarpGrey needs OpenCV, and returns nil.
func WarpGrey(*image.Gray, perspective.Map, image.Point) *image.Gray { return nil }

// Transpose needs OpenCV, and returns nil.
func Transpose(*image.Gray) *image.Gray { return nil }

// Morph needs OpenCV, and returns nil.
func Morph(*image.Gray, Morphology, int, int) *image.Gray { return nil }

// Blur needs OpenCV, and returns nil.
func Blur(*image.Gray, float64) *image.Gray { return nil }

// Blobs needs OpenCV, and returns nil.
func Blobs(*image.Gray) []Blob { return nil }
