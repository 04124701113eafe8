package hint

import (
	"fmt"
	"slices"

	"agentsolve/internal/figure"
	"agentsolve/puzzle"
)

// What a cell of Queens or Tango holds. The others are the answer's 0 and 1.
const unknown = -1

// The kinds of unit in Queens and Sudoku. A board of side n has n of each, in this order.
const (
	rowKind = iota
	columnKind
	areaKind // a region or a box
	kinds
)

// queens is a Queens board in play. Its questions are the cells: is a queen here?
type queens struct {
	*queensBoard
	value []int8
	// free counts each unit's unknown cells, and crowned says whether it has its queen.
	free    []int
	crowned []bool
	known   int
	// clash is a queen that was put on a crossed cell, or unknown.
	clash int
}

// queensBoard is the part of a Queens state that never changes.
type queensBoard struct {
	grid
	units   []unit
	unitsOf [][kinds]int
	regions []tag
}

func queensLadder(b *puzzle.Queens, colours []string) *ladder {
	board := &queensBoard{grid: gridOf(b)}
	board.units = board.lines()
	n := board.rows
	var labels []int
	for cell, label := range slices.Concat(b.Grid...) {
		if !slices.Contains(labels, label) {
			region := tag{colours[len(labels)], board.cell(cell)}
			labels, board.regions = append(labels, label), append(board.regions, region)
			board.units = append(board.units, unit{name: named("region", region)})
		}
		region := areaKind*n + slices.Index(labels, label)
		board.units[region].cells = append(board.units[region].cells, cell)
		board.unitsOf = append(board.unitsOf, [kinds]int{cell / n, n + cell%n, region})
	}
	units := len(board.units)
	last := newRule("last-cell", Easy, units, (*queens).lastCell)
	confined := newRule("", Easy, units, (*queens).confined)
	l := &ladder{forcing: []*rule{last, confined}, start: &queens{
		queensBoard: board, value: slices.Repeat([]int8{unknown}, board.area()), crowned: make([]bool, units), clash: unknown,
		free: mapped(board.units, func(u unit) int { return len(u.cells) }),
	}}
	l.rules = []*rule{last, confined, newRule("wipe-out", Medium, units, (*queens).wipeOut)}
	for size := 2; size <= n/2; size++ {
		difficulty := Hard
		if size == 2 {
			difficulty = Medium
		}
		l.rules = append(l.rules, newRule("", difficulty, len(queensPairings), func(q *queens, pairing int) *deduction {
			return q.confinedTogether(queensPairings[pairing], size)
		}))
	}
	l.rules = append(l.rules, l.whatIf(Hard, 1), l.whatIf(Expert, mostForcedMoves))
	return l
}

func (q *queens) clone() state {
	c := *q
	c.value, c.free, c.crowned = slices.Clone(q.value), slices.Clone(q.free), slices.Clone(q.crowned)
	return &c
}

// attacks reports whether a queen in one cell rules out the other.
func (b *queensBoard) attacks(from, to int) bool {
	f, t := b.unitsOf[from], b.unitsOf[to]
	return from != to && (f[rowKind] == t[rowKind] || f[columnKind] == t[columnKind] || f[areaKind] == t[areaKind] ||
		distance(f[rowKind], t[rowKind]) == 1 && distance(f[columnKind], t[columnKind]) == 1)
}

func (q *queens) settle(f fact) {
	if !q.isOpen(f.question) {
		if f.yes && q.value[f.question] == 0 {
			q.clash = f.question
		}
		return
	}
	q.value[f.question] = int8(count(f.yes))
	q.known++
	for _, u := range q.unitsOf[f.question] {
		q.free[u]--
		q.crowned[u] = q.crowned[u] || f.yes
	}
	if f.yes {
		for cell, value := range q.value {
			if value == unknown && q.attacks(f.question, cell) {
				q.settle(fact{cell, false})
			}
		}
	}
}

func (q *queens) breach() *deduction {
	if q.clash != unknown {
		return broken("", q.tellClash)
	}
	for u, free := range q.free {
		if free == 0 && !q.crowned[u] {
			return broken("wipe-out", func() ([]puzzle.Cell, string) {
				return q.cells(q.units[u].cells...), q.units[u].name + " has no cell left for its queen"
			})
		}
	}
	return nil
}

func (q *queens) tellClash() ([]puzzle.Cell, string) {
	for other, value := range q.value {
		if value != 1 || !q.attacks(other, q.clash) {
			continue
		}
		for kind, u := range q.unitsOf[other] {
			if u == q.unitsOf[q.clash][kind] {
				return q.cells(other, q.clash), q.units[u].name + " has two queens"
			}
		}
		return q.cells(other, q.clash), "it touches the queen in " + q.place(other)
	}
	return q.cells(q.clash), "a crossed cell has a queen"
}

func (q *queens) progress() int        { return q.known }
func (q *queens) isOpen(cell int) bool { return q.value[cell] == unknown }
func (q *queens) freeIn(u int) []int   { return filtered(q.units[u].cells, q.isOpen) }
func (q *queens) guesses() []fact      { return factsFor(filtered(upTo(q.area()), q.isOpen), true) }

func (q *queens) answer() [][]int {
	if slices.Contains(q.crowned, false) {
		return nil
	}
	return q.filled(func(cell int) int { return int(q.value[cell]) })
}

func (q *queens) choices() []fact {
	open := filtered(upTo(len(q.units)), func(u int) bool { return !q.crowned[u] })
	return factsFor(q.freeIn(slices.MinFunc(open, func(a, b int) int { return q.free[a] - q.free[b] })), true)
}

func (q *queens) factsOf(p puzzle.Position) []fact {
	return mapped(p.Marks, func(m puzzle.Entry) fact { return fact{q.index(m.Cell), m.Value == 1} })
}

func (q *queens) layer() figure.Layer { return knownValues(q.grid, q.value) }

// knownValues returns a mark for each cell that is not unknown.
func knownValues(g grid, values []int8) figure.Layer {
	var layer figure.Layer
	for cell, value := range values {
		if value != unknown {
			layer.Marks = append(layer.Marks, g.entry(cell, int(value)))
		}
	}
	return layer
}

func (q *queens) describe(f fact) telling {
	region, place := q.units[q.unitsOf[f.question][areaKind]], q.place(f.question)
	told := telling{
		where: fmt.Sprintf("Look at %s, and find a free cell where a queen would lead to trouble.", region.name), at: q.cell(f.question),
		clause: place + " has no queen", move: "Cross out " + place + ".",
	}
	if f.yes {
		told.clause, told.move = "a queen is in "+place, "Put a queen in "+place+"."
	}
	told.Look = q.cells(region.cells...)
	return told
}
