package hint

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// write returns the deduction that a cell has a digit. Explain adds all but the move.
func (s *sudoku) write(cell, digit, effort int, explain func(*telling)) *deduction {
	f := fact{s.question(cell, digit), true}
	return &deduction{[]fact{f}, effort, func() telling {
		told := s.describe(f)
		explain(&told)
		return told
	}}
}

func (s *sudoku) lookAt(u int, told *telling) {
	told.where, told.Look = "Look at "+s.units[u].name+".", s.cells(s.units[u].cells...)
}

func (s *sudoku) emptyIn(u int) []int { return filtered(s.units[u].cells, s.isEmpty) }

// placesFor returns, as bits, which of a unit's cells can take a digit.
func (s *sudoku) placesFor(u, digit int) (places uint32) {
	for i, cell := range s.units[u].cells {
		places |= s.possible[cell] >> digit & 1 << i
	}
	return places
}

func (s *sudoku) cellsAt(u int, places uint32) []int {
	return mapped(bitsOf(places), func(i int) int { return s.units[u].cells[i] })
}

// blocker returns a cell that has the digit and shares a unit with cell, or unknown.
func (s *sudoku) blocker(cell, digit int) int {
	for _, u := range s.unitsOf[cell] {
		for _, other := range s.units[u].cells {
			if int(s.digit[other]) == digit {
				return other
			}
		}
	}
	return unknown
}

// excluding returns the digits and notes that keep a digit out of some cells, and
// the words for them: "the 5 in row 6, column 1 rules out".
func (s *sudoku) excluding(digit int, cells []int) (reason []puzzle.Cell, cause string) {
	blockers := s.cells(without(mapped(cells, func(cell int) int { return s.blocker(cell, digit) }), []int{unknown})...)
	notes := s.cells(filtered(cells, func(cell int) bool { return s.blocker(cell, digit) == unknown })...)
	var causes []string
	if n := len(blockers); n > 0 {
		causes = append(causes, fmt.Sprintf("the %d%s in %s", digit+1, oneOrMany(n, "", "s"), Places(blockers)))
	}
	if n := len(notes); n > 0 {
		causes = append(causes, fmt.Sprintf("the earlier %s on %s", oneOrMany(n, "note", "notes"), Places(notes)))
	}
	reason = slices.Concat(blockers, notes)
	return reason, strings.Join(causes, " and ") + oneOrMany(len(reason), " rules out", " rule out")
}

// lastCell fills a unit's one empty cell.
func (s *sudoku) lastCell(u int) *deduction {
	if bits.OnesCount32(s.placed[u]) != s.rows-1 {
		return nil
	}
	cell := s.emptyIn(u)[0]
	return s.write(cell, bits.TrailingZeros32(^s.placed[u]), 0, func(told *telling) {
		s.lookAt(u, told)
		told.why = "It has one empty cell, which takes the one digit that is missing."
		told.Reason = s.cells(without(s.units[u].cells, []int{cell})...)
	})
}

// hiddenSingle finds a digit with one place left in a unit.
func (s *sudoku) hiddenSingle(site int) *deduction {
	u, digit := s.split(site)
	places := s.placesFor(u, digit)
	if bits.OnesCount32(places) != 1 {
		return nil
	}
	cell := s.units[u].cells[bits.TrailingZeros32(places)]
	effort := s.rows - bits.OnesCount32(s.placed[u]) + 2*count(u/s.rows != areaKind)
	return s.write(cell, digit, effort, func(told *telling) {
		s.lookAt(u, told)
		reason, cause := s.excluding(digit, without(s.emptyIn(u), []int{cell}))
		told.Reason, told.why = reason, fmt.Sprintf("It needs %s, and %s all of its empty cells but one.", plain.A(digit+1), cause)
		told.clause = fmt.Sprintf("the only place left for the %d of %s is %s", digit+1, s.units[u].name, s.place(cell))
	})
}

// nakedSingle finds a cell with one digit left.
func (s *sudoku) nakedSingle(cell int) *deduction {
	if bits.OnesCount32(s.possible[cell]) != 1 {
		return nil
	}
	digit := bits.TrailingZeros32(s.possible[cell])
	return s.write(cell, digit, 0, func(told *telling) {
		blockers := mapped(without(upTo(s.rows), []int{digit}), func(other int) int { return s.blocker(cell, other) })
		told.where, told.Reason = "Look at "+s.place(cell)+".", s.cells(without(blockers, []int{unknown})...)
		told.why = "Between them, its row, column and box already hold every digit but one."
		if slices.Contains(blockers, unknown) {
			told.why = "The digits in its row, column and box, and what was noted before, rule out every digit but one."
		}
		told.clause = fmt.Sprintf("only %d is left for %s", digit+1, s.place(cell))
	})
}

