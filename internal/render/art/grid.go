// Package art holds the shapes that boards are made of: the geometry of a grid
// (Grid), its cells and lines (Board), and the pieces that stand on it. The
// product's pictures and the mock screenshots are both put together from them,
// each in its own colours. One unit of the canvas is one cell.
package art

import (
	"iter"
	"maps"
	"slices"

	"agentsolve/internal/render/canvas"
	"agentsolve/puzzle"
)

// Grid is the size of a board.
type Grid struct{ Rows, Cols int }

// Contains reports whether the cell is on the grid.
func (g Grid) Contains(cell puzzle.Cell) bool {
	return cell.Row >= 0 && cell.Row < g.Rows && cell.Col >= 0 && cell.Col < g.Cols
}

// Cells yields the cells in reading order.
func (g Grid) Cells() iter.Seq[puzzle.Cell] {
	return func(yield func(puzzle.Cell) bool) {
		for row := range g.Rows {
			for col := range g.Cols {
				if !yield(puzzle.Cell{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}

// Rect returns the area of the whole grid.
func (g Grid) Rect() canvas.Rect {
	return canvas.Rect{Max: canvas.Pt(float64(g.Cols), float64(g.Rows))}
}

// Edges returns the inner edges whose two cells are divided. Edges in line with
// each other become one figure.
func (g Grid) Edges(divided func(a, b puzzle.Cell) bool) canvas.Path {
	var path canvas.Path
	for row := 1; row < g.Rows; row++ {
		for from, to := range runs(g.Cols, func(col int) bool {
			return divided(puzzle.Cell{Row: row - 1, Col: col}, puzzle.Cell{Row: row, Col: col})
		}) {
			path = append(path, canvas.Line(canvas.Pt(from, float64(row)), canvas.Pt(to, float64(row)))...)
		}
	}
	for col := 1; col < g.Cols; col++ {
		for from, to := range runs(g.Rows, func(row int) bool {
			return divided(puzzle.Cell{Row: row, Col: col - 1}, puzzle.Cell{Row: row, Col: col})
		}) {
			path = append(path, canvas.Line(canvas.Pt(float64(col), from), canvas.Pt(float64(col), to))...)
		}
	}
	return path
}

// Area returns the shape that the chosen cells cover.
func (g Grid) Area(chosen func(puzzle.Cell) bool) canvas.Path {
	var path canvas.Path
	for row := range g.Rows {
		for from, to := range runs(g.Cols, func(col int) bool { return chosen(puzzle.Cell{Row: row, Col: col}) }) {
			run := canvas.Rect{Min: canvas.Pt(from, float64(row)), Max: canvas.Pt(to, float64(row+1))}
			path = append(path, canvas.Box(run, 0)...)
		}
	}
	return path
}

// runs yields the start and the end of each unbroken run of chosen numbers below n.
func runs(n int, chosen func(int) bool) iter.Seq2[float64, float64] {
	return func(yield func(from, to float64) bool) {
		for i := 0; i < n; i++ {
			start := i
			for i < n && chosen(i) {
				i++
			}
			if i > start && !yield(float64(start), float64(i)) {
				return
			}
		}
	}
}

// Groups yields each positive value of a grid of numbers, lowest first, with
// the cells that hold it.
func (g Grid) Groups(numbers [][]int) iter.Seq2[int, []puzzle.Cell] {
	cells := map[int][]puzzle.Cell{}
	for cell := range g.Cells() {
		if number := At(numbers, cell); number > 0 {
			cells[number] = append(cells[number], cell)
		}
	}
	return func(yield func(int, []puzzle.Cell) bool) {
		for _, number := range slices.Sorted(maps.Keys(cells)) {
			if !yield(number, cells[number]) {
				return
			}
		}
	}
}

// Steps returns the moves of a path given as step numbers, in order. Numbers
// that follow each other in cells that are not side by side make no move.
func (g Grid) Steps(numbers [][]int) []puzzle.Pair {
	var moves []puzzle.Pair
	for number, cells := range g.Groups(numbers) {
		for _, cell := range cells {
			for _, next := range Neighbours(cell) {
				if g.Contains(next) && At(numbers, next) == number+1 {
					moves = append(moves, puzzle.Pair{cell, next})
				}
			}
		}
	}
	return moves
}

// Moves returns the moves of a path given as cells, leaving out any jump.
func Moves(cells []puzzle.Cell) []puzzle.Pair {
	var moves []puzzle.Pair
	for i := 1; i < len(cells); i++ {
		if move := (puzzle.Pair{cells[i-1], cells[i]}); Direction(move) >= 0 {
			moves = append(moves, move)
		}
	}
	return moves
}

// Direction returns which of its Neighbours a move goes to, or -1 for a jump.
func Direction(move puzzle.Pair) int {
	neighbours := Neighbours(move[0])
	return slices.Index(neighbours[:], move[1])
}

// Neighbours returns the cells above, right of, below and left of a cell, on the grid or not.
func Neighbours(c puzzle.Cell) [4]puzzle.Cell {
	return [4]puzzle.Cell{
		{Row: c.Row - 1, Col: c.Col}, {Row: c.Row, Col: c.Col + 1},
		{Row: c.Row + 1, Col: c.Col}, {Row: c.Row, Col: c.Col - 1},
	}
}

// At returns the number in a cell, or 0 if the grid has no such cell.
func At(numbers [][]int, cell puzzle.Cell) int {
	if cell.Row < 0 || cell.Row >= len(numbers) || cell.Col < 0 || cell.Col >= len(numbers[cell.Row]) {
		return 0
	}
	return numbers[cell.Row][cell.Col]
}

// LetterAt returns the byte in a cell, or 0 if the rows have no such cell.
func LetterAt(rows []string, cell puzzle.Cell) byte {
	if cell.Row < 0 || cell.Row >= len(rows) || cell.Col < 0 || cell.Col >= len(rows[cell.Row]) {
		return 0
	}
	return rows[cell.Row][cell.Col]
}

// Everywhere divides any two cells.
func Everywhere(_, _ puzzle.Cell) bool { return true }

// Differing divides cells that hold different numbers.
func Differing(numbers [][]int) func(a, b puzzle.Cell) bool {
	return func(a, b puzzle.Cell) bool { return At(numbers, a) != At(numbers, b) }
}

// Listed divides the two cells of each pair, whichever comes first.
func Listed(pairs []puzzle.Pair) func(a, b puzzle.Cell) bool {
	return func(a, b puzzle.Cell) bool {
		return slices.Contains(pairs, puzzle.Pair{a, b}) || slices.Contains(pairs, puzzle.Pair{b, a})
	}
}

// Boxes divides cells that lie in different boxes of the given size.
func Boxes(height, width int) func(a, b puzzle.Cell) bool {
	height, width = max(height, 1), max(width, 1)
	return func(a, b puzzle.Cell) bool { return a.Row/height != b.Row/height || a.Col/width != b.Col/width }
}

// Centre returns the middle of a cell.
func Centre(cell puzzle.Cell) canvas.Point {
	return canvas.Pt(float64(cell.Col)+0.5, float64(cell.Row)+0.5)
}

// Between returns the middle of the edge between two neighbours.
func Between(pair puzzle.Pair) canvas.Point { return Centre(pair[0]).Mid(Centre(pair[1])) }

// Span returns the smallest rectangle that covers all the cells.
func Span(first puzzle.Cell, rest ...puzzle.Cell) canvas.Rect {
	span := canvas.Around(Centre(first), 1, 1)
	for _, cell := range rest {
		span = span.Union(Span(cell))
	}
	return span
}
