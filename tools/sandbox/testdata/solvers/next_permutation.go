package main

import (
	"fmt"
	"slices"
)

func advance(a []int) bool {
	i := len(a) - 2
	for ; i >= 0 && a[i] >= a[i+1]; i-- {
	}
	if i < 0 {
		return false
	}
	j := len(a) - 1
	for a[j] <= a[i] {
		j--
	}
	a[i], a[j] = a[j], a[i]
	slices.Reverse(a[i+1:])
	return true
}

func main() {
	a := []int{1, 2, 3, 4, 5, 6}
	for ok := true; ok; ok = advance(a) {
		if side := a[0] + a[1] + a[2]; side == 9 && a[2]+a[3]+a[4] == side && a[4]+a[5]+a[0] == side {
			fmt.Println(a)
		}
	}
}
