package main

import (
	"container/heap"
	"fmt"
)

type pq[T any] struct {
	items []T
	less  func(a, b T) bool
}

func (h pq[T]) Len() int { return len(h.items) }

func (h pq[T]) Less(i, j int) bool { return h.less(h.items[i], h.items[j]) }

func (h pq[T]) Swap(i, j int) { h.items[i], h.items[j] = h.items[j], h.items[i] }

func (h *pq[T]) Push(x any) { h.items = append(h.items, x.(T)) }

func (h *pq[T]) Pop() (x any) { x, h.items = h.items[len(h.items)-1], h.items[:len(h.items)-1]; return }

func main() {
	maze := []string{"..#.", ".##.", "....", "#.#."}
	type state struct{ r, c, cost int }
	estimate := func(s state) int { return s.cost + s.r + 3 - s.c }
	open := &pq[state]{[]state{{}}, func(a, b state) bool { return estimate(a) < estimate(b) }}
	var closed [4][4]bool
	for open.Len() > 0 {
		s := heap.Pop(open).(state)
		if s.r < 0 || s.c < 0 || s.r > 3 || s.c > 3 || maze[s.r][s.c] == '#' || closed[s.r][s.c] {
			continue
		}
		closed[s.r][s.c] = true
		if s.r == 0 && s.c == 3 {
			fmt.Printf("%+v %v\n", s, open.items)
			break
		}
		for dr, dc, i := 0, 1, 0; i < 4; dr, dc, i = dc, -dr, i+1 {
			heap.Push(open, state{s.r + dr, s.c + dc, s.cost + 1})
		}
	}
}
