package render

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"agentsolve/internal/figure"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

const shotCell = 100

// overlaid draws a figure on a blank screenshot that is all board.
func overlaid(b puzzle.Board, f figure.Figure) *image.RGBA {
	rows, cols := b.Size()
	shot := image.NewRGBA(image.Rect(0, 0, cols*shotCell, rows*shotCell))
	draw.Draw(shot, shot.Rect, image.White, image.Point{}, draw.Src)
	return FigureOverlay(shot, shot.Rect, b, f)
}

// pixelsOf counts the pixels of a colour in a part of a cell.
func pixelsOf(img *image.RGBA, colour canvas.Colour, cell puzzle.Cell, part image.Rectangle) (n int) {
	part = part.Add(image.Pt(cell.Col, cell.Row).Mul(shotCell))
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			n += count(img.At(x, y) == color.RGBAModel.Convert(colour))
		}
	}
	return n
}

func marksOf(value int, cells ...puzzle.Cell) (l figure.Layer) {
	for _, cell := range cells {
		l.Marks = append(l.Marks, puzzle.Entry{Cell: cell, Value: value})
	}
	l.At = cells[0]
	return l
}

func TestAChainOnAScreenshotIsNumberedBesideItsConclusion(t *testing.T) {
	guess, forced := puzzle.Cell{Row: 1, Col: 1}, []puzzle.Cell{{Row: 2, Col: 1}, {Row: 3, Col: 1}}
	f := figure.Figure{Look: []puzzle.Cell{guess}, Chain: []figure.Layer{marksOf(1, guess), marksOf(0, forced...)}, Conclusion: marksOf(0, guess)}
	img := overlaid(&puzzle.Tango{Grid: []string{"....", "....", "....", "...."}}, f)
	for _, cell := range append(forced, guess) {
		if pixelsOf(img, supposedColour, cell, image.Rect(0, 0, 12, 12)) == 0 {
			t.Errorf("%v has no tag", cell)
		}
	}
	if lower := image.Rect(0, 50, 100, 95); pixelsOf(img, concludedColour, guess, lower) == 0 || pixelsOf(img, supposedColour, guess, lower) > 0 {
		t.Error("the conclusion has not taken the supposition's place")
	}
	if len(f.Chain[0].Marks) != 1 {
		t.Error("drawing changed the figure")
	}
}

func TestAGrownPatchIsOutlinedWhole(t *testing.T) {
	clue, old, added := puzzle.Cell{Row: 1, Col: 1}, puzzle.Cell{Row: 2, Col: 1}, puzzle.Cell{Row: 0, Col: 1}
	b := &puzzle.Patches{Rows: 4, Cols: 4, Clues: []puzzle.Clue{{Cell: clue, Area: 3, Shape: puzzle.ShapeAny}}}
	img := overlaid(b, figure.Figure{Look: []puzzle.Cell{clue}, Known: marksOf(1, clue, old), Conclusion: marksOf(1, added)})
	if pixelsOf(img, concludedColour, old, image.Rect(30, 80, 70, 100)) == 0 {
		t.Error("the outline leaves out a cell that the patch had")
	}
}
