package render

import (
	"iter"
	"slices"

	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

type patches struct {
	*puzzle.Patches
	hues hues
}

func shapeSign(shape puzzle.Shape) string {
	switch shape {
	case puzzle.ShapeSquare:
		return "□"
	case puzzle.ShapeWide:
		return "↔"
	case puzzle.ShapeTall:
		return "↕"
	default:
		return "*"
	}
}

// clues returns the clues that are on the grid, by their index among all.
func (p patches) clues(grid art.Grid) iter.Seq2[int, puzzle.Clue] {
	return func(yield func(int, puzzle.Clue) bool) {
		for i, clue := range p.Clues {
			if grid.Contains(clue.Cell) && !yield(i, clue) {
				return
			}
		}
	}
}

func (p patches) text(grid art.Grid, answer [][]int, _ bool) *sheet {
	const threeDigits = 100
	wide := slices.ContainsFunc(p.Clues, func(clue puzzle.Clue) bool { return clue.Area >= threeDigits })
	s := newSheet(grid, usualCell+count(wide))
	styles := p.hues.styles()
	s.outline(thinLines, style{fg: xtermGrey}, art.Differing(answer))
	for cell := range grid.Cells() {
		st := style{fg: xtermGrey}
		if patch := art.At(answer, cell); patch > 0 {
			st = styleAt(styles, patch)
			s.flood(cell, glyph{' ', st}, art.Holding(answer, patch))
		}
		s.write(cell, "·", st)
	}
	for i, clue := range p.clues(grid) {
		st := styleAt(styles, i+1)
		st.bold = true
		s.tile(clue.Cell, art.Number(clue.Area)+shapeSign(clue.Shape), st)
	}
	for _, shape := range []puzzle.Shape{puzzle.ShapeSquare, puzzle.ShapeWide, puzzle.ShapeTall, puzzle.ShapeAny} {
		s.note(" "+shapeSign(shape)+" "+string(shape)+" ", style{fg: xtermGrey})
	}
	return s
}

func (patches) drawCells(s scene) { s.lattice() }

func (p patches) drawPlay(s scene, answer [][]int) {
	s.wash(p)
	for patch, cells := range s.Groups(answer) {
		colour := p.hues.at(patch)
		s.Draw(patchShape(cells), canvas.Paint{Fill: colour.Faded(0.28), Stroke: colour, Width: borderWidth})
	}
	for i, clue := range p.clues(s.Grid) {
		s.Badge(clue, p.hues.at(i+1))
	}
	for _, clue := range p.clues(s.Grid) {
		if clue.Area != 0 {
			s.Label(art.Number(clue.Area), art.Centre(clue.Cell), 0.27, lightTheme().paper)
		}
	}
}

// patchShape returns one box for cells that make a rectangle, and else one for each.
func patchShape(cells []puzzle.Cell) canvas.Path {
	const gap, radius = 0.08, 0.1
	span := art.Span(cells[0], cells[1:]...)
	if size := span.Size(); int(size.X*size.Y) == len(cells) {
		return canvas.Box(span.Inset(gap), radius)
	}
	var path canvas.Path
	for _, cell := range cells {
		path = append(path, canvas.Box(art.Span(cell).Inset(gap), radius)...)
	}
	return path
}

// drawReading tags a clue's area above it and its shape below.
func (p patches) drawReading(s scene) {
	for _, clue := range p.clues(s.Grid) {
		corner := art.Span(clue.Cell).Min
		if clue.Area != 0 {
			s.tag(art.Number(clue.Area), corner)
		}
		s.tag(string(clue.Shape), corner.Add(canvas.Pt(0, 1-tagHeight)))
	}
}
