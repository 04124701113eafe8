package main

import (
	"fmt"
	"math/bits"
)

type board [9][9]uint8

func (b *board) free(r, c int) uint16 {
	used := uint16(1)
	for i := range 9 {
		used |= 1<<b[r][i] | 1<<b[i][c] | 1<<b[r/3*3+i/3][c/3*3+i%3]
	}
	return ^used & 0x3fe
}

func (b *board) solve() bool {
	best, at := 10, -1
	for i := range 81 {
		if b[i/9][i%9] != 0 {
			continue
		}
		if n := bits.OnesCount16(b.free(i/9, i%9)); n < best {
			best, at = n, i
		}
		if best == 1 {
			break
		}
	}
	if at < 0 {
		return true
	}
	cell := &b[at/9][at%9]
	for free := b.free(at/9, at%9); free != 0; free &= free - 1 {
		if *cell = uint8(bits.TrailingZeros16(free)); b.solve() {
			return true
		}
	}
	*cell = 0
	return false
}

func main() {
	var b board
	for i, ch := range "003020600900305001001806400008102900700000008006708200002609500800203009005010300" {
		b[i/9][i%9] = uint8(ch - '0')
	}
	before := b
	fmt.Println(b.solve(), b, before == b, before[0])
}
