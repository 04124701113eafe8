package vision

import (
	"bytes"
	"encoding/binary"
	"image"
)

// An orientation is EXIF's number, 1 to 8, for how stored pixels are shown.
type orientation int

const upright orientation = 1

// exifOrientation returns the orientation that a JPEG file declares, and
// upright for any other file or one whose metadata is damaged.
func exifOrientation(file []byte) orientation {
	const app1, startOfScan = 0xe1, 0xda
	rest, isJPEG := bytes.CutPrefix(file, []byte("\xff\xd8"))
	for isJPEG && len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan {
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if end < 4 || end > len(rest) {
			break
		}
		if tiff, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && rest[1] == app1 {
			return tiffOrientation(tiff)
		}
		rest = rest[end:]
	}
	return upright
}

// tiffOrientation looks for the orientation tag in a TIFF block's first directory.
func tiffOrientation(tiff []byte) orientation {
	const headerSize, entrySize, valueOffset, orientationTag = 8, 12, 8, 0x0112
	if len(tiff) < headerSize {
		return upright
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := uint64(order.Uint32(tiff[4:]))
	if start+2 > uint64(len(tiff)) {
		return upright
	}
	entries := tiff[start+2:]
	for n := order.Uint16(tiff[start:]); n > 0 && len(entries) >= entrySize; n-- {
		if order.Uint16(entries) == orientationTag {
			return orientation(order.Uint16(entries[valueOffset:]))
		}
		entries = entries[entrySize:]
	}
	return upright
}

// orient returns img as it is meant to be shown.
func orient(img *image.RGBA, o orientation) *image.RGBA {
	if o <= upright || o > 8 {
		return img
	}
	// Each orientation is a mirroring of the stored pixels, then a transposition.
	mirrorX := o == 2 || o == 3 || o == 7 || o == 8
	mirrorY := o == 3 || o == 4 || o == 6 || o == 7
	transposed := o >= 5

	size := img.Rect.Size()
	shown := image.NewRGBA(img.Rect)
	stepX, stepY := 4, shown.Stride
	if transposed {
		shown.Rect, shown.Stride = image.Rect(0, 0, size.Y, size.X), 4*size.Y
		stepX, stepY = shown.Stride, 4
	}
	origin := 0
	if mirrorX {
		origin, stepX = origin+(size.X-1)*stepX, -stepX
	}
	if mirrorY {
		origin, stepY = origin+(size.Y-1)*stepY, -stepY
	}
	for y := range size.Y {
		row := img.Pix[y*img.Stride:]
		for x := range size.X {
			*(*[4]byte)(shown.Pix[origin+y*stepY+x*stepX:]) = [4]byte(row[4*x:])
		}
	}
	return shown
}
