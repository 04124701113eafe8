package render

import (
	"image"
	"image/draw"
	"slices"
	"strconv"

	"agentsolve/internal/figure"
	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// A tone says what part a layer plays in a figure.
type tone int

const (
	known tone = iota
	supposed
	concluded
)

// The colours of a figure's parts.
var (
	lookColour      = canvas.RGB(0x0b57f0)
	reasonColour    = canvas.RGB(0xffd23e)
	supposedColour  = canvas.RGB(0x9327d8)
	concludedColour = canvas.RGB(0x058a3e)
	wrongColour     = canvas.RGB(0xe5152e)
)

// colour returns the tone's colour. What is known has its game's usual one.
func (t tone) colour(usual canvas.Colour) canvas.Colour {
	return [...]canvas.Colour{usual, supposedColour, concludedColour}[t]
}

// A layered view draws a board that is partly played, one layer at a time.
type layered interface {
	drawLayer(s scene, l figure.Layer, t tone)
	// drawClues draws the clues that must show over all layers.
	drawClues(s scene)
	// layerText lays out for a terminal a board that has a layer on it.
	layerText(grid art.Grid, l figure.Layer, colour bool) *sheet
}

// The room round a figure's clean board, in cells.
const (
	labelRoom  = 0.5
	legendRoom = 0.6
)

// FigurePicture returns a clean board with a figure on it, its rows and columns numbered
// from 1, and a legend. A supposition and its conclusion would cover each other, so they
// get a board each, side by side.
func FigurePicture(b puzzle.Board, f figure.Figure) *image.RGBA {
	supposition, conclusion, both := partChain(f)
	if !both {
		return figureBoard(b, f)
	}
	left, right := figureBoard(b, supposition), figureBoard(b, conclusion)
	img := image.NewRGBA(left.Rect.Union(right.Rect.Add(image.Pt(left.Rect.Dx(), 0))))
	draw.Draw(img, left.Rect, left, image.Point{}, draw.Src)
	draw.Draw(img, img.Rect.Add(image.Pt(left.Rect.Dx(), 0)), right, image.Point{}, draw.Src)
	return img
}

func figureBoard(b puzzle.Board, f figure.Figure) *image.RGBA {
	v, grid, ok := layOut(b)
	area := extent(v, grid)
	numbered := area == grid.Rect() // numbers could be taken for clues that stand outside the grid
	if numbered {
		area.Min = canvas.Pt(-labelRoom, -labelRoom)
	}
	legend := legendOf(v, f)
	const legendWidth = 6.5 // fits the longest
	legendAt := canvas.Pt(area.Min.X, area.Max.Y+legendRoom*0.7)
	if legend != nil {
		area.Max = canvas.Pt(max(area.Max.X, area.Min.X+legendWidth), area.Max.Y+legendRoom)
	}
	area = area.Inset(-margin)
	pixels := func(p canvas.Point) image.Point { return image.Pt(int(p.X*pictureCell), int(p.Y*pictureCell)) }
	img := image.NewRGBA(image.Rectangle{Max: pixels(area.Size())})
	draw.Draw(img, img.Rect, image.NewUniform(lightTheme().paper), image.Point{}, draw.Src)
	if !ok {
		return img
	}
	lattice := image.Rectangle{Max: pixels(grid.Rect().Max)}.Sub(pixels(area.Min))
	raster := canvas.NewRaster(img, lattice, grid.Cols, grid.Rows)
	s := scene{Board: art.Board{Canvas: raster, Grid: grid}, theme: lightTheme()}
	s.drawFigure(v, f)
	if numbered {
		s.numberEdges(canvas.Pt(-labelRoom*0.6, -labelRoom*0.6), func(text string, at canvas.Point) { s.Text(text, at, 0.22, s.ink) })
	}
	s.drawLegend(legend, legendAt, raster.TextWidth)
	return img
}

// FigureOverlay returns a copy of a screenshot with a figure on its board, and the rows and
// columns numbered from 1. A figure that has only mistakes leaves the player's board as it is.
// There is room for one board, so a chain and its conclusion share it.
func FigureOverlay(shot image.Image, bounds image.Rectangle, b puzzle.Board, f figure.Figure) *image.RGBA {
	img := clone(shot)
	v, grid, ok := layOut(b)
	if !ok || !bounds.Overlaps(img.Rect) {
		return img
	}
	s := scene{Board: art.Board{Canvas: canvas.NewRaster(img, bounds, grid.Cols, grid.Rows), Grid: grid}, theme: sceneOn(img, bounds, grid).theme}
	if f.Look == nil {
		s.ringWrong(f.Wrong)
	} else {
		s.Draw(canvas.Box(s.Rect(), 0), canvas.Paint{Fill: s.paper})
		s.drawFigure(v, f)
	}
	// A tight crop has no room outside the board, so its numbers move in.
	const size = 0.3
	offset := func(room, cell int) float64 { return max(-size*0.75, size/2-float64(room)/float64(max(cell, 1))) }
	room := bounds.Min.Sub(img.Rect.Min)
	s.numberEdges(canvas.Pt(offset(room.X, bounds.Dx()/grid.Cols), offset(room.Y, bounds.Dy()/grid.Rows)), func(text string, at canvas.Point) {
		s.Draw(canvas.Box(canvas.Around(at, size, size), size/4), canvas.Paint{Fill: s.paper, Stroke: s.line, Width: lineWidth})
		s.Label(text, at, size*0.55, s.ink)
	})
	return img
}

// numberEdges writes each row's number at offset.X, and each column's at offset.Y.
func (s scene) numberEdges(offset canvas.Point, write func(text string, at canvas.Point)) {
	for row := range s.Rows {
		write(strconv.Itoa(row+1), canvas.Pt(offset.X, float64(row)+0.5))
	}
	for col := range s.Cols {
		write(strconv.Itoa(col+1), canvas.Pt(float64(col)+0.5, offset.Y))
	}
}

func among(cells []puzzle.Cell) func(puzzle.Cell) bool {
	return func(cell puzzle.Cell) bool { return slices.Contains(cells, cell) }
}

// drawFigure draws a whole board, as on clean paper.
func (s scene) drawFigure(v view, f figure.Figure) {
	f, displaced := makeRoom(v, f)
	v.drawCells(s)
	s.shadeReason(v, f.Reason)
	s.Shade(wrongColour.Faded(0.14), among(f.Clash))
	s.frame(s.ink)
	s.Draw(areaSides(s.Grid, maskOf(s.Grid, f.Look)), canvas.Paint{Stroke: s.paper, Width: 0.15, Square: true})
	s.Draw(areaSides(s.Grid, maskOf(s.Grid, f.Look)), canvas.Paint{Stroke: lookColour, Width: 0.09, Square: true})
	s.outlineClash(f.Clash) // under the signs and walls that lie on its edges
	if l, ok := v.(layered); ok && f.Answer == nil {
		f.Known.RuledOut = slices.DeleteFunc(slices.Clone(f.Known.RuledOut), func(note puzzle.Entry) bool {
			return among(cellsOf(f.Conclusion.Marks))(note.Cell) // the move would be drawn over it
		})
		l.drawLayer(s, f.Known, known)
		s.drawOutlines(f.Outlines)
		before := f.Known.Marks
		for _, layer := range f.Chain {
			l.drawLayer(s, wholePatches(v, layer, before), supposed)
			before = slices.Concat(before, layer.Marks)
		}
		l.drawLayer(s, wholePatches(v, f.Conclusion, f.Known.Marks), concluded)
		l.drawClues(s)
	} else {
		s.drawMoves(v, f)
	}
	for _, candidate := range f.Candidates {
		s.pencil(candidate, s.ink, false)
	}
	s.ringWrong(f.Wrong)
	s.numberChain(v, f, displaced)
}

// wholePatches adds to a layer the earlier cells of each patch that it grows, so that its outline is the whole patch's.
func wholePatches(v view, l figure.Layer, earlier []puzzle.Entry) figure.Layer {
	if _, isPatches := v.(patches); isPatches {
		grown := slices.DeleteFunc(slices.Clone(earlier), func(old puzzle.Entry) bool {
			return !slices.ContainsFunc(l.Marks, func(mark puzzle.Entry) bool { return mark.Value == old.Value })
		})
		l.Marks = slices.Concat(grown, l.Marks)
	}
	return l
}

// drawMoves draws a board that has no layers: an answer or a list of moves as its game
// draws those, and marks in the same way or else as their numbers.
func (s scene) drawMoves(v view, f figure.Figure) {
	answer, numbers := playOf(v, s.Grid, f)
	v.drawPlay(s, answer)
	for t, layer := range [...]figure.Layer{known: f.Known, concluded: f.Conclusion} {
		for _, mark := range layer.Marks {
			if slices.Contains(numbers, mark) && s.Contains(mark.Cell) {
				s.Label(strconv.Itoa(mark.Value), art.Centre(mark.Cell), 0.4, tone(t).colour(s.accent))
			}
		}
	}
	s.ring(concludedCells(v, f), concludedColour)
}

// playOf returns what a view draws of a figure as it would an answer, and the marks that are left to show as numbers.
func playOf(v view, grid art.Grid, f figure.Figure) (answer [][]int, numbers []puzzle.Entry) {
	marks := slices.Concat(f.Known.Marks, f.Conclusion.Marks)
	if _, isWend := v.(wend); isWend {
		return movesOf(v, f), nil
	}
	if g, ok := v.(general); ok && f.Answer == nil && len(marks) > 0 && g.drawsPart(grid, marks) {
		return gridOf(grid, marks, 0), slices.DeleteFunc(marks, func(mark puzzle.Entry) bool { return mark.Value != 0 })
	}
	return movesOf(v, f), marks
}

// movesOf returns a figure's whole answer, or else its moves so far with the concluded one.
func movesOf(v view, f figure.Figure) [][]int {
	if f.Answer != nil {
		return f.Answer
	}
	moves := slices.Clone(f.Known.Moves)
	for i, move := range f.Conclusion.Moves {
		if _, isWend := v.(wend); !isWend || i >= len(moves) {
			moves = append(moves, move)
		} else if move != nil {
			moves[i] = move // a longer start of the same word
		}
	}
	return moves
}

// concludedCells returns the cells that a figure's conclusion is about.
func concludedCells(v view, f figure.Figure) []puzzle.Cell {
	l := f.Conclusion
	if _, isWend := v.(wend); isWend && l.Moves != nil {
		return []puzzle.Cell{l.At}
	}
	cells := cellsOf(slices.Concat(l.Marks, l.RuledOut))
	for _, pair := range slices.Concat(l.Links, l.Blocked) {
		cells = append(cells, pair[:]...)
	}
	return cells
}

func cellsOf(entries []puzzle.Entry) []puzzle.Cell {
	var cells []puzzle.Cell
	for _, entry := range entries {
		cells = append(cells, entry.Cell)
	}
	return cells
}

// gridOf puts entries in a grid whose other cells hold blank. Those that are off the grid are left out.
func gridOf(grid art.Grid, entries []puzzle.Entry, blank int) [][]int {
	values := make([][]int, grid.Rows)
	for row := range values {
		values[row] = slices.Repeat([]int{blank}, grid.Cols)
	}
	for _, entry := range entries {
		if grid.Contains(entry.Cell) {
			values[entry.Cell.Row][entry.Cell.Col] = entry.Value
		}
	}
	return values
}

// maskOf returns a grid with 1 in the cells, and 0 elsewhere.
func maskOf(grid art.Grid, cells []puzzle.Cell) [][]int {
	var entries []puzzle.Entry
	for _, cell := range cells {
		entries = append(entries, puzzle.Entry{Cell: cell, Value: 1})
	}
	return gridOf(grid, entries, 0)
}

// isStriped reports whether a view has colours of its own, which a tint would falsify.
func isStriped(v view) bool {
	switch v.(type) {
	case queens, patches:
		return true
	}
	return false
}

func (s scene) shadeReason(v view, cells []puzzle.Cell) {
	if isStriped(v) {
		s.Stamp(stripes(), 1, canvas.Paint{Stroke: s.ink.Faded(0.3), Width: 0.045}, among(cells))
	} else {
		s.Shade(reasonColour.Faded(0.5), among(cells))
	}
}

// stripes returns diagonal lines that fill a unit square round the origin.
func stripes() (path canvas.Path) {
	for _, reach := range [...]float64{0.25, 0.5, 0.75, 1} {
		path = append(path, canvas.Line(canvas.Pt(-0.5, reach-0.5), canvas.Pt(reach-0.5, -0.5))...)
		path = append(path, canvas.Line(canvas.Pt(0.5, 0.5-reach), canvas.Pt(0.5-reach, 0.5))...)
	}
	return path
}

// ring circles cells, on a pale line so that it shows on any colour.
func (s scene) ring(cells []puzzle.Cell, colour canvas.Colour) {
	const size = 0.8
	s.Stamp(art.Disc(), size, canvas.Paint{Stroke: s.paper, Width: 0.12}, among(cells))
	s.Stamp(art.Disc(), size, canvas.Paint{Stroke: colour, Width: 0.075}, among(cells))
}

func (s scene) ringWrong(cells []puzzle.Cell) { s.ring(cells, wrongColour) }

// outlineClash outlines the area where a rule breaks.
func (s scene) outlineClash(cells []puzzle.Cell) {
	s.Draw(areaSides(s.Grid, maskOf(s.Grid, cells)), canvas.Paint{Stroke: s.paper, Width: 0.12, Dash: 0.25})
	s.Draw(areaSides(s.Grid, maskOf(s.Grid, cells)), canvas.Paint{Stroke: wrongColour, Width: 0.08, Dash: 0.25})
}

// drawOutlines draws each way that a patch could lie, in its own colour and a little within the last.
func (s scene) drawOutlines(outlines []figure.Outline) {
	colours := []uint32{0x1f2430, 0xe0730b, 0x0c9fb0, 0xd03c8c, 0x7a8a12, 0x8f6240}
	for i, o := range outlines {
		box := art.Span(o.From, o.To).Inset(0.11 + 0.045*float64(i))
		s.Draw(canvas.Box(box, 0.08), canvas.Paint{Stroke: canvas.RGB(art.Cycle(colours, i)), Width: 0.03})
	}
}

// pencil writes a digit small, at its own place in a cell. It may be struck through.
func (s scene) pencil(entry puzzle.Entry, colour canvas.Colour, struck bool) {
	const step, height = 0.3, 0.23
	slot := entry.Value - 1
	at := art.Centre(entry.Cell).Add(canvas.Pt(float64(slot%3-1), float64(slot/3-1)).Mul(step))
	s.Text(strconv.Itoa(entry.Value), at, height, colour)
	if struck {
		s.Draw(canvas.Line(canvas.Pt(-0.6, 0.5), canvas.Pt(0.6, -0.5)).Placed(at, height), canvas.Paint{Stroke: colour, Width: 0.025})
	}
}
