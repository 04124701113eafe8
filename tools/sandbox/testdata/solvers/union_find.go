package main

import (
	"fmt"
	"slices"
	"sort"
)

type forest struct{ parent, size []int }

func (f forest) find(x int) int {
	for x != f.parent[x] {
		x, f.parent[x] = f.parent[x], f.parent[f.parent[x]]
	}
	return x
}

func (f *forest) union(a, b int) bool {
	if a, b = f.find(a), f.find(b); a == b {
		return false
	}
	if f.size[a] < f.size[b] {
		a, b = b, a
	}
	f.parent[b], f.size[a] = a, f.size[a]+f.size[b]
	return true
}

func main() {
	edges := []struct{ a, b, weight int }{{0, 1, 4}, {1, 2, 1}, {0, 2, 1}, {3, 4, 2}, {2, 4, 9}, {1, 3, 4}}
	sort.SliceStable(edges, func(i, j int) bool { return edges[i].weight < edges[j].weight })
	f := forest{[]int{0, 1, 2, 3, 4}, slices.Repeat([]int{1}, 5)}
	for _, e := range edges {
		if f.union(e.a, e.b) {
			fmt.Print(e)
		}
	}
	fmt.Println(f)
}
