// Package cmp is the standard package of that name, as source for sandboxed programs.
package cmp

// Ordered is any type that supports <.
type Ordered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr |
		~float32 | ~float64 | ~string
}

func isNaN[T Ordered](x T) bool { return x != x } //nolint:gocritic // Only NaN differs from itself.

// Less reports whether x comes before y. NaN comes before every number.
func Less[T Ordered](x, y T) bool { return x < y || isNaN(x) && !isNaN(y) }

// Compare returns -1, 0 or +1 as x comes before, with or after y.
func Compare[T Ordered](x, y T) int {
	switch {
	case Less(x, y):
		return -1
	case Less(y, x):
		return +1
	}
	return 0
}

// Or returns the first value that is not zero, or else zero.
func Or[T comparable](values ...T) (zero T) {
	for _, value := range values {
		if value != zero {
			return value
		}
	}
	return zero
}
