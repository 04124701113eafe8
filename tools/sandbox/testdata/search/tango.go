package main

import "puzzle"

var g [][]int
var n int

func ok() bool {
	for i := 0; i < n; i++ {
		var rc, cc [2]int
		for j := 0; j < n; j++ {
			if g[i][j] >= 0 {
				rc[g[i][j]]++
			}
			if g[j][i] >= 0 {
				cc[g[j][i]]++
			}
			if j >= 2 && g[i][j] >= 0 && g[i][j] == g[i][j-1] && g[i][j] == g[i][j-2] {
				return false
			}
			if j >= 2 && g[j][i] >= 0 && g[j][i] == g[j-1][i] && g[j][i] == g[j-2][i] {
				return false
			}
		}
		if rc[0] > n/2 || rc[1] > n/2 || cc[0] > n/2 || cc[1] > n/2 {
			return false
		}
	}
	for _, p := range puzzle.Equal {
		a, b := g[p.A.Row][p.A.Col], g[p.B.Row][p.B.Col]
		if a >= 0 && b >= 0 && a != b {
			return false
		}
	}
	for _, p := range puzzle.Opposite {
		a, b := g[p.A.Row][p.A.Col], g[p.B.Row][p.B.Col]
		if a >= 0 && a == b {
			return false
		}
	}
	return true
}
func solve(k int) bool {
	if k == n*n {
		return true
	}
	r, c := k/n, k%n
	if g[r][c] >= 0 {
		return solve(k + 1)
	}
	for v := range 2 {
		g[r][c] = v
		if ok() && solve(k+1) {
			return true
		}
	}
	g[r][c] = -1
	return false
}
func main() {
	n = puzzle.Rows
	for _, s := range puzzle.Grid {
		var row []int
		for _, ch := range s {
			switch ch {
			case 'S':
				row = append(row, 1)
			case 'M':
				row = append(row, 0)
			default:
				row = append(row, -1)
			}
		}
		g = append(g, row)
	}
	solve(0)
	puzzle.Answer(g)
}
