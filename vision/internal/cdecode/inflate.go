//go:build cgo

package cdecode

// #cgo pkg-config: libdeflate
// #include <libdeflate.h>
import "C"

import "unsafe"

// inflate reports whether the zlib stream fills out exactly.
func inflate(out, stream []byte) bool {
	inflater := C.libdeflate_alloc_decompressor()
	if inflater == nil {
		return false
	}
	defer C.libdeflate_free_decompressor(inflater)
	return C.libdeflate_zlib_decompress(inflater, unsafe.Pointer(&stream[0]), C.size_t(len(stream)),
		unsafe.Pointer(&out[0]), C.size_t(len(out)), nil) == C.LIBDEFLATE_SUCCESS
}
