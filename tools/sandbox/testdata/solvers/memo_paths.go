package main

import (
	"fmt"
	"math/big"
)

func memoize[K comparable, V any](f func(func(K) V, K) V) func(K) V {
	cache := map[K]V{}
	var self func(K) V
	self = func(k K) V {
		v, ok := cache[k]
		if !ok {
			v = f(self, k)
			cache[k] = v
		}
		return v
	}
	return self
}

func main() {
	paths := memoize(func(paths func([2]int) *big.Int, at [2]int) *big.Int {
		if at[0] == 0 || at[1] == 0 {
			return big.NewInt(1)
		}
		return new(big.Int).Add(paths([2]int{at[0] - 1, at[1]}), paths([2]int{at[0], at[1] - 1}))
	})
	fmt.Printf("%v %x\n", paths([2]int{36, 36}), paths([2]int{4, 4}))
}
