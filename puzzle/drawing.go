package puzzle

// A Drawer says how its board looks, in parts that can be shown in a terminal, as a
// picture and on a screenshot. Without it, a board is shown as its answer's numbers.
type Drawer interface {
	// Draw describes the board with an answer, which may be nil, wrong or of any shape.
	Draw(answer [][]int) Drawing
}

// A Drawing is a board made of general parts. Parts that lie off the board are left out.
type Drawing struct {
	// Regions labels the cells. A heavy border parts cells whose labels differ.
	Regions [][]int
	// Marks are drawn in order, so a later one may add text to an earlier one's shade.
	Marks []Mark
	// Lines belong to the answer, and join the centres of neighbouring cells.
	Lines []Pair
}

// A Mark is something in a cell.
type Mark struct {
	Cell   Cell
	Shaded bool
	Text   string // up to three characters
	// Given tells a clue from a part of the answer.
	Given bool
}
