//go:build cgo

package cdecode

// #cgo pkg-config: libwebp
// #include <webp/decode.h>
import "C"

import "image"

// WebP decodes a still WebP file.
func WebP(file []byte, size image.Point) image.Image {
	data, length := (*C.uint8_t)(&file[0]), C.size_t(len(file))
	var width, height C.int
	if C.WebPGetInfo(data, length, &width, &height) == 0 || image.Pt(int(width), int(height)) != size {
		return nil
	}
	img := image.NewNRGBA(image.Rectangle{Max: size})
	if C.WebPDecodeRGBAInto(data, length, (*C.uint8_t)(&img.Pix[0]), C.size_t(len(img.Pix)), C.int(img.Stride)) == nil {
		return nil
	}
	return img
}
