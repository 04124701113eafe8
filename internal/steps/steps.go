// Package steps limits a search by the work that it does. Unlike a deadline, such
// a limit gives the same verdict on a busy machine as on an idle one.
//
//	ctx, cancel := steps.WithLimit(ctx, 100_000)
//	defer cancel()
//	solve(ctx) // calls steps.Spend as it goes, and stops when ctx ends
//	if steps.Exhausted(ctx) { ... }
package steps

import (
	"context"
	"errors"
	"sync/atomic"
)

var errExhausted = errors.New("the search has used all its steps")

type budgetKey struct{}

type budget struct {
	left atomic.Int64
	end  context.CancelCauseFunc
}

// WithLimit returns a context that is cancelled once more than limit steps are spent on it.
func WithLimit(ctx context.Context, limit int) (context.Context, context.CancelFunc) {
	ctx, end := context.WithCancelCause(ctx)
	b := &budget{end: end}
	b.left.Store(int64(limit))
	return context.WithValue(ctx, budgetKey{}, b), func() { end(nil) }
}

// Spend counts steps against the context's nearest limit, if it has one, and
// returns the context's error. It is safe for concurrent use.
func Spend(ctx context.Context, count int) error {
	if b, ok := ctx.Value(budgetKey{}).(*budget); ok && b.left.Add(-int64(count)) < 0 {
		b.end(errExhausted)
	}
	return ctx.Err()
}

// Exhausted reports whether the context ended because its steps ran out.
func Exhausted(ctx context.Context) bool { return errors.Is(context.Cause(ctx), errExhausted) }
