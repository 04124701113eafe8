package lp

import (
	"cmp"
	"fmt"
	"slices"
)

// maxWeight bounds the total weight of a sum, since gophersat keeps a
// constraint's bound in 30 bits.
const maxWeight = 1 << 29

// A term is a weight and the index of the variable that it multiplies.
type term struct{ weight, index int }

// A linear is a sum in which each variable comes once, as gophersat needs.
type linear []term

// A constraint says that its sum is at least its bound.
type constraint struct {
	sum   linear
	bound int
}

// flatten checks e's variables and merges those that repeat. The caller is
// the method to blame for misuse.
func (m *Model) flatten(caller string, e Expr) linear {
	count, total := 0, 0
	for l := e.last; l != nil; l = l.before {
		m.checkOwn(caller, l.v)
		if total += max(l.weight, -l.weight); l.weight > maxWeight || l.weight < -maxWeight || total > maxWeight {
			panic(fmt.Sprintf("lp: %s got weights that add up to more than %d; use smaller ones", caller, maxWeight))
		}
		count++
	}
	terms := make(linear, count)
	for l := e.last; l != nil; l = l.before {
		count--
		terms[count] = term{l.weight, l.v.index}
	}
	slices.SortFunc(terms, func(a, b term) int { return cmp.Compare(a.index, b.index) })
	merged := terms[:0]
	for _, t := range terms {
		if last := len(merged) - 1; last >= 0 && merged[last].index == t.index {
			merged[last].weight += t.weight
		} else {
			merged = append(merged, t)
		}
	}
	return slices.DeleteFunc(merged, func(t term) bool { return t.weight == 0 })
}

func atLeast(sum linear, bound int) constraint {
	return constraint{sum, clamp(bound)}
}

func atMost(sum linear, bound int) constraint {
	negated := make(linear, len(sum))
	for i, t := range sum {
		negated[i] = term{-t.weight, t.index}
	}
	return constraint{negated, -clamp(bound)}
}

// clamp brings a bound that no sum can reach near enough not to overflow.
func clamp(bound int) int {
	return min(max(bound, -maxWeight-1), maxWeight+1)
}

func (s linear) value(values []bool) int {
	total := 0
	for _, t := range s {
		if values[t.index] {
			total += t.weight
		}
	}
	return total
}

// least returns the lowest value that s can take.
func (s linear) least() int {
	total := 0
	for _, t := range s {
		total += min(t.weight, 0)
	}
	return total
}
