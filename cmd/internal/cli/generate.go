package cli

import (
	"context"

	"agentsolve"

	"agentsolve/puzzle"
	"agentsolve/solvers/hint"
)

// GenerateOptions say which puzzles to make.
type GenerateOptions struct {
	Game  puzzle.Game
	Size  int // 0: the game's usual one
	Seed  uint64
	Count int
	// Difficulty is "" for any.
	Difficulty hint.Difficulty
}

// Generate prints the puzzles of Count seeds in a row, a JSON line each.
func (a *App) Generate(ctx context.Context, o GenerateOptions) error {
	if !o.Game.IsGrid() {
		return usagef("%s needs an author, so only the grid games can be generated", o.Game.Title())
	}
	if o.Count < 1 {
		return usagef("--count must be at least 1")
	}
	tasks := func(yield func(task) bool) {
		for i := range uint64(o.Count) {
			if !yield(func(ctx context.Context) *job {
				b, err := agentsolve.Generate(ctx, o.Game, o.Size, o.Seed+i, o.Difficulty)
				return newJob(&agentsolve.Input{Puzzle: b}, err)
			}) {
				return
			}
		}
	}
	for j := range inOrder(ctx, tasks) {
		if j.err != nil {
			return j.err
		}
		line, err := puzzle.Marshal(j.Puzzle)
		if err != nil {
			return err
		}
		if err := a.write(append(line, '\n')); err != nil {
			return err
		}
	}
	return ctx.Err()
}
