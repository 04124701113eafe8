package main

import (
	"cmp"
	"fmt"
	"strings"
)

type tree[K cmp.Ordered, V any] struct {
	key      K
	value    V
	children [2]*tree[K, V]
}

func insert[K cmp.Ordered, V any](root **tree[K, V], key K, value V) {
	for *root != nil {
		side := 0
		if key > (*root).key {
			side = 1
		}
		root = &(*root).children[side]
	}
	*root = &tree[K, V]{key: key, value: value}
}

func (t *tree[K, V]) all(yield func(K, V) bool) {
	if t == nil {
		return
	}
	for k, v := range t.children[0].all {
		if !yield(k, v) {
			return
		}
	}
	if yield(t.key, t.value) {
		t.children[1].all(yield)
	}
}

func main() {
	var root *tree[string, int]
	for i, w := range strings.Fields("queens zip tango patches wend sudoku") {
		insert(&root, w, i)
	}
	for k, v := range root.all {
		if k > "u" {
			break
		}
		fmt.Println(k, v)
	}
	fmt.Printf("%T\n", root)
}
