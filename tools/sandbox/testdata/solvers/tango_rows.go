package main

import (
	"fmt"
)

type symbol byte

const (
	moon symbol = iota
	sun
)

func (s symbol) String() string { return string("MS"[s]) }

type row [6]symbol

func (r row) valid() bool {
	suns := 0
	for i, s := range r {
		suns += int(s)
		if i >= 2 && s == r[i-1] && s == r[i-2] {
			return false
		}
	}
	return suns == len(r)/2
}

func main() {
	var rows []row
	for mask := range 1 << 6 {
		var r row
		for i := range r {
			r[i] = symbol(mask >> i & 1)
		}
		if r.valid() {
			rows = append(rows, r)
		}
	}
	fmt.Println(len(rows), rows[:3])
	fmt.Printf("%d %v %x\n", rows[0], &rows[1], rows[2][:])
}
