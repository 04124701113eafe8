package hint

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// mostDrafts bounds the boards that Generate grades. Counting boards, not time, gives
// the same result on every machine.
const mostDrafts = 5000

// ErrOutOfReach is wrapped by the error for a difficulty that boards of some size seldom or never have.
var ErrOutOfReach = errors.New("try another size or difficulty")

// Generate returns a board with one solution, whose [Grade] is the difficulty. Size 0
// means the game's usual size, and with no difficulty it is solvers.Generate. The
// same arguments give the same board on every platform.
func Generate(ctx context.Context, game puzzle.Game, size int, seed uint64, difficulty Difficulty) (puzzle.Board, error) {
	if difficulty == "" {
		return solvers.Generate(ctx, game, size, seed)
	}
	difficulty, err := ParseDifficulty(string(difficulty))
	if err != nil {
		return nil, err
	}
	// Each seed has its own run of drafts, so that seeds in a row give different boards.
	seeds := rand.NewPCG(seed, uint64(difficulty.rank()))
	for range mostDrafts {
		b, err := solvers.Generate(ctx, game, size, seeds.Uint64())
		if err != nil {
			return nil, err
		}
		if grade, err := Grade(ctx, b); err != nil {
			return nil, err
		} else if grade == difficulty {
			return b, nil
		}
	}
	return nil, fmt.Errorf("none of %d %s boards of that size was %s; %w", mostDrafts, game.Title(), difficulty, ErrOutOfReach)
}
