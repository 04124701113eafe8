//go:build cgo

package cdecode

/*
#cgo pkg-config: libjpeg
#include <setjmp.h>
#include <stdbool.h>
#include <stdio.h>
#include <jpeglib.h>

typedef struct {
	struct jpeg_error_mgr manager;
	jmp_buf out;
} escape;

static void give_up(j_common_ptr info) { longjmp(((escape *)info->err)->out, 1); }

// libjpeg only warns of a truncated file, and paints the rest grey.
static void give_up_on_warning(j_common_ptr info, int level) {
	if (level < 0) give_up(info);
}

static bool decode_jpeg(const unsigned char *file, size_t size, unsigned char *rgba, unsigned width, unsigned height) {
	struct jpeg_decompress_struct info = {0};
	escape failure;
	info.err = jpeg_std_error(&failure.manager);
	failure.manager.error_exit = give_up;
	failure.manager.emit_message = give_up_on_warning;
	if (setjmp(failure.out)) {
		jpeg_destroy_decompress(&info);
		return false;
	}
	jpeg_create_decompress(&info);
	jpeg_mem_src(&info, file, size);
	jpeg_read_header(&info, TRUE);
	if (info.image_width != width || info.image_height != height) give_up((j_common_ptr)&info);
	info.out_color_space = JCS_EXT_RGBA;
	jpeg_start_decompress(&info);
	while (info.output_scanline < height) {
		JSAMPROW row = rgba + (size_t)info.output_scanline * width * 4;
		jpeg_read_scanlines(&info, &row, 1);
	}
	jpeg_destroy_decompress(&info);
	return true;
}
*/
import "C"

import "image"

// JPEG decodes a grey or colour JPEG file, but not a CMYK one.
func JPEG(file []byte, size image.Point) image.Image {
	img := image.NewRGBA(image.Rectangle{Max: size})
	if !C.decode_jpeg((*C.uchar)(&file[0]), C.size_t(len(file)), (*C.uchar)(&img.Pix[0]), C.uint(size.X), C.uint(size.Y)) {
		return nil
	}
	return img
}
