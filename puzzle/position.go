package puzzle

// An Entry is one number of an answer grid.
type Entry struct {
	Cell  Cell `json:"cell"`
	Value int  `json:"value"`
}

// A Position is what a player has put on a board so far. The zero Position is an
// untouched board. Each game uses the fields that suit it.
type Position struct {
	// Marks are entries of the game's answer grid, so a cross in Queens is a 0. In
	// Patches and Wend, the cells of one patch or word may share any other number.
	Marks []Entry `json:"marks,omitempty"`
	// Links are the pairs of cells that a Zip path joins.
	Links []Pair `json:"links,omitempty"`
	// Moves are rows of an answer that is a list, such as the paths of Wend.
	Moves [][]int `json:"moves,omitempty"`
	// Words are Wend's words or their starts, or Crossclimb's words with ? for
	// a letter that is not known.
	Words []string `json:"found,omitempty"`
}

// IsEmpty reports whether the player has put nothing on the board.
func (p Position) IsEmpty() bool { return len(p.Marks)+len(p.Links)+len(p.Moves)+len(p.Words) == 0 }
