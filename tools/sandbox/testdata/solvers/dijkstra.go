package main

import (
	"container/heap"
	"fmt"
	"math"
)

type item struct {
	node  string
	cost  float64
	index int
}

type queue []*item

func (q queue) Len() int { return len(q) }

func (q queue) Less(i, j int) bool { return q[i].cost < q[j].cost }

func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i]; q[i].index, q[j].index = i, j }

func (q *queue) Push(x any) { it := x.(*item); it.index = len(*q); *q = append(*q, it) }

func (q *queue) Pop() any { last := (*q)[len(*q)-1]; *q = (*q)[:len(*q)-1]; return last }

func main() {
	edges := map[string]map[string]float64{"a": {"b": 1.5, "c": 4}, "b": {"c": 1.25, "d": 7}, "c": {"d": 0.1}}
	items := map[string]*item{}
	var q queue
	for _, name := range []string{"e", "d", "c", "b", "a"} {
		items[name] = &item{node: name, cost: math.Inf(1)}
		heap.Push(&q, items[name])
	}
	items["a"].cost = 0
	heap.Init(&q)
	for len(q) > 0 {
		it := heap.Pop(&q).(*item)
		fmt.Println(it.node, it.cost)
		for to, w := range edges[it.node] {
			if other := items[to]; it.cost+w < other.cost {
				other.cost = it.cost + w
				heap.Fix(&q, other.index)
			}
		}
	}
}
