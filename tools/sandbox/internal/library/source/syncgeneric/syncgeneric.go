// Package syncgeneric is the generic part of package sync, as source for sandboxed programs.
package syncgeneric

import "sync"

// OnceValue returns a function that calls f the first time, and always returns that result.
func OnceValue[T any](f func() T) func() T {
	var value T
	compute := sync.OnceFunc(func() { value = f() })
	return func() T {
		compute()
		return value
	}
}
