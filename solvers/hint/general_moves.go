package hint

import (
	"fmt"
	"slices"
	"strconv"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// A move is an entry of an answer that a player has to make, and the sentence that asks for it.
type move struct {
	puzzle.Entry
	words string
}

// movesOf returns an answer's moves in reading order. A cell needs none if the answer
// draws nothing there, and has a 0 or the number that the board gives.
func movesOf(b puzzle.Board, answer [][]int) (moves []move) {
	var drawing puzzle.Drawing
	if drawer, ok := b.(puzzle.Drawer); ok {
		drawing = drawer.Draw(answer)
	}
	size := gridOf(b)
	for index, value := range slices.Concat(answer...) {
		entry := size.entry(index, value)
		words := drawnAs(drawing, entry)
		isGiven := slices.ContainsFunc(drawing.Marks, func(m puzzle.Mark) bool {
			return m.Cell == entry.Cell && m.Given && m.Place == puzzle.PlaceMiddle && m.Text == strconv.Itoa(value)
		})
		if words == "" && value != 0 && !isGiven {
			words = writing(entry)
		}
		if words != "" {
			moves = append(moves, move{entry, words})
		}
	}
	return moves
}

func writing(e puzzle.Entry) string { return fmt.Sprintf("Write %d in %s.", e.Value, Place(e.Cell)) }

// drawnAs words what a drawing's answer has in an entry's cell, or returns "" if it has nothing.
func drawnAs(d puzzle.Drawing, e puzzle.Entry) string {
	place := Place(e.Cell)
	for _, m := range d.Marks {
		switch {
		case m.Cell != e.Cell || m.Given:
		case m.Shaded:
			return "Shade " + place + "."
		case m.Symbol == puzzle.SymbolStar:
			return "Put a star in " + place + "."
		case m.Symbol != "" || m.Text != strconv.Itoa(e.Value):
			return fmt.Sprintf("Mark %s with %s.", place, plain.A(e.Value))
		default:
			return writing(e)
		}
	}
	var joins []puzzle.Cell
	for _, line := range d.Lines {
		if end := slices.Index(line[:], e.Cell); end >= 0 {
			joins = append(joins, line[1-end])
		}
	}
	switch {
	case joins != nil:
		return fmt.Sprintf("Join %s to %s. Its mark is %d.", place, Places(slices.Compact(sortedCells(joins))), e.Value)
	case e.Cell.Row < len(d.Areas) && e.Cell.Col < len(d.Areas[e.Cell.Row]) && d.Areas[e.Cell.Row][e.Cell.Col] != 0:
		return fmt.Sprintf("Take %s inside the outline. Its mark is %d.", place, e.Value)
	}
	return ""
}
