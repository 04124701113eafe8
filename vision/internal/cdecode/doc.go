// Package cdecode decodes the usual kinds of screenshot several times faster than
// Go's own decoders, with libdeflate, libjpeg-turbo and libwebp.
//
// Each function is given the size from the file's header, which the caller has
// held to its limits. It returns nil for whatever is unusual or damaged, so that
// Go's decoders judge the file and word the error. Without cgo only PNG is decoded here.
// The results are [*image.RGBA] when opaque, and [*image.NRGBA] otherwise. All
// are safe for concurrent use.
package cdecode
