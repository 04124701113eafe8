package main

import (
	"fmt"
	"slices"
)

func main() {
	const n = 3
	var rows []uint16
	for i := range n * n {
		row := uint16(1) << (n * n)
		for j := range n * n {
			if dr, dc := i/n-j/n, i%n-j%n; dr*dr+dc*dc <= 1 {
				row ^= 1 << j
			}
		}
		rows = append(rows, row)
	}
	for col := range rows {
		pivot := col + slices.IndexFunc(rows[col:], func(r uint16) bool { return r>>col&1 != 0 })
		rows[col], rows[pivot] = rows[pivot], rows[col]
		for i := range rows {
			if i != col && rows[i]>>col&1 != 0 {
				rows[i] ^= rows[col]
			}
		}
	}
	fmt.Printf("%010b\n", rows)
}
