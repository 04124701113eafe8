//go:build cgo

package vision_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"testing"

	"gocv.io/x/gocv"

	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/vision"
)

// solve is the native solver as a [vision.Solver].
func solve(ctx context.Context, b puzzle.Board) ([][]int, bool, error) {
	solution, err := solvers.Solve(ctx, b, solvers.Native)
	if errors.Is(err, solvers.ErrNoSolution) {
		return nil, false, nil
	}
	return solution.Answer, solution.Unique, err
}

func readPicture(t testing.TB, img image.Image) (*vision.Reading, error) {
	return vision.Read(t.Context(), img, vision.Options{Solve: solve})
}

// withMat hands a picture to OpenCV, and returns the Mat that change gives back.
func withMat(t testing.TB, img *image.RGBA, change func(src gocv.Mat, dst *gocv.Mat)) *image.RGBA {
	t.Helper()
	src, err := gocv.NewMatFromBytes(img.Rect.Dy(), img.Rect.Dx(), gocv.MatTypeCV8UC4, img.Pix)
	if err != nil {
		t.Fatal(err)
	}
	defer src.Close()
	dst := gocv.NewMat()
	defer dst.Close()
	change(src, &dst)
	return &image.RGBA{Pix: dst.ToBytes(), Stride: 4 * dst.Cols(), Rect: image.Rect(0, 0, dst.Cols(), dst.Rows())}
}

func rescaled(t testing.TB, img *image.RGBA, factor float64) *image.RGBA {
	method := gocv.InterpolationCubic
	if factor < 1 {
		method = gocv.InterpolationArea
	}
	return withMat(t, img, func(src gocv.Mat, dst *gocv.Mat) { gocv.Resize(src, dst, image.Point{}, factor, factor, method) })
}

func recompressed(t testing.TB, img *image.RGBA, quality int) *image.RGBA {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: quality}); err != nil {
		t.Fatal(err)
	}
	return decodePicture(t, file.Bytes())
}

func decodePicture(t testing.TB, file []byte) *image.RGBA {
	t.Helper()
	img, err := vision.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return img.(*image.RGBA)
}

func cropped(img *image.RGBA, r image.Rectangle) *image.RGBA {
	r = r.Intersect(img.Rect)
	part := image.NewRGBA(image.Rectangle{Max: r.Size()})
	draw.Draw(part, part.Rect, img, r.Min, draw.Src)
	return part
}

// onBusyDesktop pastes a picture at a seeded place among other windows.
func onBusyDesktop(t testing.TB, img *image.RGBA, seed uint64) *image.RGBA {
	random := rand.New(rand.NewPCG(seed, 1))
	size := image.Pt(max(1920, img.Rect.Dx()+300), max(1080, img.Rect.Dy()+200))
	desktop := busyDesktop(t, size, random)
	at := image.Pt(random.IntN(size.X-img.Rect.Dx()), random.IntN(size.Y-img.Rect.Dy()))
	draw.Draw(desktop, img.Rect.Add(at), img, image.Point{}, draw.Src)
	return desktop
}

// busyDesktop draws a mottled wallpaper under windows of text and tables.
func busyDesktop(t testing.TB, size image.Point, random *rand.Rand) *image.RGBA {
	wallpaper := image.NewRGBA(image.Rect(0, 0, 48, 27))
	for i := range wallpaper.Pix {
		wallpaper.Pix[i] = uint8(random.IntN(256))
		if i%4 == 3 {
			wallpaper.Pix[i] = 255
		}
	}
	return withMat(t, wallpaper, func(src gocv.Mat, dst *gocv.Mat) {
		gocv.Resize(src, dst, size, 0, 0, gocv.InterpolationLinear)
		for window := range 8 {
			corner := image.Pt(random.IntN(size.X-300), random.IntN(size.Y-200))
			drawWindow(dst, image.Rect(0, 0, 300+random.IntN(500), 200+random.IntN(400)).Add(corner), window)
		}
	})
}

// drawWindow draws text, dark or light and ruled or not according to its style.
func drawWindow(desktop *gocv.Mat, r image.Rectangle, style int) {
	paper, ink, rule := color.RGBA{250, 250, 250, 255}, color.RGBA{30, 30, 30, 255}, color.RGBA{170, 170, 170, 255}
	if style%3 == 0 {
		paper, ink = ink, paper
	}
	const filled, line = -1, 26
	gocv.Rectangle(desktop, r, paper, filled)
	gocv.Rectangle(desktop, r, rule, 1)
	column := line * (1 + style%3)
	for y := r.Min.Y + line; y < r.Max.Y; y += line {
		gocv.PutText(desktop, "12 Quarterly totals 3456 x = 78", image.Pt(r.Min.X+8, y-8), gocv.FontHersheySimplex, 0.5, ink, 1)
		if style%2 == 1 {
			gocv.Line(desktop, image.Pt(r.Min.X, y), image.Pt(r.Max.X, y), rule, 1)
		}
	}
	for x := r.Min.X; style%2 == 1 && x < r.Max.X; x += column {
		gocv.Line(desktop, image.Pt(x, r.Min.Y), image.Pt(x, r.Max.Y), rule, 1)
	}
}

// rounds returns how many seeds a test tries: more when AGENTSOLVE_SWEEP is set.
func rounds(usual uint64) uint64 {
	if os.Getenv("AGENTSOLVE_SWEEP") != "" {
		return 3 * usual
	}
	return usual
}
