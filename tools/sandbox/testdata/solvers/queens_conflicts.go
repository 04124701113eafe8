package main

import (
	"fmt"
	"math"
	"math/rand"
	"slices"
)

func main() {
	random := rand.New(rand.NewSource(7))
	queens := random.Perm(8)
	attacks := func(r, c int) (n int) {
		for r2, c2 := range queens {
			if r2 != r && (c2 == c || math.Abs(float64(r2-r)) == math.Abs(float64(c2-c))) {
				n++
			}
		}
		return n
	}
	for step := 0; step < 60; step++ {
		r := random.Intn(len(queens))
		queens[r] = slices.MinFunc(random.Perm(8), func(a, b int) int { return attacks(r, a) - attacks(r, b) })
	}
	fmt.Println(queens)
}
