package main

import (
	"fmt"
)

type node struct {
	next [26]int
	end  bool
}

var nodes = []node{{}}

func grow() int { nodes = append(nodes, node{}); return len(nodes) - 1 }

func main() {
	for _, word := range []string{"zip", "zap", "zipper", "tango"} {
		at := 0
		for _, r := range word {
			if nodes[at].next[r-'a'] == 0 {
				nodes[at].next[r-'a'] = grow()
			}
			at = nodes[at].next[r-'a']
		}
		nodes[at].end = true
	}
	calls := 0
	var words func(at int, prefix string) []string
	words = func(at int, prefix string) (found []string) {
		calls++
		if nodes[at].end {
			found = append(found, prefix)
		}
		for i, next := range nodes[at].next {
			if next != 0 {
				found = append(found, words(next, prefix+string(rune('a'+i)))...)
			}
		}
		return found
	}
	fmt.Println(calls, words(0, ""), len(nodes))
}
