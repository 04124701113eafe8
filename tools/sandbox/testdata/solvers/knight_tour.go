package main

import (
	"fmt"
	"slices"
)

const size = 5

var moves = [8][2]int8{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
var board [size][size]int

func exits(r, c int8) (open [][2]int8) {
	for _, m := range &moves {
		if r, c := r+m[0], c+m[1]; r >= 0 && c >= 0 && r < size && c < size && board[r][c] == 0 {
			open = append(open, [2]int8{r, c})
		}
	}
	return open
}

func main() {
	var at [2]int8
	for step := 1; ; step++ {
		board[at[0]][at[1]] = step
		open := exits(at[0], at[1])
		if open == nil {
			break
		}
		slices.SortFunc(open, func(a, b [2]int8) int { return len(exits(a[0], a[1])) - len(exits(b[0], b[1])) })
		at = open[0]
	}
	for _, row := range board {
		fmt.Printf("%3d\n", row)
	}
}
