package vision

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
)

// quarters is 48 by 32: red and green above, blue and white below.
func quarters() *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, 48, 32))
	colours := []color.NRGBA{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 255}}
	for y := range 32 {
		for x := range 48 {
			img.SetNRGBA(x, y, colours[y/16*2+x/24])
		}
	}
	return img
}

// quarterColours names the colour in the middle of each quarter by its initial.
func quarterColours(img *image.RGBA) string {
	var names []byte
	for _, p := range []image.Point{{1, 1}, {3, 1}, {1, 3}, {3, 3}} {
		c := img.RGBAAt(p.X*img.Rect.Dx()/4, p.Y*img.Rect.Dy()/4)
		names = append(names, "kbg?r??w"[c.R>>7<<2|c.G>>7<<1|c.B>>7])
	}
	return string(names)
}

func encodedFiles(tb testing.TB, img image.Image) map[string][]byte {
	tb.Helper()
	var p, j, g bytes.Buffer
	for _, err := range []error{png.Encode(&p, img), jpeg.Encode(&j, img, nil), gif.Encode(&g, img, nil)} {
		if err != nil {
			tb.Fatal(err)
		}
	}
	return map[string][]byte{"PNG": p.Bytes(), "JPEG": j.Bytes(), "GIF": g.Bytes()}
}

// quarterFiles returns quarters in each format that is read.
func quarterFiles(tb testing.TB) map[string][]byte {
	tb.Helper()
	files := encodedFiles(tb, quarters())
	files["BMP"] = clipboardBMP(quarters())
	var err error
	if files["WebP"], err = os.ReadFile("testdata/quarters.webp"); err != nil {
		tb.Fatal(err)
	}
	return files
}

func decodedRGBA(tb testing.TB, data []byte) *image.RGBA {
	tb.Helper()
	img, err := Decode(data)
	shot, ok := img.(*image.RGBA)
	if !ok {
		tb.Fatalf("Decode gave %T, %v", img, err)
	}
	return shot
}

func wantDecodeError(t *testing.T, data []byte, words string) {
	t.Helper()
	if _, err := Decode(data); err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("%d bytes starting %.16q: got %v, want an error with %q", len(data), data, err, words)
	}
}

func TestDecodeTellsFormatsByContent(t *testing.T) {
	for name, file := range quarterFiles(t) {
		img := decodedRGBA(t, file)
		if safe, err := DecodeUntrusted(file); err != nil || quarterColours(safe.(*image.RGBA)) != "rgbw" {
			t.Errorf("%s: DecodeUntrusted fails: %v", name, err)
		}
		if !IsImage(file[:16]) || img.Rect != quarters().Rect || quarterColours(img) != "rgbw" || !img.Opaque() {
			t.Errorf("%s: IsImage %v, bounds %v, colours %s", name, IsImage(file[:16]), img.Rect, quarterColours(img))
		}
	}
}

func TestDecodeExplainsTruncatedFiles(t *testing.T) {
	for name, file := range quarterFiles(t) {
		for _, kept := range []int{13, 20, len(file) / 2, len(file) - 16} {
			wantDecodeError(t, file[:kept], name+" file is truncated")
		}
	}
}

func TestDecodeNamesOtherFormats(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for head, name := range map[string]string{
		"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00":       "HEIC",
		"\x00\x00\x00\x18ftypmif1\x00\x00\x00\x00":       "HEIC",
		"\x00\x00\x00\x1cftypavif\x00\x00\x00\x00":       "AVIF",
		"\x00\x00\x00\x20ftypisom\x00\x00\x02\x00":       "video",
		"II*\x00\x08\x00\x00\x00":                        "TIFF",
		"RIFF\x00\x00\x00\x00WEBPVP8X\n\x00\x00\x00\x02": "animated WebP",
		"%PDF-1.7\n": "PDF",
	} {
		if !IsImage([]byte(head)) {
			t.Errorf("%s is not taken for a picture", name)
		}
		wantDecodeError(t, []byte(head), name+" files can't be read")
	}
}

func TestTextIsNotAnImage(t *testing.T) {
	for _, text := range []string{"", "BMMM\nBBMM\nBBRR\nGGRR\n", "MMSS..\n", "II**\n", `{"game": "zip"}`, "GIFT\n", "\xff\xfeq\x00u\x00"} {
		if IsImage([]byte(text)) {
			t.Errorf("%q is taken for a picture", text)
		}
		wantDecodeError(t, []byte(text), "not a PNG, JPEG, WebP, GIF, BMP or HEIC")
	}
}

func TestDecodeChecksLimitsFromTheHeader(t *testing.T) {
	claiming := func(width, height uint32) []byte {
		file := encodedFiles(t, quarters())["PNG"]
		binary.BigEndian.PutUint32(file[16:], width)
		binary.BigEndian.PutUint32(file[20:], height)
		binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
		return file
	}
	wantDecodeError(t, claiming(30_000, 30_000), "too large (30000x30000")
	wantDecodeError(t, claiming(1_000_000, 2), "too large")
	if err := checkSize(8192, 4608); err != nil {
		t.Errorf("8K: %v", err)
	}
}

