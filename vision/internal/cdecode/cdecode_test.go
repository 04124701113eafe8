package cdecode

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"
)

// meanDifference compares two pictures, in levels of 255 a channel.
func meanDifference(a, b image.Image) float64 {
	pixels := func(img image.Image) []byte {
		rgba := image.NewRGBA(img.Bounds())
		draw.Draw(rgba, rgba.Rect, img, image.Point{}, draw.Src)
		return rgba.Pix
	}
	sum, first := 0, pixels(a)
	for i, v := range pixels(b) {
		sum += abs(int(v) - int(first[i]))
	}
	return float64(sum) / float64(len(first))
}

// wantAgreement decodes a file both ways.
func wantAgreement(t *testing.T, name string, file []byte) {
	t.Helper()
	want, format, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	decode := map[string]func([]byte, image.Point) image.Image{"png": PNG, "jpeg": JPEG, "webp": WebP}[format]
	got := decode(file, want.Bounds().Size())
	if got == nil {
		t.Fatalf("%s was declined", name)
	}
	tolerance := 0.0
	switch want.(type) {
	case *image.YCbCr, *image.NYCbCrA, *image.Gray:
		tolerance = 2 // the libraries round differently, and smooth the colour planes
		if format == "webp" {
			tolerance = 16 // Go takes lossy WebP's levels of 16 to 235 for the full range
		}
	}
	if d := meanDifference(got, want); d > tolerance {
		t.Errorf("%s differs from Go's decoding by %.3f levels", name, d)
	}
}

func pngChunk(name string, body []byte) []byte {
	chunk := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(body))), []byte(name), body)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

// randomPNG has random filters on random bytes, which any encoder's choice of
// filters would not cover. Runs of zeros make the flat areas.
func randomPNG(rng *rand.Rand, size image.Point, channels int, extra []byte) []byte {
	var stream bytes.Buffer
	z := zlib.NewWriter(&stream)
	for range size.Y {
		row := make([]byte, 1+channels*size.X)
		for range rng.IntN(len(row)) {
			row[rng.IntN(len(row))] = byte(rng.IntN(256))
		}
		row[0] = byte(rng.IntN(filterPaeth + 1))
		_, _ = z.Write(row) // to memory
	}
	_ = z.Close()
	header := []byte{0, 0, 0, byte(size.X), 0, 0, 0, byte(size.Y), 8, map[int]byte{3: 2, 4: 6}[channels], 0, 0, 0}
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), pngChunk("IHDR", header), extra,
		pngChunk("IDAT", stream.Next(5)), pngChunk("IDAT", stream.Bytes()), pngChunk("IEND", nil))
}

func TestPNGAgreesWithGo(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 400 {
		size := image.Pt(1+rng.IntN(20), 1+rng.IntN(20))
		wantAgreement(t, size.String(), randomPNG(rng, size, 3+rng.IntN(2), nil))
	}
}

func TestPNGDeclinesWhatIsUnusualOrDamaged(t *testing.T) {
	rng, size := rand.New(rand.NewPCG(1, 1)), image.Pt(9, 9)
	good := randomPNG(rng, size, 3, nil)
	flipped := slices.Clone(good)
	flipped[len(flipped)/2] ^= 1
	var grey bytes.Buffer
	if err := png.Encode(&grey, image.NewGray(image.Rectangle{Max: size})); err != nil {
		t.Fatal(err)
	}
	for name, file := range map[string][]byte{
		"a transparent colour": randomPNG(rng, size, 3, pngChunk("tRNS", make([]byte, 6))),
		"too few rows":         randomPNG(rng, image.Pt(9, 8), 3, nil),
		"too many rows":        randomPNG(rng, image.Pt(9, 10), 3, nil),
		"no end":               good[:len(good)-1],
		"a flipped bit":        flipped,
		"grey":                 grey.Bytes(),
	} {
		if PNG(file, size) != nil {
			t.Errorf("a file with %s was decoded", name)
		}
	}
}
