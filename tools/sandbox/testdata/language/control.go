package main

import (
	"fmt"
)

var (
	first       = trace("first", second+1)
	second      = trace("second", 1)
	left, right = split()
)

func trace(name string, v int) int { fmt.Print(name, " "); return v }

func split() (int, int) { return first, trace("split", 0) }

func init() { fmt.Println("init", left, right) }

func init() { fmt.Println("again") }

func count(yield func(int) bool) {
	defer fmt.Print("done ")
	for i := 0; yield(i); i++ {
	}
}

func find() (result int) {
	defer func() { result *= 2 }()
	for i := range count {
		for j := range count {
			defer fmt.Print("d", i, j, " ")
			if j > i {
				break
			}
			if i == 1 {
				return i + 20
			}
		}
	}
	return -1
}

func main() {
	for i := range 5 {
		switch j := i * 2; {
		case j > 6:
			fmt.Print("big")
			fallthrough
		default:
			fmt.Print("default")
			fallthrough
		case j == 0:
			if i == 3 {
				break
			}
			fmt.Print("zero")
		case trace("a", j) == 2, trace("b", j) == 4:
			continue
		}
		fmt.Print("|")
	}
	i := 0
loop:
	if i < 3 {
		x := i
		defer func() { fmt.Print(x) }()
		i++
		goto loop
	}
	fmt.Println(find())
outer:
	for i := range count {
		for range count {
			if i < 2 {
				continue outer
			}
			break outer
		}
	}
	var closures []func() int
	for i, j := 0, 10; i < 3; i, j = i+1, j+i {
		closures = append(closures, func() int { i += 10; return i + j })
		if i == 1 {
			j *= 2
		}
	}
	for _, f := range closures {
		fmt.Print(f(), f(), ";")
	}
	var k, v int
	for k, v = range []int{5, 6, 7} {
	}
	for small := range uint8(3) {
		fmt.Printf("%T%d", small-1, small-1)
	}
	for range -1 {
		fmt.Print("never")
	}
	a, b, c := 1, 2, 3
	for range 4 {
		a, b, c = b, c, a
	}
	if a := a * 2; a > 100 {
	} else if b := a + b; b > 0 {
		fmt.Println(k, v, a, b, c)
	}
	len, true := func(string) int { return -1 }, false
	fmt.Println(len("x"), true)
}
