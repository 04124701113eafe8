package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

func main() {
	needs := map[string][]string{"play": {"solve", "read"}, "solve": {"read"}, "draw": {"solve"}, "read": nil}
	const (
		unseen = iota
		open
		done
	)
	marks := map[string]int{}
	var order []string
	var visit func(string) error
	visit = func(name string) (err error) {
		switch marks[name] {
		case open:
			return fmt.Errorf("cycle at %q", name)
		case unseen:
			marks[name] = open
			for _, n := range needs[name] {
				err = errors.Join(err, visit(n))
			}
			order = append(order, name)
			fallthrough
		default:
			marks[name] = done
		}
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(needs)) {
		fmt.Print(visit(name))
	}
	clear(marks)
	needs["read"] = []string{"play"}
	fmt.Println(order, visit("play"))
}
