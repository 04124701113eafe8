package main

import (
	"fmt"
)

type table struct {
	name  string
	cells [300][300]int32
	rows  []([1000]int)
}

var seen [1000][1000]bool

func mark(t *table, i int) {
	seen[i%1000][i/1000] = true
	t.cells[i%300][i%7]++
	t.rows[i%2][i%1000] += i
}

func main() {
	t := &table{name: "t", rows: make([][1000]int, 2)}
	for i := range 5000 {
		mark(t, i)
	}
	copied, row := *t, seen[3][:6]
	copied.cells[0][0] = -1
	fmt.Println(row, t.cells[0][:8], copied.cells[0][0], t.rows[1][999], len(t.cells[:]), t.cells == copied.cells)
}
