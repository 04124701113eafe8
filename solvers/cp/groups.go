package cp

import (
	"cmp"
	"slices"
)

// A step is a move on the grid.
type step struct{ rows, cols int }

// sides are the steps up, right, down and left.
var sides = [4]step{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}

// Cells returns every cell, row after row.
func (m *Model) Cells() []Var { return slices.Clone(m.cells) }

// Row returns a row, from the left.
func (m *Model) Row(row int) []Var { return m.block(row, 0, 1, m.cols) }

// Col returns a column, from the top.
func (m *Model) Col(col int) []Var { return m.block(0, col, m.rows, 1) }

// Rows returns each row.
func (m *Model) Rows() [][]Var { return m.Boxes(1, m.cols) }

// Cols returns each column.
func (m *Model) Cols() [][]Var { return m.Boxes(m.rows, 1) }

// Boxes cuts the grid into blocks of the given size.
func (m *Model) Boxes(height, width int) [][]Var {
	if height < 1 || width < 1 || m.rows%height != 0 || m.cols%width != 0 {
		misuse("boxes of %d by %d don't fill a grid of %d by %d; the call is m.Boxes(height of a box, width of a box)", height, width, m.rows, m.cols)
	}
	return m.blocks(height, width, step{height, width})
}

// Windows returns every block of the given size. They overlap.
func (m *Model) Windows(height, width int) [][]Var {
	if height < 1 || width < 1 {
		misuse("there is no window of %d by %d; the call is m.Windows(height, width)", height, width)
	}
	return m.blocks(height, width, step{1, 1})
}

// Pairs returns every two cells that share a side.
func (m *Model) Pairs() [][]Var { return append(m.Windows(1, 2), m.Windows(2, 1)...) }

func (m *Model) blocks(height, width int, apart step) [][]Var {
	var blocks [][]Var
	for top := 0; top <= m.rows-height; top += apart.rows {
		for left := 0; left <= m.cols-width; left += apart.cols {
			blocks = append(blocks, m.block(top, left, height, width))
		}
	}
	return blocks
}

func (m *Model) block(top, left, height, width int) []Var {
	cells := make([]Var, height*width)
	for i := range cells {
		cells[i] = m.At(top+i/width, left+i%width)
	}
	return cells
}

// Regions returns, for each symbol of a board, the cells that have it. Numbers
// come in rising order, and other symbols in the order in which they first appear.
func (m *Model) Regions(board any) [][]Var {
	var order []string
	regions := map[string][]Var{}
	for i, symbol := range m.boardOf("m.Regions(board)", board) {
		if regions[symbol] == nil {
			order = append(order, symbol)
		}
		regions[symbol] = append(regions[symbol], m.cells[i])
	}
	slices.SortStableFunc(order, func(a, b string) int {
		x, _ := numberIn(a)
		y, _ := numberIn(b)
		return cmp.Compare(x, y)
	})
	return mapped(order, func(symbol string) []Var { return regions[symbol] })
}

// Region returns the cells that have the same symbol on a board as the given one, itself included.
func (m *Model) Region(board any, row, col int) []Var {
	const call = "m.Region(board, r, c)"
	symbols := m.boardOf(call, board)
	wanted := symbols[m.indexOf(call, m.At(row, col))]
	return m.filter(func(i int) bool { return symbols[i] == wanted })
}

// Where returns the cells at which a board has one of the symbols.
func (m *Model) Where(board any, symbols ...any) []Var {
	const call = `m.Where(board, "#")`
	if len(symbols) == 0 {
		misuse("Where needs the symbol to look for, as in %s", call)
	}
	all, wanted := m.boardOf(call, board), mapped(symbols, symbolOf)
	return m.filter(func(i int) bool { return slices.Contains(wanted, all[i]) })
}

// Numbered returns the cells at which a board has a number above 0, lowest number first.
func (m *Model) Numbered(board any) []Var {
	numbers := mapped(m.boardOf("m.Numbered(board)", board), func(symbol string) int {
		n, _ := numberIn(symbol)
		return n
	})
	cells := m.filter(func(i int) bool { return numbers[i] > 0 })
	slices.SortStableFunc(cells, func(a, b Var) int { return cmp.Compare(numbers[a.Row*m.cols+a.Col], numbers[b.Row*m.cols+b.Col]) })
	return cells
}

// Except returns all cells but the given ones.
func (m *Model) Except(cells ...any) []Var {
	left := m.maskOf("m.Except(cells)", cells)
	return m.filter(func(i int) bool { return !left[i] })
}

func (m *Model) filter(keep func(index int) bool) []Var {
	var cells []Var
	for i, cell := range m.cells {
		if keep(i) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Neighbors returns the cells that share a side with the given one, clockwise from above.
func (m *Model) Neighbors(row, col int) []Var { return m.near(row, col, sides[:]) }

// Around returns the cells that share a side or a corner with the given one,
// clockwise from the upper left.
func (m *Model) Around(row, col int) []Var {
	return m.near(row, col, []step{{-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}})
}

func (m *Model) near(row, col int, steps []step) []Var {
	var cells []Var
	for _, s := range steps {
		if m.Has(row+s.rows, col+s.cols) {
			cells = append(cells, m.At(row+s.rows, col+s.cols))
		}
	}
	return cells
}

// Ray returns the cells met by repeating a step from a position, which is left out
// and may be just off the grid. It ends at the edge, or before the first of stops.
func (m *Model) Ray(row, col, rowStep, colStep int, stops ...any) []Var {
	const call = "m.Ray(r, c, 0, 1, stops)"
	if rowStep == 0 && colStep == 0 {
		misuse("a ray needs a direction, as in %s", call)
	}
	return m.ray(row, col, step{rowStep, colStep}, m.maskOf(call, stops))
}

// Sight returns the four rays up, right, down and left from a cell, as one group.
func (m *Model) Sight(row, col int, stops ...any) []Var {
	stopped := m.maskOf("m.Sight(r, c, stops)", stops)
	return slices.Concat(mapped(sides[:], func(s step) []Var { return m.ray(row, col, s, stopped) })...)
}

// Segments returns the stretches into which stops cut the rows and the columns.
func (m *Model) Segments(stops ...any) [][]Var {
	stopped := m.maskOf("m.Segments(stops)", stops)
	var segments [][]Var
	for _, s := range []step{{0, 1}, {1, 0}} {
		for i, cell := range m.cells {
			row, col := cell.Row-s.rows, cell.Col-s.cols
			if !stopped[i] && (!m.Has(row, col) || stopped[row*m.cols+col]) {
				segments = append(segments, m.ray(row, col, s, stopped))
			}
		}
	}
	return segments
}

func (m *Model) ray(row, col int, s step, stopped []bool) []Var {
	var cells []Var
	for r, c := row+s.rows, col+s.cols; m.Has(r, c) && !stopped[r*m.cols+c]; r, c = r+s.rows, c+s.cols {
		cells = append(cells, m.At(r, c))
	}
	return cells
}
