package main

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

func permute[T any](items []T) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		if len(items) <= 1 {
			yield(items)
			return
		}
		for i, first := range items {
			for rest := range permute(slices.Concat(items[:i], items[i+1:])) {
				if !yield(append([]T{first}, rest...)) {
					return
				}
			}
		}
	}
}

func main() {
	for p := range permute([]string{"a", "b", "c"}) {
		fmt.Print(strings.Join(p, ""), " ")
	}
	next, stop := iter.Pull(permute([]int{1, 2, 3, 4}))
	defer stop()
	for range 3 {
		fmt.Println(next())
	}
}
