package agentsolve

import (
	"slices"
	"sync"

	"agentsolve/games"
	"agentsolve/puzzle"
)

// CheckedByGameFile is the "checked_by" of a result whose rules are a game file's, not compiled in.
const CheckedByGameFile = "game_file"

// CheckedBy returns [CheckedByGameFile] for a puzzle of a bundled or learned game, and otherwise "".
func (in *Input) CheckedBy() string {
	if in != nil {
		if _, ok := in.Puzzle.(*games.Board); ok {
			return CheckedByGameFile
		}
	}
	return ""
}

var bundledGames = sync.OnceValue(games.BundledDefinitions)

// definitions returns the games that are known besides the catalogue's: the caller's,
// and then the bundled ones whose names the catalogue has left free.
func (o Options) definitions() []puzzle.Definition {
	bundled := slices.DeleteFunc(slices.Clone(bundledGames()), func(d puzzle.Definition) bool { return d.Game.IsGrid() })
	return slices.Concat(o.Games, bundled)
}

// pictured returns the definitions that a picture may show. A bundled game is read
// from one only when it is named, so no other game's file has to be loaded.
func (o Options) pictured() []puzzle.Definition {
	named, err := puzzle.Lookup(string(o.Game), o.definitions()...)
	if _, bundled := games.Bundled(o.Game); bundled && err == nil {
		return append(slices.Clone(o.Games), named)
	}
	return o.Games
}

// isReadOnlyFromText reports whether the named game is a game file's that no picture reader serves.
func (o Options) isReadOnlyFromText() bool {
	d, err := puzzle.Lookup(string(o.Game), o.definitions()...)
	if err != nil {
		return false
	}
	b, ok := d.New().(*games.Board)
	return ok && !b.IsRegionGrid()
}
