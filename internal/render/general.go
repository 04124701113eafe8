package render

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"agentsolve/internal/plain"
	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// general is the view of any game that has no file here. It shows the board's own
// Drawing, or else the answer's numbers.
type general struct{ puzzle.Board }

func (g general) drawing(answer [][]int) puzzle.Drawing {
	if drawer, ok := g.Board.(puzzle.Drawer); ok {
		return drawer.Draw(answer)
	}
	var d puzzle.Drawing
	if !g.answersByCell() {
		return d
	}
	for r, row := range answer {
		for c, value := range row {
			d.Marks = append(d.Marks, puzzle.Mark{Cell: puzzle.Cell{Row: r, Col: c}, Text: strconv.Itoa(value)})
		}
	}
	return d
}

// answersByCell reports whether an answer has one number for each cell.
func (g general) answersByCell() bool {
	rows, cols := g.Size()
	return g.Form().Rows == rows && g.Form().Cols == cols
}

// drawsPart reports whether some marks can be drawn as an answer that has 0 in the other cells.
// A 0 must draw nothing, and an outline won't do, since it would close round the part.
func (g general) drawsPart(grid art.Grid, marks []puzzle.Entry) bool {
	if !g.answersByCell() {
		return false
	}
	blank, zeros := g.drawing(nil), g.drawing(gridOf(grid, nil, 0))
	return slices.Equal(blank.Marks, zeros.Marks) && zeros.Lines == nil && g.drawing(gridOf(grid, marks, 0)).Areas == nil
}

func (g general) drawCells(s scene) {
	s.lattice()
	s.Borders(art.Differing(g.drawing(nil).Regions), s.ink, borderWidth)
}

func (g general) drawPlay(s scene, answer [][]int) {
	const lineWeight, areaWeight, signHeight = 0.16, 0.12, 0.24
	d := g.drawing(answer)
	if s.onScreenshot() && len(d.Arrows) > 0 { // A game of moves has no entries to hide.
		s.drawArrows(d.Arrows, 1, s.accent)
		return
	}
	d.Marks = slices.DeleteFunc(slices.Clone(d.Marks), func(m puzzle.Mark) bool { return !s.Contains(m.Cell) })
	s.wash(g)
	shaded := s.shadeMarks(d)
	s.Moves(d.Lines, s.accent, lineWeight)
	if d.Areas != nil { // the frame must not pass for a part of the line
		s.frame(s.paper)
		s.Draw(canvas.Box(s.Rect(), 0), canvas.Paint{Stroke: s.line, Width: borderWidth})
	}
	s.Draw(areaSides(s.Grid, d.Areas), canvas.Paint{Stroke: s.accent, Width: areaWeight})
	underCorners := slices.ContainsFunc(d.Marks, func(m puzzle.Mark) bool { return m.Place == puzzle.PlaceCorner })
	for _, mark := range d.Marks {
		if mark.Tint != 0 {
			s.drawTile(mark)
			continue
		}
		colour := s.colourOf(mark)
		if shaded[mark.Cell] {
			colour = s.paper
		}
		if s.drawSymbol(mark, colour) {
			shaded[mark.Cell] = true
			colour = s.paper
		}
		s.writeMark(mark, colour, underCorners)
	}
	s.drawArrows(d.Arrows, 1, s.accent)
	for _, sign := range d.Signs {
		if s.Contains(sign.Pair[0]) && s.Contains(sign.Pair[1]) {
			s.StampEdges(art.Disc(), 1.5*signHeight, canvas.Paint{Fill: s.paper}, []puzzle.Pair{sign.Pair})
			s.Label(plain.Line(sign.Text), art.Between(sign.Pair), signHeight, s.ink)
		}
	}
	if !s.onScreenshot() {
		s.writeOutside(d)
	}
}

func (s scene) colourOf(mark puzzle.Mark) canvas.Colour {
	if mark.Given {
		return s.ink
	}
	return s.accent
}

// shadeMarks fills the shaded cells, draws the lines that this hides again, and returns those cells.
func (s scene) shadeMarks(d puzzle.Drawing) map[puzzle.Cell]bool {
	colours, shaded := map[puzzle.Cell]canvas.Colour{}, map[puzzle.Cell]bool{}
	for _, mark := range d.Marks {
		if mark.Shaded {
			colours[mark.Cell], shaded[mark.Cell] = s.colourOf(mark), true
		}
	}
	if len(shaded) > 0 {
		s.Fill(func(cell puzzle.Cell) canvas.Colour { return colours[cell] })
		s.Borders(func(a, b puzzle.Cell) bool { return shaded[a] && shaded[b] }, s.line.Faded(0.5), lineWidth)
		s.Borders(art.Differing(d.Regions), s.ink, borderWidth)
		s.frame(s.ink)
	}
	return shaded
}

