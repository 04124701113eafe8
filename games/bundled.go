package games

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"agentsolve/puzzle"
)

//go:embed bundled/*.game
var bundledFiles embed.FS

// bundled reads each game when it is first asked for, so that no command pays for the rest.
var bundled = sync.OnceValue(func() map[puzzle.Game]func() *Game {
	games := map[puzzle.Game]func() *Game{}
	for _, name := range BundledNames() {
		games[name] = sync.OnceValue(func() *Game {
			data, _ := bundledFiles.ReadFile("bundled/" + string(name) + Extension) // The name came from the folder.
			g, err := Parse(data)
			if err != nil {
				panic(fmt.Sprintf("games: the bundled game %s: %v", name, err))
			}
			return g
		})
	}
	return games
})

// BundledNames lists the games that come with the program, in alphabetical order.
// They are not in package puzzle's catalogue.
func BundledNames() []puzzle.Game {
	files, _ := bundledFiles.ReadDir("bundled") // It is compiled in.
	names := make([]puzzle.Game, len(files))
	for i, file := range files {
		names[i] = puzzle.Game(strings.TrimSuffix(file.Name(), Extension))
	}
	return names
}

// Bundled returns the bundled game of that name, in any letter case.
func Bundled(name puzzle.Game) (*Game, bool) {
	load, ok := bundled()[puzzle.Game(strings.ToLower(strings.TrimSpace(string(name))))]
	if !ok {
		return nil, false
	}
	return load(), true
}

// BundledDefinitions returns a definition of each bundled game. It is cheap: a
// game's file is read when its first puzzle is made, and so the summaries are empty.
func BundledDefinitions() []puzzle.Definition {
	var all []puzzle.Definition
	for _, name := range BundledNames() {
		all = append(all, puzzle.Definition{Game: name, New: func() puzzle.Puzzle { return &Board{game: bundled()[name]()} }})
	}
	return all
}
