package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"agentsolve/internal/plain"
	"agentsolve/puzzle/internal/text"
)

// A Definition is a game as a value.
//
// It needs only a name and a way to make a blank puzzle. All else that a game can
// do is an optional ability: a small interface that its puzzles implement, declared
// by the package that uses it. This package declares [TextParser], [ContextChecker],
// [Describer], [DataProvider], [Drawer] and [OpenEnded]. An ability that needs no
// board, such as parsing or generating one, is called on the blank puzzle.
//
// A package that finds no ability uses a general default, or returns an error
// that matches errors.ErrUnsupported.
type Definition struct {
	// Game is the name, of lower-case letters, digits, "-" and "_".
	Game Game
	// Summary says in a few words what the game asks for.
	Summary string
	// New returns a blank puzzle: a pointer that encoding/json can fill in.
	// It is called often, so it must be cheap.
	New func() Puzzle
}

// builtIn holds the games of this package.
var builtIn = [...]Definition{
	{GameQueens, "One queen in each row, column and region", func() Puzzle { return new(Queens) }},
	{GameTango, "Balance suns and moons", func() Puzzle { return new(Tango) }},
	{GameSudoku, "Each digit once in a row, column and box", func() Puzzle { return new(Sudoku) }},
	{GameZip, "One path through every cell and number", func() Puzzle { return new(Zip) }},
	{GamePatches, "Tile the board with rectangles", func() Puzzle { return new(Patches) }},
	{GameWend, "Use every letter in a word", func() Puzzle { return new(Wend) }},
	{GamePinpoint, "Guess the clues' category", func() Puzzle { return new(Pinpoint) }},
	{GameCrossclimb, "Answer the clues and order the ladder", func() Puzzle { return new(Crossclimb) }},
}

// registered holds the games that were added by Register.
var registered struct {
	sync.RWMutex
	games []Definition
}

// Register adds a game to the catalogue, so that every package knows it by name.
// It refuses a name that is taken. It is safe for concurrent use.
//
// A puzzle that is already in hand can be solved, checked and drawn without it,
// and [Reader.Games] makes a game known to one reader alone.
func Register(d Definition) error {
	if err := d.Validate(); err != nil {
		return err
	}
	registered.Lock()
	defer registered.Unlock()
	if _, taken := find(d.Game, builtIn[:], registered.games); taken {
		return fmt.Errorf("the catalogue already has a game named %s", d.Game)
	}
	registered.games = append(registered.games, d)
	return nil
}

// Validate reports whether the definition has a usable name and makes puzzles of that name.
func (d Definition) Validate() error {
	const longest = 40
	switch {
	case len(d.Game) > longest || d.Game == "" || d.Game[0] < 'a' || strings.Trim(string(d.Game), "abcdefghijklmnopqrstuvwxyz0123456789-_") != "":
		return fmt.Errorf(`%s can't name a game; start with a letter, and use up to %d lower-case letters, digits, "-" and "_"`, text.Quote(string(d.Game)), longest)
	case d.New == nil:
		return errors.New("the game " + string(d.Game) + " has no New function")
	case d.New().Game() != d.Game:
		return fmt.Errorf("the game %s makes puzzles of the game %s", d.Game, text.Quote(string(d.New().Game())))
	}
	return nil
}

// Catalogue lists the built-in and the registered games, those played on a grid first.
func Catalogue() []Definition {
	registered.RLock()
	all := slices.Concat(builtIn[:], registered.games)
	registered.RUnlock()
	var grids, others []Definition
	for _, d := range all {
		if d.isGrid() {
			grids = append(grids, d)
		} else {
			others = append(others, d)
		}
	}
	return append(grids, others...)
}

// Lookup returns the game of that name, in any letter case, from among more or else
// from the catalogue. Its error suggests the nearest name.
func Lookup(name string, more ...Definition) (Definition, error) {
	if d, ok := lookup(Game(strings.ToLower(strings.TrimSpace(name))), more); ok {
		return d, nil
	}
	var names []string
	for _, d := range append(Catalogue(), more...) {
		if !slices.Contains(names, string(d.Game)) {
			names = append(names, string(d.Game))
		}
	}
	return Definition{}, fmt.Errorf("unknown game %s; %s", text.Quote(name), plain.Suggest(name, names))
}

func lookup(game Game, more []Definition) (Definition, bool) {
	registered.RLock()
	defer registered.RUnlock()
	return find(game, more, builtIn[:], registered.games)
}

func find(game Game, lists ...[]Definition) (Definition, bool) {
	for _, list := range lists {
		if i := slices.IndexFunc(list, func(d Definition) bool { return d.Game == game }); i >= 0 {
			return list[i], true
		}
	}
	return Definition{}, false
}

func (d Definition) isGrid() bool {
	_, ok := d.New().(Board)
	return ok
}
