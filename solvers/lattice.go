package solvers

import (
	"iter"

	"agentsolve/puzzle"
)

// The directions from a cell. A mask of directions has bit d for direction d.
const (
	up = iota
	right
	down
	left
	directions
)

func reverse(direction int) int { return direction ^ 2 }

// A lattice is the geometry of a board whose cells are numbered row*cols+col.
type lattice struct {
	rows, cols int
	stride     [directions]int
	exits      [maxQueens * maxQueens]uint8 // by cell: the directions that lead to a neighbour
}

func newLattice(rows, cols int) *lattice {
	l := &lattice{rows: rows, cols: cols, stride: [...]int{up: -cols, right: 1, down: cols, left: -1}}
	for cell := range rows * cols {
		l.exits[cell] = 1<<directions - 1
	}
	for r := range rows {
		l.exits[r*cols] &^= 1 << left
		l.exits[r*cols+cols-1] &^= 1 << right
	}
	for c := range cols {
		l.exits[c] &^= 1 << up
		l.exits[(rows-1)*cols+c] &^= 1 << down
	}
	return l
}

func (l *lattice) area() int { return l.rows * l.cols }

func (l *lattice) index(cell puzzle.Cell) int { return cell.Row*l.cols + cell.Col }

func (l *lattice) cell(index int) puzzle.Cell {
	return puzzle.Cell{Row: index / l.cols, Col: index % l.cols}
}

// toward yields each direction of a mask, and the cell that lies that way.
func (l *lattice) toward(cell int, mask uint8) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for d := range eachBit(mask) {
			if !yield(d, cell+l.stride[d%directions]) {
				return
			}
		}
	}
}

// neighbours yields the direction and number of each cell beside cell.
func (l *lattice) neighbours(cell int) iter.Seq2[int, int] { return l.toward(cell, l.exits[cell]) }

// separate makes two side-by-side cells no longer neighbours.
func (l *lattice) separate(wall puzzle.Pair) {
	from, to := l.index(wall[0]), l.index(wall[1])
	for d, next := range l.neighbours(from) {
		if next == to {
			l.exits[from] &^= 1 << d
			l.exits[to] &^= 1 << reverse(d)
		}
	}
}
