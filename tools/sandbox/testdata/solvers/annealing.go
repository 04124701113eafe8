package main

import (
	"fmt"
	"time"
)

type xorshift uint64

func (x *xorshift) next() uint64 { *x ^= *x << 13; *x ^= *x >> 7; *x ^= *x << 17; return uint64(*x) }

func (x *xorshift) unit() float32 { return float32(x.next()>>40) / (1 << 24) }

func main() {
	random, deadline := xorshift(88172645463325252), time.Now().Add(time.Hour)
	order := []int{0, 1, 2, 3, 4, 5, 6}
	cost := func() (c float32) {
		for i, v := range order {
			c += float32((v*7 + order[(i+1)%7]*3) * (v + i) % 11)
		}
		return
	}
	for heat := float32(8); heat > 0.5 && time.Now().Before(deadline); heat *= 0.97 {
		i, j, before := random.next()%7, random.next()%7, cost()
		order[i], order[j] = order[j], order[i]
		if cost()-before > heat*random.unit() {
			order[i], order[j] = order[j], order[i]
		}
	}
	fmt.Println(order, cost(), random)
}
