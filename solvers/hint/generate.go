package hint

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"agentsolve/puzzle"
	"agentsolve/solvers"
)

// Generate counts boards, not time, so that it gives the same result on every machine.
const (
	// plainDrafts is how many boards are tried as they are, before any is given more clues.
	plainDrafts = 20
	mostDrafts  = 5000
)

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
	random := rand.New(rand.NewPCG(seed, uint64(difficulty.rank())))
	for draft := range mostDrafts {
		b, err := solvers.Generate(ctx, game, size, random.Uint64())
		if err != nil {
			return nil, err
		}
		grade, err := Grade(ctx, b)
		if err == nil && draft >= plainDrafts && grade.rank() > difficulty.rank() {
			grade, err = ease(ctx, b, difficulty, random)
		}
		if err != nil {
			return nil, err
		}
		if grade == difficulty {
			return b, nil
		}
	}
	return nil, fmt.Errorf("none of %d %s boards of that size was %s; %w", mostDrafts, game.Title(), difficulty, ErrOutOfReach)
}

// ease adds true clues to b in random order, until it is no harder than wanted or there
// are no more to add. It returns the grade that b then has.
func ease(ctx context.Context, b puzzle.Board, wanted Difficulty, random *rand.Rand) (Difficulty, error) {
	solved, err := solvers.Solve(ctx, b, solvers.Native)
	if err != nil {
		return "", err
	}
	grade, g := Difficulty(""), gridOf(b)
	for _, cell := range random.Perm(g.area()) {
		if !addClue(b, solved.Answer, g.cell(cell)) {
			continue
		}
		puzzle.Normalize(b)
		if grade, err = Grade(ctx, b); err != nil || grade.rank() <= wanted.rank() {
			break
		}
	}
	return grade, err
}

// addClue gives away something of the answer at a cell, and reports whether it could.
func addClue(b puzzle.Board, answer [][]int, c puzzle.Cell) bool {
	value := answer[c.Row][c.Col]
	switch b := b.(type) {
	case *puzzle.Tango:
		row := b.Grid[c.Row]
		b.Grid[c.Row] = row[:c.Col] + "MS"[value:value+1] + row[c.Col+1:]
		return b.Grid[c.Row] != row
	case *puzzle.Sudoku:
		was := b.Grid[c.Row][c.Col]
		b.Grid[c.Row][c.Col] = value
		return was == 0
	case *puzzle.Zip:
		for _, next := range [...]puzzle.Cell{{Row: c.Row, Col: c.Col + 1}, {Row: c.Row + 1, Col: c.Col}} {
			if wall := puzzle.NewPair(c, next); gridOf(b).contains(next) && distance(value, answer[next.Row][next.Col]) != 1 && !slices.Contains(b.Walls, wall) {
				b.Walls = append(b.Walls, wall)
				return true
			}
		}
	case *puzzle.Patches:
		if clue := &b.Clues[value-1]; clue.Area == 0 {
			clue.Area = len(filtered(slices.Concat(answer...), func(other int) bool { return other == value }))
			return true
		}
	}
	return false
}
