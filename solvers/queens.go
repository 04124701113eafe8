package solvers

import (
	"math/bits"
	"slices"

	"agentsolve/puzzle"
	"agentsolve/solvers/lp"
)

const maxQueens = 20

// The units that need a queen each are numbered rows first, then columns, then regions.
const (
	firstColumnUnit = maxQueens
	firstRegionUnit = 2 * maxQueens
	queensUnits     = 3 * maxQueens
)

type queensSearch struct {
	*search
	size     int
	regionAt [maxQueens][maxQueens]uint8
	cellsOf  [maxQueens][maxQueens]uint32 // by region and row: a mask of columns
	rowsOf   [maxQueens]uint32            // by region: a mask of rows
	blame    [queensUnits]int
	queenAt  [maxQueens]uint8 // by row: the column tried last
}

type queensState struct {
	open                   [maxQueens]uint32 // by row: the columns where a queen may stand
	rows, columns, regions uint32            // those without a queen
}

// searchQueens places queens in the tightest row, column or region first.
func searchQueens(s *search, b *puzzle.Queens) {
	q := queensSearch{search: s, size: len(b.Grid)}
	all := uint32(1)<<q.size - 1
	start := queensState{rows: all, columns: all, regions: all}
	labels := make([]int, 0, maxQueens)
	for r, row := range b.Grid {
		start.open[r] = all
		region := 0
		for c, label := range row {
			if c == 0 || label != row[c-1] {
				if region = slices.Index(labels, label); region < 0 {
					region, labels = len(labels), append(labels, label)
				}
				q.rowsOf[region] |= 1 << r
			}
			q.regionAt[r][c] = uint8(region)
			q.cellsOf[region][r] |= 1 << c
		}
	}
	s.restarting(func() { q.explore(start) })
}

func (q *queensSearch) explore(st queensState) {
	for q.step() {
		if st.rows == 0 {
			q.record(q.answer())
			return
		}
		unit := q.tightest(&st)
		if unit.options > 1 && q.struggling() {
			if !q.narrow(&st) {
				q.blame[unit.place]++
				return
			}
			unit = q.tightest(&st)
		}
		if unit.options == 0 {
			q.blame[unit.place]++
			return
		}
		r, c := q.firstOpen(&st, unit.place)
		if unit.options == 1 {
			q.place(&st, r, c)
			continue
		}
		guess := st
		q.place(&guess, r, c)
		q.explore(guess)
		st.open[r] &^= 1 << c
	}
}

// tightest returns a unit with no open cell or one, or else the best to guess in.
func (q *queensSearch) tightest(st *queensState) choice {
	var best choice
	var once, twice, thrice uint32 // the columns with at least so many open cells
	for r := range eachBit(st.rows) {
		open := st.open[r]
		count := bits.OnesCount32(open)
		if count <= 1 {
			return choice{place: r, options: count}
		}
		best.offer(r, count, q.blame[r])
		once, twice, thrice = once|open, twice|once&open, thrice|twice&open
	}
	if tight := st.columns &^ twice; tight != 0 {
		c := bits.TrailingZeros32(tight)
		return choice{place: firstColumnUnit + c, options: int(once >> c & 1)}
	}
	for region := range eachBit(st.regions) {
		count := 0
		for r := range eachBit(q.rowsOf[region] & st.rows) {
			count += bits.OnesCount32(st.open[r] & q.cellsOf[region][r])
		}
		if count <= 1 {
			return choice{place: firstRegionUnit + region, options: count}
		}
		best.offer(firstRegionUnit+region, count, q.blame[firstRegionUnit+region])
	}
	for c := range eachBit(st.columns &^ thrice) {
		best.offer(firstColumnUnit+c, 2, q.blame[firstColumnUnit+c])
	}
	return best
}

// firstOpen returns the first open cell of a unit that has one.
func (q *queensSearch) firstOpen(st *queensState, unit int) (row, col int) {
	if unit < firstColumnUnit {
		return unit, bits.TrailingZeros32(st.open[unit])
	}
	for r := 0; ; r++ {
		open := st.open[r]
		if unit < firstRegionUnit {
			open &= 1 << (unit - firstColumnUnit)
		} else {
			open &= q.cellsOf[unit-firstRegionUnit][r]
		}
		if open != 0 {
			return r, bits.TrailingZeros32(open)
		}
	}
}

func (q *queensSearch) place(st *queensState, row, col int) {
	region, bit := q.regionAt[row][col], uint32(1)<<col
	q.queenAt[row] = uint8(col)
	st.open[row] = 0
	st.rows &^= 1 << row
	st.columns &^= bit
	st.regions &^= 1 << region
	for r := range eachBit(st.rows) {
		st.open[r] &^= bit | q.cellsOf[region][r]
	}
	st.open[max(row-1, 0)] &^= bit<<1 | bit>>1
	st.open[min(row+1, q.size-1)] &^= bit<<1 | bit>>1
}

// narrow closes the cells that fit no pairing of regions with rows, regions
// with columns, or rows with columns, and reports whether all three exist.
// Guessing alone takes k! steps to see that k regions lie in k-1 rows.
func (q *queensSearch) narrow(st *queensState) bool {
	var rows, columns pairing // by region
	for region := range eachBit(st.regions) {
		for r := range eachBit(q.rowsOf[region] & st.rows) {
			if open := st.open[r] & q.cellsOf[region][r]; open != 0 {
				rows[region] |= 1 << r
				columns[region] |= open
			}
		}
	}
	if !rows.narrow(st.regions) || !columns.narrow(st.regions) {
		return false
	}
	var kept pairing // by row
	for region := range eachBit(st.regions) {
		for r := range eachBit(rows[region]) {
			kept[r] |= st.open[r] & q.cellsOf[region][r] & columns[region]
		}
	}
	possible := kept.narrow(st.rows)
	st.open = kept
	return possible
}

func (q *queensSearch) answer() [][]int {
	grid := newGrid(q.size, q.size)
	for r, row := range grid {
		row[q.queenAt[r]] = 1
	}
	return grid
}

// modelQueens has a variable for each cell. Each row, column and region sums
// to 1, and each pair that touches at a corner to at most 1.
func modelQueens(s *search, b *puzzle.Queens) {
	m := lp.NewModel()
	n := len(b.Grid)
	queen := m.Grid(n, n)
	var labels []int
	regions := map[int]lp.Expr{}
	for r, row := range b.Grid {
		m.Eq(lp.Sum(queen[r]...), 1)
		m.Eq(lp.Sum(column(queen, r)...), 1)
		for c, label := range row {
			if !slices.Contains(labels, label) {
				labels = append(labels, label)
			}
			regions[label] = regions[label].Plus(1, queen[r][c])
			if r > 0 && c > 0 {
				m.Le(lp.Sum(queen[r-1][c-1], queen[r][c]), 1)
				m.Le(lp.Sum(queen[r-1][c], queen[r][c-1]), 1)
			}
		}
	}
	for _, label := range labels {
		m.Eq(regions[label], 1)
	}
	s.enumerate(m, slices.Concat(queen...), func() [][]int { return m.Values(queen) })
}
