package cdecode

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"slices"
)

// PNG decodes an 8-bit RGB or RGBA file that is not interlaced, which is what
// screenshot tools write.
func PNG(file []byte, size image.Point) image.Image {
	channels, stream := pngStream(file)
	if len(stream) == 0 {
		return nil
	}
	// One buffer serves twice. The filtered rows are inflated into its end, far
	// enough along that the pixels written from its start never overtake them.
	stride, rowSize := 4*size.X, 1+channels*size.X
	buffer := make([]byte, (stride+1)*size.Y+stride+1)
	rows := buffer[len(buffer)-1-rowSize*size.Y:] // with a spare byte, as pixels are read four bytes at a time
	if !inflate(rows[:len(rows)-1], stream) {
		return nil
	}
	above, common := make([]byte, stride), opaque
	for y := range size.Y {
		row, out := rows[y*rowSize:], buffer[y*stride:][:stride]
		if row[0] > filterPaeth {
			return nil
		}
		common &= unfilter(row[0], out, above, row[1:], channels)
		above = out
	}
	img := image.RGBA{Pix: buffer[:stride*size.Y], Stride: stride, Rect: image.Rectangle{Max: size}}
	if common == opaque {
		return &img
	}
	return (*image.NRGBA)(&img)
}

// pngStream returns the bytes in a pixel and the compressed rows, or no rows if
// the file is not of the kind that PNG decodes.
func pngStream(file []byte) (channels int, stream []byte) {
	const signatureSize, framing = 8, 12 // a chunk's length, name and checksum
	var parts [][]byte
	for rest := file[signatureSize:]; len(rest) >= framing; {
		length := uint64(binary.BigEndian.Uint32(rest))
		if length > uint64(len(rest)-framing) || crc32.ChecksumIEEE(rest[4:8+length]) != binary.BigEndian.Uint32(rest[8+length:]) {
			break
		}
		name, body := string(rest[4:8]), rest[8:8+length]
		rest = rest[framing+length:]
		switch name {
		case "IHDR":
			channels = pngChannels(body)
		case "IDAT":
			parts = append(parts, body)
		case "tRNS": // a colour that stands for transparency
			return 0, nil
		case "IEND":
			return channels, slices.Concat(parts...)
		}
		if channels == 0 {
			break
		}
	}
	return 0, nil
}

// pngChannels reads the end of the header: bit depth, colour type, compression,
// filtering and interlacing.
func pngChannels(header []byte) int {
	switch string(header[min(8, len(header)):]) {
	case "\x08\x02\x00\x00\x00":
		return 3
	case "\x08\x06\x00\x00\x00":
		return 4
	default:
		return 0
	}
}
