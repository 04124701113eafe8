//go:build !cgo

package cdecode

import "image"

// PNG needs cgo, and returns nil.
func PNG([]byte, image.Point) image.Image { return nil }

// JPEG needs cgo, and returns nil.
func JPEG([]byte, image.Point) image.Image { return nil }

// WebP needs cgo, and returns nil.
func WebP([]byte, image.Point) image.Image { return nil }
