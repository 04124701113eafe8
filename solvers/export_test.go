package solvers

import (
	"context"

	"agentsolve/puzzle"
)

// EverydayWords is what generated Wend boards are made of.
var EverydayWords = everydayWords

// Sizes returns the sizes that Generate takes for a grid game.
func Sizes(name puzzle.Game) []int {
	g, _ := GeneratorOf(name)
	_, all := g.Sizes()
	return all
}

// StrugglingAnswers runs the native search with the costly deductions on from
// the start, which boards small enough for brute force would never reach.
func StrugglingAnswers(ctx context.Context, b puzzle.Board) [][][]int {
	s := newSearch(ctx)
	s.steps = max(firstRunSteps, routingSteps) + 1
	if b.Contradiction() == nil {
		abilitiesOf(b).native(s, b)
	}
	return s.answers
}

// MustCross runs the test for crossings that only a long search reaches.
func MustCross(ctx context.Context, b *puzzle.Zip) bool {
	z, start := newZipSearch(newSearch(ctx), b)
	return z.mustCross(start)
}
