package words

import (
	_ "embed"
	"iter"
	"math/bits"
)

//go:generate go run ./internal/gen

// graph is the list as a trie whose identical subtrees are stored once. It is
// a sequence of little-endian 32-bit units. Unit 0 is the format version, and
// the root node follows. A node is a header and then the unit number of each
// child, in alphabetical order. Bits 0 to 25 of a header say which letters
// have a child; the rest are the rank, in steps of rankStep, of the word that
// ends there, or 0.
//
//go:embed words.dawg
var graph string

const (
	unitBytes = 4
	rootUnit  = 1
	alphabet  = 26
	rankStep  = 5 // every SCOWL size is a multiple of 5
)

// A Prefix is the start of at least one word. The zero Prefix is the empty one.
type Prefix struct {
	node uint32 // counted from the root
}

// Next returns p followed by letter, and whether any word starts that way.
func (p Prefix) Next(letter byte) (Prefix, bool) {
	header, index := p.unit(0), letter-'A'
	if index >= alphabet || header>>index&1 == 0 {
		return Prefix{}, false
	}
	earlier := bits.OnesCount32(header & (1<<index - 1))
	return Prefix{p.unit(1+earlier) - rootUnit}, true
}

// Rank returns the rank of the word that p spells, and whether it spells one.
func (p Prefix) Rank() (rank int, ok bool) {
	rank = int(p.unit(0)>>alphabet) * rankStep
	return rank, rank != 0
}

// unit returns the i'th unit of p's node.
func (p Prefix) unit(i int) uint32 {
	at := (rootUnit + int(p.node) + i) * unitBytes
	b := graph[at : at+unitBytes]
	return uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
}

// Rank returns the rank of word, and whether it is listed. Lower is commoner.
func Rank(word string) (rank int, ok bool) {
	var p Prefix
	for i := range len(word) {
		if p, ok = p.Next(word[i]); !ok {
			return 0, false
		}
	}
	return p.Rank()
}

// OfLength yields the words of n letters and their ranks, in alphabetical order.
func OfLength(n int) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		Prefix{}.complete(nil, n, yield)
	}
}

// complete yields the words of n letters that start with p, which is spelt
// start. It returns false once yield has.
func (p Prefix) complete(start []byte, n int, yield func(string, int) bool) bool {
	if len(start) >= n {
		rank, ok := p.Rank()
		return !ok || yield(string(start), rank)
	}
	for letters := p.unit(0) & (1<<alphabet - 1); letters != 0; letters &= letters - 1 {
		letter := 'A' + byte(bits.TrailingZeros32(letters))
		next, _ := p.Next(letter)
		if !next.complete(append(start, letter), n, yield) {
			return false
		}
	}
	return true
}
