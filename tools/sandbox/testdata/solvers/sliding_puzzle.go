package main

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
)

type tiles [6]byte

func main() {
	start, goal := tiles{4, 1, 2, 5, 0, 3}, tiles{1, 2, 3, 4, 5}
	distance := map[tiles]int{start: 0}
	for frontier := []tiles{start}; len(frontier) > 0; frontier = frontier[1:] {
		now := frontier[0]
		gap := bytes.IndexByte(now[:], 0)
		for _, to := range [][]int{0: {1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}}[gap] {
			next := now
			next[gap], next[to] = next[to], next[gap]
			if _, seen := distance[next]; !seen {
				distance[next] = distance[now] + 1
				frontier = append(frontier, next)
			}
		}
	}
	fmt.Println(distance[goal], len(distance), slices.Max(slices.Collect(maps.Values(distance))))
}
