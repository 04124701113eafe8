package main

import (
	"fmt"
)

type state struct{ step func(cell byte) *state }

type trie struct{ Next map[byte]trie }

func run(count int) *state {
	return &state{func(cell byte) *state {
		if cell != 'S' {
			return run(0)
		}
		if count == 2 {
			return nil
		}
		return run(count + 1)
	}}
}

func main() {
	legal := trie{map[byte]trie{}}
	for _, line := range []string{"SSMS", "MSSS", "SMSM"} {
		s, at := run(0), legal
		for i := 0; i < len(line) && s != nil; i++ {
			if s = s.step(line[i]); at.Next[line[i]].Next == nil {
				at.Next[line[i]] = trie{map[byte]trie{}}
			}
			at = at.Next[line[i]]
		}
		fmt.Println(line, s != nil)
	}
	fmt.Println(legal)
}
