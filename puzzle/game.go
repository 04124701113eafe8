package puzzle

import (
	"strings"
)

// A Game is a game's name in commands and JSON.
type Game string

// The built-in games.
const (
	GameQueens     Game = "queens"
	GameTango      Game = "tango"
	GameSudoku     Game = "sudoku"
	GameZip        Game = "zip"
	GamePatches    Game = "patches"
	GameWend       Game = "wend"
	GamePinpoint   Game = "pinpoint"
	GameCrossclimb Game = "crossclimb"
)

// Games lists the names of the [Catalogue]'s games, those played on a grid first.
func Games() []Game {
	var all []Game
	for _, d := range Catalogue() {
		all = append(all, d.Game)
	}
	return all
}

// ParseGame returns the catalogue's game of that name, in any letter case.
func ParseGame(name string) (Game, error) {
	d, err := Lookup(name)
	return d.Game, err
}

// Title returns the name as a sentence has it: "Queens".
func (g Game) Title() string {
	if g == "" {
		return ""
	}
	return strings.ToUpper(string(g[:1])) + string(g[1:])
}

// IsGrid reports whether the game is in the catalogue, and its puzzles implement Board.
func (g Game) IsGrid() bool {
	d, ok := lookup(g, nil)
	return ok && d.isGrid()
}
