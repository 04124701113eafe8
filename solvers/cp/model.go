package cp

import (
	_ "embed" // For the reference.

	"agentsolve/solvers/internal/sat"
)

// Reference is the whole library on one page, for a prompt or a tool's description.
//
//go:embed reference.txt
var Reference string

// Basics is a short form of [Reference]. It has the calls for rules that count and
// compare cells, and none for lines or pieces.
//
//go:embed basics.txt
var Basics string

// maxSide is far above any puzzle's, and keeps a count of cells from overflowing.
const maxSide = 1000

// A Model is a grid of unknown integers, with the rules that they must meet.
type Model struct {
	problem               *problem
	rows, cols, low, high int
	cells                 []Var // row after row

	placements []placement
	covered    bool       // no more placements may come
	areas      *areaSizes // made by the first AreaSize
}

// A Host runs programs that use this package, when they are not compiled Go.
type Host struct {
	// Line returns the line of the program that is running. Nil means the Go caller's.
	Line func() int
	// Solving, unless it is nil, is given the answer grid before each search that
	// the program asks for. The function that it returns is called afterwards.
	Solving func(*Model) (done func())
}

// New returns a model whose answer is a grid of integers from low to high.
func New(rows, cols, low, high int) *Model { return Host{}.New(rows, cols, low, high) }

// New is the package's [New], for a program that h runs.
func (h Host) New(rows, cols, low, high int) *Model {
	if h.Line == nil {
		h.Line = callerLine
	}
	if h.Solving == nil {
		h.Solving = func(*Model) func() { return func() {} }
	}
	p := &problem{host: h, switches: map[ruleName]sat.Lit{}, gates: map[[2]sat.Lit]sat.Lit{}}
	p.answer = p.newGrid("cp.New", rows, cols, low, high)
	return p.answer
}

// Grid returns a further grid of unknowns in the same model. It is no part of the
// answer, so solutions that differ only there count as one.
func (m *Model) Grid(rows, cols, low, high int) *Model {
	return m.problem.newGrid("m.Grid", rows, cols, low, high)
}

func (p *problem) newGrid(function string, rows, cols, low, high int) *Model {
	if min(rows, cols) < 1 || max(rows, cols) > maxSide || low > high {
		misuse("there is no grid of %d by %d cells with values from %d to %d; the call is %s(rows, cols, lowest value, highest value)",
			rows, cols, low, high, function)
	}
	m := &Model{problem: p, rows: rows, cols: cols, low: low, high: high, cells: make([]Var, rows*cols)}
	values := span(low, high)
	for i := range m.cells {
		m.cells[i] = Var{i / cols, i % cols, p.newChoice(values)}
	}
	return m
}

// Bool returns a free variable that is 0 or 1. It is no part of the answer.
func (m *Model) Bool() Var { return m.Int(0, 1) }

// Int returns a free variable from low to high. It is no part of the answer.
func (m *Model) Int(low, high int) Var {
	if low > high {
		misuse("there is no number from %d to %d; the call is m.Int(lowest value, highest value)", low, high)
	}
	return expression(m.problem.newChoice(span(low, high)))
}

// Has reports whether a position is on the grid.
func (m *Model) Has(row, col int) bool { return row >= 0 && row < m.rows && col >= 0 && col < m.cols }

// At returns a cell.
func (m *Model) At(row, col int) Var {
	if !m.Has(row, col) {
		misuse("the cell (%d, %d) is outside the grid of %d by %d; test it with m.Has(r, c), or use m.AtOr(r, c, 0)", row, col, m.rows, m.cols)
	}
	return m.cells[row*m.cols+col]
}

// AtOr is At, but gives the constant outside for a position off the grid.
func (m *Model) AtOr(row, col, outside int) Var {
	if !m.Has(row, col) {
		return expression(constant(outside))
	}
	return m.At(row, col)
}
