package main

import (
	"fmt"
)

type matcher struct {
	likes   [][]int
	partner map[int]int
	seen    map[int]bool
}

func (m *matcher) augment(u int) bool {
	for _, v := range m.likes[u] {
		if m.seen[v] {
			continue
		}
		m.seen[v] = true
		if other, taken := m.partner[v]; !taken || m.augment(other) {
			m.partner[v] = u
			return true
		}
	}
	return false
}

func main() {
	m := matcher{likes: [][]int{{0, 1}, {0}, {1, 2, 3}, {1}, nil}, partner: map[int]int{}}
	try := m.augment
	for u := range m.likes {
		m.seen = map[int]bool{}
		fmt.Print(try(u), " ")
	}
	fmt.Printf("%+v\n", m)
}
