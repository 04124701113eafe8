package main

import (
	"fmt"
	"maps"
)

type cell struct{ r, c int }

type set[T comparable] map[T]struct{}

func main() {
	grid := [][]int{{1, 0, 0, 0}, {0, 0, 1, 2}, {0, 1, 0, 3}, {4, 0, 0, 0}}
	options := map[cell]set[int]{}
	for r, row := range grid {
		for c, v := range row {
			options[cell{r, c}] = set[int]{v: {}}
			if v == 0 {
				options[cell{r, c}] = set[int]{1: {}, 2: {}, 3: {}, 4: {}}
			}
		}
	}
	for changed := true; changed; {
		changed = false
		for a, only := range options {
			if len(only) != 1 {
				continue
			}
			for b, others := range options {
				if a == b || a.r != b.r && a.c != b.c && (a.r/2 != b.r/2 || a.c/2 != b.c/2) {
					continue
				}
				size := len(others)
				maps.DeleteFunc(others, func(v int, _ struct{}) bool { _, taken := only[v]; return taken })
				changed = changed || len(others) < size
			}
		}
	}
	fmt.Println(options)
}
