package vision

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"math/bits"

	"golang.org/x/image/bmp"
)

// A bitfields is a BMP whose header says where each channel lies in a pixel. The
// Windows clipboard hands screenshots to WSL in this form, which package bmp rejects.
type bitfields struct {
	size    image.Point
	topDown bool
	depth   int       // bytes a pixel
	masks   [3]uint32 // red, green and blue; a clipboard's alpha means nothing
	pixels  []byte
}

// parseBitfields reports false for any other kind of file.
func parseBitfields(file []byte) (bitfields, bool) {
	const pixelsAt, widthAt, heightAt, depthAt, compressionAt, masksAt, masksEnd = 10, 18, 22, 28, 30, 54, 66
	const withMasks = 3
	number := func(at int) uint32 { return binary.LittleEndian.Uint32(file[at:]) }
	if len(file) < masksEnd || number(compressionAt) != withMasks {
		return bitfields{}, false
	}
	height := int(int32(number(heightAt)))
	b := bitfields{
		size: image.Pt(int(int32(number(widthAt))), max(height, -height)), topDown: height < 0, depth: int(file[depthAt]) / 8,
		masks: [3]uint32{number(masksAt), number(masksAt + 4), number(masksAt + 8)},
		// Some writers leave the masks out of the offset.
		pixels: file[min(uint64(len(file)), max(masksEnd, uint64(number(pixelsAt)))):],
	}
	return b, (b.depth == 2 || b.depth == 4) && min(b.masks[0], b.masks[1], b.masks[2]) != 0
}

func bmpConfig(r io.Reader) (image.Config, error) {
	const longestHeader = 2048 // with a palette
	head, err := io.ReadAll(io.LimitReader(r, longestHeader))
	if err != nil {
		return image.Config{}, err
	}
	if b, ok := parseBitfields(head); ok {
		return image.Config{Width: b.size.X, Height: b.size.Y}, nil
	}
	return bmp.DecodeConfig(bytes.NewReader(head))
}

// decodeBMP trusts that the size in the header has been checked.
func decodeBMP(r io.Reader) (image.Image, error) {
	file, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	b, ok := parseBitfields(file)
	if !ok {
		return bmp.Decode(bytes.NewReader(file))
	}
	stride := (b.size.X*b.depth + 3) &^ 3
	if len(b.pixels) < stride*b.size.Y {
		return nil, io.ErrUnexpectedEOF
	}
	img := image.NewRGBA(image.Rectangle{Max: b.size})
	for y := range b.size.Y {
		row := b.size.Y - 1 - y
		if b.topDown {
			row = y
		}
		for x := range b.size.X {
			var stored [4]byte
			copy(stored[:b.depth], b.pixels[row*stride+x*b.depth:])
			value, p := binary.LittleEndian.Uint32(stored[:]), img.Pix[img.PixOffset(x, y):]
			for i, mask := range b.masks {
				shift := bits.TrailingZeros32(mask)
				p[i] = uint8(uint64(value&mask>>shift) * 0xff / uint64(mask>>shift))
			}
			p[3] = 0xff
		}
	}
	return img, nil
}
