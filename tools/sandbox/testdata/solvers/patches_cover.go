package main

import (
	"fmt"
	"iter"
)

type rect struct{ top, left, height, width int }

func (r rect) cells() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i := range r.height * r.width {
			if !yield(r.top+i/r.width, r.left+i%r.width) {
				return
			}
		}
	}
}

func (r rect) mask() (m uint32) {
	for row, col := range r.cells() {
		m |= 1 << (row*4 + col)
	}
	return
}

func placements(row, col, area int) iter.Seq[rect] {
	return func(yield func(rect) bool) {
		for h := 1; h <= 4; h++ {
			if area%h != 0 {
				continue
			}
			w := area / h
			for top := max(0, row-h+1); top <= min(row, 4-h); top++ {
				for left := max(0, col-w+1); left <= min(col, 4-w); left++ {
					if !yield(rect{top, left, h, w}) {
						return
					}
				}
			}
		}
	}
}

func cover(clues [][3]int, used uint32) ([]rect, bool) {
	if len(clues) == 0 {
		return nil, true
	}
	for r := range placements(clues[0][0], clues[0][1], clues[0][2]) {
		if used&r.mask() != 0 {
			continue
		}
		if rest, ok := cover(clues[1:], used|r.mask()); ok {
			return append([]rect{r}, rest...), true
		}
	}
	return nil, false
}

func main() {
	rects, ok := cover([][3]int{{0, 0, 4}, {0, 3, 4}, {1, 2, 2}, {3, 1, 6}}, 0)
	fmt.Printf("%+v %t\n", rects, ok)
}
