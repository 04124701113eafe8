package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

type literal int

type clause []literal

type formula []clause

func (l literal) String() string {
	if l < 0 {
		return "¬" + (-l).String()
	}
	return "x" + strconv.Itoa(int(l))
}

func (f formula) assume(l literal) (rest formula) {
	for _, c := range f {
		if !slices.Contains(c, l) {
			rest = append(rest, slices.DeleteFunc(slices.Clone(c), func(x literal) bool { return x == -l }))
		}
	}
	return
}

func (f formula) solve(trail ...literal) []literal {
	if len(f) == 0 {
		return trail
	}
	shortest := slices.MinFunc(f, func(a, b clause) int { return cmp.Compare(len(a), len(b)) })
	for _, l := range shortest {
		if model := f.assume(l).solve(append(trail, l)...); model != nil {
			return model
		}
	}
	return nil
}

func main() {
	f := formula{{1, 2}, {-1, 3}, {-3, -2}, {-3, -1, 4}, {-4, -1}}
	fmt.Println(f, f.solve(), formula{{1}, {-1}}.solve() == nil)
}
