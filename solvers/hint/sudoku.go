package hint

import (
	"fmt"
	"math/bits"
	"slices"

	"agentsolve/internal/figure"
	"agentsolve/puzzle"
)

// sudoku is a Sudoku in play. Its questions are a cell and a digit: is that digit
// here? Digits count from 0, except in words and answers.
type sudoku struct {
	*sudokuBoard
	digit []int8
	// possible holds the candidates of each empty cell, as bits, and struck those
	// that a deduction has taken away.
	possible, struck []uint32
	// placed holds the digits of each unit, as bits.
	placed []uint32
	known  int
	// repeated is a unit and a digit that it has twice, numbered like a question, or unknown.
	repeated int
}

// sudokuBoard is the part of a Sudoku state that never changes.
type sudokuBoard struct {
	grid
	units   []unit
	unitsOf [][kinds]int
}

func sudokuLadder(b *puzzle.Sudoku) *ladder {
	board := &sudokuBoard{grid: gridOf(b)}
	n := board.rows
	height, width := b.Box()
	board.units = board.lines()
	for box := range n {
		board.units = append(board.units, unit{name: boxName(box/height, box%height, width, height)})
	}
	for cell := range board.area() {
		box := areaKind*n + cell/n/height*height + cell%n/width
		board.units[box].cells = append(board.units[box].cells, cell)
		board.unitsOf = append(board.unitsOf, [kinds]int{cell / n, n + cell%n, box})
	}
	start := &sudoku{
		sudokuBoard: board, digit: slices.Repeat([]int8{unknown}, n*n), repeated: unknown,
		possible: slices.Repeat([]uint32{1<<n - 1}, n*n), struck: make([]uint32, n*n), placed: make([]uint32, kinds*n),
	}
	for cell, given := range slices.Concat(b.Grid...) {
		if given != 0 {
			start.settle(fact{cell*n + given - 1, true})
		}
	}
	units := kinds * n
	hidden := newRule("hidden-single", Easy, units*n, (*sudoku).hiddenSingle)
	naked := newRule("naked-single", Medium, n*n, (*sudoku).nakedSingle)
	subset := func(technique string, size int, try func(s *sudoku, u, size int) *deduction) *rule {
		return newRule(technique, Hard, units, func(s *sudoku, u int) *deduction { return try(s, u, size) })
	}
	l := &ladder{start: start, forcing: []*rule{naked, hidden}}
	l.rules = []*rule{
		newRule("last-cell", Easy, units, (*sudoku).lastCell), hidden, naked,
		newRule("pointing", Hard, units*n, (*sudoku).pointing),
		subset("naked-pair", 2, (*sudoku).nakedSubset), subset("hidden-pair", 2, (*sudoku).hiddenSubset),
		subset("naked-triple", 3, (*sudoku).nakedSubset), subset("hidden-triple", 3, (*sudoku).hiddenSubset),
		newRule("x-wing", Expert, 2*n, (*sudoku).xWing),
		l.whatIf(Expert, mostForcedMoves),
	}
	return l
}

// boxName names a box by its place among so many boxes down and across.
func boxName(row, col, down, across int) string {
	name := func(i, n int, first, middle, last string) string {
		return [...]string{first, middle, last}[count(i > 0)+count(i == n-1)]
	}
	if place := name(row, down, "top", "middle", "bottom") + " " + name(col, across, "left", "middle", "right"); place != "middle middle" {
		return "the " + place + " box"
	}
	return "the centre box"
}

func (s *sudoku) clone() state {
	c := *s
	c.digit, c.possible, c.struck, c.placed = slices.Clone(s.digit), slices.Clone(s.possible), slices.Clone(s.struck), slices.Clone(s.placed)
	return &c
}

