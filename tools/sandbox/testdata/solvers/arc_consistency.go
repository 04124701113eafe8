package main

import (
	"cmp"
	"fmt"
	"slices"
)

type csp[V comparable, D cmp.Ordered] struct {
	domains map[V][]D
	arcs    []arc[V, D]
}

type arc[V, D any] struct {
	from, to V
	allows   func(D, D) bool
}

func (p *csp[V, D]) require(a, b V, test func(D, D) bool) {
	p.arcs = append(p.arcs, arc[V, D]{a, b, test}, arc[V, D]{b, a, func(x, y D) bool { return test(y, x) }})
}

func (p *csp[V, D]) propagate() {
again:
	for _, a := range p.arcs {
		for i, x := range p.domains[a.from] {
			if !slices.ContainsFunc(p.domains[a.to], func(y D) bool { return a.allows(x, y) }) {
				p.domains[a.from] = slices.Delete(p.domains[a.from], i, i+1)
				goto again
			}
		}
	}
}

func main() {
	p := csp[string, int]{domains: map[string][]int{"a": {1, 2, 3, 4}, "b": {1, 2, 3, 4}, "c": {1, 2, 3, 4}}}
	p.require("a", "b", cmp.Less)
	p.require("b", "c", func(b, c int) bool { return c == 2*b })
	p.propagate()
	fmt.Println(p.domains)
}
