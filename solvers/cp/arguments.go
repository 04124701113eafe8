package cp

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"agentsolve/solvers/internal/sat"
)

// This file reads the parameters of type any. Each function takes the right form
// of the call that it serves, to show in its complaint.

// contentOf returns what an argument holds. A host may have wrapped it.
func contentOf(argument any) reflect.Value {
	if wrapped, ok := argument.(interface{ Unboxed() any }); ok {
		argument = wrapped.Unboxed()
	}
	return reflect.ValueOf(argument)
}

func isList(v reflect.Value) bool { return v.Kind() == reflect.Slice || v.Kind() == reflect.Array }

func itemsOf(list reflect.Value) []any {
	items := make([]any, list.Len())
	for i := range items {
		items[i] = list.Index(i).Interface()
	}
	return items
}

func typeName(argument any) string {
	if v := contentOf(argument); v.IsValid() {
		return "a value of type " + v.Type().String()
	}
	return "nil"
}

func numberOf(call string, argument any) *number {
	if v, ok := argument.(Var); ok {
		if v.number == nil {
			misuse("a cp.Var was never set: get one from m.At(r, c), m.Bool() or m.Int(low, high), or start a sum with cp.Sum()")
		}
		return v.number
	}
	switch v := contentOf(argument); {
	case v.CanInt():
		return constant(int(v.Int()))
	case v.CanUint():
		return constant(int(min(v.Uint(), maxMagnitude+1))) //nolint:gosec // It is small enough.
	case v.Kind() == reflect.Bool && v.Bool():
		return constant(1)
	case v.Kind() == reflect.Bool:
		return constant(0)
	}
	misuse("%s is not a number or a cp.Var; the call is %s", typeName(argument), call)
	return nil
}

// numbersOf reads numbers, and slices of them to any depth.
func numbersOf(call string, arguments []any) []*number {
	var numbers []*number
	for _, argument := range arguments {
		if grid, ok := argument.(*Model); ok {
			argument = grid.cells
		}
		if v := contentOf(argument); isList(v) {
			numbers = append(numbers, numbersOf(call, itemsOf(v))...)
		} else {
			numbers = append(numbers, numberOf(call, argument))
		}
	}
	return numbers
}

func literalOf(call string, n *number) sat.Lit {
	if n.low < 0 || n.high > 1 {
		misuse("a number from %d to %d is not a condition; compare it, as in %s", n.low, n.high, call)
	}
	return n.is(1)
}

func conditionsOf(call string, arguments []any) (*problem, []sat.Lit) {
	numbers := numbersOf(call, arguments)
	return problemOf(numbers...), mapped(numbers, func(n *number) sat.Lit { return literalOf(call, n) })
}

// unionOf returns the values that any of the numbers may take, in rising order.
func unionOf(numbers ...*number) []int {
	values := slices.Concat(mapped(numbers, (*number).options)...)
	slices.Sort(values)
	return slices.Compact(values)
}

// own returns an argument's number, which must be a constant or belong to m.
func (m *Model) own(call string, argument any) *number {
	n := numberOf(call, argument)
	problemOf(&number{problem: m.problem}, n)
	return n
}

// cellValue reads a value that m's cells are compared with.
func (m *Model) cellValue(call string, argument any) *number {
	n := m.own(call, argument)
	if n.high < m.low || n.low > m.high {
		misuse("no cell can hold the value %d, since the grid was made with values from %d to %d; the call is %s", n.low, m.low, m.high, call)
	}
	return n
}

// cellOf reads a Var or a position.
func (m *Model) cellOf(call string, argument any) (Var, bool) {
	if v, ok := argument.(Var); ok {
		m.own(call, v)
		return v, true
	}
	var row, col reflect.Value
	switch v := contentOf(argument); {
	case v.Kind() == reflect.Array && v.Len() == 2:
		row, col = v.Index(0), v.Index(1)
	case v.Kind() == reflect.Struct && v.NumField() == 2:
		row, col = v.Field(0), v.Field(1)
	case v.Kind() == reflect.Struct:
		row, col = v.FieldByName("Row"), v.FieldByName("Col")
	}
	if !row.CanInt() || !col.CanInt() {
		return Var{}, false
	}
	return m.At(int(row.Int()), int(col.Int())), true
}