func (s *sudoku) question(cell, digit int) int         { return cell*s.rows + digit }
func (s *sudoku) split(question int) (cell, digit int) { return question / s.rows, question % s.rows }
func (s *sudoku) allows(cell, digit int) bool          { return s.possible[cell]>>digit&1 != 0 }
func (s *sudoku) isEmpty(cell int) bool                { return s.digit[cell] == unknown }
func (s *sudoku) isOpen(question int) bool             { return s.allows(s.split(question)) }
func (s *sudoku) progress() int                        { return s.known }

func (s *sudoku) settle(f fact) {
	cell, digit := s.split(f.question)
	bit := uint32(1) << digit
	switch {
	case !s.isEmpty(cell):
	case !f.yes:
		s.struck[cell] |= s.possible[cell] & bit
		s.possible[cell] &^= bit
	default:
		s.digit[cell], s.possible[cell] = int8(digit), 0
		s.known++
		for _, u := range s.unitsOf[cell] {
			if s.placed[u]&bit != 0 {
				s.repeated = s.question(u, digit)
			}
			s.placed[u] |= bit
			for _, other := range s.units[u].cells {
				s.possible[other] &^= bit
			}
		}
	}
}

func (s *sudoku) breach() *deduction {
	if s.repeated != unknown {
		u, digit := s.split(s.repeated)
		return broken("", func() ([]puzzle.Cell, string) {
			both := filtered(s.units[u].cells, func(cell int) bool { return int(s.digit[cell]) == digit })
			return s.cells(both...), fmt.Sprintf("%s has two %ds", s.units[u].name, digit+1)
		})
	}
	for cell, possible := range s.possible {
		if possible == 0 && s.isEmpty(cell) {
			return broken("", func() ([]puzzle.Cell, string) { return s.cells(cell), "no digit is left for " + s.place(cell) })
		}
	}
	for u, seen := range s.placed {
		for _, cell := range s.units[u].cells {
			seen |= s.possible[cell]
		}
		if missing := bits.TrailingZeros32(^seen); missing < s.rows {
			return broken("", func() ([]puzzle.Cell, string) {
				return s.cells(s.units[u].cells...), fmt.Sprintf("%s has no place left for its %d", s.units[u].name, missing+1)
			})
		}
	}
	return nil
}

func (s *sudoku) answer() [][]int {
	if s.known < s.area() {
		return nil
	}
	return s.filled(func(cell int) int { return int(s.digit[cell]) + 1 })
}

func (s *sudoku) guesses() []fact { return factsFor(filtered(upTo(s.area()*s.rows), s.isOpen), true) }

func (s *sudoku) choices() []fact {
	cell := slices.MinFunc(filtered(upTo(s.area()), s.isEmpty), func(a, b int) int {
		return bits.OnesCount32(s.possible[a]) - bits.OnesCount32(s.possible[b])
	})
	return mapped(bitsOf(s.possible[cell]), func(digit int) fact { return fact{s.question(cell, digit), true} })
}

func (s *sudoku) factsOf(p puzzle.Position) []fact {
	return mapped(p.Marks, func(m puzzle.Entry) fact { return fact{s.question(s.index(m.Cell), m.Value-1), true} })
}

func (s *sudoku) layer() figure.Layer {
	var layer figure.Layer
	for cell, digit := range s.digit {
		if digit != unknown {
			layer.Marks = append(layer.Marks, s.entry(cell, int(digit)+1))
			continue
		}
		for struck := range eachBit(s.struck[cell]) {
			layer.RuledOut = append(layer.RuledOut, s.entry(cell, struck+1))
		}
	}
	return layer
}

func (s *sudoku) describe(f fact) telling {
	cell, digit := s.split(f.question)
	told := telling{
		where: "Look at " + s.place(cell) + ", and try each digit that fits there.", at: s.cell(cell),
		clause: fmt.Sprintf("%s is %d", s.place(cell), digit+1), move: fmt.Sprintf("Note that %s is not %d.", s.place(cell), digit+1),
	}
	if f.yes {
		told.move = fmt.Sprintf("Write %d in %s.", digit+1, s.place(cell))
	}
	told.Look = s.cells(cell)
	return told
}
