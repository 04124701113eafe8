package puzzle

import (
	"fmt"
	"strings"

	"agentsolve/internal/plain"
)

// A Game is a game's name in commands and JSON.
type Game string

// The games.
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

// gameEntry is a line of the table of games.
type gameEntry struct {
	game  Game
	blank func() Puzzle
	// fields are the keys of the JSON form, besides "game".
	fields []string
}

var games = [...]gameEntry{
	{GameQueens, func() Puzzle { return new(Queens) }, []string{"grid"}},
	{GameTango, func() Puzzle { return new(Tango) }, []string{"grid", "equal", "opposite"}},
	{GameSudoku, func() Puzzle { return new(Sudoku) }, []string{"grid"}},
	{GameZip, func() Puzzle { return new(Zip) }, []string{"grid", "walls"}},
	{GamePatches, func() Puzzle { return new(Patches) }, []string{"rows", "cols", "clues"}},
	{GameWend, func() Puzzle { return new(Wend) }, []string{"grid", "lengths"}},
	{GamePinpoint, func() Puzzle { return new(Pinpoint) }, []string{"clues"}},
	{GameCrossclimb, func() Puzzle { return new(Crossclimb) }, []string{"length", "clues", "ends_clue"}},
}

// Games lists every game, those played on a grid first.
func Games() []Game {
	all := make([]Game, len(games))
	for i, entry := range games {
		all[i] = entry.game
	}
	return all
}

// ParseGame returns the game of that name, in any letter case.
func ParseGame(name string) (Game, error) {
	game := Game(strings.ToLower(strings.TrimSpace(name)))
	if _, ok := game.entry(); ok {
		return game, nil
	}
	names := make([]string, len(games))
	for i, entry := range games {
		names[i] = string(entry.game)
	}
	return "", fmt.Errorf("unknown game %s; %s", quote(name), plain.Suggest(name, names))
}

// Title returns the name as a sentence has it: "Queens".
func (g Game) Title() string {
	if g == "" {
		return ""
	}
	return strings.ToUpper(string(g[:1])) + string(g[1:])
}

// IsGrid reports whether the game's puzzles implement Board.
func (g Game) IsGrid() bool {
	entry, ok := g.entry()
	if ok {
		_, ok = entry.blank().(Board)
	}
	return ok
}

func (g Game) entry() (gameEntry, bool) {
	for _, entry := range games {
		if entry.game == g {
			return entry, true
		}
	}
	return gameEntry{}, false
}

// quote shows a piece of the user's input in a message.
func quote(s string) string {
	const enoughToRecognise = 30
	return fmt.Sprintf("%q", plain.Clip(s, enoughToRecognise))
}
