package solvers

import (
	"math/bits"
	"slices"

	"agentsolve/puzzle"
	"agentsolve/solvers/lp"
)

const maxTango = 12

// A tangoLine is a row or a column, as masks of places along it.
type tangoLine struct{ suns, moons uint16 }

// A tangoState holds a board's rows and then its columns.
type tangoState [2 * maxTango]tangoLine

type tangoSearch struct {
	*search
	size     int
	fillings [2 * maxTango][]uint16 // by line: the masks of suns that obey its rules and signs
	blame    [2 * maxTango]int
}

// searchTango fills in what all the possible fillings of a line agree on, and
// guesses a cell when no line has more to tell.
func searchTango(s *search, b *puzzle.Tango) {
	t := tangoSearch{search: s, size: len(b.Grid)}
	var start tangoState
	for r, row := range b.Grid {
		for c, symbol := range []byte(row) {
			if symbol != '.' {
				t.set(&start, r, c, symbol == 'S')
			}
		}
	}
	equal, opposite := t.signMasks(b.Equal), t.signMasks(b.Opposite)
	legal := tangoFillings(t.size)
	store := make([]uint16, 0, 2*t.size*len(legal))
	for line := range 2 * t.size {
		for _, suns := range legal {
			if changes := suns ^ suns>>1; changes&equal[line] == 0 && ^changes&opposite[line] == 0 {
				store = append(store, suns)
			}
		}
		t.fillings[line], store = store, store[len(store):]
	}
	s.restarting(func() { t.explore(start, 1<<(2*t.size)-1) })
}

// tangoFillings returns the masks of suns of all balanced lines with no run of three.
func tangoFillings(size int) []uint16 {
	legal := make([]uint16, 0, size*size)
	all := uint16(1)<<size - 1
	for suns := range all {
		moons := all &^ suns
		if suns&(suns>>1)&(suns>>2)|moons&(moons>>1)&(moons>>2) == 0 && bits.OnesCount16(suns) == size/2 {
			legal = append(legal, suns)
		}
	}
	return legal
}

// signMasks returns, by line, the places that have one of the signs after them.
func (t *tangoSearch) signMasks(signs []puzzle.Pair) (masks [2 * maxTango]uint16) {
	for _, sign := range signs {
		if a, b := sign[0], sign[1]; a.Row == b.Row {
			masks[a.Row] |= 1 << min(a.Col, b.Col)
		} else {
			masks[t.size+a.Col] |= 1 << min(a.Row, b.Row)
		}
	}
	return masks
}

// set fills one place of a line, and returns a mask of the line that crosses there.
func (t *tangoSearch) set(st *tangoState, line, place int, sun bool) uint32 {
	cross, crossPlace := t.size+place, line
	if line >= t.size {
		cross, crossPlace = place, line-t.size
	}
	if sun {
		st[line].suns |= 1 << place
		st[cross].suns |= 1 << crossPlace
	} else {
		st[line].moons |= 1 << place
		st[cross].moons |= 1 << crossPlace
	}
	return 1 << cross
}

// explore searches on from st, in which the changed lines need another look.
func (t *tangoSearch) explore(st tangoState, changed uint32) {
	for t.step() && t.propagate(&st, changed) {
		var best choice
		for line, known := range st[:2*t.size] {
			if empty := t.size - bits.OnesCount16(known.suns|known.moons); empty > 0 {
				best.offer(line, empty, t.blame[line])
			}
		}
		if !best.found() {
			t.record(t.answer(&st))
			return
		}
		line := best.place
		place := bits.TrailingZeros16(^(st[line].suns | st[line].moons))
		guess := st
		changed = 1<<line | t.set(&guess, line, place, true)
		t.explore(guess, changed)
		t.set(&st, line, place, false)
	}
}

// propagate fills in the forced cells, and reports whether every line can still be filled.
func (t *tangoSearch) propagate(st *tangoState, changed uint32) bool {
	for changed != 0 {
		line := bits.TrailingZeros32(changed)
		changed &^= 1 << line
		known := st[line]
		filled := known.suns | known.moons
		always, ever := ^uint16(0), uint16(0)
		for _, suns := range t.fillings[line] {
			if suns&filled == known.suns {
				always, ever = always&suns, ever|suns
			}
		}
		if ever == 0 {
			t.blame[line]++
			return false
		}
		for place := range eachBit((always | ^ever) &^ filled & (1<<t.size - 1)) {
			changed |= t.set(st, line, place, always>>place&1 != 0)
		}
	}
	return true
}

func (t *tangoSearch) answer(st *tangoState) [][]int {
	grid := newGrid(t.size, t.size)
	for r, row := range grid {
		for c := range eachBit(st[r].suns) {
			row[c] = 1
		}
	}
	return grid
}

// modelTango has a variable for each cell, 1 for a sun.
func modelTango(s *search, b *puzzle.Tango) {
	m := lp.NewModel()
	n := len(b.Grid)
	sun := m.Grid(n, n)
	for i, row := range b.Grid {
		for _, line := range [][]lp.Var{sun[i], column(sun, i)} {
			m.Eq(lp.Sum(line...), n/2)
			for start := range n - 2 {
				run := lp.Sum(line[start : start+3]...)
				m.Ge(run, 1)
				m.Le(run, 2)
			}
		}
		for c, symbol := range row {
			switch symbol {
			case 'S':
				m.Eq(lp.Sum(sun[i][c]), 1)
			case 'M':
				m.Eq(lp.Sum(sun[i][c]), 0)
			}
		}
	}
	at := func(cell puzzle.Cell) lp.Var { return sun[cell.Row][cell.Col] }
	for _, sign := range b.Equal {
		m.Eq(lp.Sum(at(sign[0])).Plus(-1, at(sign[1])), 0)
	}
	for _, sign := range b.Opposite {
		m.Eq(lp.Sum(at(sign[0]), at(sign[1])), 1)
	}
	s.enumerate(m, slices.Concat(sun...), func() [][]int { return m.Values(sun) })
}
