package main

import (
	"fmt"
)

type grid [4][4]int

type constraint interface{ holds(*grid) bool }

type pair struct {
	a, b [2]int
	same bool
}

type check func(*grid) bool

func (p pair) holds(g *grid) bool {
	x, y := g[p.a[0]][p.a[1]], g[p.b[0]][p.b[1]]
	return x == 0 || y == 0 || x == y == p.same
}

func (c check) holds(g *grid) bool { return c(g) }

func main() {
	all := []constraint{pair{[2]int{0, 0}, [2]int{0, 1}, true}, &pair{a: [2]int{1, 1}, b: [2]int{2, 1}}}
	for i := 0; i < 4; i++ {
		all = append(all, check(func(g *grid) bool {
			var counts [2][3]int
			for j := range 4 {
				counts[0][g[i][j]]++
				counts[1][g[j][i]]++
			}
			return max(counts[0][1], counts[0][2], counts[1][1], counts[1][2]) <= 2
		}))
	}
	var fill func(g grid, at int) int
	fill = func(g grid, at int) int {
		for _, c := range all {
			if !c.holds(&g) {
				return 0
			}
		}
		if at == 16 {
			return 1
		}
		total := 0
		for _, g[at/4][at%4] = range []int{1, 2} {
			total += fill(g, at+1)
		}
		return total
	}
	fmt.Println(fill(grid{{1}}, 1))
}
