package main

import "puzzle"

type Point struct{ r, c int }

var dirs = []Point{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

func main() {
	rows, cols := puzzle.Rows, puzzle.Cols
	walls := map[[2]Point]bool{}
	for _, w := range puzzle.Walls {
		a, b := Point{w.A.Row, w.A.Col}, Point{w.B.Row, w.B.Col}
		walls[[2]Point{a, b}] = true
		walls[[2]Point{b, a}] = true
	}
	var start Point
	maxNum := 0
	ans := make([][]int, rows)
	for r := range ans {
		ans[r] = make([]int, cols)
		for c, v := range puzzle.Grid[r] {
			if v == 1 {
				start = Point{r, c}
			}
			maxNum = max(maxNum, v)
		}
	}
	inBounds := func(p Point) bool { return p.r >= 0 && p.r < rows && p.c >= 0 && p.c < cols }
	var dfs func(p Point, step, next int) bool
	dfs = func(p Point, step, next int) bool {
		if v := puzzle.Grid[p.r][p.c]; v != 0 {
			if v != next {
				return false
			}
			next++
			if v == maxNum && step != rows*cols {
				return false
			}
		}
		ans[p.r][p.c] = step
		if step == rows*cols && next > maxNum {
			return true
		}
		for _, d := range dirs {
			q := Point{p.r + d.r, p.c + d.c}
			if !inBounds(q) || ans[q.r][q.c] != 0 || walls[[2]Point{p, q}] {
				continue
			}
			if dfs(q, step+1, next) {
				return true
			}
		}
		ans[p.r][p.c] = 0
		return false
	}
	dfs(start, 1, 1)
	puzzle.Answer(ans)
}
