package main

import (
	"fmt"
)

type frame struct{ cell, direction int }

func main() {
	const n = 3
	stack, visited, paths := []frame{{}}, uint64(1), 0
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		if len(stack) == n*n && top.direction == 0 {
			paths++
		}
		r, c := top.cell/n, top.cell%n
		switch top.direction++; top.direction {
		case 1:
			r--
		case 2:
			r++
		case 3:
			c--
		case 4:
			c++
		default:
			visited &^= 1 << top.cell
			stack = stack[:len(stack)-1]
			continue
		}
		if uint(r) < n && uint(c) < n && visited&(1<<(r*n+c)) == 0 {
			visited |= 1 << (r*n + c)
			stack = append(stack, frame{cell: r*n + c})
		}
	}
	fmt.Println(paths, visited)
}
