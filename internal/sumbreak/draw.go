package sumbreak

import (
	"fmt"
	"math/bits"

	"agentsolve/puzzle"
)

// frameSide is the left and right edge of a board in the terminal.
const frameSide = "│"

// Draw implements puzzle.Drawer. It shows the moves as far as they are legal.
func (b *Board) Draw(answer [][]int) puzzle.Drawing {
	var d puzzle.Drawing
	for r, row := range b.Grid {
		for c, t := range row {
			d.Marks = append(d.Marks, puzzle.Mark{Cell: puzzle.Cell{Row: r, Col: c}, Text: t.String(), Tint: t.tint(), Given: true})
		}
	}
	now := b.clone()
	for i, row := range answer {
		if len(row) != 4 {
			break
		}
		m := moveOf(row)
		dropped, target := now.at(m.from), now.at(m.to)
		if now.play(m) != nil {
			break
		}
		d.Arrows = append(d.Arrows, puzzle.Pair{m.from, m.to})
		d.Notes = append(d.Notes, fmt.Sprintf("%d. %v at r%dc%d → %s onto %v makes %v", i+1, dropped, m.from.Row+1, m.from.Col+1, m.direction(), target, now.at(m.to)))
	}
	return d
}

// tint gives the tiles with signs one colour, and each power of two another.
func (t Tile) tint() int {
	switch {
	case t.isEmpty():
		return 0
	case t.Sign != Plain:
		return 1
	}
	return 1 + bits.Len64(uint64(t.Number))
}

// direction says which way a legal move goes.
func (m move) direction() string {
	switch {
	case m.to.Row < m.from.Row:
		return "up"
	case m.to.Row > m.from.Row:
		return "down"
	case m.to.Col < m.from.Col:
		return "left"
	}
	return "right"
}
