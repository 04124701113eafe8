package cli

import (
	"bytes"
	"fmt"
	"strings"

	"agentsolve/cmd/internal/config"
	"agentsolve/internal/plain"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/vision"
)

// Games lists every game and what can be done with it. Given a name, it prints that game's file.
func (a *App) Games(name string) error {
	if name != "" {
		return a.showGame(name)
	}
	var text bytes.Buffer
	row := func(name, source, summary, can any) {
		fmt.Fprintf(&text, "%-12s %-9s %-42s %s\n", name, source, summary, can)
	}
	row("GAME", "SOURCE", "SUMMARY", "CAN")
	for _, game := range a.knownGames() {
		line := describeGame(game)
		if !a.JSON {
			row(line.Game, line.Source, plain.Clip(line.Summary, 42), strings.Join(line.Can, ", "))
		} else if err := a.writeJSON(line); err != nil {
			return err
		}
	}
	if a.JSON {
		return nil
	}
	fmt.Fprintf(&text, "\nName a bundled or learned game with --game. Learned games are kept in %s\n", plain.Line(a.Env.GamesFolder()))
	return a.write(text.Bytes())
}

// knownGames returns every game that can be named, and warns of the files that can't be read.
func (a *App) knownGames() []config.Game {
	all, err := a.Env.Games()
	if err != nil {
		a.warn("%v", err)
	}
	return all
}

// A gameLine is one game in the listing.
type gameLine struct {
	Game    puzzle.Game   `json:"game"`
	Source  config.Source `json:"source"`
	Summary string        `json:"summary"`
	Can     []string      `json:"can"`
	Path    string        `json:"path,omitempty"`
	File    string        `json:"file,omitempty"` // its text, when one game is asked for
}

func describeGame(game config.Game) gameLine {
	blank := game.New()
	_, isBoard := blank.(puzzle.Board)
	regions, hasRegions := blank.(vision.RegionGame)
	line := gameLine{Game: game.Game, Source: game.Source, Summary: game.Summary, Path: game.Path}
	for _, ability := range []struct {
		name string
		has  bool
	}{
		{"solve", solvers.Supports(blank, solvers.Native)},
		{"check", isBoard},
		{"hint", hasHints(game)},
		{"model", true},
		{"picture", game.Source == config.BuiltIn || hasRegions && regions.IsRegionGrid()},
		{"generate", game.Source == config.BuiltIn && isBoard},
		{"play", game.Source == config.BuiltIn},
	} {
		if ability.has {
			line.Can = append(line.Can, ability.name)
		}
	}
	return line
}

// hasHints is false for Pinpoint, and for a game file whose answer is not a number for each cell.
func hasHints(game config.Game) bool {
	if game.File != nil {
		for _, example := range game.File.Examples() {
			rows, cols := example.Board.Size()
			if form := example.Board.Form(); form.Rows != rows || form.Cols != cols {
				return false
			}
		}
	}
	return game.Game == puzzle.GameCrossclimb || solvers.Supports(game.New(), solvers.Native)
}

func (a *App) showGame(name string) error {
	game, err := a.Env.FindGame(name)
	if err != nil {
		return Usage(err)
	}
	line := describeGame(game)
	if game.File != nil {
		line.File = string(game.File.Bytes())
	}
	switch {
	case a.JSON:
		return a.writeJSON(line)
	case game.File == nil:
		return usagef("%s is built in, so it has no game file", game.Game.Title())
	}
	return a.write([]byte(plain.Text(line.File)))
}
