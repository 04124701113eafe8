package main

import (
	"fmt"
	"io"
)

type pair struct{ a, b int }

var (
	n       int
	text    string
	flag    bool
	small   byte
	list    []int
	table   map[int]int
	both    pair
	pointer *pair
	array   [2]int
	boxed   any
)

func reset() {
	n, text, flag, small, list, table, both, pointer, array, boxed = 0, "a", false, 0, []int{1, 2}, map[int]int{0: 1}, pair{1, 2}, &pair{1, 2}, [2]int{1, 2}, 1
}

func change() int {
	list[0], table[0], pointer.a = 5, 5, 5
	n, text, flag, small, list, table, both, pointer, array, boxed = 1, "bb", true, 1, []int{7, 8, 9}, map[int]int{0: 7, 1: 8}, pair{7, 8}, &pair{7, 8}, [2]int{7, 8}, 7
	return 100
}

func show(values ...any) { fmt.Println(values...); reset() }

func two(a, b int) [2]int { return [2]int{a, b} }

func id(a int) int { return a }

func results() (int, int) { return n, change() }

func (p pair) plus(x int) int { return p.a + x }

func (p *pair) add(x int) int { return p.a + x }

func main() {
	reset()
	show(n, text, flag, small, list, table, both, array, boxed, change())
	show(n+1, -n, text+"x", !flag, n == 0, float64(n), change())
	show(list[0], table[0], both.a, pointer.a, array[0], text[0], change())
	show(len(list), len(text), cap(list), list[:1], text[:1], min(n, 5), id(n), change())
	show([]byte(text), string(small+'a'), string(rune(n+'a')), boxed.(int), change())
	show(pair{n, n}, []int{n}, [2]int{n}, map[int]int{0: n}, &pair{n, 0}, change())
	show(*pointer, append([]int{}, n), change())
	show(n + change())
	show(n*10 + change() + n)
	show(two(n, change()))
	show(results())
	show(pair{n, change()})
	show([]int{n, change(), n})
	show(append(list, change()))
	show(both.plus(change()))
	show(pointer.add(change()))
	show(list[n+change()-100])
	show(n, flag || change() > 0)
	show(n, !flag && (n > 0 || change() > 0), n)
	a, b := n, change()
	show(a, b)
	c := n
	change()
	show(c)
	var (
		d = n
		e = change()
	)
	show(d, e)
	n += change()
	show(n)
	list[n] = change()
	show(list)
	list[n] += change()
	show(list)
	table[n] = change()
	show(table)
	table[n] += change()
	show(table)
	pointer.a = change()
	show(*pointer)
	array[n], both.a = change(), n
	show(array, both)
	if n < change()-99 {
		show("early")
	} else {
		show("late")
	}
	switch n {
	case change() - 100:
		show("early")
	default:
		show("late")
	}
	locals()
}

func locals() {
	n, flag, both, array, one, list, ratio, small := 0, false, pair{}, [2]int{}, struct{ a int }{}, []int{0}, 0.0, int8(0)
	var err error
	change := func() bool {
		n, flag, both, array, one.a, list, ratio, small, err = n+1, !flag, pair{n, 1}, [2]int{n, 1}, n+1, []int{n}, ratio+1, small+1, io.EOF
		return true
	}
	fmt.Println(n, flag, both, array, one, list, ratio, small, err, change())
	fmt.Println(both.a, array[0], list[0], change())
	fmt.Printf("%d %v %v\n", n, both, change())
	i := 0
	s := []int{0, 0, 0}
	i, s[i] = 1, 2
	s[i], i = 3, 2
	s[0], s[0] = 4, 5
	fmt.Println(i, s)
}
