package cp

import (
	"fmt"

	"agentsolve/solvers/internal/sat"
)

// A Var is an unknown integer: a cell, a free variable, or an expression of those.
// A condition is a Var that is 1 when it holds and otherwise 0. Making one states
// nothing until it is given to a rule, such as [Model.Require].
type Var struct {
	// Row and Col are a cell's position, counted from 0. Other Vars have -1.
	Row, Col int

	number *number
}

func expression(n *number) Var { return Var{-1, -1, n} }

func condition(p *problem, l sat.Lit) Var { return expression(p.truth(l)) }

// String says which cell v is.
func (v Var) String() string {
	if v.Row < 0 || v.number == nil {
		return "cp.Var"
	}
	return fmt.Sprintf("cell(%d,%d)", v.Row, v.Col)
}

func (v Var) with(call string, other any) (a, b *number, p *problem) {
	a, b = numberOf(call, v), numberOf(call, other)
	return a, b, problemOf(a, b)
}

// Eq is the condition v = other.
func (v Var) Eq(other any) Var {
	a, b, p := v.with("v.Eq(other)", other)
	return condition(p, equal(a, b))
}

// Ne is the condition that v and other differ.
func (v Var) Ne(other any) Var { return Not(v.Eq(other)) }

// Ge is the condition v >= other.
func (v Var) Ge(other any) Var {
	a, b, p := v.with("v.Ge(other)", other)
	return condition(p, exceeds(a, b, 0))
}

// Gt is the condition v > other.
func (v Var) Gt(other any) Var {
	a, b, p := v.with("v.Gt(other)", other)
	return condition(p, exceeds(a, b, 1))
}

// Le is the condition v <= other.
func (v Var) Le(other any) Var { return Not(v.Gt(other)) }

// Lt is the condition v < other.
func (v Var) Lt(other any) Var { return Not(v.Ge(other)) }

// exceeds returns the literal for a >= b + margin.
func exceeds(a, b *number, margin int) sat.Lit {
	if b.problem == nil {
		return a.atLeast(b.low + margin)
	}
	return difference(a, b).atLeast(margin)
}

// In is the condition that v is one of the values.
func (v Var) In(values ...any) Var {
	return Or(mapped(numbersOf("v.In(1, 2)", values), func(n *number) Var { return v.Eq(expression(n)) }))
}

// Plus is v + other.
func (v Var) Plus(other any) Var { return Sum(v, other) }

// Minus is v - other.
func (v Var) Minus(other any) Var {
	a, b, _ := v.with("v.Minus(other)", other)
	return expression(difference(a, b))
}

// Times is v * other.
func (v Var) Times(other any) Var { return Product(v, other) }

// Mod is the remainder, from 0 to divisor-1, of v divided by divisor.
func (v Var) Mod(divisor int) Var {
	if divisor < 1 {
		misuse("Mod needs a divisor of 1 or more, as in v.Mod(2)")
	}
	a, b, _ := v.with("v.Mod(2)", divisor)
	return expression(combine(a, b, func(x, y int) int { return (x%y + y) % y }))
}

// Abs is v without its sign.
func (v Var) Abs() Var {
	return expression(combine(numberOf("v.Abs()", v), constant(0), func(x, _ int) int { return max(x, -x) }))
}

// Sum adds up numbers and slices of them.
func Sum(numbers ...any) Var { return expression(sum(numbersOf("cp.Sum(a, b)", numbers)...)) }

// Product multiplies numbers and slices of them.
func Product(numbers ...any) Var { return fold("cp.Product(a, b)", []any{1, numbers}, product) }

// Max is the largest of the numbers.
func Max(numbers ...any) Var {
	return fold("cp.Max(0, cells)", numbers, func(a, b *number) *number { return combine(a, b, func(x, y int) int { return max(x, y) }) })
}

// Min is the smallest of the numbers.
func Min(numbers ...any) Var {
	return fold("cp.Min(9, cells)", numbers, func(a, b *number) *number { return combine(a, b, func(x, y int) int { return min(x, y) }) })
}

func fold(call string, arguments []any, f func(a, b *number) *number) Var {
	numbers := numbersOf(call, arguments)
	if len(numbers) == 0 {
		misuse("there are no numbers here; give at least one, as in %s", call)
	}
	result := numbers[0]
	for _, n := range numbers[1:] {
		result = f(result, n)
	}
	return expression(result)
}

// Count is how many of the cells hold value.
func Count(value any, cells ...any) Var {
	const call = "cp.Count(value, cells)"
	return expression(sum(matches(numberOf(call, value), numbersOf(call, cells))...))
}

// matches returns, for each cell, the condition that it holds value.
func matches(value *number, cells []*number) []*number {
	return mapped(cells, func(cell *number) *number { return problemOf(cell, value).truth(equal(cell, value)) })
}

// Leading is how many cells at the start of a line hold value, before any other comes.
func Leading(value any, line ...any) Var {
	const call = "cp.Leading(value, line)"
	run := matches(numberOf(call, value), numbersOf(call, line))
	p := problemOf(run...)
	for i := 1; i < len(run); i++ {
		run[i] = p.truth(p.and(run[i-1].is(1), run[i].is(1)))
	}
	return expression(sum(run...))
}

// And is the condition that all of the conditions hold.
func And(conditions ...any) Var {
	p, lits := conditionsOf("cp.And(a.Eq(1), b.Eq(2))", conditions)
	return condition(p, p.and(lits...))
}

// Or is the condition that at least one of the conditions holds.
func Or(conditions ...any) Var {
	p, lits := conditionsOf("cp.Or(a.Eq(1), b.Eq(2))", conditions)
	return condition(p, p.or(lits...))
}

// Not is the opposite of a condition.
func Not(c any) Var {
	const call = "cp.Not(a.Eq(1))"
	n := numberOf(call, c)
	return condition(n.problem, literalOf(call, n).Not())
}

// Implies is the condition that b holds whenever a does.
func Implies(a, b any) Var { return Or(Not(a), And(b)) }

// If is the number then when the condition c holds, and the number otherwise when it doesn't.
func If(c, then, otherwise any) Var {
	const call = "cp.If(condition, then, otherwise)"
	test, a, b := numberOf(call, c), numberOf(call, then), numberOf(call, otherwise)
	holds, p := literalOf(call, test), problemOf(test, a, b)
	switch holds {
	case sat.True:
		return expression(a)
	case sat.False:
		return expression(b)
	}
	result := p.newChoice(unionOf(a, b))
	p.clause(holds.Not(), equal(result, a))
	p.clause(holds, equal(result, b))
	return expression(result)
}
