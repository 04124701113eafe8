package main

import (
	"fmt"
	"slices"
	"strings"
)

type trie struct {
	next map[rune]*trie
	word string
}

func (t *trie) add(word string) {
	for _, r := range word {
		if t.next == nil {
			t.next = make(map[rune]*trie)
		}
		if t.next[r] == nil {
			t.next[r] = &trie{}
		}
		t = t.next[r]
	}
	t.word = word
}

func main() {
	var root trie
	for w := range strings.FieldsSeq("CAT COW WORD FISH ROT CAR") {
		root.add(w)
	}
	grid := [][]rune{[]rune("CAT#"), []rune("WORD"), []rune("HSIF")}
	var trace func(t *trie, r, c int, path ...int)
	trace = func(t *trie, r, c int, path ...int) {
		if r < 0 || c < 0 || r >= len(grid) || c >= len(grid[r]) || slices.Contains(path, r*4+c) {
			return
		}
		if t = t.next[grid[r][c]]; t == nil {
			return
		}
		path = append(path, r*4+c)
		if t.word != "" {
			fmt.Println(t.word, path)
		}
		for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			trace(t, r+d[0], c+d[1], path...)
		}
	}
	for i := range 12 {
		trace(&root, i/4, i%4)
	}
}
