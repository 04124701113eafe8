package solvers_test

import (
	"math/rand/v2"
	"slices"
	"strings"

	"agentsolve/puzzle"
)

// The boards made here are valid, but may have any number of solutions.

func grid(rows, cols int, value func(r, c int) int) [][]int {
	cells := make([][]int, rows)
	for r := range cells {
		cells[r] = make([]int, cols)
		for c := range cols {
			cells[r][c] = value(r, c)
		}
	}
	return cells
}

func zeros(rows, cols int) [][]int { return grid(rows, cols, func(int, int) int { return 0 }) }

func blankTango(n int) *puzzle.Tango {
	return &puzzle.Tango{Grid: slices.Repeat([]string{strings.Repeat(".", n)}, n)}
}

func randomPairs(rng *rand.Rand, rows, cols, tries int) []puzzle.Pair {
	var pairs []puzzle.Pair
	for range tries {
		a, down := puzzle.Cell{Row: rng.IntN(rows), Col: rng.IntN(cols)}, rng.IntN(2)
		if b := (puzzle.Cell{Row: a.Row + down, Col: a.Col + 1 - down}); b.Row < rows && b.Col < cols {
			pairs = append(pairs, puzzle.Pair{b, a})
		}
	}
	return pairs
}

// randomQueens has regions in pieces, with labels in no order and some below zero.
func randomQueens(rng *rand.Rand, n int) puzzle.Board {
	label := 0
	return &puzzle.Queens{Grid: grid(n, n, func(int, int) int {
		if rng.IntN(2) == 0 {
			label = 7 * (rng.IntN(n) - 1)
		}
		return label
	})}
}

func randomTango(rng *rand.Rand, n int) puzzle.Board {
	b := blankTango(n)
	for range n + rng.IntN(n) {
		r, c := rng.IntN(n), rng.IntN(n)
		b.Grid[r] = b.Grid[r][:c] + string("SM"[rng.IntN(2)]) + b.Grid[r][c+1:]
	}
	b.Equal, b.Opposite = randomPairs(rng, n, n, rng.IntN(n)), randomPairs(rng, n, n, rng.IntN(2*n))
	return b
}

func randomSudoku(rng *rand.Rand, n int) puzzle.Board {
	b := &puzzle.Sudoku{Grid: zeros(n, n)}
	for range min(n*n*n/12, 30) + rng.IntN(n*n/2) {
		cell := &b.Grid[rng.IntN(n)][rng.IntN(n)]
		if *cell = 1 + rng.IntN(n); b.Contradiction() != nil {
			*cell = 0
		}
	}
	return b
}

func randomZip(rng *rand.Rand, n int) puzzle.Board {
	rows, cols := max(n-rng.IntN(2), 1), n
	b := &puzzle.Zip{Grid: zeros(rows, cols), Walls: randomPairs(rng, rows, cols, rng.IntN(n))}
	for i, cell := range rng.Perm(rows * cols)[:min(2+rng.IntN(n), rows*cols)] {
		b.Grid[cell/cols][cell%cols] = i + 1
	}
	return b
}

func randomPatches(rng *rand.Rand, n int) puzzle.Board {
	b := &puzzle.Patches{Rows: n, Cols: 1 + rng.IntN(n)}
	shapes := []puzzle.Shape{puzzle.ShapeAny, puzzle.ShapeSquare, puzzle.ShapeWide, puzzle.ShapeTall}
	area := b.Rows * b.Cols
	for _, cell := range rng.Perm(area)[:1+rng.IntN(1+area/3)] {
		clue := puzzle.Clue{Cell: puzzle.Cell{Row: cell / b.Cols, Col: cell % b.Cols}, Shape: puzzle.ShapeAny}
		switch rng.IntN(4) {
		case 0:
			clue.Area = 1 + rng.IntN(min(area, 6))
		case 1:
			clue.Shape = shapes[rng.IntN(len(shapes))]
		}
		b.Clues = append(b.Clues, clue)
	}
	return b
}

// randomWend has so few different letters that words often fill it.
func randomWend(rng *rand.Rand, n int) puzzle.Board {
	const symbols = "AAEEOTTSRNP#"
	b, letters := &puzzle.Wend{Extra: []string{"TT", "AEA", "AE"}}, 0
	for range n {
		row := []byte{'A'}
		for range 2 {
			row = slices.Insert(row, rng.IntN(len(row)+1), symbols[rng.IntN(len(symbols))])
		}
		b.Grid = append(b.Grid, string(row))
		letters += len(row) - strings.Count(string(row), "#")
	}
	for letters > 0 {
		length := min(2+rng.IntN(3), letters)
		b.Lengths, letters = append(b.Lengths, length), letters-length
	}
	return b
}
