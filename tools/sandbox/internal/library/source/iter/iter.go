// Package iter is the standard package of that name, as source for sandboxed programs.
package iter

// Seq is a sequence of values.
type Seq[V any] func(yield func(V) bool)

// Seq2 is a sequence of pairs.
type Seq2[K, V any] func(yield func(K, V) bool)

// Pull turns a sequence into a function that returns its next value, and one that ends it.
func Pull[V any](seq Seq[V]) (next func() (V, bool), stop func()) {
	resume, values := make(chan bool), make(chan V)
	var failure any
	go func() {
		defer func() {
			failure = recover()
			close(values)
		}()
		if <-resume {
			seq(func(v V) bool {
				values <- v
				return <-resume
			})
		}
	}()
	running := true
	step := func(more bool) (v V, ok bool) {
		if running {
			resume <- more
			if v, running = <-values; !running && failure != nil {
				panic(failure)
			}
		}
		return v, running
	}
	return func() (V, bool) { return step(true) }, func() {
		for running {
			step(false)
		}
	}
}

// Pull2 is Pull for pairs.
func Pull2[K, V any](seq Seq2[K, V]) (next func() (K, V, bool), stop func()) {
	var key K
	nextValue, stop := Pull(func(yield func(V) bool) {
		seq(func(k K, v V) bool {
			key = k
			return yield(v)
		})
	})
	return func() (k K, v V, ok bool) {
		if v, ok = nextValue(); ok {
			k = key
		}
		return k, v, ok
	}, stop
}
