package solvers

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"agentsolve/internal/setting"
	"agentsolve/puzzle"
)

const (
	// partialSteps bounds the search for the best partial tiling at some tens
	// of milliseconds. Boards of published sizes finish well within it.
	partialSteps = 2_000_000
	// A missing word's letters lie together, so an island of leftovers outweighs
	// the ranks of all words. A letter left over outweighs all islands.
	islandCost   = 10_000
	leftoverCost = 100 * islandCost
)

// A PartialError reports a Wend board that the known words cannot fill, with
// the words that cover most of it. It matches [ErrNoSolution].
type PartialError struct {
	Paths    [][]int // as in an answer
	Words    []string
	Leftover []puzzle.Cell // in reading order
	Letters  string        // those of Leftover
}

// Error gives the words found and the letters left over.
func (e *PartialError) Error() string {
	found := "none fits"
	if len(e.Words) > 0 {
		found = fmt.Sprintf("the best try is %s, which leaves the letters %s", strings.Join(e.Words, ", "), e.Letters)
	}
	return "no known words fill the board: " + found
}

// Setting names what would mend the error: more words.
func (*PartialError) Setting() string { return string(setting.ExtraWords) }

// Unwrap returns ErrNoSolution.
func (*PartialError) Unwrap() error { return ErrNoSolution }

// explainFailure gives a search that ended with no answer its best partial one.
func (w *wendTiling) explainFailure(s *search, b *puzzle.Wend) {
	if s.err != nil || len(s.answers) > 0 {
		return
	}
	p := partialSearch{wendTiling: w, search: newSearch(s.ctx), lattice: newLattice(b.Size()), bestCost: math.MaxInt}
	p.cutoff = partialSteps
	for piece, word := range w.words {
		p.ofLength[len(word.Path)] = append(p.ofLength[len(word.Path)], piece)
	}
	p.fill(w.lengths, nil, w.board, 0)
	if s.err = p.err; s.err == nil {
		s.err = p.result(b)
	}
}

// A partialSearch is a branch and bound for the words that leave the fewest
// letters over, in the fewest islands, and of those the commonest.
type partialSearch struct {
	*wendTiling
	*search
	*lattice
	ofLength [maxCells][]int // the pieces
	best     []int
	bestCost int
}

// fill gives the first of lengths each word that fits the bare cells, and then none.
func (p *partialSearch) fill(lengths, chosen []int, bare cellSet, cost int) {
	if cost >= p.bestCost {
		return
	}
	if len(lengths) == 0 {
		if cost += p.islands(bare) * islandCost; cost < p.bestCost {
			p.best, p.bestCost = slices.Clone(chosen), cost
		}
		return
	}
	pieces := p.ofLength[lengths[0]]
	if len(chosen) > 0 { // words of one length are chosen in order, so each set comes once
		if at, same := slices.BinarySearch(pieces, chosen[len(chosen)-1]); same {
			pieces = pieces[at+1:]
		}
	}
	for _, piece := range pieces {
		if !p.step() {
			return
		}
		if p.pieces[piece].within(bare) {
			p.fill(lengths[1:], append(chosen, piece), bare.without(p.pieces[piece]), cost+p.costs[piece])
		}
	}
	for length := lengths[0]; len(lengths) > 0 && lengths[0] == length; lengths = lengths[1:] {
		cost += length * leftoverCost
	}
	p.fill(lengths, chosen, bare, cost)
}

// islands counts the connected parts of a set of cells.
func (p *partialSearch) islands(cells cellSet) int {
	var seen cellSet
	var flood func(cell int)
	flood = func(cell int) {
		seen.add(cell)
		for _, next := range p.neighbours(cell) {
			if cells.has(next) && !seen.has(next) {
				flood(next)
			}
		}
	}
	islands := 0
	for cell := range cells.all() {
		if !seen.has(cell) {
			islands++
			flood(cell)
		}
	}
	return islands
}

func (p *partialSearch) result(b *puzzle.Wend) *PartialError {
	e := &PartialError{Paths: p.answer(p.best)}
	e.Words = b.Words(e.Paths)
	bare := p.board
	for _, piece := range p.best {
		bare = bare.without(p.pieces[piece])
	}
	for index := range bare.all() {
		cell := p.cell(index)
		e.Leftover = append(e.Leftover, cell)
		e.Letters += string(b.Grid[cell.Row][cell.Col])
	}
	return e
}
