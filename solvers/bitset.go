package solvers

import (
	"iter"
	"math/bits"
)

const wordBits = 64

// eachBit yields the positions of mask's ones, lowest first.
func eachBit[M uint8 | uint16 | uint32 | uint64](mask M) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := uint64(mask); rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros64(rest)) {
				return
			}
		}
	}
}

// A bitset is a set of small numbers. Sets that meet in a method have one length.
type bitset []uint64

func wordsFor(size int) int { return (size + wordBits - 1) / wordBits }

func (s bitset) add(i int) { s[uint(i)/wordBits] |= 1 << (uint(i) % wordBits) }

func (s bitset) remove(other bitset) {
	for i, word := range other {
		s[i] &^= word
	}
}

func (s bitset) countShared(other bitset) int {
	count := 0
	for i, word := range other {
		count += bits.OnesCount64(s[i] & word)
	}
	return count
}

// shared yields the members of both sets, lowest first.
func (s bitset) shared(other bitset) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range other {
			for rest := s[i] & word; rest != 0; rest &= rest - 1 {
				if !yield(i*wordBits + bits.TrailingZeros64(rest)) {
					return
				}
			}
		}
	}
}

// maxCells is the area of the largest Zip, Patches or Wend board.
const maxCells = 12 * 12

// A cellSet is a set of cells, each numbered row*cols+col.
type cellSet [(maxCells + wordBits - 1) / wordBits]uint64

func (s *cellSet) add(cell int) { bitset(s[:]).add(cell) }

func (s *cellSet) has(cell int) bool { return s[uint(cell)/wordBits]>>(uint(cell)%wordBits)&1 != 0 }

func (s *cellSet) all() iter.Seq[int] { return bitset(s[:]).shared(s[:]) }

func (s *cellSet) within(other cellSet) bool { return s.without(other) == cellSet{} }

func (s *cellSet) without(other cellSet) cellSet {
	return cellSet{s[0] &^ other[0], s[1] &^ other[1], s[2] &^ other[2]}
}
