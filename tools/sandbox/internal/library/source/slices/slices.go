// Package slices is the standard package of that name, as source for sandboxed programs.
package slices

import (
	"cmp"
	"iter"
	"sort"
)

// Index returns the first position of v, or -1.
func Index[S ~[]E, E comparable](s S, v E) int {
	for i, e := range s {
		if e == v {
			return i
		}
	}
	return -1
}

// IndexFunc returns the first position that matches, or -1.
func IndexFunc[S ~[]E, E any](s S, matches func(E) bool) int {
	for i, e := range s {
		if matches(e) {
			return i
		}
	}
	return -1
}

// Contains reports whether v is present.
func Contains[S ~[]E, E comparable](s S, v E) bool { return Index(s, v) != -1 }

// ContainsFunc reports whether an element matches.
func ContainsFunc[S ~[]E, E any](s S, matches func(E) bool) bool { return IndexFunc(s, matches) != -1 }

func same[E comparable](a, b E) bool { return a == b }

// Equal reports whether the slices have the same elements in the same order.
func Equal[S ~[]E, E comparable](a, b S) bool { return EqualFunc(a, b, same[E]) }

// EqualFunc is Equal with a test for the elements.
func EqualFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](a S1, b S2, equal func(E1, E2) bool) bool {
	ok := len(a) == len(b)
	for i := 0; ok && i < len(a); i++ {
		ok = equal(a[i], b[i])
	}
	return ok
}

// Compare orders two slices as a dictionary would.
func Compare[S ~[]E, E cmp.Ordered](a, b S) int { return CompareFunc(a, b, cmp.Compare[E]) }

// CompareFunc is Compare with an order for the elements.
func CompareFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](a S1, b S2, compare func(E1, E2) int) int {
	for i := range min(len(a), len(b)) {
		if order := compare(a[i], b[i]); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(a), len(b))
}

// Clone returns a shallow copy, which is nil if s is.
func Clone[S ~[]E, E any](s S) S { return append(s[:0:0], s...) }

// Clip drops the spare capacity.
func Clip[S ~[]E, E any](s S) S { return s[:len(s):len(s)] }

// Grow makes room for n more elements.
func Grow[S ~[]E, E any](s S, n int) S {
	if n < 0 {
		panic("cannot be negative")
	}
	return append(s[:cap(s)], make(S, max(0, len(s)+n-cap(s)))...)[:len(s)]
}

// Concat joins the slices into a new one.
func Concat[S ~[]E, E any](parts ...S) (all S) {
	length := 0
	for _, part := range parts {
		length += len(part)
	}
	all = Grow(all, length)
	for _, part := range parts {
		all = append(all, part...)
	}
	return all
}

// Repeat returns count copies of s, joined.
func Repeat[S ~[]E, E any](s S, count int) S {
	if count < 0 {
		panic("cannot be negative")
	}
	all := make(S, 0, len(s)*count)
	for range count {
		all = append(all, s...)
	}
	return all
}

// Replace puts the values in place of s[i:j], and zeroes the elements that fall off the end.
func Replace[S ~[]E, E any](s S, i, j int, values ...E) S {
	length := len(s) - len(s[i:j]) + len(values)
	tail := append(Clone(values), s[j:]...)
	if length < len(s) {
		clear(s[length:])
	}
	return append(s[:i], tail...)
}

// Insert puts the values before s[i].
func Insert[S ~[]E, E any](s S, i int, values ...E) S {
	_ = s[i:]
	return Replace(s, i, i, values...)
}

// Delete removes s[i:j].
func Delete[S ~[]E, E any](s S, i, j int) S {
	_ = s[i:j:len(s)]
	return Replace(s, i, j)
}

// DeleteFunc removes the elements that match.
func DeleteFunc[S ~[]E, E any](s S, matches func(E) bool) S {
	kept := 0
	for _, e := range s {
		if !matches(e) {
			s[kept] = e
			kept++
		}
	}
	clear(s[kept:])
	return s[:kept]
}

// Compact keeps the first of each run of equal elements.
func Compact[S ~[]E, E comparable](s S) S { return CompactFunc(s, same[E]) }

// CompactFunc is Compact with a test for the elements.
func CompactFunc[S ~[]E, E any](s S, equal func(E, E) bool) S {
	var previous E
	first := true
	return DeleteFunc(s, func(e E) bool {
		repeated := !first && equal(e, previous)
		previous, first = e, false
		return repeated
	})
}

// Reverse reverses s in place.
func Reverse[S ~[]E, E any](s S) {
	for i := range len(s) / 2 {
		s[i], s[len(s)-1-i] = s[len(s)-1-i], s[i]
	}
}

func first[E any](s []E, caller string) E {
	if len(s) == 0 {
		panic("slices." + caller + ": empty list")
	}
	return s[0]
}

