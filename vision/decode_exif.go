package vision

import (
	"bytes"
	"encoding/binary"
	"image"
)

// An orientation is EXIF's number, 1 to 8, for how stored pixels are shown.
type orientation int

const upright orientation = 1

// exifMark starts a JPEG's EXIF block. Some writers of the other formats keep it.
const exifMark = "Exif\x00\x00"

// exifOrientation returns the orientation that a JPEG, PNG or WebP file declares,
// and upright for any other file or one whose metadata is damaged.
func exifOrientation(file []byte) orientation {
	var block []byte
	switch {
	case hasMagic(file, "\xff\xd8"):
		block = jpegEXIF(file[2:])
	case hasMagic(file, "\x89PNG????"):
		block = pngEXIF(file[8:])
	case hasMagic(file, "RIFF????WEBP"):
		block = webpEXIF(file[12:])
	}
	return tiffOrientation(bytes.TrimPrefix(block, []byte(exifMark)))
}

func jpegEXIF(segments []byte) []byte {
	const app1, startOfScan = 0xe1, 0xda
	for len(segments) >= 4 && segments[0] == 0xff && segments[1] != startOfScan {
		end := 2 + int(binary.BigEndian.Uint16(segments[2:]))
		if end < 4 || end > len(segments) {
			break
		}
		if segments[1] == app1 && hasMagic(segments[4:end], exifMark) {
			return segments[4:end]
		}
		segments = segments[end:]
	}
	return nil
}

// pngEXIF searches chunks that each have a length, a name, the data and a checksum.
func pngEXIF(chunks []byte) []byte {
	for len(chunks) >= 12 {
		end := 8 + uint64(binary.BigEndian.Uint32(chunks))
		if end+4 > uint64(len(chunks)) {
			break
		}
		if string(chunks[4:8]) == "eXIf" {
			return chunks[8:end]
		}
		chunks = chunks[end+4:]
	}
	return nil
}

// webpEXIF searches chunks that each have a name, a length and the data, padded to an even length.
func webpEXIF(chunks []byte) []byte {
	for len(chunks) >= 8 {
		end := 8 + uint64(binary.LittleEndian.Uint32(chunks[4:]))
		if end > uint64(len(chunks)) {
			break
		}
		if string(chunks[:4]) == "EXIF" {
			return chunks[8:end]
		}
		chunks = chunks[min(end+end%2, uint64(len(chunks))):]
	}
	return nil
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
