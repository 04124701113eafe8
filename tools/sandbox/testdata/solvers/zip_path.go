package main

import (
	"fmt"
)

type point struct{ R, C int }

func (p point) add(q point) point { p.R += q.R; p.C += q.C; return p }

var steps = [...]point{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

func main() {
	numbers := map[point]int{{0, 0}: 1, {1, 2}: 2, {3, 0}: 3}
	walls := map[[2]point]bool{{{0, 0}, {0, 1}}: true}
	order := map[point]int{}
	var walk func(p point, next int) (ok bool)
	walk = func(p point, next int) (ok bool) {
		n, numbered := numbers[p]
		if min(p.R, p.C) < 0 || max(p.R, p.C) > 3 || order[p] > 0 || numbered && n != next {
			return
		}
		if numbered {
			next++
		}
		order[p] = len(order) + 1
		defer func() {
			if !ok {
				delete(order, p)
			}
		}()
		if next > len(numbers) {
			return len(order) == 16
		}
		for _, d := range steps {
			if q := p.add(d); !walls[[2]point{p, q}] && walk(q, next) {
				return true
			}
		}
		return false
	}
	fmt.Println(walk(point{}, 1), order)
}