// Min returns the least element.
func Min[S ~[]E, E cmp.Ordered](s S) E {
	least := first(s, "Min")
	for _, e := range s {
		least = min(least, e)
	}
	return least
}

// Max returns the greatest element.
func Max[S ~[]E, E cmp.Ordered](s S) E {
	greatest := first(s, "Max")
	for _, e := range s {
		greatest = max(greatest, e)
	}
	return greatest
}

// MinFunc returns the first of the least elements.
func MinFunc[S ~[]E, E any](s S, compare func(a, b E) int) E {
	least := first(s, "MinFunc")
	for _, e := range s[1:] {
		if compare(e, least) < 0 {
			least = e
		}
	}
	return least
}

// MaxFunc returns the first of the greatest elements.
func MaxFunc[S ~[]E, E any](s S, compare func(a, b E) int) E {
	greatest := first(s, "MaxFunc")
	for _, e := range s[1:] {
		if compare(e, greatest) > 0 {
			greatest = e
		}
	}
	return greatest
}

// Sort sorts s in ascending order.
func Sort[S ~[]E, E cmp.Ordered](s S) {
	if numbers, ok := any(s).([]int); ok {
		sort.Ints(numbers) // The usual case runs at compiled speed.
		return
	}
	sort.Slice(s, func(i, j int) bool { return cmp.Less(s[i], s[j]) })
}

// SortFunc sorts s. Package sort has the same algorithm, so ties fall as they do in Go.
func SortFunc[S ~[]E, E any](s S, compare func(a, b E) int) {
	sort.Slice(s, func(i, j int) bool { return compare(s[i], s[j]) < 0 })
}

// SortStableFunc sorts s and keeps ties in order.
func SortStableFunc[S ~[]E, E any](s S, compare func(a, b E) int) {
	sort.SliceStable(s, func(i, j int) bool { return compare(s[i], s[j]) < 0 })
}

// IsSorted reports whether s is in ascending order.
func IsSorted[S ~[]E, E cmp.Ordered](s S) bool { return IsSortedFunc(s, cmp.Compare[E]) }

// IsSortedFunc is IsSorted with an order for the elements.
func IsSortedFunc[S ~[]E, E any](s S, compare func(a, b E) int) bool {
	return sort.SliceIsSorted(s, func(i, j int) bool { return compare(s[i], s[j]) < 0 })
}

// BinarySearch returns where target is or belongs in a sorted slice, and whether it is there.
func BinarySearch[S ~[]E, E cmp.Ordered](s S, target E) (int, bool) {
	return BinarySearchFunc(s, target, cmp.Compare[E])
}

// BinarySearchFunc is BinarySearch with an order.
func BinarySearchFunc[S ~[]E, E, T any](s S, target T, compare func(E, T) int) (int, bool) {
	at := sort.Search(len(s), func(i int) bool { return compare(s[i], target) >= 0 })
	return at, at < len(s) && compare(s[at], target) == 0
}

// All yields the positions and elements.
func All[S ~[]E, E any](s S) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := 0; i < len(s) && yield(i, s[i]); {
			i++
		}
	}
}

// Backward yields the positions and elements, last first.
func Backward[S ~[]E, E any](s S) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := len(s) - 1; i >= 0 && yield(i, s[i]); {
			i--
		}
	}
}

// Values yields the elements.
func Values[S ~[]E, E any](s S) iter.Seq[E] {
	return func(yield func(E) bool) { IndexFunc(s, func(e E) bool { return !yield(e) }) }
}

// Chunk yields s in pieces of n elements.
func Chunk[S ~[]E, E any](s S, n int) iter.Seq[S] {
	if n < 1 {
		panic("cannot be less than 1")
	}
	return func(yield func(S) bool) {
		for i := 0; i < len(s) && yield(Clip(s[i:min(i+n, len(s))])); {
			i += n
		}
	}
}

// AppendSeq appends a sequence to s.
func AppendSeq[S ~[]E, E any](s S, seq iter.Seq[E]) S {
	seq(func(e E) bool {
		s = append(s, e)
		return true
	})
	return s
}

// Collect returns a sequence as a slice.
func Collect[E any](seq iter.Seq[E]) []E { return AppendSeq[[]E](nil, seq) }

// Sorted returns a sequence as a sorted slice.
func Sorted[E cmp.Ordered](seq iter.Seq[E]) []E {
	all := Collect(seq)
	Sort(all)
	return all
}

// SortedFunc is Sorted with an order.
func SortedFunc[E any](seq iter.Seq[E], compare func(E, E) int) []E {
	all := Collect(seq)
	SortFunc(all, compare)
	return all
}

// SortedStableFunc is SortedFunc that keeps ties in order.
func SortedStableFunc[E any](seq iter.Seq[E], compare func(E, E) int) []E {
	all := Collect(seq)
	SortStableFunc(all, compare)
	return all
}
