package main

import (
	"container/list"
	"fmt"
)

type cell struct {
	value int
	marks [2]bool
	held  any
	score func() int
}

func (c *cell) grow() { c.value++ }

var large [20][20]cell

func fill(small *[2][2]cell, elements *[2]list.Element, r, c int) {
	small[r][c].marks[r] = true
	small[r][c].held = r
	small[r][c].score = func() int { return small[r][c].value }
	small[r][c].grow()
	small[c][r], small[r][c].value = small[r][c], 7
	row := small[r][:]
	row[r].value += 2

	large[r][c] = small[c][r]
	large[r][c].marks[c] = true
	large[r][c].grow()
	elements[r].Value = large[r][c].marks
}

func main() {
	var small [2][2]cell
	var elements [2]list.Element
	fill(&small, &elements, 1, 0)
	for _, c := range []cell{small[1][0], small[0][1], large[1][0]} {
		fmt.Println(c.value, c.marks, c.held, c.score())
	}
	fmt.Println(small[1][1].value, elements[1].Value)

	defer func() { fmt.Println(recover()) }()
	fill(nil, &elements, 0, 0)
}
