package config

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"agentsolve/games"
	"agentsolve/internal/plain"
	"agentsolve/internal/textfile"
	"agentsolve/puzzle"
)

// A Source says where a game comes from.
type Source string

// The sources, from the one that wins a name to the one that loses it.
const (
	BuiltIn Source = "built-in"
	Learned Source = "learned" // a file of the user's
	Bundled Source = "bundled"
)

// A Game is a game that can be named.
type Game struct {
	puzzle.Definition
	Source Source
	// File is nil for a built-in game, and Path is set for a learned one.
	File *games.Game
	Path string
}

// GamesFolder returns the folder whose game files are found by name, or "" if the user has no home.
// Only the real environment moves it, so that a .env file can't bring its own games.
func (e *Env) GamesFolder() string {
	base, _ := e.lookup("XDG_CONFIG_HOME")
	if !filepath.IsAbs(base) {
		var err error
		if base, err = os.UserConfigDir(); err != nil {
			return ""
		}
	}
	return filepath.Join(base, "agentsolve", "games")
}

// FindGame returns the game of that name, in any letter case, or else the one in the file at that path.
func (e *Env) FindGame(nameOrPath string) (Game, error) {
	if strings.ContainsAny(nameOrPath, `./\`) {
		return LoadGame(nameOrPath)
	}
	name := puzzle.Game(strings.ToLower(strings.TrimSpace(nameOrPath)))
	if d, err := puzzle.Lookup(string(name)); err == nil {
		return Game{Definition: d, Source: BuiltIn}, nil
	}
	learned := e.learnedPaths()
	if path, ok := learned[name]; ok {
		return LoadGame(path)
	}
	if file, ok := games.Bundled(name); ok {
		return Game{Definition: file.Definition(), Source: Bundled, File: file}, nil
	}
	if info, err := os.Stat(nameOrPath); err == nil && !info.IsDir() {
		return LoadGame(nameOrPath)
	}
	var names []string
	for _, known := range e.GameNames() {
		names = append(names, string(known))
	}
	return Game{}, fmt.Errorf("unknown game %q; %s", plain.Clip(plain.Line(nameOrPath), 40), plain.Suggest(string(name), names))
}

// LoadGame reads a game file.
func LoadGame(path string) (Game, error) {
	opened, err := os.Open(path)
	if err != nil {
		return Game{}, textfile.Error("open", path, err)
	}
	defer opened.Close()
	data, err := io.ReadAll(io.LimitReader(opened, games.MaxFileSize+1))
	if err != nil {
		return Game{}, textfile.Error("read", path, err)
	}
	file, err := games.Parse(data)
	if err != nil {
		return Game{}, fmt.Errorf("%s: %w", path, err)
	}
	return Game{Definition: file.Definition(), Source: Learned, File: file, Path: path}, nil
}

// learnedPaths returns the game files in the user's folder, by the names that they are found under.
func (e *Env) learnedPaths() map[puzzle.Game]string {
	paths, folder := map[puzzle.Game]string{}, e.GamesFolder()
	entries, _ := os.ReadDir(folder) // Most users have no such folder.
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), games.Extension); ok && name != "" && !strings.Contains(name, ".") {
			paths[puzzle.Game(strings.ToLower(name))] = filepath.Join(folder, entry.Name())
		}
	}
	return paths
}

// GameNames lists the built-in games, and then the bundled and learned ones in alphabetical order.
// It reads no game file.
func (e *Env) GameNames() []puzzle.Game {
	builtIn, more := puzzle.Games(), games.BundledNames()
	for name := range e.learnedPaths() {
		more = append(more, name)
	}
	slices.Sort(more)
	more = slices.DeleteFunc(slices.Compact(more), func(name puzzle.Game) bool { return slices.Contains(builtIn, name) })
	return append(builtIn, more...)
}

// Games returns the game of each of [Env.GameNames]. It leaves out a file that can't
// be read or whose game has another name, and the error then says why.
func (e *Env) Games() (all []Game, err error) {
	for _, name := range e.GameNames() {
		switch game, bad := e.FindGame(string(name)); {
		case bad != nil:
			err = errors.Join(err, bad)
		case game.Game != name:
			err = errors.Join(err, fmt.Errorf("%s holds the game %s; rename the file, or change its name line", game.Path, game.Game))
		default:
			all = append(all, game)
		}
	}
	return all, err
}

// FileDefinitions returns the definitions of those games that come from a file, for
// agentsolve.Options. A server reads them once, so that a request only picks one by name.
func FileDefinitions(all []Game) (definitions []puzzle.Definition) {
	for _, game := range all {
		if game.File != nil {
			definitions = append(definitions, game.Definition)
		}
	}
	return definitions
}
