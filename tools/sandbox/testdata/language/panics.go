package main

import (
	"fmt"
	"runtime"
	"slices"
	"sort"
	"strings"
)

type custom struct{ code int }

type shape interface{ area() int }

func (c custom) Error() string { return fmt.Sprint("custom ", c.code) }

func try(f func()) {
	defer func() { r := recover(); _, isRuntime := r.(runtime.Error); fmt.Println(r, isRuntime) }()
	f()
}

func helper() any { return recover() }

func results() (a int, b string) { defer func() { recover(); a++ }(); a, b = 1, "set"; panic("x") }

func unnamed() int { x := 1; defer func() { x++; recover() }(); return x }

func zeroed() [2]int { defer func() { recover() }(); panic(1) }

func main() {
	s, text, array, zero, minus, five := make([]int, 2, 3), "abc", [3]int{}, 0, -1, 5
	var pointer *custom
	var table map[int]int
	var function func()
	var nothing shape
	var boxed any = custom{}
	for _, f := range []func(){
		func() { _ = s[five] }, func() { s[minus] = 1 }, func() { _ = text[five] }, func() { array[five]++ }, func() { _ = s[uint8(five)] },
		func() { _ = s[:five] }, func() { _ = s[five:] }, func() { _ = s[minus:] }, func() { _ = s[:minus] }, func() { _ = text[:five] }, func() { _ = array[:five] },
		func() { _ = s[:1:five] }, func() { _ = s[:five:3] }, func() { _ = s[five:1:2] }, func() { _ = [4]int(s) },
		func() { _ = five / zero }, func() { _ = five % zero }, func() { _ = five << minus }, func() { _ = make([]int, minus) }, func() { _ = make([]int, five, zero) },
		func() { pointer.code++ }, func() { _ = *pointer }, func() { _ = pointer.Error() }, func() { table[0]++ }, func() { function() }, func() { nothing.area() },
		func() { _ = boxed.(int) }, func() { _ = boxed.(shape) }, func() { _ = any(nil).(custom) }, func() { _ = any(nothing).(shape) }, func() { _ = any(s) == any(s) },
		func() { _ = map[any]int{s: 1} }, func() { close(chan int(nil)) }, func() { c := make(chan int); close(c); c <- 1 },
		func() { panic(custom{3}) }, func() { panic(fmt.Errorf("wrapped: %w", custom{4})) }, func() { panic(nil) }, func() { _ = strings.Repeat("x", minus) }, func() { slices.Max(s[:0]) },
		func() { defer panic("second"); panic("first") },
		func() { defer func() { fmt.Print(helper(), " ") }(); panic("not by a helper") },
		func() {
			deferred := func() { fmt.Print(helper(), " ") }
			defer deferred()
			panic("nor through a variable")
		},
		func() { defer helper(); panic("recovered") },
		func() { defer func() { try(func() {}) }(); panic("outer") },
		func() { defer func() { panic(fmt.Sprint("again ", recover())) }(); panic("once") },
		func() { defer nothing.area(); fmt.Print("not reached") },
		func() { sort.Slice(s, func(i, j int) bool { panic("in a callback") }) },
		func() {
			for i := range 3 {
				defer fmt.Print(i, s)
				s = append(s[:0:0], i)
			}
			defer delete(table, 1)
			defer copy(s, []int{7})
		},
	} {
		try(f)
	}
	fmt.Println(results())
	fmt.Println(unnamed(), zeroed(), recover(), table[1], len(table))
}
