package mock

import (
	"image"
	"image/draw"
	"math"

	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// Sizes on a page, in board widths.
const (
	gap          = 0.04 // between one thing and the next
	textHeight   = 0.027
	buttonHeight = 0.085
	hairline     = 0.003
	// roomBelow is more than any page needs under its board; the rest is cut off.
	roomBelow = 2.0
)

// page is what surrounds a board. Its origin is the board's top left corner, its
// unit the board's width, and it is filled from the top down.
type page struct {
	*canvas.Raster
	look
	img    *image.RGBA
	bounds image.Rectangle // the board's, in pixels
	side   float64         // the space left and right of the board
	top    float64         // the space above it
	y      float64         // the bottom of what has been drawn
}

// margins returns the space beside and above the board.
func (l Layout) margins() (side, top float64) {
	switch l {
	case Frameless:
		return 0, 0
	case Desktop:
		return 0.55, 0.24
	case Phone:
		return 0.05, 0.32
	default:
		return gap, gap
	}
}

func (l Layout) wholePage() bool { return l == Desktop || l == Phone }

func newPage(b puzzle.Board, o Options) *page {
	grid := gridOf(b)
	p := &page{look: look{o}, y: float64(grid.Rows) / float64(grid.Cols)}
	p.side, p.top = o.Layout.margins()
	p.bounds = image.Rect(0, 0, grid.Cols*o.Cell, grid.Rows*o.Cell)
	p.bounds = p.bounds.Add(o.Offset).Add(image.Pt(p.pixels(p.side), p.pixels(p.top)))
	p.img = image.NewRGBA(image.Rectangle{Max: p.bounds.Max.Add(image.Pt(p.pixels(p.side), p.pixels(roomBelow)))})
	p.Raster = canvas.NewRaster(p.img, p.area(0, 0, 1), 1, 1)
	p.Font = o.Font.face()
	return p
}

func (p *page) pixels(length float64) int { return int(math.Round(length * float64(p.bounds.Dx()))) }

// area returns the pixels of a square on the page.
func (p *page) area(x, y, side float64) image.Rectangle {
	return image.Rect(0, 0, p.pixels(side), p.pixels(side)).Add(p.bounds.Min).Add(image.Pt(p.pixels(x), p.pixels(y)))
}

// cropped returns the picture down to what has been drawn.
func (p *page) cropped() *image.RGBA {
	rect := p.img.Rect
	rect.Max.Y = min(rect.Max.Y, p.bounds.Min.Y+p.pixels(p.y))
	return &image.RGBA{Pix: p.img.Pix[:rect.Dy()*p.img.Stride], Stride: p.img.Stride, Rect: rect}
}

// advance returns the place of the next thing, as wide as the board.
func (p *page) advance(space, height float64) canvas.Rect {
	top := p.y + space
	p.y = top + height
	return canvas.Rect{Min: canvas.Pt(0, top), Max: canvas.Pt(1, p.y)}
}

func (p *page) fill(area image.Rectangle, colour canvas.Colour) {
	draw.Draw(p.img, area, image.NewUniform(colour), image.Point{}, draw.Src)
}

// drawBackground draws all that lies behind and above the board.
func (p *page) drawBackground(title string) {
	const headerHeight = 0.14
	p.fill(p.img.Rect, p.card())
	if !p.Layout.wholePage() {
		return
	}
	if p.Layout == Desktop {
		p.fill(p.img.Rect, p.pick(0xf3f1ed, 0x000000))
		card := p.bounds.Inset(-p.pixels(gap))
		card.Max.Y = p.img.Rect.Max.Y
		p.fill(card, p.card())
	}
	header := p.img.Rect
	header.Max.Y = p.bounds.Min.Y - p.pixels(p.top-headerHeight)
	p.fill(header, p.paper())
	y := headerHeight/2 - p.top
	p.write(title, canvas.Pt(gap-p.side, y), 1.3*textHeight)
	if p.Layout == Phone {
		y += headerHeight
	}
	p.Text("0:42", canvas.Pt(0.5, y), textHeight, p.ink())
	p.button("Clear", canvas.Around(canvas.Pt(0.86+p.side, y), 0.18, buttonHeight))
}

// drawBelow draws all that lies under the board.
func (p *page) drawBelow(g game) {
	if p.Layout == Frameless {
		return
	}
	if f, ok := g.(footer); ok {
		f.drawFooter(p)
	}
	if p.Layout.wholePage() {
		p.drawButtons()
		p.drawHelp(g)
	}
	p.advance(gap, 0)
}

func (p *page) drawButtons() {
	const width = 0.49
	y := p.advance(gap, buttonHeight).Centre().Y
	undo := canvas.Around(canvas.Pt(width/2, y), width, buttonHeight)
	p.Draw(canvas.Box(undo, buttonHeight/2), canvas.Paint{Fill: p.muted()})
	p.Text("Undo", undo.Centre(), textHeight, p.muted().Mix(p.ink(), 0.35))
	p.button("Hint", canvas.Around(canvas.Pt(1-width/2, y), width, buttonHeight))
}

// drawHelp draws a panel of instructions, with the example boards if there are any.
func (p *page) drawHelp(g game) {
	const exampleSide = 0.42
	panel := p.advance(gap, 0)
	for _, line := range []string{"How to play", "A new board comes every day, with 1 answer."} {
		p.write(line, canvas.Pt(gap, p.advance(gap, textHeight).Centre().Y), textHeight)
	}
	if p.Decoys {
		board, entries := g.example()
		o := Options{Dark: p.Dark, Font: p.look.Font, Palette: p.Palette}
		y := p.advance(gap, exampleSide).Min.Y
		drawBoard(p.img, p.area(gap, y, exampleSide), board, o)
		o.Entries = entries
		drawBoard(p.img, p.area(1-gap-exampleSide, y, exampleSide), board, o)
	}
	p.Draw(canvas.Box(panel.Union(p.advance(gap, 0)), 0.01), canvas.Paint{Stroke: p.muted(), Width: hairline})
}

func (p *page) button(label string, place canvas.Rect) {
	p.Draw(canvas.Box(place, buttonHeight/2), canvas.Paint{Stroke: p.ink().Faded(0.75), Width: hairline})
	p.Text(label, place.Centre(), textHeight, p.ink().Faded(0.8))
}

// write draws text that starts at a point, level with its middle.
func (p *page) write(text string, start canvas.Point, height float64) {
	p.Text(text, start.Add(canvas.Pt(p.TextWidth(text, height)/2, 0)), height, p.ink())
}