// groupsOf reads each argument as groups. The cells that stand alone come last, as one more.
func (m *Model) groupsOf(call string, arguments []any) [][][]Var {
	var sets [][][]Var
	var loose []Var
	for _, argument := range arguments {
		if cell, ok := m.cellOf(call, argument); ok {
			loose = append(loose, cell)
		} else {
			sets = append(sets, m.groupsIn(call, argument))
		}
	}
	if loose != nil {
		sets = append(sets, [][]Var{loose})
	}
	return sets
}

// groupsIn reads one argument that is not a cell.
func (m *Model) groupsIn(call string, argument any) [][]Var {
	switch a := argument.(type) {
	case *Model:
		return m.groupsIn(call, a.cells)
	case Rectangle:
		return m.groupsIn(call, a.Cells)
	case func() [][]Var: // Such as m.Rows, without its brackets.
		return m.groupsIn(call, a())
	case []Var:
		if len(a) == 0 {
			return [][]Var{nil}
		}
	case [][]int, [][]string, []string:
		misuse("a board is not a group of cells; use m.Regions(board) for its regions, or m.Where(board, symbol) for some of its cells, in %s", call)
	}
	v := contentOf(argument)
	switch {
	case isList(v):
		return slices.Concat(m.groupsOf(call, itemsOf(v))...)
	case v.Kind() == reflect.Struct && v.NumField() == 2 && v.Field(0).CanInterface() && v.Field(1).CanInterface():
		return slices.Concat(m.groupsOf(call, []any{v.Field(0).Interface(), v.Field(1).Interface()})...)
	}
	misuse("%s is not a group of cells, such as m.Rows() or m.Neighbors(r, c); the call is %s", typeName(argument), call)
	return nil
}

// cellsOf reads groups as one list.
func (m *Model) cellsOf(call string, arguments ...any) []Var {
	var cells []Var
	for _, argument := range arguments {
		cells = append(cells, slices.Concat(slices.Concat(m.groupsOf(call, []any{argument})...)...)...)
	}
	return cells
}

// indexOf returns the place in m.cells of the cell at v's position.
func (m *Model) indexOf(call string, v Var) int {
	if v.Row < 0 {
		misuse("this needs cells of the grid, such as m.At(r, c), and not other variables; the call is %s", call)
	}
	m.At(v.Row, v.Col)
	return v.Row*m.cols + v.Col
}

// maskOf reports, for each of m's cells, whether it is among the arguments.
func (m *Model) maskOf(call string, arguments []any) []bool {
	mask := make([]bool, len(m.cells))
	for _, cell := range m.cellsOf(call, arguments...) {
		mask[m.indexOf(call, cell)] = true
	}
	return mask
}

// symbolOf returns an entry of a board as text, so that 'S' is "S" and 1 is "1".
func symbolOf(entry any) string {
	v := contentOf(entry)
	switch {
	case v.Kind() == reflect.Int32 && v.Int() >= ' ':
		return fmt.Sprintf("%c", v.Int())
	case v.Kind() == reflect.Uint8 && v.Uint() >= ' ':
		return fmt.Sprintf("%c", v.Uint())
	}
	return fmt.Sprint(v)
}

// boardOf returns a board's symbol for each of m's cells.
func (m *Model) boardOf(call string, board any) []string {
	rows := contentOf(board)
	if !isList(rows) {
		misuse("%s is not a board, such as puzzle.Grid; the call is %s", typeName(board), call)
	}
	var symbols []string
	for _, item := range itemsOf(rows) {
		var row []string
		switch v := contentOf(item); {
		case v.Kind() == reflect.String:
			if row = strings.Fields(v.String()); len(row) != m.cols {
				row = strings.Split(v.String(), "")
			}
		case isList(v) && v.Type().Elem() != reflect.TypeFor[Var]():
			row = mapped(itemsOf(v), symbolOf)
		default:
			misuse("%s is not a board, such as puzzle.Grid; the call is %s", typeName(board), call)
		}
		if len(row) != m.cols || rows.Len() != m.rows {
			misuse("the board is %d by %d, and the grid is %d by %d: make the grid with cp.New(puzzle.Rows, puzzle.Cols, low, high)", rows.Len(), len(row), m.rows, m.cols)
		}
		symbols = append(symbols, row...)
	}
	if symbols == nil {
		misuse("the board is empty; the call is %s", call)
	}
	return symbols
}

// numberIn returns the number that a symbol spells, if it is one.
func numberIn(symbol string) (int, bool) {
	n, err := strconv.Atoi(symbol)
	return n, err == nil
}
