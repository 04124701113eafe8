package main

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
)

type item struct{ key, id int }

func main() {
	fresh := func() []int { return append(make([]int, 0, 8), 3, 1, 1, 4, 5) }
	show := func(s []int) { fmt.Println(s, s[:min(cap(s), 8)], s == nil) }
	show(slices.Insert(fresh(), 1, 7, 8))
	show(slices.Delete(fresh(), 1, 3))
	show(slices.Replace(fresh(), 0, 3, 9))
	show(slices.Compact(fresh()))
	show(slices.DeleteFunc(fresh(), func(v int) bool { return v < 4 }))
	show(slices.Clip(fresh()))
	show(slices.Clone([]int(nil)))
	show(slices.Concat[[]int]())
	show(slices.Repeat([]int{1}, 0))
	show(slices.Grow(fresh(), 2))
	show(slices.Sorted(slices.Values([]int{})))
	show(slices.Delete([]int(nil), 0, 0))
	full := []int{1, 2, 3}
	fmt.Println(slices.Insert(full, 1, 9), full, slices.Replace(full, 0, 1, 7, 8), full)
	fmt.Println(slices.BinarySearch([]string{"a", "c"}, "b"))
	fmt.Println(slices.Compare(fresh(), fresh()[:2]), slices.IsSorted(fresh()), slices.Min(fresh()), slices.Index(fresh(), 9), maps.Collect(slices.All(fresh())), cmp.Or(0, 2), cmp.Compare(math.NaN(), 1))
	var items []item
	for id := range 60 {
		items = append(items, item{id * 37 % 5, id})
	}
	byKey := func(a, b item) int { return a.key - b.key }
	fmt.Println(slices.SortedFunc(slices.Values(items), byKey), slices.SortedStableFunc(slices.Values(items[:9]), byKey), slices.MaxFunc(items, byKey), slices.CompactFunc(items[:4], func(a, b item) bool { return a.key > b.key }))
	m := map[item]bool{{1, 2}: true}
	other := maps.Clone(m)
	maps.Copy(other, map[item]bool{{}: false})
	fmt.Println(other, maps.Equal(m, other), maps.Clone(map[int]int(nil)) == nil)
	for k := range other {
		delete(other, k)
	}
	next, stop := iter.Pull2(maps.All(m))
	fmt.Println(next())
	fmt.Println(next())
	stop()
	fmt.Println(len(other))
}
