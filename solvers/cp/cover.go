package cp

import (
	"cmp"
	"fmt"
	"slices"

	"agentsolve/solvers/internal/sat"
)

// A placement is a piece that may be put on some cells.
type placement struct {
	chosen sat.Lit
	cells  []int
	value  int
}

// Place offers a piece that would fill the cells with value, and returns the
// condition that it is chosen. Chosen pieces never overlap. The cells may also be an
// []int of row*cols+col. After the last Place comes [Model.Cover] or [Model.CoverSome].
func (m *Model) Place(value int, cells ...any) Var {
	const call = "m.Place(value, cells)"
	if m.covered {
		misuse("Place came after Cover: offer every piece first, and then call m.Cover() once")
	}
	m.cellValue(call, value)
	piece := placement{chosen: m.problem.newLit(), value: value}
	for _, argument := range cells {
		if places, ok := argument.([]int); ok {
			argument = mapped(places, func(i int) Var { return m.At(i/m.cols, i%m.cols) })
		}
		for _, cell := range m.cellsOf(call, argument) {
			piece.cells = append(piece.cells, m.indexOf(call, cell))
		}
	}
	slices.Sort(piece.cells)
	piece.cells = slices.Compact(piece.cells)
	if m.placements = append(m.placements, piece); len(m.placements) == 1 {
		m.problem.withPieces = append(m.problem.withPieces, m)
	}
	return condition(m.problem, piece.chosen)
}

// Cover states that chosen pieces cover each of the cells once, and no others.
// Without cells it means the whole grid. The other cells hold the lowest value.
func (m *Model) Cover(cells ...any) {
	if len(cells) == 0 {
		cells = []any{m}
	}
	wanted, covering, on := m.maskOf("m.Cover(cells)", cells), m.pack(m.low), m.problem.rule(1)
	for i, pieces := range covering {
		if wanted[i] {
			m.problem.needsOne(on, pieces)
		} else {
			m.problem.between(on, pieces, 0, 0)
		}
	}
}

// CoverSome lets the chosen pieces leave gaps, which hold the value empty.
func (m *Model) CoverSome(empty int) {
	m.cellValue("m.CoverSome(empty)", empty)
	m.pack(empty)
}

// pack ties the cells' values to pieces that don't overlap, and returns the pieces on each cell.
func (m *Model) pack(empty int) [][]sat.Lit {
	if m.covered {
		misuse("this grid has been covered already: call m.Cover() once, after the last m.Place")
	}
	m.covered = true
	p, on := m.problem, m.problem.rule(0)
	covering := make([][]sat.Lit, len(m.cells))
	giving := make([]map[int][]sat.Lit, len(m.cells))
	for i := range giving {
		giving[i] = map[int][]sat.Lit{}
	}
	for _, piece := range m.placements {
		for _, i := range piece.cells {
			covering[i], giving[i][piece.value] = append(covering[i], piece.chosen), append(giving[i][piece.value], piece.chosen)
			p.clause(on.Not(), piece.chosen.Not(), m.cells[i].number.is(piece.value))
		}
	}
	for i, cell := range m.cells {
		p.between(on, covering[i], 0, 1)
		for _, value := range cell.number.values {
			if value != empty {
				p.clause(append(giving[i][value], on.Not(), cell.number.is(value).Not())...)
			}
		}
	}
	return covering
}

// A Rectangle is a block of cells.
type Rectangle struct {
	Top, Left, Height, Width int
	Cells                    []Var
}

// Rectangles returns every rectangle that holds the given cell and none of avoid.
// The given cell may itself be among avoid.
func (m *Model) Rectangles(row, col int, avoid ...any) []Rectangle {
	const call = "m.Rectangles(r, c, avoid)"
	blocked := m.maskOf(call, avoid)
	blocked[m.indexOf(call, m.At(row, col))] = false
	isBlocked := func(cell Var) bool { return blocked[cell.Row*m.cols+cell.Col] }
	var all []Rectangle
	for top := range row + 1 {
		for left := range col + 1 {
			for height := row - top + 1; top+height <= m.rows; height++ {
				for width := col - left + 1; left+width <= m.cols; width++ {
					cells := m.block(top, left, height, width)
					if slices.ContainsFunc(cells, isBlocked) {
						break
					}
					all = append(all, Rectangle{top, left, height, width, cells})
				}
			}
		}
	}
	return all
}

// Shapes returns every way to put a shape on the grid, turned or mirrored. The
// shape is drawn in rows, with "#" for its cells.
func (m *Model) Shapes(rows ...string) [][]Var {
	var shape []step
	for r, row := range rows {
		for c, symbol := range []rune(row) {
			if symbol == '#' {
				shape = append(shape, step{r, c})
			}
		}
	}
	if shape == nil {
		misuse(`the shape has no cells; the call is m.Shapes("##", "#.")`)
	}
	var all [][]Var
	for _, form := range turnsOf(shape) {
		for _, cell := range m.cells {
			if cells := m.near(cell.Row, cell.Col, form); len(cells) == len(form) {
				all = append(all, cells)
			}
		}
	}
	return all
}

// turnsOf returns the different forms of a shape, each as steps from its first cell.
func turnsOf(shape []step) [][]step {
	const forms = 8 // Swapping the axes and flipping one, in turn, meets them all.
	var all [][]step
	seen := map[string]bool{}
	for i := range forms {
		shape = mapped(shape, func(s step) step {
			if i%2 == 0 {
				return step{s.cols, s.rows}
			}
			return step{-s.rows, s.cols}
		})
		slices.SortFunc(shape, func(a, b step) int { return cmp.Or(a.rows-b.rows, a.cols-b.cols) })
		form := mapped(shape, func(s step) step { return step{s.rows - shape[0].rows, s.cols - shape[0].cols} })
		if key := fmt.Sprint(form); !seen[key] {
			seen[key], all = true, append(all, form)
		}
	}
	return all
}
