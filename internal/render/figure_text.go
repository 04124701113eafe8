package render

import (
	"slices"
	"strconv"

	"agentsolve/internal/figure"
	"agentsolve/internal/render/art"
	"agentsolve/puzzle"
)

// FigureText lays a figure out for a terminal, as Terminal does a board. A sign beside a
// cell's content says what part it plays, and a legend explains the signs.
func FigureText(b puzzle.Board, f figure.Figure, colour bool) string {
	v, grid, ok := layOut(b)
	if !ok {
		return ""
	}
	s := figureSheet(v, grid, f, colour)
	if s.cellWidth == 0 { // a listing, which has no cells to mark
		return string(s.bytes(colour))
	}
	legend := false
	for _, part := range [...]struct {
		cells []puzzle.Cell
		sign  rune
		name  string
	}{{f.Look, '?', "look"}, {f.Reason, '+', "reason"}, {concludedCells(v, f), '<', "move"}, {f.Wrong, '!', "mistake"}} {
		for _, cell := range part.cells {
			s.flag(cell, part.sign)
		}
		if len(part.cells) > 0 {
			if !legend {
				s.lines, legend = append(s.lines, nil), true
			}
			s.note(" "+string(part.sign)+" "+part.name+" ", style{})
		}
	}
	return string(s.bytes(colour))
}

// figureSheet lays out what is known and concluded.
func figureSheet(v view, grid art.Grid, f figure.Figure, colour bool) *sheet {
	all := figure.Layer{Blocked: slices.Concat(f.Known.Blocked, f.Conclusion.Blocked)}
	all.Marks, all.Links = slices.Concat(f.Known.Marks, f.Conclusion.Marks), slices.Concat(f.Known.Links, f.Conclusion.Links)
	if l, ok := v.(layered); ok && f.Answer == nil {
		return l.layerText(grid, all, colour)
	}
	answer, numbers := playOf(v, grid, f)
	s := v.text(grid, answer, colour)
	for _, mark := range numbers {
		if s.cellWidth > 0 && s.Contains(mark.Cell) {
			s.write(mark.Cell, strconv.Itoa(mark.Value), style{fg: xtermBlue, bold: true})
		}
	}
	return s
}

// flag puts a sign at the right of a cell, or at its left if a clue takes that place.
func (s *sheet) flag(cell puzzle.Cell, sign rune) {
	if !s.Contains(cell) {
		return
	}
	x, y := s.corner(cell)
	at := &s.lines[y+1][x+s.cellWidth]
	if at.char >= '0' && at.char <= '9' {
		at = &s.lines[y+1][x+1]
	}
	at.char, at.style.bold = sign, true
}
