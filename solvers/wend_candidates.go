package solvers

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"agentsolve/puzzle"
	"agentsolve/puzzle/words"
)

const (
	// extraRank is the rank of a word that the user added: an everyday one.
	extraRank = 35
	// maxCandidates bounds memory. Published boards have under a thousand, but a
	// board of few different letters can spell a word in billions of ways.
	maxCandidates = 100_000
)

// A Candidate is a word of a wanted length, and one way to trace it on a Wend board.
type Candidate struct {
	Word string
	Path []int // cells, as row*cols+col
	Rank int   // as in package words: lower is commoner
}

// Candidates returns every way to trace a word of the embedded list or of
// b.Extra that has one of b's lengths, commonest words first.
func Candidates(ctx context.Context, b *puzzle.Wend) ([]Candidate, error) {
	if err := cmp.Or(b.Validate(), ctx.Err()); err != nil {
		return nil, err
	}
	s := newSearch(ctx)
	if found := traceWords(s, b); s.err == nil {
		return found, nil
	}
	return nil, s.err
}

// A tracer walks a board and the word lists together.
type tracer struct {
	*search
	*lattice
	letters string
	wanted  [maxCells]bool // by length
	longest int
	onPath  [maxCells]bool
	path    []int
	word    []byte
	found   []Candidate
}

func traceWords(s *search, b *puzzle.Wend) []Candidate {
	t := tracer{search: s, lattice: newLattice(b.Size()), letters: strings.Join(b.Grid, ""), longest: slices.Max(b.Lengths)}
	t.path, t.word = make([]int, t.longest), make([]byte, t.longest)
	for _, length := range b.Lengths {
		t.wanted[length] = true
	}
	extra := slices.Compact(slices.Sorted(slices.Values(b.Extra)))
	for cell := range t.area() {
		t.onPath[cell] = t.letters[cell] == '#'
	}
	for cell := range t.area() {
		if !t.onPath[cell] {
			t.extend(cell, 0, spelling{listed: true, extra: extra})
		}
	}
	slices.SortStableFunc(t.found, func(a, b Candidate) int { return cmp.Compare(a.Rank, b.Rank) })
	return t.found
}

// extend tries cell as the next letter of a path that has length letters.
func (t *tracer) extend(cell, length int, soFar spelling) {
	soFar = soFar.next(length, t.letters[cell])
	if (!soFar.listed && len(soFar.extra) == 0) || !t.step() {
		return
	}
	t.path[length], t.word[length] = cell, t.letters[cell]
	if length++; t.wanted[length] {
		t.keep(length, soFar)
	}
	if length == t.longest {
		return
	}
	t.onPath[cell] = true
	for _, next := range t.neighbours(cell) {
		if !t.onPath[next] {
			t.extend(next, length, soFar)
		}
	}
	t.onPath[cell] = false
}

func (t *tracer) keep(length int, spelt spelling) {
	rank, ok := spelt.rank(length)
	if !ok {
		return
	}
	if len(t.found) == maxCandidates {
		t.err = fmt.Errorf("words can be traced on this board in more than %d ways, which is too many to try", maxCandidates)
	}
	t.found = append(t.found, Candidate{string(t.word[:length]), slices.Clone(t.path[:length]), rank})
}

// A spelling is the words, of both lists, that start with the letters so far.
type spelling struct {
	prefix words.Prefix
	listed bool     // whether prefix is good
	extra  []string // sorted
}

// next narrows s, which has length letters, to the words that go on with letter.
func (s spelling) next(length int, letter byte) spelling {
	if s.listed {
		s.prefix, s.listed = s.prefix.Next(letter)
	}
	if len(s.extra) > 0 {
		s.extra = s.extra[firstWith(s.extra, length, int(letter)):firstWith(s.extra, length, int(letter)+1)]
	}
	return s
}

// firstWith returns the index of the first word that has letter, or a later
// one, at position. The words are sorted and alike up to there.
func firstWith(sorted []string, position, letter int) int {
	index, _ := slices.BinarySearchFunc(sorted, letter, func(word string, letter int) int {
		if position >= len(word) {
			return -1
		}
		return int(word[position]) - letter
	})
	return index
}

// rank returns the rank of the word that s's length letters spell, if they do.
func (s spelling) rank(length int) (rank int, ok bool) {
	if s.listed {
		rank, ok = s.prefix.Rank()
	}
	if len(s.extra) > 0 && len(s.extra[0]) == length && (!ok || rank > extraRank) {
		return extraRank, true
	}
	return rank, ok
}
