package play

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"
	"time"

	"agentsolve/puzzle"
	"agentsolve/vision"
)

// fakeDesktop holds a game of Queens on the second of two monitors, which is left
// of the first and has two pixels to a pointer unit. It is for the timing and the
// faults that a real browser can't be made to show; internal/practice has the rest.
type fakeDesktop struct {
	t       *testing.T
	board   *puzzle.Queens
	bounds  image.Rectangle // in pixels
	marks   [][]int
	hidden  bool
	refused bool
	// dialog covers these pixels.
	dialog  image.Rectangle
	pointer image.Point
	down    bool
	stuck   bool
	presses int
	keys    string
	// handled is when the user stops moving the mouse.
	handled time.Time
	// onPress may change the desktop. The press counts only if it returns true.
	onPress func() bool
}

func fakeMonitors() []image.Rectangle {
	return []image.Rectangle{image.Rect(0, 0, 60, 60), image.Rect(-100, 10, 0, 110)}
}

func newFake(t *testing.T) (*fakeDesktop, [][]int) {
	board, answer := smallQueens()
	d := &fakeDesktop{t: t, board: board, bounds: image.Rect(20, 20, 180, 180), onPress: func() bool { return true }}
	for range answer {
		d.marks = append(d.marks, make([]int, len(answer)))
	}
	return d, answer
}

func (d *fakeDesktop) screen() Screen { return Screen{Desktop: d, read: d.read} }

func (d *fakeDesktop) Displays() ([]image.Rectangle, error) { return fakeMonitors(), nil }
func (d *fakeDesktop) CheckControl() error                  { return nil }

func (d *fakeDesktop) Pointer() image.Point {
	if time.Now().Before(d.handled) {
		d.pointer.X++
	}
	return d.pointer
}

func (d *fakeDesktop) Tap(key rune) error {
	d.keys += string(key)
	return nil
}

func (d *fakeDesktop) Move(to image.Point, _ bool) {
	if !d.stuck {
		d.pointer = to
	}
}

func (d *fakeDesktop) pixel(p image.Point) image.Point { return p.Sub(fakeMonitors()[1].Min).Mul(2) }

func (d *fakeDesktop) Button(down bool) error {
	if d.down = down; !down {
		return nil
	}
	d.presses++
	at := d.pixel(d.pointer)
	if d.hidden || !at.In(d.bounds) || at.In(d.dialog) {
		d.t.Errorf("pressed at %v, where there is no game", d.pointer)
		return nil
	}
	cell := at.Sub(d.bounds.Min).Mul(len(d.marks)).Div(d.bounds.Dx())
	if d.onPress() {
		d.marks[cell.Y][cell.X] = (d.marks[cell.Y][cell.X] + 1) % 3
	}
	return nil
}

// Capture shows the board as a grey square with a dot for each mark and region.
func (d *fakeDesktop) Capture(area image.Rectangle) (*image.RGBA, error) {
	if !area.In(fakeMonitors()[1]) {
		return image.NewRGBA(image.Rectangle{Max: area.Size()}), nil
	}
	picture := image.NewRGBA(image.Rectangle{Min: d.pixel(area.Min), Max: d.pixel(area.Max)})
	if !d.hidden {
		draw.Draw(picture, d.bounds.Inset(-4), image.NewUniform(color.Gray{Y: 128}), image.Point{}, draw.Src)
		for row, marks := range d.marks {
			for col, mark := range marks {
				picture.Set(100+col, 100+row, color.RGBA{R: uint8(mark), G: uint8(d.board.Grid[row][col]), A: 255})
			}
		}
	}
	draw.Draw(picture, d.dialog, image.White, image.Point{}, draw.Src)
	picture.Rect = picture.Rect.Sub(picture.Rect.Min)
	return picture, nil
}

func (d *fakeDesktop) read(_ context.Context, picture image.Image, _ vision.Options) (*vision.Reading, error) {
	if d.hidden || !d.dialog.Empty() || picture.Bounds().Dx() != 200 {
		return nil, vision.ErrNoBoard
	}
	reading := &vision.Reading{Puzzle: d.board, Bounds: d.bounds}
	for _, row := range d.marks {
		reading.Entries = append(reading.Entries, slices.Clone(row))
	}
	if d.refused {
		return nil, &vision.Refusal{Reading: reading, Reason: "it has several solutions"}
	}
	return reading, nil
}
