// Variables, checks and copies at the edge of what the lowering may leave out.
package main

import "fmt"

type point struct{ r, c int }

var (
	row    = []int{1, 2, 3}
	total  int
	corner point
	board  [3][3]int
)

func try(name string, f func()) {
	defer func() { fmt.Println(name, recover()) }()
	f()
}

func checks(s, t []int, a *[3]int, i int) {
	try("at most", func() {
		for i := 0; i <= len(row); i++ {
			total += row[i]
		}
	})
	try("another slice", func() {
		s, t := s, t
		for i := range s {
			total += t[i]
		}
	})
	try("shrinking", func() {
		for i := range row {
			total += row[i]
			row = row[:1]
		}
	})
	try("array", func() {
		for k := 0; k < 4; k++ {
			a[k]++
		}
	})
	try("one branch", func() {
		s, i := s, i
		if i > 0 {
			total += s[i]
		}
		total += s[i]
	})
	try("else", func() {
		if s, i := s, i; i >= 0 {
			total++
		} else if i < len(s) {
			total += s[i]
		}
	})
	try("above a negative", func() {
		if s, i := s, i; i > -2 {
			total += s[i]
		}
	})
	try("down", func() {
		s := s
		for k := len(s) - 1; k >= -1; k-- {
			total += s[k]
		}
	})
	try("nil later", func() {
		for p := &corner; ; p = nil {
			p.r++
		}
	})
}

func counters() {
	previous, sum := 0, 0
	for i := 0; i < 4; i++ {
		sum += previous * i
		previous = i
	}
	a, b := 0, 1
	for a < 50 {
		a, b = b, a+b
	}
	last := -1
	for range 2 {
		for i := range []int{7, 8, 9} {
			sum += last
			if last = i; i == 1 {
				continue
			}
			sum *= 2
		}
	}
	fmt.Println(previous, sum, a, b, last)
}

func depth(n int) point {
	var p point
	for i := range 2 {
		var fresh [2]int
		fresh[i] = n
		p.r += fresh[0] + fresh[1]
	}
	if n > 0 {
		p.c = depth(n-1).r + p.r
	}
	return p
}

func bump() int { total++; corner.c++; return total }

func copies() {
	old, was := total, corner
	bump()
	fmt.Println(total-old, was, corner)
	held := row
	row = []int{5, 6}
	held[0] = row[1]
	row[0], row[1] = row[1], row[0]
	first := row[0]
	row[0] = 0
	fmt.Println(held, row, first+1)
	line := board[1]
	board[1][1] = 4
	whole := board
	board[0] = board[1]
	fmt.Println(line, whole, board)
	defer fmt.Println(total, corner)
	total, corner = 0, point{}
}

func main() {
	checks([]int{1, 2}, []int{1}, new([3]int), -1)
	counters()
	fmt.Println(depth(3))
	copies()

	var reads []func() int
	shared := 0
	pointer := &shared
	rounds := 0
again:
	own := rounds
	reads = append(reads, func() int { return func() int { shared++; return own*10 + shared }() })
	if rounds++; rounds < 3 {
		goto again
	}
	*pointer += 2
	for _, read := range reads {
		fmt.Print(read(), " ")
	}
	fmt.Println(shared, *pointer)
}
