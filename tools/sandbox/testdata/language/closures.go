package main

import (
	"fmt"
	"sort"
)

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

// deep recurses further than a call through a function value can.
func deep(n int) int {
	seen := make([]bool, n)
	var visit func(i int) int
	visit = func(i int) int {
		if i == n {
			return 0
		}
		seen[i] = true
		return 1 + visit(i+1)
	}
	return visit(0)
}

// counter is named once, in a loop.
func counter() func() int {
	count := 0
	step := func() int { count++; return count }
	step()
	return step
}

// nested is named once, by a function that runs twice.
func nested(n int) func() int {
	get := func() int { return n }
	get()
	return get
}

func twice(n int) func() int { return nested(n) }

func recovered() (result int, err error) {
	set := func(n int) { result = n }
	defer func() { err = fmt.Errorf("%v after %d", recover(), result) }()
	set(3)
	panic("stop")
}

func main() {
	fmt.Println(deep(60000))

	var counters []func() int
	for range 2 {
		counters = append(counters, counter())
	}
	a, b := twice(1), twice(2)
	fmt.Println(counters[0](), counters[0](), counters[1](), a(), b())
	fmt.Println(recovered())

	calls := 0
	var even, odd func(int) bool
	even = func(n int) bool { calls++; return n == 0 || odd(n-1) }
	odd = func(n int) bool { calls++; return n != 0 && even(n-1) }
	fmt.Println(even(7), calls)

	var late func()
	try(func() { late() })
	late = func() { calls = -1 }

	var replaced func() int
	replaced = func() int {
		replaced = func() int { return 2 }
		return 1
	}
	fmt.Println(replaced(), replaced())

	aliased := func() int { return calls }
	pointer := &aliased
	*pointer = func() int { return 9 }
	fmt.Println(aliased())

	var table [1000]int
	var held any
	values := []int{3, 1, 2}
	less := func(i, j int) bool { table[i]++; held = j; return values[i] < values[j] }
	fmt.Println(less(0, 1))
	sort.Slice(values, less)
	fmt.Println(values, table[:3], held)
}
