package solvers

import (
	"math/bits"
	"slices"

	"agentsolve/puzzle"
	"agentsolve/solvers/lp"
)

const (
	maxSudoku   = 9
	sudokuUnits = 3 * maxSudoku // the rows, then the columns, then the boxes
)

// A sudokuCell is the three units that a cell lies in.
type sudokuCell struct{ row, column, box uint8 }

// unitDigits holds a mask for each unit, in which bit 0 is the digit 1. Its
// length is a power of two, so that masked indexes need no bounds checks.
type unitDigits [32]uint16

func (u *unitDigits) around(c sudokuCell) uint16 { return u[c.row%32] | u[c.column%32] | u[c.box%32] }

func (u *unitDigits) add(c sudokuCell, digits uint16) {
	u[c.row%32] |= digits
	u[c.column%32] |= digits
	u[c.box%32] |= digits
}

type sudokuSearch struct {
	*search
	size  int
	all   uint16                       // every digit
	cells []sudokuCell                 // a state's empty cells come first, in any order
	digit [maxSudoku][maxSudoku]uint16 // the last placed in each cell
	blame [sudokuUnits]int
}

type sudokuState struct {
	placed unitDigits
	empty  int
}

// searchSudoku places naked and hidden singles, and guesses when there are none.
func searchSudoku(s *search, b *puzzle.Sudoku) {
	n := len(b.Grid)
	k := sudokuSearch{search: s, size: n, all: 1<<n - 1, cells: make([]sudokuCell, 0, n*n)}
	var start sudokuState
	for r, row := range b.Grid {
		for c, given := range row {
			cell := sudokuCell{uint8(r), uint8(n + c), uint8(2*n + boxAt(b, r, c))}
			if given == 0 {
				k.cells = append(k.cells, cell)
				continue
			}
			k.digit[r][c] = 1 << (given - 1)
			start.placed.add(cell, k.digit[r][c])
		}
	}
	start.empty = len(k.cells)
	s.restarting(func() { k.explore(start) })
}

func boxAt(b *puzzle.Sudoku, row, col int) int {
	height, width := b.Box()
	return row/height*height + col/width
}

func (k *sudokuSearch) explore(st sudokuState) {
	if !k.step() || !k.placeSingles(&st) {
		return
	}
	if st.empty == 0 {
		k.record(k.answer())
		return
	}
	var best choice
	for i, cell := range k.cells[:st.empty] {
		options := bits.OnesCount16(k.all &^ st.placed.around(cell))
		best.offer(i, options*options, k.blame[cell.row]+k.blame[cell.column]+k.blame[cell.box])
	}
	cell := k.take(&st, best.place)
	for d := range eachBit(k.all &^ st.placed.around(cell)) {
		guess := st
		k.place(&guess, cell, 1<<d)
		k.explore(guess)
	}
}

// take removes the i'th empty cell from st, moving the last one to its index.
func (k *sudokuSearch) take(st *sudokuState, i int) sudokuCell {
	st.empty--
	k.cells[i], k.cells[st.empty] = k.cells[st.empty], k.cells[i]
	return k.cells[st.empty]
}

func (k *sudokuSearch) place(st *sudokuState, cell sudokuCell, digit uint16) {
	st.placed.add(cell, digit)
	k.digit[cell.row][int(cell.column)-k.size] = digit
}

// placeSingles places every forced digit, and reports false at a dead end.
func (k *sudokuSearch) placeSingles(st *sudokuState) bool {
	for st.empty > 0 {
		before := st.empty
		if !k.placeNaked(st) || (st.empty == before && !k.placeHidden(st)) {
			return false
		}
		if st.empty == before {
			break
		}
	}
	return true
}

// placeNaked fills the cells that have one possible digit.
func (k *sudokuSearch) placeNaked(st *sudokuState) bool {
	for i := st.empty - 1; i >= 0; i-- {
		cell := k.cells[i]
		options := k.all &^ st.placed.around(cell)
		if options&(options-1) != 0 {
			continue
		}
		if options == 0 {
			return k.fail(cell)
		}
		k.place(st, k.take(st, i), options)
	}
	return true
}

// placeHidden places the digits that have one possible cell in some unit.
func (k *sudokuSearch) placeHidden(st *sudokuState) bool {
	var once, twice, single unitDigits
	for _, cell := range k.cells[:st.empty] {
		options := k.all &^ st.placed.around(cell)
		twice[cell.row%32] |= once[cell.row%32] & options
		twice[cell.column%32] |= once[cell.column%32] & options
		twice[cell.box%32] |= once[cell.box%32] & options
		once.add(cell, options)
	}
	for unit := range 3 * k.size {
		if once[unit]|st.placed[unit] != k.all {
			k.blame[unit]++
			return false
		}
		single[unit] = once[unit] &^ twice[unit]
	}
	for i := st.empty - 1; i >= 0; i-- {
		cell := k.cells[i]
		forced := single.around(cell) &^ st.placed.around(cell)
		if forced&(forced-1) != 0 {
			return k.fail(cell)
		}
		if forced != 0 {
			k.place(st, k.take(st, i), forced)
		}
	}
	return true
}

func (k *sudokuSearch) fail(cell sudokuCell) bool {
	k.blame[cell.row]++
	k.blame[cell.column]++
	k.blame[cell.box]++
	return false
}

func (k *sudokuSearch) answer() [][]int {
	grid := newGrid(k.size, k.size)
	for r, row := range grid {
		for c := range row {
			row[c] = bits.Len16(k.digit[r][c])
		}
	}
	return grid
}

// modelSudoku has a variable for each cell and digit. Each cell has one digit,
// and each row, column and box has each digit once.
func modelSudoku(s *search, b *puzzle.Sudoku) {
	m := lp.NewModel()
	n := len(b.Grid)
	holds := m.Grid(n*n, n)
	inUnit := make([]lp.Expr, 3*n*n) // by unit and digit
	for i, digits := range holds {
		r, c := i/n, i%n
		m.Eq(lp.Sum(digits...), 1)
		if given := b.Grid[r][c]; given != 0 {
			m.Eq(lp.Sum(digits[given-1]), 1)
		}
		for _, unit := range []int{r, n + c, 2*n + boxAt(b, r, c)} {
			for d, v := range digits {
				inUnit[unit*n+d] = inUnit[unit*n+d].Plus(1, v)
			}
		}
	}
	for _, places := range inUnit {
		m.Eq(places, 1)
	}
	s.enumerate(m, slices.Concat(holds...), func() [][]int {
		grid := newGrid(n, n)
		for i, digits := range holds {
			grid[i/n][i%n] = ones(m, digits)[0] + 1
		}
		return grid
	})
}
