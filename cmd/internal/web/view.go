package web

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/draw"
	"image/jpeg"
	"strings"

	xdraw "golang.org/x/image/draw"

	"agentsolve"
	"agentsolve/internal/render"
)

// A view is an upright picture of a board and little else. The page keeps it, and sends
// it back to be drawn on, so that the server has no picture to store or to read twice.
type view struct {
	// Image is a data URL.
	Image string `json:"image"`
	// Bounds holds the left, top, right and bottom of the cells.
	Bounds [4]int `json:"bounds"`
}

const (
	// viewMargin is the share of a board's side that is kept round it, as on the page's own boards.
	viewMargin = 0.06
	// A view is scaled to within these sides, so that what is drawn on it is sharp and quick to send.
	leastSide, mostSide = 700, 1300
)

// viewOf cuts the board out of the picture that an input was read from.
func viewOf(in *agentsolve.Input) *view {
	shot, bounds := render.Upright(in.Picture, in.Reading.Bounds, in.Reading.Corners)
	side := max(bounds.Dx(), bounds.Dy())
	area := bounds.Inset(-int(viewMargin * float64(side)))
	shown := area.Intersect(shot.Bounds())
	if shown.Empty() {
		return nil
	}
	scale := float64(min(max(side, leastSide), mostSide)) / float64(side)
	scaled := func(r image.Rectangle) image.Rectangle {
		r = r.Sub(area.Min)
		at := func(n int) int { return int(float64(n)*scale + 0.5) }
		return image.Rect(at(r.Min.X), at(r.Min.Y), at(r.Max.X), at(r.Max.Y))
	}
	img := image.NewRGBA(scaled(area))
	// Where the picture ends short of the margin, its corner's colour goes on.
	draw.Draw(img, img.Rect, image.NewUniform(shot.At(shown.Min.X, shown.Min.Y)), image.Point{}, draw.Src)
	xdraw.ApproxBiLinear.Scale(img, scaled(shown), shot, shown, draw.Src, nil)
	cells := scaled(bounds)
	return &view{dataURL(img), [4]int{cells.Min.X, cells.Min.Y, cells.Max.X, cells.Max.Y}}
}

// file returns the bytes of the view's picture, and nil for no view or a damaged one.
func (v *view) file() []byte {
	if v == nil {
		return nil
	}
	_, encoded, _ := strings.Cut(v.Image, ";base64,")
	data, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return nil
	}
	return data
}

// dataURL returns "" for no picture.
func dataURL(img image.Image) string {
	var file bytes.Buffer
	if img == nil || jpeg.Encode(&file, img, &jpeg.Options{Quality: 92}) != nil {
		return ""
	}
	return "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(file.Bytes())
}
