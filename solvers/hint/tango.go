package hint

import (
	"fmt"
	"slices"
	"strings"

	"agentsolve/internal/figure"
	"agentsolve/puzzle"
)

// tango is a Tango board in play. Its questions are the cells: is a sun here?
type tango struct {
	*tangoBoard
	value []int8
	known int
}

// tangoBoard is the part of a Tango state that never changes.
type tangoBoard struct {
	grid
	units []unit
	signs []sign
	// signsIn holds the signs between the cells of each line.
	signsIn [][]sign
}

// A sign joins two cells. The second is right of the first or below it.
type sign struct {
	a, b  int
	equal bool
}

func (s sign) String() string { return [...]string{"×", "="}[count(s.equal)] }

// symbol names a value of Tango's answer.
func symbol(value int8) string { return [...]string{"moon", "sun"}[value] }

func tangoLadder(b *puzzle.Tango) *ladder {
	board := &tangoBoard{grid: gridOf(b)}
	board.units = board.lines()
	for i, pair := range slices.Concat(b.Equal, b.Opposite) {
		pair = puzzle.NewPair(pair[0], pair[1])
		board.signs = append(board.signs, sign{board.index(pair[0]), board.index(pair[1]), i < len(b.Equal)})
	}
	board.signsIn = mapped(board.units, func(u unit) []sign {
		return filtered(board.signs, func(s sign) bool { return slices.Contains(u.cells, s.a) && slices.Contains(u.cells, s.b) })
	})
	start := &tango{tangoBoard: board, value: slices.Repeat([]int8{unknown}, board.area())}
	for cell, given := range strings.Join(b.Grid, "") {
		if given != '.' {
			start.settle(fact{cell, given == 'S'})
		}
	}
	lines := len(board.units)
	l := &ladder{start: start, forcing: []*rule{
		newRule("sign", Easy, len(board.signs), (*tango).acrossSign),
		newRule("no-three", Easy, lines*(board.cols-2), (*tango).noThree),
		newRule("full-count", Easy, lines, (*tango).fullCount),
	}}
	l.rules = append(slices.Clone(l.forcing),
		newRule("equal-pair", Medium, lines, (*tango).equalPair),
		newRule("sign-count", Medium, lines, (*tango).signCount),
		l.whatIf(Medium, 1),
		newRule("line-patterns", Hard, lines, func(t *tango, u int) *deduction { return t.sharedByPatterns(u, fewPatterns) }),
		l.whatIf(Hard, 2),
		l.whatIf(Expert, mostForcedMoves),
		newRule("line-patterns", Expert, lines, func(t *tango, u int) *deduction { return t.sharedByPatterns(u, manyPatterns) }))
	return l
}

func (t *tango) clone() state { return &tango{t.tangoBoard, slices.Clone(t.value), t.known} }

func (t *tango) settle(f fact) {
	if t.isOpen(f.question) {
		t.value[f.question] = int8(count(f.yes))
		t.known++
	}
}

// tally counts a line's moons and suns.
func (t *tango) tally(u int) (counts [2]int) {
	for _, cell := range t.units[u].cells {
		if value := t.value[cell]; value != unknown {
			counts[value]++
		}
	}
	return counts
}

func (t *tango) breach() *deduction {
	for _, s := range t.signs {
		if a, b := t.value[s.a], t.value[s.b]; a != unknown && b != unknown && (a == b) != s.equal {
			return broken("sign", func() ([]puzzle.Cell, string) {
				return t.cells(s.a, s.b), fmt.Sprintf("the %v at %s joins a %s and a %s", s, t.places([]int{s.a, s.b}), symbol(a), symbol(b))
			})
		}
	}
	for u := range t.units {
		if d := t.breachIn(u); d != nil {
			return d
		}
	}
	return nil
}

func (t *tango) breachIn(u int) *deduction {
	line := &t.units[u]
	for i := range len(line.cells) - 2 {
		run := line.cells[i : i+3]
		if value := t.value[run[0]]; value != unknown && value == t.value[run[1]] && value == t.value[run[2]] {
			return broken("no-three", func() ([]puzzle.Cell, string) {
				return t.cells(run...), fmt.Sprintf("%s has three %ss side by side", line.name, symbol(value))
			})
		}
	}
	for value, n := range t.tally(u) {
		if n > t.cols/2 {
			return broken("full-count", func() ([]puzzle.Cell, string) {
				return t.cells(t.holding(u, int8(value))...), fmt.Sprintf("%s has %s, and may have only %s", line.name, counted(n, symbol(int8(value))), spelled(t.cols/2))
			})
		}
	}
	return nil
}

// holding returns the cells of a line that have a value, which may be unknown.
func (t *tango) holding(u int, value int8) []int {
	return filtered(t.units[u].cells, func(cell int) bool { return t.value[cell] == value })
}

func (t *tango) progress() int        { return t.known }
func (t *tango) isOpen(cell int) bool { return t.value[cell] == unknown }
func (t *tango) layer() figure.Layer  { return knownValues(t.grid, t.value) }

func (t *tango) answer() [][]int {
	if t.known < t.area() {
		return nil
	}
	return t.filled(func(cell int) int { return int(t.value[cell]) })
}

func (t *tango) guesses() []fact {
	open := filtered(upTo(t.area()), t.isOpen)
	return append(factsFor(open, true), factsFor(open, false)...)
}

func (t *tango) choices() []fact {
	cell := slices.Index(t.value, unknown)
	return []fact{{cell, true}, {cell, false}}
}

func (t *tango) factsOf(p puzzle.Position) []fact {
	return mapped(p.Marks, func(m puzzle.Entry) fact { return fact{t.index(m.Cell), m.Value == 1} })
}

func (t *tango) describe(f fact) telling {
	place, value := t.place(f.question), int8(count(f.yes))
	told := telling{
		where: "Look at " + place + ", and try each symbol there.", at: t.cell(f.question),
		clause: place + " is a " + symbol(value), move: t.put(value, f.question),
	}
	told.Look = t.cells(f.question)
	return told
}

// put words the move that enters a value in some cells.
func (t *tango) put(value int8, cells ...int) string { return "Put " + t.symbolsIn(value, cells) + "." }

// symbolsIn is "a sun in row 1, column 2", or "suns in row 1, columns 2 and 3".
func (t *tango) symbolsIn(value int8, cells []int) string {
	return oneOrMany(len(cells), "a "+symbol(value), symbol(value)+"s") + " in " + t.places(cells)
}
