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
	// Arrows belong to the answer. Each is a move from one cell to its neighbour, and is numbered in turn.
	Arrows []Pair
	// Areas belongs to the answer, and labels the cells. A line runs along each side
	// that has different labels on its two hands. Beyond the board the label is 0.
	Areas [][]int
	// Signs are clues on the side between two cells.
	Signs []Sign
	// Top and Bottom hold a list of clues for each column, and Left and Right one
	// for each row. They stand outside the grid, in reading order.
	Top, Bottom, Left, Right [][]string
	// Notes are lines of text for whatever has no place on the grid. Pictures leave them out.
	Notes []string
}

// A Sign is one character between two neighbouring cells.
type Sign struct {
	Pair Pair
	Text string
}

// A Mark is something in a cell.
type Mark struct {
	Cell   Cell
	Shaded bool
	Symbol Symbol
	Text   string // a few characters
	Place  Place  // of the text
	// Tint, if not 0, puts the text on a tile of a pale colour. Equal tints look alike.
	Tint int
	// Given tells a clue from a part of the answer.
	Given bool
}

// A Symbol is a figure in the middle of a cell.
type Symbol string

// The symbols.
const (
	SymbolDisc         Symbol = "disc"
	SymbolRing         Symbol = "ring"
	SymbolStar         Symbol = "star"
	SymbolSquare       Symbol = "square"
	SymbolDiamond      Symbol = "diamond"
	SymbolTriangle     Symbol = "triangle"
	SymbolCross        Symbol = "cross"
	SymbolSlash        Symbol = "slash"     // a line from corner to corner
	SymbolBackslash    Symbol = "backslash" // the other diagonal
	SymbolAcross       Symbol = "across"    // a line from the left side to the right
	SymbolDown         Symbol = "down"      // a line from the top to the bottom
	SymbolDoubleAcross Symbol = "double-across"
	SymbolDoubleDown   Symbol = "double-down"
)

// Symbols lists every [Symbol].
func Symbols() []Symbol {
	return []Symbol{
		SymbolDisc, SymbolRing, SymbolStar, SymbolSquare, SymbolDiamond, SymbolTriangle, SymbolCross,
		SymbolSlash, SymbolBackslash, SymbolAcross, SymbolDown, SymbolDoubleAcross, SymbolDoubleDown,
	}
}

// A Place is where in its cell a mark's text stands. All but the middle are written small.
type Place int

// The places. The last two are the halves of a cell that a diagonal parts.
const (
	PlaceMiddle Place = iota
	PlaceCorner       // the top left, which leaves the middle to the answer
	PlaceLowerLeft
	PlaceUpperRight
)
