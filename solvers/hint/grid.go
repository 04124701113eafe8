package hint

import (
	"iter"
	"math/bits"
	"slices"

	"agentsolve/puzzle"
)

// A grid numbers a board's cells from 0, in reading order.
type grid struct{ rows, cols int }

func gridOf(b puzzle.Board) grid {
	rows, cols := b.Size()
	return grid{rows, cols}
}

func (g grid) area() int { return g.rows * g.cols }
func (g grid) cell(index int) puzzle.Cell {
	return puzzle.Cell{Row: index / g.cols, Col: index % g.cols}
}
func (g grid) index(c puzzle.Cell) int     { return c.Row*g.cols + c.Col }
func (g grid) place(index int) string      { return Place(g.cell(index)) }
func (g grid) places(indexes []int) string { return Places(g.cells(indexes...)) }

func (g grid) cells(indexes ...int) []puzzle.Cell { return sortedCells(mapped(indexes, g.cell)) }

func (g grid) contains(c puzzle.Cell) bool {
	return c.Row >= 0 && c.Row < g.rows && c.Col >= 0 && c.Col < g.cols
}

func (g grid) entry(index, value int) puzzle.Entry {
	return puzzle.Entry{Cell: g.cell(index), Value: value}
}

// filled returns an answer grid that has each cell's value.
func (g grid) filled(value func(index int) int) [][]int {
	return slices.Collect(slices.Chunk(mapped(upTo(g.area()), value), g.cols))
}

// A unit is a group of cells that a rule speaks of: a row, column, box or region.
type unit struct {
	name  string
	cells []int
}

// lines returns the rows and then the columns.
func (g grid) lines() []unit {
	var lines []unit
	for r := range g.rows {
		lines = append(lines, unit{numbered("row", r), mapped(upTo(g.cols), func(c int) int { return r*g.cols + c })})
	}
	for c := range g.cols {
		lines = append(lines, unit{numbered("column", c), mapped(upTo(g.rows), func(r int) int { return r*g.cols + c })})
	}
	return lines
}

// confinedSet finds size of the masks whose bits together number just size, and
// which accept takes. Such a set uses up those bits. Masks of 0 are left out. The
// chosen masks are given as bits too.
func confinedSet(masks []uint32, size int, accept func(chosen, union uint32) bool) {
	var extend func(from int, chosen, union uint32) bool
	extend = func(from int, chosen, union uint32) bool {
		if bits.OnesCount32(chosen) == size {
			return bits.OnesCount32(union) == size && accept(chosen, union)
		}
		for i := from; i < len(masks); i++ {
			if masks[i] != 0 && bits.OnesCount32(union|masks[i]) <= size && extend(i+1, chosen|1<<i, union|masks[i]) {
				return true
			}
		}
		return false
	}
	extend(0, 0, 0)
}

// eachBit yields the numbers of a mask's set bits, lowest first.
func eachBit(mask uint32) iter.Seq[int] {
	return func(yield func(int) bool) {
		for mask != 0 && yield(bits.TrailingZeros32(mask)) {
			mask &= mask - 1
		}
	}
}

func bitsOf(mask uint32) []int { return slices.Collect(eachBit(mask)) }

func sortedCells(cells []puzzle.Cell) []puzzle.Cell {
	return slices.Compact(slices.SortedFunc(slices.Values(cells), puzzle.Cell.Compare))
}

// factsFor gives each of the questions the same answer.
func factsFor(questions []int, yes bool) []fact {
	return mapped(questions, func(question int) fact { return fact{question, yes} })
}

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// mapped changes each item. Like filtered, it returns nil for none.
func mapped[T, U any](items []T, change func(T) U) []U {
	if len(items) == 0 {
		return nil
	}
	changed := make([]U, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}

func filtered[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func every[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

func without[T comparable](items, unwanted []T) []T {
	return filtered(items, func(item T) bool { return !slices.Contains(unwanted, item) })
}

// count is 1 for true and 0 for false.
func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func distance(a, b int) int { return max(a-b, b-a) }
