package vision_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"os"
	"sync"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"agentsolve/internal/perspective"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/vision"
	"agentsolve/vision/internal/cv"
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

// pixelCanvas draws on a picture in units of a pixel.
func pixelCanvas(img *image.RGBA) *canvas.Raster {
	c := canvas.NewRaster(img, image.Rect(0, 0, 1, 1), 1, 1)
	c.Font = regularFont()
	return c
}

var regularFont = sync.OnceValue(func() *canvas.Font { return canvas.MustParseFont(goregular.TTF) })

func pointOf(p image.Point) canvas.Point { return canvas.Pt(float64(p.X), float64(p.Y)) }

func paint(img *image.RGBA, area image.Rectangle, c color.Color) {
	draw.Draw(img, area, image.NewUniform(c), image.Point{}, draw.Src)
}

func rescaled(_ testing.TB, img *image.RGBA, factor float64) *image.RGBA {
	return stretched(img, factor, factor)
}

// stretched reduces by averaging areas, and enlarges bicubically.
func stretched(img *image.RGBA, across, down float64) *image.RGBA {
	size := image.Pt(int(math.Round(across*float64(img.Rect.Dx()))), int(math.Round(down*float64(img.Rect.Dy()))))
	if across < 1 && down < 1 {
		return byChannel(img, size, func(channel *image.Gray) *image.Gray { return cv.Resize(channel, size) })
	}
	return cv.Warp(img, perspective.Map{1 / across, 0, 0, 0, 1 / down, 0, 0, 0, 1}, size)
}

// byChannel makes an opaque picture of some size by changing each of another's colours alone.
func byChannel(img *image.RGBA, size image.Point, change func(*image.Gray) *image.Gray) *image.RGBA {
	result, channel := image.NewRGBA(image.Rectangle{Max: size}), image.NewGray(img.Rect)
	paint(result, result.Rect, color.Black)
	for c := range 3 {
		for i := range channel.Pix {
			channel.Pix[i] = img.Pix[4*i+c]
		}
		for i, v := range change(channel).Pix {
			result.Pix[4*i+c] = v
		}
	}
	return result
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
func busyDesktop(_ testing.TB, size image.Point, random *rand.Rand) *image.RGBA {
	wallpaper := image.NewRGBA(image.Rect(0, 0, 48, 27))
	for i := range wallpaper.Pix {
		wallpaper.Pix[i] = uint8(random.IntN(256))
		if i%4 == 3 {
			wallpaper.Pix[i] = 255
		}
	}
	desktop := byChannel(wallpaper, size, func(channel *image.Gray) *image.Gray { return cv.Resize(channel, size) })
	for window := range 8 {
		corner := image.Pt(random.IntN(size.X-300), random.IntN(size.Y-200))
		drawWindow(desktop, image.Rect(0, 0, 300+random.IntN(500), 200+random.IntN(400)).Add(corner), window)
	}
	return desktop
}

// drawWindow draws text, dark or light and ruled or not according to its style.
func drawWindow(desktop *image.RGBA, r image.Rectangle, style int) {
	paper, ink, rule := canvas.RGB(0xfafafa), canvas.RGB(0x1e1e1e), canvas.RGB(0xaaaaaa)
	if style%3 == 0 {
		paper, ink = ink, paper
	}
	const line = 26
	paint(desktop, r, rule)
	paint(desktop, r.Inset(1), paper)
	text := image.NewRGBA(image.Rect(0, 0, 280, line-2))
	paint(text, text.Rect, paper)
	pixelCanvas(text).Text("12 Quarterly totals 3456 x = 78", canvas.Pt(130, 12), 12, ink)
	for y := r.Min.Y + line; y < r.Max.Y; y += line {
		draw.Draw(desktop, text.Rect.Add(image.Pt(r.Min.X+1, y-line+1)), text, image.Point{}, draw.Src)
		if style%2 == 1 {
			paint(desktop, image.Rect(r.Min.X, y, r.Max.X, y+1), rule)
		}
	}
	for x := r.Min.X; style%2 == 1 && x < r.Max.X; x += line * (1 + style%3) {
		paint(desktop, image.Rect(x, r.Min.Y, x+1, r.Max.Y), rule)
	}
}

// rounds returns how many seeds a test tries: more when AGENTSOLVE_SWEEP is set.
func rounds(usual uint64) uint64 {
	if os.Getenv("AGENTSOLVE_SWEEP") != "" {
		return 3 * usual
	}
	return usual
}
