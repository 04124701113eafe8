package vision

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/bmp"
	"golang.org/x/image/webp"

	"agentsolve/vision/internal/cdecode"
)

const (
	// maxPixels admits an 8K screen (33 million pixels) with room to spare,
	// and holds a decoded picture to 200 MB.
	maxPixels = 50_000_000
	// maxSide admits a scrolling capture of a long page.
	maxSide = 32_000
)

// A codec reads one picture format.
type codec struct {
	name   string
	magic  string // how a file starts; '?' stands for any byte
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
	// fast, if there is one, is tried before decode, and returns nil to decline.
	fast func(file []byte, size image.Point) image.Image
}

func codecFor(data []byte) (codec, bool) {
	for _, c := range []codec{
		{"PNG", "\x89PNG", png.DecodeConfig, png.Decode, cdecode.PNG},
		{"JPEG", "\xff\xd8\xff", jpeg.DecodeConfig, jpeg.Decode, cdecode.JPEG},
		{"WebP", "RIFF????WEBP", webp.DecodeConfig, decodeWebP, cdecode.WebP},
		{"GIF", "GIF8?a", gif.DecodeConfig, gif.Decode, nil},
		{"BMP", "BM????\x00\x00\x00\x00", bmpConfig, decodeBMP, nil},
	} {
		if hasMagic(data, c.magic) {
			return c, true
		}
	}
	return codec{}, false
}

// foreignFormat names a picture format that is recognised but has no codec, and
// returns "" for anything else.
func foreignFormat(data []byte) string {
	if isAnimatedWebP(data) {
		return "animated WebP"
	}
	for _, f := range []struct{ name, magic string }{
		{"AVIF", "\x00???ftypavi"},
		{"HEIC", "\x00???ftyphe"},
		{"HEIC", "\x00???ftypmif1"},
		{"HEIC", "\x00???ftypmsf1"},
		{"video", "\x00???ftyp"},
		{"video", "\x1a\x45\xdf\xa3"},
		{"TIFF", "II*\x00"},
		{"TIFF", "MM\x00*"},
		{"JPEG XL", "\xff\x0a"},
		{"JPEG XL", "\x00\x00\x00\x0cJXL "},
		{"JPEG 2000", "\x00\x00\x00\x0cjP  "},
		{"Photoshop", "8BPS\x00"},
		{"PDF", "%PDF-"},
	} {
		if hasMagic(data, f.magic) {
			return f.name
		}
	}
	return ""
}

func isAnimatedWebP(data []byte) bool {
	const flags, animated = 20, 0x02
	return hasMagic(data, "RIFF????WEBPVP8X?????") && data[flags]&animated != 0
}

func hasMagic(data []byte, magic string) bool {
	if len(data) < len(magic) {
		return false
	}
	for i := range len(magic) {
		if magic[i] != '?' && magic[i] != data[i] {
			return false
		}
	}
	return true
}

// IsImage reports whether head, the first 16 or more bytes of a file, starts a
// picture. It is also true of formats such as TIFF that [Decode] refuses, so
// that they get its explanation and are not mistaken for text.
func IsImage(head []byte) bool {
	_, readable := codecFor(head)
	return readable || foreignFormat(head) != ""
}

// Decode decodes a PNG, JPEG, WebP, GIF, BMP or HEIC file, told by its content. The
// result is always an opaque [*image.RGBA] with its origin at (0, 0): transparent
// parts are laid on white, and the picture is turned as its EXIF orientation says.
// A picture of more than 50 million pixels is refused from its header alone.
//
// HEIC needs heif-dec, heif-convert, sips or magick on the PATH. Decode
// is safe for concurrent use.
func Decode(data []byte) (image.Image, error) { return DecodeContext(context.Background(), data) }

// DecodeContext is [Decode], with a context that stops a HEIC converter.
func DecodeContext(ctx context.Context, data []byte) (image.Image, error) {
	if foreignFormat(data) == "HEIC" {
		var err error
		if data, err = convertHEIC(ctx, data); err != nil {
			return nil, err
		}
	}
	return decode(data, true)
}

// DecodeUntrusted is [Decode] for a file from a stranger. It uses only decoders that
// are written in Go and starts no program, so it is slower and refuses HEIC.
func DecodeUntrusted(data []byte) (image.Image, error) { return decode(data, false) }

// SizeOf returns the size that a picture's header states, without decoding the rest.
// It is zero for data that [DecodeUntrusted] would refuse before it spent any memory.
func SizeOf(data []byte) image.Point {
	if c, ok := codecFor(data); ok {
		if header, err := c.config(bytes.NewReader(data)); err == nil {
			return image.Pt(header.Width, header.Height)
		}
	}
	return image.Point{}
}

func decode(data []byte, trusted bool) (image.Image, error) {
	if name := foreignFormat(data); name != "" {
		return nil, fmt.Errorf("%s files can't be read: convert it to PNG or JPEG, or take a screenshot of it", name)
	}
	c, ok := codecFor(data)
	if !ok {
		return nil, errors.New("this is not a PNG, JPEG, WebP, GIF, BMP or HEIC picture")
	}
	if !trusted {
		c.fast = nil
	}
	header, err := c.config(bytes.NewReader(data))
	if err != nil {
		return nil, c.explain(err)
	}
	if err := checkSize(header.Width, header.Height); err != nil {
		return nil, err
	}
	img, err := c.pixels(data, image.Pt(header.Width, header.Height))
	if err != nil {
		return nil, c.explain(err)
	}
	return orient(img, exifOrientation(data)), nil
}

func (c codec) pixels(data []byte, size image.Point) (*image.RGBA, error) {
	if c.fast != nil {
		switch img := c.fast(data, size).(type) {
		case *image.RGBA:
			return img, nil
		case *image.NRGBA:
			return flatten(img), nil
		}
	}
	img, err := c.decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return flatten(img), nil
}

func checkSize(width, height int) error {
	if width < 1 || height < 1 {
		return fmt.Errorf("the picture is empty (%dx%d pixels): take the screenshot again", width, height)
	}
	if width > maxSide || height > maxSide || width*height > maxPixels {
		return fmt.Errorf("the picture is too large (%dx%d pixels; the limits are %d million in all and %d a side): "+
			"crop it to the board or scale it down", width, height, maxPixels/1_000_000, maxSide)
	}
	return nil
}

// explain turns a decoder's error into a cause and a cure. The decoders report
// a file that ends early in many ways, so it is not told apart from damage.
func (c codec) explain(err error) error {
	var oddJPEG jpeg.UnsupportedError
	var oddPNG png.UnsupportedError
	if errors.As(err, &oddJPEG) || errors.As(err, &oddPNG) || errors.Is(err, bmp.ErrUnsupported) {
		return fmt.Errorf("this kind of %s can't be read (%w): save it again as a plain PNG", c.name, err)
	}
	return fmt.Errorf("the %s file is truncated or damaged (%w): save or copy the screenshot again", c.name, err)
}
