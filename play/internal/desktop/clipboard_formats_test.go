package desktop

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
	"testing"
	"unicode/utf16"

	"golang.org/x/image/bmp"

	"agentsolve/vision"
)

func TestBitmapFile(t *testing.T) {
	const fileHeader = 14
	for _, img := range []image.Image{image.NewGray(image.Rect(0, 0, 3, 2)), image.NewRGBA(image.Rect(0, 0, 3, 2))} {
		var want bytes.Buffer
		if err := bmp.Encode(&want, img); err != nil {
			t.Fatal(err)
		}
		if got := bitmapFile(want.Bytes()[fileHeader:]); !bytes.Equal(got, want.Bytes()) {
			t.Errorf("the header of a %T is % x, want % x", img, got[:fileHeader], want.Bytes()[:fileHeader])
		}
	}

	// One pixel, as Print Screen copies it: the channels' masks follow the header, and alpha is 0.
	dib, _ := binary.Append(nil, binary.LittleEndian, []uint32{40, 1, 1, 32<<16 | 1, 3, 4, 0, 0, 0, 0, 0xff0000, 0xff00, 0xff, 0x00102030})
	img, err := vision.Decode(bitmapFile(dib))
	if err != nil {
		t.Fatal(err)
	}
	if got := color.RGBAModel.Convert(img.At(0, 0)); got != (color.RGBA{0x10, 0x20, 0x30, 0xff}) {
		t.Errorf("the pixel is %v", got)
	}
}

func drop(list string) []byte {
	header, _ := binary.Append(nil, binary.LittleEndian, []uint32{20, 0, 0, 0, 1})
	data, _ := binary.Append(header, binary.LittleEndian, utf16.Encode([]rune(list)))
	return data
}

func TestDroppedFiles(t *testing.T) {
	got := droppedFiles(drop("C:\\é b.png\x00D:\\👑.txt\x00\x00left over"))
	if want := []string{`C:\é b.png`, `D:\👑.txt`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzWindowsFormats(f *testing.F) {
	f.Add(drop("C:\\a\x00\x00"))
	f.Add(bytes.Repeat([]byte{0xff}, 41))
	f.Add([]byte{})
	f.Fuzz(func(t *testing.T, data []byte) {
		if paths := droppedFiles(data); slices.Contains(paths, "") {
			t.Errorf("an empty path among %q", paths)
		}
		if file := bitmapFile(data); file != nil && !bytes.HasSuffix(file, data) {
			t.Error("the bitmap was changed")
		}
	})
}
