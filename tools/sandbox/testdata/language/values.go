package main

import (
	"fmt"
)

type inner struct {
	a [2]int
	s []int
}

type outer struct {
	inner
	p *inner
	m map[string]inner
	f func() int
}

func (i inner) byValue() inner { i.a[0]++; return i }

func (i *inner) byPointer() { i.a[1]++ }

func arrays() [3]int { return [3]int{1, 2, 3} }

func main() {
	o := outer{inner: inner{s: []int{1}}, m: map[string]inner{}}
	o.p = &o.inner
	c := o
	c.a[0], c.s[0] = 1, 2
	c.p.byPointer()
	o.m["k"] = c.byValue()
	v := o.m["k"]
	v.byPointer()
	fmt.Println(o.inner, c.inner, o.m, v, o.m["none"].a[1], o.f == nil, arrays()[2], len(arrays()))
	a := arrays()
	for i, x := range a {
		a[2] = 10
		fmt.Print(i, x, ";")
	}
	for i, x := range &a {
		a[2] = 20
		fmt.Print(i, x, ";")
	}
	s := a[:]
	for i, x := range s {
		s = append(s, i)
		s[2]++
		fmt.Print(x, ";")
	}
	var held any = a
	a[0] = 99
	fmt.Println(held, held == any([3]int{1, 2, 21}), [2]int(s), *(*[1]int)(s[3:]))
	o.inner = inner{a: [2]int{o.a[1], o.a[0]}}
	a = [3]int{a[2], a[1], a[0]}
	fmt.Println(o.inner, a)
	base := make([]int, 2, 4)
	x, y := append(base, 1), append(base, 2)
	z := append(base[:1:1], 3)
	fmt.Println(x, y, z, base[:4], cap(base[1:3]), copy(x, x[1:]), x, []int(nil) == nil, []int{} == nil, base[:0] == nil, append([]int(nil)) == nil, append([]int(nil), []int{}...) == nil)
	grids := map[int]*[2][2]int{0: {}}
	grids[0][1][1]++
	lists := map[string][]int{"a": {1}}
	lists["a"][0] <<= 2
	lists["b"] = append(lists["b"], 1)
	words := map[bool]string{}
	words[true] += "x"
	words[true] += "y"
	p := &a[0]
	pp := &p
	**pp -= 4
	fmt.Println(*grids[0], lists, words, a, [...]string{2: "c", 0: "a"}, struct{}{} == struct{}{})
	type tagged struct {
		A int `json:"a"`
	}
	fmt.Println(struct{ A int }(tagged{4}), *(*struct{ A int })(&tagged{5}))
}
