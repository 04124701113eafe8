//go:build !cgo

package cdecode

import (
	"bytes"
	"compress/zlib"
	"errors"
	"image"
	"io"
)

// inflate reports whether the zlib stream fills out exactly.
func inflate(out, stream []byte) bool {
	r, err := zlib.NewReader(bytes.NewReader(stream))
	if err != nil {
		return false
	}
	if _, err := io.ReadFull(r, out); err != nil {
		return false
	}
	_, err = io.ReadFull(r, make([]byte, 1))
	return errors.Is(err, io.EOF)
}

// JPEG needs cgo, and returns nil.
func JPEG([]byte, image.Point) image.Image { return nil }

// WebP needs cgo, and returns nil.
func WebP([]byte, image.Point) image.Image { return nil }