// strike returns the deduction that takes digits from the candidates of some
// cells, or nil if they have none of them. The reason's cells get their candidates
// pencilled in, as far as shown has them.
func (s *sudoku) strike(digits uint32, cells, reason []int, shown uint32, explain func(*telling)) *deduction {
	var facts []fact
	var struck []int
	var found uint32
	for _, cell := range cells {
		for digit := range eachBit(s.possible[cell] & digits) {
			facts, struck, found = append(facts, fact{s.question(cell, digit), false}), append(struck, cell), found|1<<digit
		}
	}
	if facts == nil {
		return nil
	}
	return &deduction{facts, len(reason), func() telling {
		told := telling{move: fmt.Sprintf("Note that %s can't be %s.", s.places(struck), digitList(found, "or"))}
		told.Reason = s.cells(reason...)
		for _, cell := range reason {
			told.Candidates = append(told.Candidates, mapped(bitsOf(s.possible[cell]&shown), func(d int) puzzle.Entry { return s.entry(cell, d+1) })...)
		}
		explain(&told)
		return told
	}}
}

func digitList(digits uint32, conjunction string) string {
	return plain.List(mapped(bitsOf(digits), func(digit int) int { return digit + 1 }), conjunction)
}

// pointing finds a digit whose places in a box all lie in one line, or the reverse.
func (s *sudoku) pointing(site int) *deduction {
	u, digit := s.split(site)
	cells := s.cellsAt(u, s.placesFor(u, digit))
	if len(cells) < 2 {
		return nil
	}
	for kind, other := range s.unitsOf[cells[0]] {
		if other == u || !every(cells, func(cell int) bool { return s.unitsOf[cell][kind] == other }) {
			continue
		}
		return s.strike(1<<digit, without(s.units[other].cells, cells), cells, 1<<digit, func(told *telling) {
			s.lookAt(u, told)
			told.why = fmt.Sprintf("Its %d can only go in %s. Those cells lie in %s, so the rest of %[3]s has no %[1]d.",
				digit+1, s.places(cells), s.units[other].name)
			if others := without(s.emptyIn(u), cells); others != nil {
				reason, cause := s.excluding(digit, others)
				told.Reason, told.why = append(told.Reason, reason...), fmt.Sprintf("It needs %s, and %s %s. %s", plain.A(digit+1), cause, s.places(others), told.why)
			}
		})
	}
	return nil
}

// nakedSubset finds so many cells of a unit that have only as many digits between them.
func (s *sudoku) nakedSubset(u, size int) (found *deduction) {
	all := s.units[u].cells
	confinedSet(mapped(all, func(cell int) uint32 { return s.possible[cell] }), size, func(places, digits uint32) bool {
		cells := s.cellsAt(u, places)
		found = s.strike(digits, without(all, cells), cells, digits, func(told *telling) {
			s.lookAt(u, told)
			told.why = fmt.Sprintf("The %s at %s can only hold %s. They use those digits up, so no other cell of %s has them.",
				counted(size, "cell"), s.places(cells), digitList(digits, "and"), s.units[u].name)
		})
		return found != nil
	})
	return found
}

// hiddenSubset finds so many digits that have only as many places in a unit.
func (s *sudoku) hiddenSubset(u, size int) (found *deduction) {
	confinedSet(mapped(upTo(s.rows), func(digit int) uint32 { return s.placesFor(u, digit) }), size, func(digits, places uint32) bool {
		cells := s.cellsAt(u, places)
		found = s.strike(^digits, cells, cells, digits, func(told *telling) {
			s.lookAt(u, told)
			told.why = fmt.Sprintf("Its %s can only go in the %s at %s. They fill those cells, so no other digit can be there.",
				digitList(digits, "and"), counted(size, "cell"), s.places(cells))
		})
		return found != nil
	})
	return found
}

// xWing finds two rows in which a digit has the same two places, or two such columns.
func (s *sudoku) xWing(site int) (found *deduction) {
	kind, digit := s.split(site)
	nouns := [...]string{"row", "column"}
	cellsOf := func(kind int, lines uint32) []int {
		return slices.Concat(mapped(bitsOf(lines), func(i int) []int { return s.units[kind*s.rows+i].cells })...)
	}
	confinedSet(mapped(upTo(s.rows), func(i int) uint32 { return s.placesFor(kind*s.rows+i, digit) }), 2, func(lines, crossing uint32) bool {
		corners := filtered(cellsOf(kind, lines), func(cell int) bool { return s.allows(cell, digit) })
		found = s.strike(1<<digit, without(cellsOf(1-kind, crossing), corners), corners, 1<<digit, func(told *telling) {
			told.where, told.Look = "Look at "+numbered(nouns[kind], bitsOf(lines)...)+".", s.cells(cellsOf(kind, lines)...)
			told.why = fmt.Sprintf("In both, the %d can only go in %s. Their two %[1]ds use those %[3]ss up, so no other %[1]d can be there.",
				digit+1, numbered(nouns[1-kind], bitsOf(crossing)...), nouns[1-kind])
		})
		return found != nil
	})
	return found
}
