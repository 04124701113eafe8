package main

import (
	"fmt"
	"sync"
	"time"
)

type message struct {
	id    int
	reply chan<- error
}

func main() {
	buffered := make(chan [2]int, 2)
	pair := [2]int{1, 2}
	buffered <- pair
	pair[0] = 9
	fmt.Println(len(buffered), cap(buffered), <-buffered)
	close(buffered)
	v, ok := <-buffered
	var never chan int
	select {
	case <-never:
	case never <- 1:
	default:
		fmt.Println(v, ok, never == nil)
	}
	requests := make(chan message)
	go func() {
		for m := range requests {
			if m.id%2 == 0 {
				m.reply <- nil
			} else {
				m.reply <- fmt.Errorf("odd %d", m.id)
			}
		}
	}()
	reply := make(chan error)
	for id := range 3 {
		requests <- message{id, reply}
		select {
		case err, open := <-reply:
			fmt.Println(err, open)
		case x := <-never:
			fmt.Println(x)
		}
	}
	functions := make(chan func() int, 1)
	n := 1
	go func(copied int) { functions <- func() int { return copied } }(n)
	n++
	var mu sync.RWMutex
	var wg sync.WaitGroup
	var shared sync.Map
	for i := range 20 {
		wg.Add(1)
		go func() {
			defer wg.Done()
			defer func() { shared.Store(message{id: i}, recover()) }()
			mu.Lock()
			defer mu.Unlock()
			n += i
			panic(i)
		}()
	}
	wg.Wait()
	once := sync.OnceValue(func() int { n++; return n })
	fmt.Println((<-functions)(), once(), once())
	fmt.Println(shared.Load(message{id: 7}))
	time.Sleep(60 * time.Millisecond)
	<-time.After(60 * time.Millisecond)
}
