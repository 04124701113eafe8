package solvers

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"agentsolve/puzzle"
)

// maxRungChoices is twice as many words for a clue as a model is asked for. The
// search ignores later ones, since its worst case grows as their fifth power.
const maxRungChoices = 10

// Ladder picks a word for each clue, and an order, so that neighbours differ in
// one letter. If ends is not empty, one of its pairs must extend the ladder,
// either way up; otherwise the ladder has just the clued words.
//
// Candidates and ends are ranked best first, and the ladder with the least sum
// of ranks wins. Case does not matter, words need not be in the word list, and
// those that can't fill a row are skipped. The answer passes p.Check. If there
// is none, the error is a [*LadderError].
func Ladder(ctx context.Context, p *puzzle.Crossclimb, candidates [][]string, ends [][2]string) (puzzle.Climb, error) {
	if err := p.Validate(); err != nil {
		return puzzle.Climb{}, err
	}
	if len(candidates) != len(p.Clues) {
		return puzzle.Climb{}, fmt.Errorf("there are words for %d clues, but the puzzle has %d", len(candidates), len(p.Clues))
	}
	search := ladderSearch{clues: len(candidates), rungs: usableRungs(candidates, p.Length)}
	var best puzzle.Climb
	var bestCost int
	search.walk(ctx, nil, func(run rungs) bool {
		if len(run) < search.clues {
			return best.Ladder == nil || run.cost() < bestCost
		}
		ladder, rank := capLadder(run.words(), ends, p.Length)
		if cost := run.cost() + rank; ladder != nil && (best.Ladder == nil || cost < bestCost) {
			best, bestCost = puzzle.Climb{Words: run.inClueOrder(), Ladder: ladder}, cost
		}
		return false
	})
	var err error
	if best.Ladder == nil {
		err = search.explain(ctx)
	} else {
		err = p.Check(best)
	}
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	if err != nil {
		return puzzle.Climb{}, err
	}
	return best, nil
}

// A rung is a candidate for a clue. One with no word is a hole, which stands
// for whatever word would fit.
type rung struct {
	word       string
	clue, rank int
}

// rungs are a run of neighbouring rungs, top first.
type rungs []rung

func (run rungs) cost() int {
	total := 0
	for _, r := range run {
		total += r.rank
	}
	return total
}

func (run rungs) words() []string {
	spelled := make([]string, len(run))
	for i, r := range run {
		spelled[i] = r.word
	}
	return spelled
}

func (run rungs) inClueOrder() []string {
	return rungs(slices.SortedFunc(slices.Values(run), func(a, b rung) int { return a.clue - b.clue })).words()
}

// takes reports whether next may follow the run, which has at most one hole.
func (run rungs) takes(next rung) bool {
	last := len(run) - 1
	switch {
	case slices.ContainsFunc(run, func(r rung) bool { return r.clue == next.clue || r.word == next.word }):
		return false
	case last < 0 || next.word == "":
		return true
	case run[last].word == "":
		return last == 0 || letterDistance(run[last-1].word, next.word) <= 2
	}
	return isStep(run[last].word, next.word)
}

// usableRungs returns the candidates that could fill a row.
func usableRungs(candidates [][]string, length int) rungs {
	var usable rungs
	for clue, offered := range candidates {
		var kept []string
		for _, word := range offered {
			if word, ok := rowWord(word, length); ok && len(kept) < maxRungChoices && !slices.Contains(kept, word) {
				usable = append(usable, rung{word, clue, len(kept)})
				kept = append(kept, word)
			}
		}
	}
	return usable
}

// rowWord returns word in upper case, and whether it is length letters A to Z.
func rowWord(word string, length int) (string, bool) {
	word = strings.ToUpper(strings.TrimSpace(word))
	return word, len(word) == length && !strings.ContainsFunc(word, func(r rune) bool { return r < 'A' || r > 'Z' })
}

// capLadder returns middle between the first pair of ends that fits it this way
// up, and the pair's rank. The search meets each run both ways up.
func capLadder(middle []string, ends [][2]string, length int) (ladder []string, rank int) {
	if len(ends) == 0 {
		return middle, 0
	}
	fits := func(end, neighbour string) bool {
		end, ok := rowWord(end, length)
		return ok && isStep(end, neighbour) && !slices.Contains(middle, end)
	}
	for rank, pair := range ends {
		if fits(pair[0], middle[0]) && fits(pair[1], middle[len(middle)-1]) {
			top, _ := rowWord(pair[0], length)
			if bottom, _ := rowWord(pair[1], length); top != bottom {
				return slices.Concat([]string{top}, middle, []string{bottom}), rank
			}
		}
	}
	return nil, 0
}

type ladderSearch struct {
	clues int
	rungs rungs
}

// walk visits every run that extends run, until ctx ends. The visitor says
// whether to go on from a run, and must copy one to keep it.
func (s ladderSearch) walk(ctx context.Context, run rungs, visit func(rungs) bool) {
	if len(run) == s.clues || ctx.Err() != nil {
		return
	}
	for _, next := range s.rungs {
		if !run.takes(next) {
			continue
		}
		if longer := append(run, next); visit(longer) {
			s.walk(ctx, longer, visit)
		}
	}
}

func isStep(a, b string) bool { return letterDistance(a, b) == 1 }

// letterDistance counts the places where two words of one length differ.
func letterDistance(a, b string) int {
	distance := 0
	for i := range len(a) {
		if a[i] != b[i] {
			distance++
		}
	}
	return distance
}
