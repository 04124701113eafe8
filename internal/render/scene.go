package render

import (
	"cmp"
	"image"
	"slices"

	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// Line weights, in cells.
const (
	lineWidth   = 0.02
	borderWidth = 0.055
	frameWidth  = 0.08
)

// washOpacity leaves enough of a screenshot to see that it is the same board,
// and too little for a player's marks to be taken for the answer.
const washOpacity = 0.9

// scene is a board that is being drawn, on clean paper or on a screenshot.
type scene struct {
	art.Board
	theme
	// grounds holds the background of each cell of a screenshot; nil on clean paper.
	grounds map[puzzle.Cell]canvas.Colour
}

// sceneOn returns the scene that draws on the board within bounds of img, in
// the theme that matches it.
func sceneOn(img *image.RGBA, bounds image.Rectangle, grid art.Grid) scene {
	s := scene{
		Board:   art.Board{Canvas: canvas.NewRaster(img, bounds, grid.Cols, grid.Rows), Grid: grid},
		theme:   lightTheme(),
		grounds: map[puzzle.Cell]canvas.Colour{},
	}
	var all []canvas.Colour
	for cell := range grid.Cells() {
		s.grounds[cell] = groundOf(img, bounds, grid, cell)
		all = append(all, s.grounds[cell])
	}
	const darkBelow = 0.45 // a dark board stays under this even when its cells are tinted
	if median(all).Luma() < darkBelow {
		s.theme = darkTheme()
	}
	return s
}

// groundOf samples a cell near its corners, clear of both its borders and its piece.
func groundOf(img *image.RGBA, bounds image.Rectangle, grid art.Grid, cell puzzle.Cell) canvas.Colour {
	offsets := [...]float64{-0.37, -0.32, 0.32, 0.37}
	centre := art.Centre(cell)
	samples := make([]canvas.Colour, 0, len(offsets)*len(offsets))
	for _, dy := range offsets {
		for _, dx := range offsets {
			x := bounds.Min.X + int((centre.X+dx)*float64(bounds.Dx())/float64(grid.Cols))
			y := bounds.Min.Y + int((centre.Y+dy)*float64(bounds.Dy())/float64(grid.Rows))
			samples = append(samples, canvas.Colour(img.RGBAAt(x, y)))
		}
	}
	return median(samples)
}

// median returns the colour of middling lightness. It reorders colours.
func median(colours []canvas.Colour) canvas.Colour {
	slices.SortFunc(colours, func(a, b canvas.Colour) int { return cmp.Compare(a.Luma(), b.Luma()) })
	return colours[len(colours)/2]
}

func (s scene) onScreenshot() bool { return s.grounds != nil }

// erase paints over the middle of the chosen cells of a screenshot, each in its
// own background, and leaves rim untouched along their edges.
func (s scene) erase(rim float64, chosen func(puzzle.Cell) bool) {
	if !s.onScreenshot() {
		return
	}
	for cell := range s.Cells() {
		if chosen(cell) {
			s.Draw(canvas.Box(art.Span(cell).Inset(rim), rim), canvas.Paint{Fill: s.grounds[cell]})
		}
	}
}

// wash fades the whole board of a screenshot and draws v's cells on it, for the
// games in which a player's marks run across cell edges.
func (s scene) wash(v view) {
	if !s.onScreenshot() {
		return
	}
	s.Draw(canvas.Box(s.Rect(), 0), canvas.Paint{Fill: s.paper.Faded(washOpacity)})
	v.drawCells(s)
	s.frame(s.ink)
}

func (s scene) lattice() { s.Lattice(canvas.Paint{Stroke: s.line, Width: lineWidth}) }

func (s scene) frame(colour canvas.Colour) {
	s.Draw(canvas.Box(s.Rect(), 0), canvas.Paint{Stroke: colour, Width: frameWidth})
}

// mark tints cells and brackets their corners in red, on a pale line so that it
// shows on red cells too. Signs and walls stay visible between the brackets.
func (s scene) mark(cells []puzzle.Cell) {
	const size = 0.86
	red := canvas.RGB(0xe5152e)
	marked := func(cell puzzle.Cell) bool { return slices.Contains(cells, cell) }
	s.Shade(red.Faded(0.18), marked)
	s.Stamp(art.Brackets(), size, canvas.Paint{Stroke: s.paper, Width: 0.14}, marked)
	s.Stamp(art.Brackets(), size, canvas.Paint{Stroke: red, Width: 0.09}, marked)
}

// only gives the text of the chosen cells, and none for the rest.
func only(chosen func(puzzle.Cell) bool, textOf func(puzzle.Cell) string) func(puzzle.Cell) string {
	return func(cell puzzle.Cell) string {
		if chosen(cell) {
			return textOf(cell)
		}
		return ""
	}
}

// A tag is a small label that says what was read. Sizes are in cells.
const (
	tagHeight    = 0.3
	tagText      = 0.19
	tagCharacter = 0.15
)

// tag draws a tag whose top left is at a point.
func (s scene) tag(text string, corner canvas.Point) {
	width := tagHeight + tagCharacter*float64(len(text)-1)
	box := canvas.Rect{Min: corner, Max: corner.Add(canvas.Pt(width, tagHeight))}
	s.Draw(canvas.Box(box, tagHeight/4), canvas.Paint{Fill: s.accent})
	s.Text(text, box.Centre(), tagText, s.paper)
}

// tagCells puts each cell's text, if it has any, in a tag in its corner.
func (s scene) tagCells(textOf func(puzzle.Cell) string) {
	for cell := range s.Cells() {
		if text := textOf(cell); text != "" {
			s.tag(text, art.Span(cell).Min)
		}
	}
}
