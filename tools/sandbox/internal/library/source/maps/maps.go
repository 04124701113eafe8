// Package maps is the standard package of that name, as source for sandboxed programs.
package maps

import "iter"

// All yields the keys and values.
func All[M ~map[K]V, K comparable, V any](m M) iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		for key, value := range m {
			if !yield(key, value) {
				break
			}
		}
	}
}

// Keys yields the keys.
func Keys[M ~map[K]V, K comparable, V any](m M) iter.Seq[K] {
	return func(yield func(K) bool) { All(m)(func(key K, _ V) bool { return yield(key) }) }
}

// Values yields the values.
func Values[M ~map[K]V, K comparable, V any](m M) iter.Seq[V] {
	return func(yield func(V) bool) { All(m)(func(_ K, value V) bool { return yield(value) }) }
}

// Insert adds the pairs to m.
func Insert[M ~map[K]V, K comparable, V any](m M, pairs iter.Seq2[K, V]) {
	pairs(func(key K, value V) bool {
		m[key] = value
		return true
	})
}

// Collect returns a map of the pairs.
func Collect[K comparable, V any](pairs iter.Seq2[K, V]) map[K]V {
	m := map[K]V{}
	Insert(m, pairs)
	return m
}

// Copy adds the entries of from to to.
func Copy[M1 ~map[K]V, M2 ~map[K]V, K comparable, V any](to M1, from M2) {
	for key, value := range from {
		to[key] = value
	}
}

// Clone returns a shallow copy, which is nil if m is.
func Clone[M ~map[K]V, K comparable, V any](m M) (clone M) {
	if m != nil {
		clone = M{}
		Copy(clone, m)
	}
	return clone
}

// DeleteFunc deletes the entries that match.
func DeleteFunc[M ~map[K]V, K comparable, V any](m M, matches func(K, V) bool) {
	for key, value := range m {
		if matches(key, value) {
			delete(m, key)
		}
	}
}

// Equal reports whether the maps have the same entries.
func Equal[M1, M2 ~map[K]V, K, V comparable](a M1, b M2) bool {
	return EqualFunc(a, b, func(x, y V) bool { return x == y })
}

// EqualFunc is Equal with a test for the values.
func EqualFunc[M1 ~map[K]V1, M2 ~map[K]V2, K comparable, V1, V2 any](a M1, b M2, equal func(V1, V2) bool) bool {
	if len(a) != len(b) {
		return false
	}
	for key, x := range a {
		y, found := b[key]
		if !found || !equal(x, y) {
			return false
		}
	}
	return true
}
