package evals

import (
	"context"
	"errors"
	"time"

	"golang.org/x/time/rate"
)

var errHeldUp = errors.New("the rate limit used up the trial's time; lower --concurrency, or raise --rpm or --timeout")

// newLimiter spaces requests evenly, since services count over less than a minute.
func newLimiter(perMinute int) *rate.Limiter {
	if perMinute == 0 {
		return rate.NewLimiter(rate.Inf, 1)
	}
	return rate.NewLimiter(rate.Every(time.Minute/time.Duration(perMinute)), 1)
}

type heldKey struct{}

// withHeld returns a context for one trial, and the time for which the rate
// limit has held that trial up.
func withHeld(ctx context.Context) (context.Context, *time.Duration) {
	held := new(time.Duration)
	return context.WithValue(ctx, heldKey{}, held), held
}

// waitTurn waits until the limiter allows a request.
func waitTurn(ctx context.Context, limiter *rate.Limiter) error {
	start := time.Now()
	err := limiter.Wait(ctx)
	if held, ok := ctx.Value(heldKey{}).(*time.Duration); ok {
		*held += time.Since(start)
	}
	if err != nil && ctx.Err() == nil {
		return errHeldUp
	}
	return err
}
