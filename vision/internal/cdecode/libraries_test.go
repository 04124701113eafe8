//go:build cgo

package cdecode

import (
	"bytes"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"

	_ "golang.org/x/image/webp"
)

func TestJPEGAgreesWithGo(t *testing.T) {
	colour, grey := image.NewRGBA(image.Rect(0, 0, 61, 37)), image.NewGray(image.Rect(0, 0, 61, 37))
	for i := range grey.Pix {
		x, y := byte(i%grey.Stride), byte(i/grey.Stride)
		copy(colour.Pix[4*i:], []byte{2 * x, 3 * y, x + y, 0xff})
		grey.Pix[i] = 4 * x
	}
	for name, img := range map[string]image.Image{"colour": colour, "grey": grey} {
		var file bytes.Buffer
		if err := jpeg.Encode(&file, img, nil); err != nil {
			t.Fatal(err)
		}
		wantAgreement(t, name, file.Bytes())
		if JPEG(file.Bytes()[:file.Len()-20], grey.Rect.Size()) != nil || JPEG(file.Bytes(), image.Pt(8, 8)) != nil {
			t.Errorf("%s was decoded when truncated, or into too small a picture", name)
		}
	}
}

func TestWebPAgreesWithGo(t *testing.T) {
	file, err := os.ReadFile("../../testdata/quarters.webp")
	if err != nil {
		t.Fatal(err)
	}
	wantAgreement(t, "quarters", file)
	if WebP(file, image.Pt(8, 8)) != nil {
		t.Error("decoded into too small a picture")
	}
}

func TestCorpusAgreesWithGo(t *testing.T) {
	corpus := os.Getenv("AGENTSOLVE_CORPUS")
	if corpus == "" {
		t.Skip("AGENTSOLVE_CORPUS is not set")
	}
	paths, err := filepath.Glob(filepath.Join(corpus, "screenshots", "*-*"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no screenshots in %s: %v", corpus, err)
	}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		wantAgreement(t, filepath.Base(path), file)
	}
}
