package main

import (
	"fmt"
	"slices"
)

var regions = []string{"11122233", "14142333", "14442555", "14442666", "11422646", "11444446", "17444446", "77488846"}

type state struct {
	columns, regions uint
	placed           []int
}

func search(s state) ([]int, bool) {
	r := len(s.placed)
	if r == len(regions) {
		return s.placed, true
	}
	for c, label := range regions[r] {
		if s.columns>>c&1 == 1 || s.regions&(1<<(label-'0')) != 0 || r > 0 && max(c-s.placed[r-1], s.placed[r-1]-c) < 2 {
			continue
		}
		if found, ok := search(state{s.columns | 1<<c, s.regions | 1<<(label-'0'), append(slices.Clip(s.placed), c)}); ok {
			return found, true
		}
	}
	return nil, false
}

func main() { fmt.Println(search(state{})) }
