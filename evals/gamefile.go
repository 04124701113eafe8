package evals

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"agentsolve/games"
	"agentsolve/internal/textfile"
	"agentsolve/puzzle"
)

// findGames sets the games that the loader's files may name, and the one that
// they hold if the source names it.
func (l *fileLoader) findGames() error {
	l.known = slices.Concat(l.options.Games, games.BundledDefinitions())
	if l.gameName == "" {
		return nil
	}
	if !strings.ContainsAny(l.gameName, `./\`) {
		var err error
		l.definition, err = puzzle.Lookup(l.gameName, l.known...)
		return err
	}
	path := beside(l.dir, l.gameName)
	data, err := readSmall(path)
	if err != nil {
		return fmt.Errorf("can't read the game file: %w", err)
	}
	game, err := games.Parse([]byte(data))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	l.definition = game.Definition()
	l.known = slices.Insert(l.known, 0, l.definition)
	return nil
}

// readSmall reads a text file that is no larger than a game file may be.
func readSmall(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && (info.Size() > games.MaxFileSize || !info.Mode().IsRegular()) {
		return "", fmt.Errorf("%s is not a file of at most %d MiB", path, games.MaxFileSize>>20)
	}
	data, err := os.ReadFile(path)
	return textfile.Decode(data), err
}

// fileOf returns the game file that a puzzle belongs to, or nil.
func fileOf(p puzzle.Puzzle) *games.Game {
	if b, ok := p.(*games.Board); ok {
		return b.File()
	}
	return nil
}

// addExamples takes the boards in the source's game file.
func (l *fileLoader) addExamples(ctx context.Context) error {
	game := fileOf(l.definition.New())
	if game == nil || len(game.Examples()) == 0 {
		return fmt.Errorf("%s has no example boards; name a file of them, or use generate", l.gameName)
	}
	for i, example := range game.Examples() {
		if l.full() {
			break
		}
		err := l.add(ctx, fmt.Sprintf("%s-%d", game.Name(), i+1), puzzle.Record{Puzzle: example.Board})
		if err := l.forgive(ctx, l.gameName, err); err != nil {
			return err
		}
	}
	return nil
}