// areaSides returns the sides, those of the frame too, that part differently labelled cells.
func areaSides(grid art.Grid, areas [][]int) canvas.Path {
	padded := art.Grid{Rows: grid.Rows + 2, Cols: grid.Cols + 2}
	label := func(cell puzzle.Cell) int {
		if cell = (puzzle.Cell{Row: cell.Row - 1, Col: cell.Col - 1}); grid.Contains(cell) {
			return art.At(areas, cell)
		}
		return 0
	}
	return padded.Edges(func(a, b puzzle.Cell) bool { return label(a) != label(b) }).Placed(canvas.Pt(-1, -1), 1)
}

// writeMark writes a mark's text at its place. On a board with texts in corners, those in the middle stand lower.
func (s scene) writeMark(mark puzzle.Mark, colour canvas.Colour, underCorners bool) {
	const usual, besideSymbol, small, character = 0.4, 0.3, 0.22, 0.17
	text, centre := plain.Line(mark.Text), art.Centre(mark.Cell)
	switch {
	case text == "":
	case mark.Place == puzzle.PlaceCorner:
		const inset, room = 0.1, 0.8
		width := character * float64(utf8.RuneCountInString(text))
		height := small * 0.9 * min(1, room/width)
		s.Text(text, art.Span(mark.Cell).Min.Add(canvas.Pt(inset+min(width, room)/2, inset+height/2)), height, colour)
	case mark.Place == puzzle.PlaceLowerLeft:
		s.Label(text, centre.Add(canvas.Pt(-0.2, 0.24)), small, colour)
	case mark.Place == puzzle.PlaceUpperRight:
		s.Label(text, centre.Add(canvas.Pt(0.2, -0.24)), small, colour)
	case mark.Symbol != "":
		s.Label(text, centre, besideSymbol, colour)
	case underCorners:
		s.Label(text, centre.Add(canvas.Pt(0, 0.11)), 0.9*usual, colour)
	default:
		s.Label(text, centre, usual, colour)
	}
}

// outsideStep is the room for one clue outside the grid, in cells.
const outsideStep = 0.6

// writeOutside writes the clues round the grid.
func (s scene) writeOutside(d puzzle.Drawing) {
	const height = 0.3
	// before is true above and to the left, where a list ends at the grid.
	write := func(lists [][]string, lines int, before bool, at func(line, distance float64) canvas.Point) {
		for line, list := range lists[:min(lines, len(lists))] {
			for i, text := range list {
				if before {
					i -= len(list)
				}
				s.Label(plain.Line(text), at(float64(line)+0.5, (float64(i)+0.5)*outsideStep), height, s.ink)
			}
		}
	}
	size := s.Rect().Max
	write(d.Top, s.Cols, true, canvas.Pt)
	write(d.Bottom, s.Cols, false, func(x, down float64) canvas.Point { return canvas.Pt(x, size.Y+down) })
	write(d.Left, s.Rows, true, func(y, x float64) canvas.Point { return canvas.Pt(x, y) })
	write(d.Right, s.Rows, false, func(y, across float64) canvas.Point { return canvas.Pt(size.X+across, y) })
}

// extent returns the area of a clean board: its grid, and the clues outside it.
func extent(v view, grid art.Grid) canvas.Rect {
	area := grid.Rect()
	if g, ok := v.(general); ok {
		d := g.drawing(nil)
		room := func(lists [][]string) float64 { return outsideStep * float64(longest(lists)) }
		area.Min = area.Min.Sub(canvas.Pt(room(d.Left), room(d.Top)))
		area.Max = area.Max.Add(canvas.Pt(room(d.Right), room(d.Bottom)))
	}
	return area
}

// longest returns the length of the longest list, up to the longest side of a board.
func longest(lists [][]string) int {
	most := 0
	for _, list := range lists {
		most = max(most, len(list))
	}
	return min(most, maxSide)
}

func (g general) drawReading(s scene) {
	d := g.drawing(nil)
	s.Borders(art.Differing(d.Regions), s.accent, frameWidth)
	for _, mark := range d.Marks {
		if mark.Text != "" && s.Contains(mark.Cell) {
			s.tag(plain.Line(mark.Text), art.Span(mark.Cell).Min)
		}
	}
}
