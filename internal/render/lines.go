package render

import "agentsolve/puzzle"

// The arms of a box-drawing character, in the order of art.Neighbours.
const (
	armUp = 1 << iota
	armRight
	armDown
	armLeft
)

// lineSet holds a box-drawing character for each sum of arms.
type lineSet string

const (
	thinLines   lineSet = " ╵╶╰╷│╭├╴╯─┴╮┤┬┼"
	heavyLines  lineSet = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
	doubleLines lineSet = " ║═╚║║╔╠═╝═╩╗╣╦╬"
)

// undivided is the division of a board that has only its frame.
func undivided(_, _ puzzle.Cell) bool { return false }

// outline draws the frame, and the edges whose two cells are divided.
func (s *sheet) outline(set lineSet, st style, divided func(a, b puzzle.Cell) bool) {
	s.traceSides(set, st, func(a, b puzzle.Cell) bool {
		onA, onB := s.Contains(a), s.Contains(b)
		return onA != onB || onA && divided(a, b)
	})
}

// traceSides draws the chosen sides. One of a side's two cells may be off the board.
func (s *sheet) traceSides(set lineSet, st style, chosen func(a, b puzzle.Cell) bool) {
	chars := []rune(set)
	edge := func(a, b puzzle.Cell, arm int) int { return arm * count(chosen(a, b)) }
	for row := range s.Rows + 1 {
		for col := range s.Cols + 1 {
			cell, left := puzzle.Cell{Row: row, Col: col}, puzzle.Cell{Row: row, Col: col - 1}
			above, across := puzzle.Cell{Row: row - 1, Col: col}, puzzle.Cell{Row: row - 1, Col: col - 1}
			arms := edge(across, above, armUp) | edge(above, cell, armRight) | edge(left, cell, armDown) | edge(across, left, armLeft)
			x, y := s.corner(cell)
			if arms != 0 {
				s.lines[y][x] = glyph{chars[arms], st}
			}
			if arms&armRight != 0 {
				s.fill(x+1, y, s.cellWidth, glyph{chars[armLeft|armRight], st})
			}
			if arms&armDown != 0 {
				s.lines[y+1][x] = glyph{chars[armUp|armDown], st}
			}
		}
	}
}

// dotCorners marks every corner of a cell, as a quiet lattice to draw over.
func (s *sheet) dotCorners() {
	for cell := range s.Cells() {
		x, y := s.corner(cell)
		s.lines[y][x] = glyph{'·', style{fg: xtermGrey}}
	}
}
