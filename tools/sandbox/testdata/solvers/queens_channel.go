package main

import (
	"fmt"
	"slices"
)

func place(n int, columns []int, out chan<- []int) {
	if len(columns) == n {
		out <- slices.Clone(columns)
		return
	}
next:
	for c := range n {
		for r, other := range columns {
			if d := len(columns) - r; other == c || other-d == c || other+d == c {
				continue next
			}
		}
		place(n, append(columns, c), out)
	}
}

func main() {
	out := make(chan []int)
	go func() { defer close(out); place(6, nil, out) }()
	for solution := range out {
		fmt.Println(solution)
	}
}
