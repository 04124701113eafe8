package solvers

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"agentsolve/puzzle"
	"agentsolve/puzzle/words"
	"agentsolve/solvers/lp"
)

// polishSteps bounds the hunt for commoner words once a board is known to have
// several tilings. Published boards need under a hundred; a large board of
// short words has too many tilings ever to prove one the best.
const polishSteps = 100_000

// A wendTiling is a Wend as an exact cover by its candidates.
type wendTiling struct {
	tiling
	words   []Candidate // by piece, commonest first
	costs   []int       // by piece
	lengths []int       // of the wanted words, longest first
}

func newWendTiling(s *search, b *puzzle.Wend) *wendTiling {
	w := &wendTiling{words: traceWords(s, b), lengths: slices.Sorted(slices.Values(b.Lengths))}
	slices.Reverse(w.lengths)
	for cell, letter := range strings.Join(b.Grid, "") {
		if letter != '#' {
			w.board.add(cell)
		}
	}
	w.pieces, w.costs = make([]cellSet, len(w.words)), make([]int, len(w.words))
	for piece, word := range w.words {
		w.costs[piece] = wordCost(word)
		for _, cell := range word.Path {
			w.pieces[piece].add(cell)
		}
	}
	return w
}

// wordCost is a word's rank. Setters seldom use plurals, so those lose ties.
func wordCost(c Candidate) int {
	return c.Rank + count(isPlural(c.Word))
}

func isPlural(word string) bool {
	stem, ok := strings.CutSuffix(word, "S")
	if !ok || strings.HasSuffix(stem, "S") {
		return false
	}
	_, ok = words.Rank(stem)
	return ok
}

func (w *wendTiling) cost(chosen []int) int {
	total := 0
	for _, piece := range chosen {
		total += w.costs[piece]
	}
	return total
}

// answer returns the chosen pieces' paths, shortest first.
func (w *wendTiling) answer(chosen []int) [][]int {
	paths := make([][]int, len(chosen))
	for i, piece := range chosen {
		paths[i] = w.words[piece].Path
	}
	slices.SortFunc(paths, func(a, b []int) int { return cmp.Or(len(a)-len(b), a[0]-b[0]) })
	return paths
}

// A wendSearch is a branch and bound for the cheapest tiling and any other.
type wendSearch struct {
	*wendTiling
	*search
	ofLength    []bitset // by length: the pieces
	best, other []int
}

// searchWend traces the words that fit, and finds the exact cover with the commonest.
func searchWend(s *search, b *puzzle.Wend) {
	w := wendSearch{wendTiling: newWendTiling(s, b), search: s}
	w.ofLength = make([]bitset, w.lengths[0]+1)
	for _, length := range w.lengths {
		w.ofLength[length] = make(bitset, wordsFor(len(w.pieces)))
	}
	for piece, word := range w.words {
		w.ofLength[len(word.Path)].add(piece)
	}
	t := tiler{search: s, tiling: w.tiling, admit: w.admit, covered: w.covered}
	t.run(len(w.lengths))
	if w.other != nil && s.ctx.Err() == nil {
		s.err = nil // polishing ran out of steps, if anything
	}
	for _, chosen := range [][]int{w.best, w.other} {
		if chosen != nil {
			s.record(w.answer(chosen))
		}
	}
	w.explainFailure(s, b)
}

// admit drops the pieces of lengths that are used up. It rejects a cover that
// lacks a length, or that is not needed as a second and cannot be the cheapest.
func (w *wendSearch) admit(chosen []int, usable bitset) bool {
	var wanted [maxCells]int8
	for _, length := range w.lengths {
		wanted[length]++
	}
	for _, piece := range chosen {
		wanted[len(w.words[piece].Path)]--
	}
	least := w.cost(chosen)
	for length, pieces := range w.ofLength {
		if wanted[length] == 0 {
			usable.remove(pieces)
			continue
		}
		cheapest := math.MaxInt
		for piece := range usable.shared(pieces) {
			cheapest = w.words[piece].Rank
			break
		}
		if cheapest == math.MaxInt {
			return false
		}
		least += int(wanted[length]) * cheapest
	}
	return w.other == nil || least < w.cost(w.best)
}

func (w *wendSearch) covered(chosen []int) {
	chosen = slices.Sorted(slices.Values(chosen))
	switch {
	case w.best == nil:
		w.best = chosen
		return
	case slices.Equal(chosen, w.best):
		return
	case w.other == nil:
		w.budget = min(w.budget, w.steps+polishSteps)
	}
	if w.other = chosen; w.cost(chosen) < w.cost(w.best) {
		w.best, w.other = chosen, w.best
	}
}

// modelWend has a variable for each candidate. Those that hold a cell sum to 1,
// those of a length to how often it is wanted, and the total cost is least.
func modelWend(s *search, b *puzzle.Wend) {
	w := newWendTiling(s, b)
	m, chosen := w.model()
	var cost lp.Expr
	ofLength, wanted := make([]lp.Expr, w.lengths[0]+1), make([]int, w.lengths[0]+1)
	for piece, word := range w.words {
		ofLength[len(word.Path)] = ofLength[len(word.Path)].Plus(1, chosen[piece])
		cost = cost.Plus(w.costs[piece], chosen[piece])
	}
	for _, length := range w.lengths {
		wanted[length]++
	}
	for length, sum := range ofLength {
		m.Eq(sum, wanted[length])
	}
	m.Minimize(cost)
	s.enumerate(m, chosen, func() [][]int {
		m.Minimize(lp.Sum()) // any second tiling will do
		return w.answer(ones(m, chosen))
	})
	w.explainFailure(s, b)
}
