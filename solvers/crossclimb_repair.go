package solvers

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// maxRungPatterns is as many patterns for one clue as are still a hint.
const maxRungPatterns = 12

// A LadderError says why candidates make no Crossclimb ladder. It matches
// [ErrNoSolution].
type LadderError struct {
	// Partial is the longest run of candidates that does hold together. If it
	// has a word for every clue, then it was the end words that did not fit.
	Partial []string
	// misfits are the clues to think about again, likeliest first.
	misfits []misfit
}

// A misfit is a clue for which another word would lengthen the ladder.
type misfit struct {
	clue     int      // counted from 0
	patterns []string // what would fit, with ? for any letter
}

// Error names what does not fit, and the patterns that would.
func (e *LadderError) Error() string {
	if len(e.Partial) == 0 {
		return "no candidate is a word of the right length"
	}
	run := strings.Join(e.Partial, " ")
	if len(e.misfits) == 0 {
		return fmt.Sprintf("no pair of end words fits the ladder %s: one must match %s, and the other %s", run,
			strings.Join(stepPatterns(e.Partial[0]), " or "), strings.Join(stepPatterns(e.Partial[len(e.Partial)-1]), " or "))
	}
	text := "the words make no ladder: the longest run is " + run
	for _, m := range e.misfits {
		text += fmt.Sprintf("; clue %d would fit as %s", m.clue+1, strings.Join(m.patterns, " or "))
	}
	return text
}

// Unwrap returns [ErrNoSolution].
func (*LadderError) Unwrap() error { return ErrNoSolution }

// explain says how near the candidates come to a ladder.
func (s ladderSearch) explain(ctx context.Context) *LadderError {
	var longest rungs
	s.walk(ctx, nil, func(run rungs) bool {
		if len(run) > len(longest) || len(run) == len(longest) && run.cost() < longest.cost() {
			longest = slices.Clone(run)
		}
		return len(longest) < s.clues || run.cost() < longest.cost()
	})
	failure := &LadderError{Partial: longest.words()}
	if len(longest) == 0 || len(longest) == s.clues {
		return failure
	}
	if failure.misfits = s.loneMisfits(ctx); failure.misfits != nil {
		return failure
	}
	patterns := mergePatterns(stepPatterns(longest[0].word), stepPatterns(longest[len(longest)-1].word))
	for clue := range s.clues {
		if !slices.ContainsFunc(longest, func(r rung) bool { return r.clue == clue }) {
			failure.misfits = append(failure.misfits, misfit{clue, patterns})
		}
	}
	return failure
}

// loneMisfits returns each clue for which one new word would complete a ladder,
// with the patterns from the best-ranked such ladders.
func (s ladderSearch) loneMisfits(ctx context.Context) []misfit {
	var misfits []misfit
	costs := make([]int, s.clues)
	for clue := range s.clues {
		hole := rung{clue: clue}
		others := slices.DeleteFunc(slices.Clone(s.rungs), func(r rung) bool { return r.clue == clue })
		var patterns []string
		ladderSearch{s.clues, append(others, hole)}.walk(ctx, nil, func(run rungs) bool {
			if promising := patterns == nil || run.cost() <= costs[clue]; !promising || len(run) < s.clues {
				return promising
			}
			if run.cost() < costs[clue] {
				patterns = nil
			}
			fresh := slices.DeleteFunc(run.holePatterns(slices.Index(run, hole)), func(pattern string) bool {
				return slices.Contains(run.words(), pattern)
			})
			patterns, costs[clue] = mergePatterns(patterns, fresh), run.cost()
			return false
		})
		if len(patterns) > 0 {
			misfits = append(misfits, misfit{clue, patterns})
		}
	}
	slices.SortStableFunc(misfits, func(a, b misfit) int { return costs[a.clue] - costs[b.clue] })
	return misfits
}

// holePatterns returns the patterns of the words that would fill the hole at i.
func (run rungs) holePatterns(i int) []string {
	switch i {
	case 0:
		return stepPatterns(run[1].word)
	case len(run) - 1:
		return stepPatterns(run[i-1].word)
	}
	above, below := run[i-1].word, run[i+1].word
	var patterns []string
	for place := range len(above) {
		if above[place] == below[place] {
			continue
		}
		if isStep(above, below) {
			return []string{withLetter(above, place, '?')}
		}
		patterns = append(patterns, withLetter(above, place, below[place]))
	}
	return patterns
}

func mergePatterns(patterns, more []string) []string {
	for _, pattern := range more {
		if len(patterns) < maxRungPatterns && !slices.Contains(patterns, pattern) {
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}

// stepPatterns returns the patterns of the words one letter from word.
func stepPatterns(word string) []string {
	patterns := make([]string, len(word))
	for i := range patterns {
		patterns[i] = withLetter(word, i, '?')
	}
	return patterns
}

func withLetter(word string, i int, letter byte) string {
	return word[:i] + string(letter) + word[i+1:]
}
