package main

import (
	"fmt"
	"reflect"
	"runtime"
)

type vertex struct {
	name   string
	edges  []edge
	byName map[string]*vertex
	visit  func(*vertex) []vertex
	inbox  chan vertex
	any
}

type edge struct {
	to   *vertex
	back *edge
	ends [2]*vertex
}

type forest []tree

type tree struct {
	Value    int
	Children forest
	Index    map[[2]int]tree
}

type twin struct {
	Value    int
	Children forest
	Index    map[[2]int]tree
}

type chain struct{ next *chain }

type other struct{ next *other }

func (f forest) sum() (total int) {
	for _, t := range f {
		total += t.Value + t.Children.sum()
	}
	return
}

func main() {
	a, b := &vertex{name: "a", inbox: make(chan vertex, 1)}, &vertex{name: "b"}
	a.edges = append(a.edges, edge{to: b, ends: [2]*vertex{a, b}})
	b.edges = []edge{{to: a, back: &a.edges[0]}}
	a.byName, a.any = map[string]*vertex{"b": b}, b
	a.visit = func(v *vertex) []vertex { return []vertex{*v, *v.edges[0].to} }
	a.inbox <- *b
	runtime.GC()
	seen := map[edge]int{a.edges[0]: 1}
	fmt.Println(a.visit(a.byName["b"])[1].name, (<-a.inbox).edges[0].back.ends[0].name, seen[*b.edges[0].back], a.any.(*vertex) == b, a.edges[0] == b.edges[0])
	f := forest{{1, forest{{Value: 2}}, map[[2]int]tree{{0, 1}: {Value: 3}}}}
	fmt.Printf("%d %+v %v\n", f.sum(), f, twin(f[0]))
	var head *chain
	for range 20000 {
		head = &chain{head}
	}
	runtime.GC()
	length := 0
	for ; head != nil; head = head.next {
		length++
	}
	_, same := any(&chain{}).(*other)
	fmt.Println(length, same, any(chain{}) == any(other{}), reflect.DeepEqual(&chain{&chain{}}, &chain{&chain{}}))
}