func TestDecodeLaysTransparencyOnWhite(t *testing.T) {
	straight := image.NewNRGBA(image.Rect(0, 0, 3, 1))
	straight.Pix = []byte{9, 9, 9, 0, 0, 0, 255, 128, 1, 2, 3, 255}
	palette := color.Palette{straight.At(0, 0), straight.At(1, 0), straight.At(2, 0)}
	paletted := &image.Paletted{Pix: []byte{0, 1, 2}, Stride: 3, Rect: straight.Rect, Palette: palette}
	for _, img := range []image.Image{straight, paletted} {
		got := decodedRGBA(t, encodedFiles(t, img)["PNG"]).Pix
		if want := []byte{255, 255, 255, 255, 127, 127, 255, 255, 1, 2, 3, 255}; !bytes.Equal(got, want) {
			t.Errorf("%T: got %v, want %v", img, got, want)
		}
	}
}

// clipboardBMP has the short header, followed by masks, and an alpha of 0.
func clipboardBMP(img *image.NRGBA) []byte {
	file := []byte("BM")
	for _, n := range []int{66 + len(img.Pix), 0, 66, 40, img.Rect.Dx(), img.Rect.Dy(), 32<<16 | 1, 3, 0, 0, 0, 0, 0, 0xff0000, 0xff00, 0xff} {
		file = binary.LittleEndian.AppendUint32(file, uint32(n))
	}
	for y := img.Rect.Dy() - 1; y >= 0; y-- {
		for x := range img.Rect.Dx() {
			c := img.NRGBAAt(x, y)
			file = append(file, c.B, c.G, c.R, 0)
		}
	}
	return file
}

func TestDecodesAPlainBMP(t *testing.T) {
	var file bytes.Buffer
	if err := bmp.Encode(&file, quarters()); err != nil {
		t.Fatal(err)
	}
	if got := quarterColours(decodedRGBA(t, file.Bytes())); got != "rgbw" {
		t.Errorf("got %s", got)
	}
}

func TestHEICGoesThroughAConverter(t *testing.T) {
	heic, folder := []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"), t.TempDir()
	install := func(name, content string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", folder+string(os.PathListSeparator)+os.Getenv("PATH"))
	install("quarters", string(encodedFiles(t, quarters())["JPEG"]))
	install("heif-dec", "#!/bin/sh\ntest -s \"$3\" && cp \"${0%/*}/quarters\" out-1.jpg\n")
	if got := quarterColours(decodedRGBA(t, heic)); got != "rgbw" {
		t.Errorf("got %s", got)
	}
	if _, err := DecodeUntrusted(heic); err == nil {
		t.Error("a stranger's file was given to the converter")
	}
	install("heif-dec", "#!/bin/sh\necho no such box >&2; exit 1\n")
	wantDecodeError(t, heic, "heif-dec could not convert the HEIC file (no such box)")
}

// withOrientation adds an EXIF block to a JPEG, a PNG or a WebP file.
func withOrientation(file []byte, order binary.AppendByteOrder, o uint16) []byte {
	tiff := order.AppendUint16([]byte(map[binary.AppendByteOrder]string{binary.BigEndian: "MM", binary.LittleEndian: "II"}[order]), 42)
	tiff = order.AppendUint16(order.AppendUint32(tiff, 8), 1)
	tiff = order.AppendUint32(order.AppendUint16(order.AppendUint16(tiff, 0x0112), 3), 1)
	tiff = append(order.AppendUint16(tiff, o), 0, 0)
	switch c, _ := codecFor(file); c.name {
	case "PNG":
		const afterHeader = 33
		chunk := append([]byte("eXIf"), tiff...)
		chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk))
		return slices.Concat(file[:afterHeader], []byte{0, 0, 0, byte(len(tiff))}, chunk, file[afterHeader:])
	case "WebP":
		extended := []byte("VP8X\n\x00\x00\x00\x08\x00\x00\x00\x2f\x00\x00\x1f\x00\x00") // 48 by 32, with EXIF
		body := slices.Concat(file[8:12], extended, file[12:], []byte("EXIF"), []byte{byte(len(tiff)), 0, 0, 0}, tiff)
		return append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body))), body...)
	}
	return slices.Concat(file[:2], []byte{0xff, 0xe1, 0, byte(8 + len(tiff))}, []byte("Exif\x00\x00"), tiff, file[2:])
}

func TestDecodeFollowsEXIFOrientation(t *testing.T) {
	files := quarterFiles(t)
	for _, format := range []string{"JPEG", "PNG", "WebP"} {
		for o, want := range []string{"rgbw", "rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb", "rgbw"} {
			for _, order := range []binary.AppendByteOrder{binary.BigEndian, binary.LittleEndian} {
				img := decodedRGBA(t, withOrientation(files[format], order, uint16(o)))
				if upended := o >= 5 && o <= 8; quarterColours(img) != want || (img.Rect.Dx() == 32) != upended {
					t.Errorf("%s, orientation %d, %v: got %s in %v, want %s", format, o, order, quarterColours(img), img.Rect, want)
				}
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	files := quarterFiles(f)
	for _, file := range files {
		f.Add(file)
	}
	for _, format := range []string{"JPEG", "PNG", "WebP"} {
		f.Add(withOrientation(files[format], binary.BigEndian, 6))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if foreignFormat(data) == "HEIC" {
			t.Skip("it would start a converter")
		}
		img, err := Decode(data)
		if shot, ok := img.(*image.RGBA); err == nil && (!ok || shot.Rect.Min != image.Point{} || !shot.Opaque()) {
			t.Errorf("got a %T that is not opaque RGBA at the origin", img)
		}
	})
}
