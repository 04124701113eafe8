// Package puzzle holds the types of the sandbox's package of that name. They are
// apart from the product's own so that a program gets data and no methods.
package puzzle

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
