package play

import (
	"slices"

	"agentsolve/puzzle"
	"agentsolve/vision"
)

// A position is a grid game as it stands, with its checked answer.
type position struct {
	reading    *vision.Reading
	rows, cols int
	answer     [][]int
}

// cells lists the board's cells in reading order.
func (p position) cells() []puzzle.Cell {
	cells := make([]puzzle.Cell, p.rows*p.cols)
	for i := range cells {
		cells[i] = p.cell(i)
	}
	return cells
}

func (p position) cell(index int) puzzle.Cell {
	return puzzle.Cell{Row: index / p.cols, Col: index % p.cols}
}

// entry returns the player's mark in a cell, or 0.
func (p position) entry(c puzzle.Cell) int {
	if p.reading.Entries == nil {
		return 0
	}
	return p.reading.Entries[c.Row][c.Col]
}

// wanted returns the answer's value in a cell.
func (p position) wanted(c puzzle.Cell) int { return p.answer[c.Row][c.Col] }

func (p position) target(c puzzle.Cell) Target {
	if p.reading.Bounds.Empty() {
		return Target{Name: c.String()}
	}
	return Target{Name: c.String(), Box: p.reading.Cell(c)}
}

func (p position) dragThrough(cells ...puzzle.Cell) Gesture {
	targets := make([]Target, len(cells))
	for i, c := range cells {
		targets[i] = p.target(c)
	}
	return drag(targets...)
}

// cycleTo plans the clicks that bring a cell to a mark, in a game where each click
// moves it on to the next of a cycle of marks.
func (p position) cycleTo(c puzzle.Cell, mark int, cycle ...int) Plan {
	times := (slices.Index(cycle, mark) - slices.Index(cycle, p.entry(c)) + len(cycle)) % len(cycle)
	if times == 0 {
		return nil
	}
	return Plan{click(p.target(c), times)}
}
