package render

import (
	"slices"

	"agentsolve/internal/figure"
	"agentsolve/internal/render/art"
	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// noMark is a cell of Queens or Tango that holds neither 0 nor 1.
const noMark = -1

func (q queens) drawLayer(s scene, l figure.Layer, t tone) {
	marks := gridOf(s.Grid, l.Marks, noMark)
	crossed, queen := art.Holding(marks, 0), art.Holding(marks, 1)
	size, weight := [...]float64{0.16, 0.24, 0.34}[t], [...]float64{0.04, 0.06, 0.09}[t]
	if t != known {
		s.Stamp(art.Cross(), size, canvas.Paint{Stroke: s.paper, Width: weight + 0.06}, crossed)
	}
	s.Stamp(art.Cross(), size, canvas.Paint{Stroke: t.colour(s.ink.Faded(0.75)), Width: weight}, crossed)
	s.Stamp(art.Disc(), 0.7, canvas.Paint{Fill: t.colour(s.ink), Stroke: s.paper, Width: 0.04}, queen)
	s.Stamp(art.Crown(), 0.42, canvas.Paint{Fill: canvas.RGB(0xffd54a)}, queen)
}

func (queens) drawClues(scene) {}

func (q queens) layerText(grid art.Grid, l figure.Layer, colour bool) *sheet {
	marks := gridOf(grid, l.Marks, noMark)
	s := q.text(grid, marks, colour)
	for cell := range grid.Cells() {
		if x, y := s.middle(cell); art.At(marks, cell) == 0 {
			s.lines[y][x].char = '×'
		}
	}
	if !colour {
		q.noteNames(s)
	}
	return s
}

func (t tango) drawLayer(s scene, l figure.Layer, as tone) {
	marks := gridOf(s.Grid, l.Marks, noMark)
	drawSymbols(s, func(cell puzzle.Cell) string {
		if as != known && art.At(marks, cell) == noMark {
			return ""
		}
		return t.symbol(marks, cell)
	})
	if as != known {
		s.ring(cellsOf(l.Marks), as.colour(s.ink))
	}
}

func (t tango) drawClues(s scene) { t.drawSigns(s) }

func (t tango) layerText(grid art.Grid, l figure.Layer, colour bool) *sheet {
	return t.text(grid, gridOf(grid, l.Marks, noMark), colour)
}

func (u sudoku) drawLayer(s scene, l figure.Layer, t tone) {
	marks := gridOf(s.Grid, l.Marks, 0)
	if t == known {
		u.drawPlay(s, marks)
	} else {
		s.Write(digitHeight, t.colour(s.ink), art.Numbers(marks))
		s.ring(cellsOf(l.Marks), t.colour(s.ink))
	}
	for _, entry := range l.RuledOut {
		s.pencil(entry, t.colour(s.ink.Faded(0.55)), true)
	}
}

func (sudoku) drawClues(scene) {}

func (u sudoku) layerText(grid art.Grid, l figure.Layer, colour bool) *sheet {
	return u.text(grid, gridOf(grid, l.Marks, 0), colour)
}

func (zip) drawLayer(s scene, l figure.Layer, t tone) {
	s.Moves(slices.Concat(l.Links, s.Steps(gridOf(s.Grid, l.Marks, 0))), t.colour(canvas.RGB(0x86a9ea)), [...]float64{0.3, 0.2, 0.24}[t])
	s.StampEdges(art.Cross(), 0.2, canvas.Paint{Stroke: s.paper, Width: 0.14}, l.Blocked)
	s.StampEdges(art.Cross(), 0.2, canvas.Paint{Stroke: t.colour(s.ink.Faded(0.7)), Width: 0.07}, l.Blocked)
}

func (z zip) drawClues(s scene) { z.drawWallsAndNumbers(s, 0.54) }

func (z zip) layerText(grid art.Grid, l figure.Layer, colour bool) *sheet {
	s := z.textWith(grid, art.Listed(slices.Concat(l.Links, grid.Steps(gridOf(grid, l.Marks, 0)))), colour)
	for _, pair := range l.Blocked {
		s.between(pair, glyph{'×', style{bold: true}})
	}
	return s
}

func (p patches) drawLayer(s scene, l figure.Layer, t tone) {
	// A patch that belongs to no clue has a number below 1.
	marks := slices.Clone(l.Marks)
	for i, mark := range marks {
		if mark.Value < 1 {
			marks[i].Value = len(p.Clues) + 1 - mark.Value
		}
	}
	for patch, cells := range s.Groups(gridOf(s.Grid, marks, 0)) {
		colour := p.hues.at(patch)
		if t == known {
			if len(cells) > 1 || patch > len(p.Clues) {
				s.Draw(patchShape(cells), canvas.Paint{Fill: colour.Faded(0.3), Stroke: colour, Width: borderWidth})
			}
			continue
		}
		// The new cells and the clue span all that the patch now has.
		if patch <= len(p.Clues) {
			cells = append(cells, p.Clues[patch-1].Cell)
		}
		s.Shade(colour.Faded(0.22), among(cells))
		s.Draw(canvas.Box(art.Span(cells[0], cells[1:]...).Inset(0.05), 0.1), canvas.Paint{Stroke: t.colour(colour), Width: 0.075})
	}
	for _, entry := range l.RuledOut {
		slot := entry.Value - 1 // each clue has its own place in a cell
		at := art.Centre(entry.Cell).Add(canvas.Pt(float64(slot%3-1), float64(1-slot/3%3)).Mul(0.25))
		if t != known {
			s.Draw(canvas.Circle(at, 0.17), canvas.Paint{Fill: s.paper, Stroke: t.colour(s.ink), Width: 0.05})
		}
		s.Draw(art.Cross().Placed(at, 0.14), canvas.Paint{Stroke: p.hues.at(entry.Value), Width: 0.055})
	}
}

func (p patches) drawClues(s scene) { p.drawPlay(s, nil) }

func (p patches) layerText(grid art.Grid, l figure.Layer, colour bool) *sheet {
	return p.text(grid, gridOf(grid, l.Marks, 0), colour)
}
