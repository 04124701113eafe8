package main

import (
	"fmt"
	"sync"
	"sync/atomic"
)

func count(all, columns, left, right uint16) (total int64) {
	if columns == all {
		return 1
	}
	for free := all &^ (columns | left | right); free != 0; free &= free - 1 {
		bit := free & -free
		total += count(all, columns|bit, (left|bit)<<1, (right|bit)>>1)
	}
	return
}

func main() {
	var wg sync.WaitGroup
	var total atomic.Int64
	each := make([]int64, 7)
	for c := range 7 {
		wg.Go(func() { bit := uint16(1) << c; each[c] = count(1<<7-1, bit, bit<<1, bit>>1); total.Add(each[c]) })
	}
	wg.Wait()
	fmt.Println(total.Load(), each)
}
