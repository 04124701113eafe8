package hint

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// lastWays links a cell that has no more ways left than it needs. The technique is
// named after the obstacle that is hardest to see.
func (z *zip) lastWays(cell int) *deduction {
	open := z.openWays(cell)
	if open == 0 || bits.OnesCount32(open) != int(z.at[cell].wanted) {
		return nil
	}
	facts, hardest := make([]fact, 0, 2), wall
	for way := range ways {
		if o := z.obstacle(cell, way); o == none {
			facts = append(facts, fact{z.edge(cell, way), true})
		} else {
			hardest = max(hardest, o)
		}
	}
	return &deduction{facts, int(hardest) + int(early)*count(cell != z.head()), func() telling {
		directions := plain.List(mapped(bitsOf(open), func(way int) string { return wayNames[way] }), "and")
		told := telling{
			technique: map[obstacle]string{loop: "no-loop", order: "number-order", early: "no-cut-off"}[hardest],
			where:     "Look at " + z.name(cell) + ".", why: z.need(cell),
			move:   z.enter(facts, directions+" from it"),
			clause: fmt.Sprintf("%s has only %s left%s, so the line goes %s from it", z.name(cell), counted(len(facts), "way"), z.aside(cell), directions),
			at:     z.cell(cell),
		}
		told.why += " " + sentence(strings.Join(z.closedWays(cell, wall), "; "))
		told.why = strings.TrimSpace(told.why)
		told.why += " " + oneOrMany(len(facts), "Only one way is left.", "Only two ways are left.")
		told.Look, told.Reason = z.cells(cell), z.cells(z.obstructing(cell)...)
		return told
	}}
}

// need says what a cell lacks.
func (z *zip) need(cell int) string {
	switch {
	case z.number[cell] == 1:
		return "The line starts here, so it needs a way out."
	case z.number[cell] == z.last():
		return "The line ends here, so it needs a way in."
	case z.at[cell].wanted == 1:
		return "A piece of the line ends here, and must go on."
	}
	return "The line passes through every cell, so it needs a way in and a way out."
}

const leavesBoard = "would leave the board"

// closedWays says why a cell's ways are closed, for the obstacles from least on.
func (z *zip) closedWays(cell int, least obstacle) []string {
	var reasons []string
	waysOf := map[string][]string{}
	for way := range ways {
		o := z.obstacle(cell, way)
		if o < least || z.at[cell].linked>>way&1 != 0 {
			continue
		}
		reason := z.obstacleWords(cell, way, o)
		if waysOf[reason] == nil {
			reasons = append(reasons, reason)
		}
		waysOf[reason] = append(waysOf[reason], wayNames[way])
	}
	if len(reasons) > 1 {
		reasons = without(reasons, []string{leavesBoard}) // too plain to say beside another reason
	}
	return mapped(reasons, func(reason string) string { return "going " + plain.List(waysOf[reason], "or") + " " + reason })
}

func (z *zip) obstacleWords(cell, way int, o obstacle) string {
	switch o {
	case wall:
		if c := z.cell(cell); [ways]bool{c.Row == 0, c.Col == z.cols-1, c.Row == z.rows-1, c.Col == 0}[way] {
			return leavesBoard
		}
		return "would cross a wall"
	case full:
		switch number := z.number[cell+z.stride[way]]; number {
		case 1:
			return "would enter the 1, which already has its way out"
		case z.last():
			return fmt.Sprintf("would enter the %d, which already has its way in", number)
		}
		return "would make the line branch"
	case noted:
		return "was ruled out before"
	case loop:
		return "would close a loop"
	case order:
		return fmt.Sprintf("would lead from %d to %d, out of order", z.at[cell].nearest, z.at[cell+z.stride[way]].nearest)
	}
	return "would finish the path with cells left over"
}

// aside gives, in brackets, the obstacles round a cell that are not plain to see.
func (z *zip) aside(cell int) string {
	if closed := z.closedWays(cell, loop); closed != nil {
		return " (" + strings.Join(closed, "; ") + ")"
	}
	return ""
}

// obstructing returns a cell and those that close its ways.
func (z *zip) obstructing(cell int) []int {
	cells := []int{cell}
	for way := range ways {
		switch next := cell + z.stride[way]; z.obstacle(cell, way) {
		case full:
			cells = append(cells, next)
		case loop:
			cells = append(cells, z.piece(cell)...)
		case order:
			cells = append(cells, z.stops[z.at[cell].nearest], z.stops[z.at[next].nearest])
		}
	}
	return cells
}

func (z *zip) breach() *deduction {
	if z.fault.obstacle != none {
		return broken("", z.tellFault)
	}
	var open [mostZipCells]uint8
	for cell, at := range z.at {
		open[cell] = uint8(z.openWays(cell))
		if bits.OnesCount8(open[cell]) < int(at.wanted) {
			return broken("dead-end", func() ([]puzzle.Cell, string) {
				return z.cells(cell), z.name(cell) + " is a dead end" + z.aside(cell)
			})
		}
	}
	return z.breachOfRoutes(&open)
}

func (z *zip) tellFault() ([]puzzle.Cell, string) {
	f := z.fault
	cells := z.pair(f.cell, f.way)
	what := map[obstacle]string{
		wall: "crosses a wall", full: "branches", noted: "takes a way that is ruled out", loop: "closes a loop",
		order: fmt.Sprintf("joins %d to %d, out of order", slices.Min(f.numbers[:]), slices.Max(f.numbers[:])),
		early: "is finished with cells left over",
	}[f.obstacle]
	return cells[:], "the line " + what
}
