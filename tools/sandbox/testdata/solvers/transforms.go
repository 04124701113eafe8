package main

import (
	"fmt"
	"slices"
	"strings"
)

type grid[T any] [][]T

func newGrid[T any](rows, cols int, at func(r, c int) T) grid[T] {
	g, cells := make(grid[T], rows), make([]T, rows*cols)
	for r := range g {
		g[r], cells = cells[:cols:cols], cells[cols:]
		for c := range g[r] {
			g[r][c] = at(r, c)
		}
	}
	return g
}

func (g grid[T]) rotate() grid[T] {
	return newGrid(len(g[0]), len(g), func(r, c int) T { return g[len(g)-1-c][r] })
}

func (g grid[T]) String() string { return strings.ReplaceAll(fmt.Sprint([][]T(g)), " ", ",") }

func main() {
	g := newGrid(2, 3, func(r, c int) int { return r*3 + c })
	seen := map[string]int{}
	for turn := range 6 {
		seen[g.String()] += turn
		g = g.rotate()
	}
	fmt.Println(seen, g, slices.EqualFunc(g, g.rotate().rotate(), slices.Equal))
	fmt.Println(slices.Collect(slices.Chunk(slices.Concat(g...), 4)))
}
