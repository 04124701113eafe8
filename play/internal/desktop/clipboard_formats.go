package desktop

// This file decodes the formats of the Windows clipboard. It builds everywhere, so
// that its tests run everywhere.

import (
	"encoding/binary"
	"slices"
	"strings"
	"unicode/utf16"
)

// bitmapFile puts the header of a BMP file before a device-independent bitmap. It
// returns nil for data that is too short to be one.
func bitmapFile(dib []byte) []byte {
	const fileHeader, shortHeader, depthAt, compressionAt, coloursAt = 14, 40, 14, 16, 32
	const withMasks, masksSize, colourSize = 3, 12, 4
	if len(dib) < shortHeader {
		return nil
	}
	order := binary.LittleEndian
	header, colours := order.Uint32(dib), order.Uint32(dib[coloursAt:])
	if depth := order.Uint16(dib[depthAt:]); colours == 0 && depth <= 8 {
		colours = 1 << depth
	}
	pixelsAt := fileHeader + header + colourSize*colours
	if header == shortHeader && order.Uint32(dib[compressionAt:]) == withMasks {
		pixelsAt += masksSize
	}
	file := order.AppendUint32([]byte("BM"), uint32(fileHeader+len(dib)))
	file = order.AppendUint32(append(file, 0, 0, 0, 0), pixelsAt)
	return append(file, dib...)
}

// droppedFiles returns the paths in a DROPFILES structure.
func droppedFiles(drop []byte) []string {
	const header, wideAt = 20, 16
	if len(drop) < header {
		return nil
	}
	list := drop[min(uint64(binary.LittleEndian.Uint32(drop)), uint64(len(drop))):]
	paths := wideStrings(list)
	if drop[wideAt] == 0 {
		paths = strings.Split(string(list), "\x00")
	}
	if end := slices.Index(paths, ""); end >= 0 {
		paths = paths[:end]
	}
	if len(paths) == 0 {
		return nil
	}
	return paths
}

// wideStrings splits UTF-16 text at its zeros. It returns at least one string.
func wideStrings(data []byte) []string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = binary.LittleEndian.Uint16(data[2*i:])
	}
	return strings.Split(string(utf16.Decode(units)), "\x00")
}
