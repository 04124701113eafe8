package render

import (
	"slices"

	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

type tango struct{ *puzzle.Tango }

// The letters of a Tango grid, which are also its symbols where there is no colour.
const (
	sun  = "S"
	moon = "M"
)

// clue returns sun or moon for a cell with a given, and "" for any other.
func (t tango) clue(cell puzzle.Cell) string {
	if letter := string(rune(art.LetterAt(t.Grid, cell))); letter == sun || letter == moon {
		return letter
	}
	return ""
}

// symbol returns what is in a cell. An answer overrides a given, so that one
// which changed a given shows what it did.
func (t tango) symbol(answer [][]int, cell puzzle.Cell) string {
	if cell.Row < len(answer) && cell.Col < len(answer[cell.Row]) {
		switch answer[cell.Row][cell.Col] {
		case 0:
			return moon
		case 1:
			return sun
		}
	}
	return t.clue(cell)
}

func (t tango) text(grid art.Grid, answer [][]int, colour bool) *sheet {
	s := newSheet(grid, usualCell)
	s.dotCorners()
	s.outline(thinLines, style{fg: xtermGrey}, undivided)
	for cell := range grid.Cells() {
		text, st := tangoSign(t.symbol(answer, cell), colour)
		if t.clue(cell) != "" {
			text, st = given(text, colour), style{fg: xtermWhite, bg: st.fg}
		}
		s.tile(cell, text, st)
	}
	for _, pair := range t.Equal {
		s.between(pair, glyph{'=', style{bold: true}})
	}
	for _, pair := range t.Opposite {
		s.between(pair, glyph{'×', style{bold: true}})
	}
	return s
}

func tangoSign(symbol string, colour bool) (string, style) {
	switch {
	case colour && symbol == sun:
		return "●", style{fg: xtermRust, bg: xtermSand}
	case colour && symbol == moon:
		return "☾", style{fg: xtermNavy, bg: xtermSky, bold: true}
	}
	return symbol, style{}
}

func (t tango) drawCells(s scene) {
	s.Shade(s.shade, func(cell puzzle.Cell) bool { return t.clue(cell) != "" })
	s.lattice()
}

// signRim is the room along a cell's edges that the signs take.
const signRim = 0.16

func (t tango) drawPlay(s scene, answer [][]int) {
	s.erase(signRim, s.Contains)
	drawSymbols(s, func(cell puzzle.Cell) string { return t.symbol(answer, cell) })
	if !s.onScreenshot() {
		t.drawSigns(s)
	}
}

// drawSymbols draws each cell's sun or moon, if it has one.
func drawSymbols(s scene, symbolOf func(puzzle.Cell) string) {
	const piece = 0.54
	holding := func(symbol string) func(puzzle.Cell) bool {
		return func(cell puzzle.Cell) bool { return symbolOf(cell) == symbol }
	}
	s.Stamp(art.Disc(), piece, canvas.Paint{Fill: canvas.RGB(0xffbb2e), Stroke: canvas.RGB(0xe07b12), Width: 0.04}, holding(sun))
	s.Stamp(art.Moon(), piece, canvas.Paint{Fill: canvas.RGB(0x5b95f5), Stroke: s.accent, Width: 0.04}, holding(moon))
}

func (t tango) drawSigns(s scene) {
	const sign = 0.14
	pen := canvas.Paint{Stroke: s.ink, Width: 0.035}
	s.StampEdges(art.Disc(), 2*signRim, canvas.Paint{Fill: s.paper}, slices.Concat(t.Equal, t.Opposite))
	s.StampEdges(art.Equals(), sign, pen, t.Equal)
	s.StampEdges(art.Cross(), sign, pen, t.Opposite)
}

func (t tango) drawReading(s scene) {
	s.tagCells(t.clue)
	tagSigns(s, "=", t.Equal)
	tagSigns(s, "x", t.Opposite)
}

// tagSigns rings each sign, and tags it further along the same edge.
func tagSigns(s scene, sign string, pairs []puzzle.Pair) {
	s.StampEdges(art.Disc(), tagHeight, canvas.Paint{Stroke: s.accent, Width: 0.03}, pairs)
	for _, pair := range pairs {
		along := canvas.Pt(tagHeight, 0)
		if pair[0].Row == pair[1].Row {
			along = canvas.Pt(0, tagHeight)
		}
		s.tag(sign, canvas.Around(art.Between(pair).Add(along), tagHeight, tagHeight).Min)
	}
}
