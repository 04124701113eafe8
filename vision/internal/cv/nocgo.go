//go:build !cgo

package cv

import (
	"image"

	"agentsolve/internal/perspective"
	"agentsolve/vision/internal/cv/twin"
)

// The functions of opencv.go state the contracts of these.

// Grey returns a picture's brightness.
func Grey(img *image.RGBA) *image.Gray { return twin.Grey(img) }

// Shrink divides a picture's width and height by 1 or 2 each.
func Shrink(img *image.Gray, across, down int) *image.Gray { return twin.Shrink(img, across, down) }

// Resize returns a picture at another size.
func Resize(img *image.Gray, size image.Point) *image.Gray { return twin.Resize(img, size) }

// Halve averages each square of four pixels.
func Halve(img *image.RGBA) *image.RGBA { return twin.Halve(img) }

// Warp shows at each point the place that a map gives for it.
func Warp(img *image.RGBA, toSource perspective.Map, size image.Point) *image.RGBA {
	return twin.Warp(img, toSource, size)
}

// WarpGrey is like Warp, but interpolates linearly.
func WarpGrey(img *image.Gray, toSource perspective.Map, size image.Point) *image.Gray {
	return twin.WarpGrey(img, toSource, size)
}

// Transpose makes a picture's rows its columns.
func Transpose(img *image.Gray) *image.Gray { return twin.Transpose(img) }

// Morph applies an operation with a window centred on each pixel.
func Morph(img *image.Gray, op Morphology, width, height int) *image.Gray {
	return twin.Morph(img, op, width, height)
}

// Blur applies a Gaussian blur.
func Blur(img *image.Gray, sigma float64) *image.Gray { return twin.Blur(img, sigma) }

// Blobs returns the connected parts of a mask's pixels that are not 0.
func Blobs(mask *image.Gray) []Blob { return twin.Blobs(mask) }
