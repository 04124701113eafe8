package main

import (
	"fmt"
	"slices"
)

type solver struct {
	grid  [4][4]int
	trail []func()
}

func (s *solver) set(p *int, v int) {
	old := *p
	s.trail = append(s.trail, func() { *p = old })
	*p = v
}

func (s *solver) undo(mark int) {
	for _, f := range slices.Backward(s.trail[mark:]) {
		f()
	}
	s.trail = s.trail[:mark]
}

func (s *solver) count(at int) (n int) {
	if at == 16 {
		return 1
	}
	r, c := at/4, at%4
values:
	for v := 1; v <= 4; v++ {
		for i := range 4 {
			switch v {
			case s.grid[r][i], s.grid[i][c]:
				continue values
			}
		}
		mark := len(s.trail)
		s.set(&s.grid[r][c], v)
		n += s.count(at + 1)
		s.undo(mark)
	}
	return
}

func main() { s := solver{grid: [4][4]int{{1, 2, 3, 4}}}; fmt.Println(s.count(4), s) }
