package library

import (
	"context"
	"time"
)

// Whatever waits for the clock has a sleeping goroutine beside it, so that the wait
// is not taken for a deadlock.

// deadlinePoll is how long that goroutine may outlast a context.
const deadlinePoll = 10 * time.Millisecond

// after is time.After.
func after(d time.Duration) <-chan time.Time {
	fired := make(chan time.Time, 1)
	go func() {
		time.Sleep(d)
		fired <- time.Now()
	}()
	return fired
}

// withDeadline is context.WithDeadline.
func withDeadline(parent context.Context, deadline time.Time) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithDeadline(parent, deadline)
	go func() {
		for ctx.Err() == nil {
			time.Sleep(deadlinePoll)
		}
	}()
	return ctx, cancel
}

// withTimeout is context.WithTimeout.
func withTimeout(parent context.Context, d time.Duration) (context.Context, context.CancelFunc) {
	return withDeadline(parent, time.Now().Add(d))
}
