package main

import "puzzle"

func ok(g [][]int, r, c, v int) bool {
	br, bc := r/puzzle.BoxRows*puzzle.BoxRows, c/puzzle.BoxCols*puzzle.BoxCols
	for i := 0; i < len(g); i++ {
		if g[r][i] == v || g[i][c] == v || g[br+i/puzzle.BoxCols][bc+i%puzzle.BoxCols] == v {
			return false
		}
	}
	return true
}
func solve(g [][]int) bool {
	for r := range g {
		for c := range g[r] {
			if g[r][c] == 0 {
				for v := 1; v <= len(g); v++ {
					if ok(g, r, c, v) {
						g[r][c] = v
						if solve(g) {
							return true
						}
						g[r][c] = 0
					}
				}
				return false
			}
		}
	}
	return true
}
func main() { solve(puzzle.Grid); puzzle.Answer(puzzle.Grid) }
