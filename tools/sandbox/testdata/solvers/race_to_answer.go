package main

import (
	"fmt"
	"sync"
	"time"
)

type result struct{ worker, value int }

func main() {
	jobs, results, done := make(chan int), make(chan result, 1), make(chan struct{})
	var once sync.Once
	var stats struct {
		sync.Mutex
		stopped int
	}
	var wg sync.WaitGroup
	for w := 0; w < 3; w++ {
		wg.Add(1)
		go func(id int) {
			defer wg.Done()
			for n := range jobs {
				if n*n == 1369 {
					once.Do(func() { results <- result{id, n}; close(done) })
				}
			}
			stats.Lock()
			defer stats.Unlock()
			stats.stopped++
		}(w)
	}
feed:
	for n := 0; ; n++ {
		select {
		case jobs <- n:
		case <-done:
			break feed
		}
	}
	close(jobs)
	wg.Wait()
	select {
	case r := <-results:
		fmt.Println(r.value, stats.stopped)
	case <-time.After(time.Minute):
		fmt.Println("late")
	}
}
