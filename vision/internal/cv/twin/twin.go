// Package twin does the operations of package cv in Go alone, for the build without cgo.
// That package states their contracts.
//
// Each rounds as OpenCV 4.6 does, so that both builds see the same pixels and one set of
// thresholds serves both. General image libraries round in their own ways, and work on four
// channels where one will do. Conversions such as float32(a*b) keep the compiler from fusing
// a product with a sum, which would round differently from one processor to the next.
//
// The busy loops treat a uint64 as several lanes, each of which holds a pixel or a sum.
package twin

import (
	"encoding/binary"
	"image"
)

// A 1 in each lane of one byte, and masks of the lowest byte in lanes of two and of four.
const (
	ones8   = 0x0101010101010101
	bytes16 = 0x00ff00ff00ff00ff
	bytes32 = 0x000000ff000000ff
)

// word is the count of bytes that load and store move.
const word = 8

func load(pix []byte, at int) uint64     { return binary.LittleEndian.Uint64(pix[at : at+word : at+word]) }
func store(pix []byte, at int, v uint64) { binary.LittleEndian.PutUint64(pix[at:at+word:at+word], v) }

func row(img *image.Gray, y int) []byte { return img.Pix[y*img.Stride:][:img.Rect.Dx()] }

func clamp(v, low, high int) int { return min(max(v, low), high) }

// Grey returns a picture's brightness.
func Grey(img *image.RGBA) *image.Gray {
	const red, green, blue, bits = 9798, 19235, 3735, 15
	const halves = (1<<32 | 1) << (bits - 1)
	twoGreys := func(v uint64) uint64 {
		return (v&bytes32*red + v>>8&bytes32*green + v>>16&bytes32*blue + halves) >> bits & bytes32
	}
	grey := image.NewGray(img.Rect)
	src, dst := img.Pix, grey.Pix
	for ; len(dst) >= 4 && len(src) >= 16; src, dst = src[16:], dst[4:] {
		four := twoGreys(load(src, 0)) | twoGreys(load(src, word))<<16
		binary.LittleEndian.PutUint32(dst, uint32(four|four>>24))
	}
	for i := range dst {
		dst[i] = uint8(twoGreys(uint64(binary.LittleEndian.Uint32(src[4*i:]))))
	}
	return grey
}

// Shrink divides a picture's width and height by 1 or 2 each.
func Shrink(img *image.Gray, across, down int) *image.Gray {
	small := image.NewGray(image.Rect(0, 0, img.Rect.Dx()/across, img.Rect.Dy()/down))
	for y := range small.Rect.Dy() {
		dst, upper, lower := row(small, y), row(img, y*down), row(img, y*down+down-1)
		x := 0
		for ; across == 1 && x+word <= len(dst); x += word {
			a, b := load(upper, x), load(lower, x)
			store(dst, x, (a|b)-((a^b)&^ones8)>>1) // the mean, rounded up
		}
		for ; across == 2 && x+word/2 <= len(dst); x += word / 2 {
			a, b := load(upper, 2*x), load(lower, 2*x)
			means := (a&bytes16 + a>>8&bytes16 + b&bytes16 + b>>8&bytes16 + 2*ones8&bytes16) >> 2 & bytes16
			means |= means >> 8
			binary.LittleEndian.PutUint32(dst[x:], uint32(means&0xffff|means>>16&0xffff0000))
		}
		for ; x < len(dst); x++ {
			left, right := x*across, x*across+across-1
			dst[x] = uint8((int(upper[left]) + int(upper[right]) + int(lower[left]) + int(lower[right]) + 2) / 4)
		}
	}
	return small
}

// Halve averages each square of four pixels.
func Halve(img *image.RGBA) *image.RGBA {
	half := image.NewRGBA(image.Rectangle{Max: img.Rect.Size().Div(2)})
	twoMeans := func(a, b uint64) uint32 {
		sums := a&bytes16 + b&bytes16
		return uint32((sums+sums>>32+0x00020002)>>2) & 0x00ff00ff
	}
	for y := range half.Rect.Dy() {
		dst, upper, lower := half.Pix[y*half.Stride:], img.Pix[2*y*img.Stride:], img.Pix[(2*y+1)*img.Stride:]
		for x := range half.Rect.Dx() {
			a, b := load(upper, word*x), load(lower, word*x)
			binary.LittleEndian.PutUint32(dst[4*x:], twoMeans(a, b)|twoMeans(a>>8, b>>8)<<8)
		}
	}
	return half
}

// Transpose makes a picture's rows its columns.
func Transpose(img *image.Gray) *image.Gray {
	width, height := img.Rect.Dx(), img.Rect.Dy()
	turned := image.NewGray(image.Rect(0, 0, height, width))
	if width < word || height < word {
		for i, v := range img.Pix[:width*height] {
			turned.Pix[i%width*height+i/width] = v
		}
		return turned
	}
	// The last block of each row and column overlaps the one before.
	for top := 0; top < height; top += word {
		for left := 0; left < width; left += word {
			x, y := min(left, width-word), min(top, height-word)
			transposeBlock(turned.Pix[x*height+y:], height, img.Pix[y*width+x:], width)
		}
	}
	return turned
}

// transposeBlock turns eight rows of eight pixels, by trading single pixels, then pairs, then fours.
func transposeBlock(dst []byte, dstStride int, src []byte, srcStride int) {
	trade := func(upper, lower uint64, bits uint, mask uint64) (uint64, uint64) {
		change := (upper>>bits ^ lower) & mask
		return upper ^ change<<bits, lower ^ change
	}
	const pairs, fours = 0x0000ffff0000ffff, 0x00000000ffffffff
	r0, r1 := trade(load(src, 0), load(src, srcStride), 8, bytes16)
	r2, r3 := trade(load(src, 2*srcStride), load(src, 3*srcStride), 8, bytes16)
	r4, r5 := trade(load(src, 4*srcStride), load(src, 5*srcStride), 8, bytes16)
	r6, r7 := trade(load(src, 6*srcStride), load(src, 7*srcStride), 8, bytes16)
	r0, r2 = trade(r0, r2, 16, pairs)
	r1, r3 = trade(r1, r3, 16, pairs)
	r4, r6 = trade(r4, r6, 16, pairs)
	r5, r7 = trade(r5, r7, 16, pairs)
	r0, r4 = trade(r0, r4, 32, fours)
	r1, r5 = trade(r1, r5, 32, fours)
	r2, r6 = trade(r2, r6, 32, fours)
	r3, r7 = trade(r3, r7, 32, fours)
	for i, r := range [...]uint64{r0, r1, r2, r3, r4, r5, r6, r7} {
		store(dst, i*dstStride, r)
	}
}
