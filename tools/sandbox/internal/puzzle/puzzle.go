// Package puzzle holds the types of the sandbox's package of that name. They are
// apart from the product's own so that a program gets data and no methods.
package puzzle

import "slices"

// A Cell is a position, counted from 0.
type Cell struct{ Row, Col int }

// A Pair is two side-by-side cells.
type Pair struct{ A, B Cell }

// A Clue is a clue of Patches.
type Clue struct {
	Row, Col, Area int
	Shape          string
}

// A Word is one way to trace a word in Wend.
type Word struct {
	Text string
	Path []int
	Rank int
}

// Walls names the variable that, as a []Pair, also gives a program the function Neighbors.
const Walls = "Walls"

// neighbors returns the function that lists the cells beside one, with no wall in between.
func neighbors(rows, cols int, walls []Pair) func(r, c int) []Cell {
	walls = slices.Clone(walls) // the program may change its own
	return func(r, c int) []Cell {
		var open []Cell
		from := Cell{r, c}
		for _, to := range []Cell{{r - 1, c}, {r, c - 1}, {r, c + 1}, {r + 1, c}} {
			walled := slices.Contains(walls, Pair{from, to}) || slices.Contains(walls, Pair{to, from})
			if to.Row >= 0 && to.Row < rows && to.Col >= 0 && to.Col < cols && !walled {
				open = append(open, to)
			}
		}
		return open
	}
}
