package main

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand"
	randv2 "math/rand/v2"
	"sync"
	"sync/atomic"
	"time"
)

type key struct{}

type best struct{ score int }

type gate struct {
	sync.Mutex
	open bool
}

type source struct{ state uint64 }

func (s *source) Int63() int64 {
	s.state = s.state*6364136223846793005 + 1
	return int64(s.state >> 1)
}

func (s *source) Seed(seed int64) { s.state = uint64(seed) }

type wide struct{ source }

func (w *wide) Uint64() uint64 { return uint64(w.Int63()) * 3 }

func search(ctx context.Context, id int, found chan<- int) {
	if id == 2 {
		found <- id
	}
	<-ctx.Done()
}

func main() {
	ctx, cancel := context.WithCancel(context.WithValue(context.Background(), key{}, best{1}))
	found := make(chan int)
	var workers sync.WaitGroup
	for id := range 4 {
		workers.Go(func() { search(ctx, id, found) })
	}
	fmt.Println(<-found, ctx.Err(), ctx.Value(key{}))
	cancel()
	workers.Wait()
	fmt.Printf("%v %v %T %T\n", ctx.Err() == context.Canceled, ctx.Err(), ctx.Done(), time.After(0))

	limited, stop := context.WithTimeout(context.TODO(), 100*time.Millisecond)
	defer stop()
	select {
	case <-limited.Done():
		fmt.Println(limited.Err(), errors.Is(limited.Err(), context.DeadlineExceeded))
	case <-found:
	}

	g := &gate{}
	opened := sync.NewCond(g)
	g.Lock()
	go func() { g.Lock(); g.open = true; g.Unlock(); opened.Signal() }()
	for !g.open {
		opened.Wait()
	}

	var shared atomic.Value
	shared.Store(best{2})
	fmt.Println(shared.CompareAndSwap(best{2}, best{3}), shared.Load().(best))
	pool := sync.Pool{New: func() any { return &best{4} }}
	fmt.Println(pool.Get().(*best), new(sync.Pool).Get())

	r := rand.New(&source{})
	r.Seed(5)
	fmt.Println(r.Intn(100), r.Uint64(), rand.New(&wide{}).Uint64(), randv2.New(&wide{source{7}}).IntN(1000))
	h := fnv.New64a()
	fmt.Fprint(h, best{5})
	fmt.Println(h.Sum64())
}
