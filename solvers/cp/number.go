package cp

import (
	"maps"
	"slices"

	"agentsolve/solvers/internal/sat"
)

const (
	// maxValues is the most values that a variable may choose from.
	maxValues = 10_000
	// maxTable is the most pairs of values that a product or the like may combine.
	maxTable = 250_000
	// maxMagnitude keeps every sum from overflowing, on any platform.
	maxMagnitude = 1 << 29
)

// A number is an unknown integer. It is made either as a choice among values or
// as a weighted sum, and gains the other form when a constraint needs that.
type number struct {
	problem   *problem // nil for a constant
	low, high int

	values []int     // of a choice, in rising order
	chosen []sat.Lit // for each of values

	terms  []sat.Term // of a sum, which also has the offset
	offset int

	bounds map[int]sat.Lit // "it is at least this", as far as they have been needed
}

func constant(value int) *number {
	checkMagnitude(float64(value))
	return &number{low: value, high: value, values: []int{value}, chosen: []sat.Lit{sat.True}, offset: value}
}

func checkMagnitude(value float64) {
	if value > maxMagnitude || value < -maxMagnitude {
		misuse("a number may reach %.0f, and the limit is %d: use smaller ranges or weights", value, maxMagnitude)
	}
}

// truth returns the number that is 1 when l is true, and otherwise 0.
func (p *problem) truth(l sat.Lit) *number {
	switch l {
	case sat.True:
		return constant(1)
	case sat.False:
		return constant(0)
	}
	return p.choiceOf([]int{0, 1}, []sat.Lit{l.Not(), l})
}

func (p *problem) choiceOf(values []int, chosen []sat.Lit) *number {
	return &number{problem: p, low: values[0], high: values[len(values)-1], values: values, chosen: chosen}
}

// newChoice returns a new number that takes one of values, which rise.
func (p *problem) newChoice(values []int) *number {
	switch len(values) {
	case 1:
		return constant(values[0])
	case 2:
		l := p.newLit()
		return p.choiceOf(values, []sat.Lit{l.Not(), l})
	}
	chosen := p.newLits(len(values))
	p.between(sat.True, chosen, 1, 1)
	return p.choiceOf(values, chosen)
}

func span(low, high int) []int {
	checkMagnitude(float64(low))
	checkMagnitude(float64(high))
	if high-low >= maxValues {
		misuse("the range %d to %d has more than %d values: use a smaller one", low, high, maxValues)
	}
	values := make([]int, 0, high-low+1)
	for v := low; v <= high; v++ {
		values = append(values, v)
	}
	return values
}

// options returns the values that n may take, and perhaps some more.
func (n *number) options() []int {
	if n.values != nil {
		return n.values
	}
	return span(n.low, n.high)
}

// is returns the literal for n = value.
func (n *number) is(value int) sat.Lit {
	if n.values == nil {
		return n.problem.and(n.atLeast(value), n.atLeast(value+1).Not())
	}
	if i, ok := slices.BinarySearch(n.values, value); ok {
		return n.chosen[i]
	}
	return sat.False
}

// atLeast returns the literal for n >= bound.
func (n *number) atLeast(bound int) sat.Lit {
	switch {
	case bound <= n.low:
		return sat.True
	case bound > n.high:
		return sat.False
	case n.values != nil:
		n.orderValues()
		i, _ := slices.BinarySearch(n.values, bound)
		return n.bounds[n.values[i]]
	}
	reached, ok := n.bounds[bound]
	if !ok {
		reached = n.problem.newLit()
		n.bounds[bound] = reached
		n.problem.atLeast(reached, n.terms, bound-n.offset)
		n.problem.atLeast(reached.Not(), sat.Negated(n.terms), n.offset-bound+1)
	}
	return reached
}

// orderValues gives a choice its bounds, and its form as a sum of the steps between them.
func (n *number) orderValues() {
	if n.bounds != nil || n.problem == nil {
		return
	}
	n.bounds, n.offset = map[int]sat.Lit{}, n.low
	above := sat.False
	for i := len(n.values) - 1; i > 0; i-- {
		n.problem.clause(n.chosen[i].Not(), above.Not())
		if i > 1 {
			above = n.problem.or(above, n.chosen[i])
		} else {
			n.problem.clause(n.chosen[0], n.chosen[1], above)
			n.problem.clause(n.chosen[0].Not(), above.Not())
			above = n.chosen[0].Not()
		}
		n.bounds[n.values[i]] = above
		n.terms = append(n.terms, sat.Term{Weight: n.values[i] - n.values[i-1], Lit: above})
	}
}

// valueIn returns n's value in a solution that covers its variables.
func (n *number) valueIn(solution sat.Assignment) int {
	if n.values == nil {
		return n.offset + solution.Total(n.terms)
	}
	return n.values[slices.IndexFunc(n.chosen, solution.Holds)]
}

// problemOf returns the problem that the numbers belong to, or nil if they are constants.
func problemOf(numbers ...*number) (p *problem) {
	for _, n := range numbers {
		if p == nil {
			p = n.problem
		} else if n.problem != nil && n.problem != p {
			misuse("these variables come from two calls of cp.New: make a second grid with m.Grid(rows, cols, low, high)")
		}
	}
	return p
}

// scaled returns factor*n + shift, without new variables.
func (n *number) scaled(factor, shift int) *number {
	checkMagnitude(float64(factor)*float64(n.low) + float64(shift))
	checkMagnitude(float64(factor)*float64(n.high) + float64(shift))
	switch {
	case factor == 1 && shift == 0:
		return n
	case factor == 0 || n.problem == nil:
		return constant(factor*n.low + shift)
	case n.values == nil:
		terms := mapped(n.terms, func(t sat.Term) sat.Term { return sat.Term{Weight: factor * t.Weight, Lit: t.Lit} })
		return n.problem.sumOf(terms, factor*n.offset+shift)
	}
	values, chosen := mapped(n.values, func(v int) int { return factor*v + shift }), slices.Clone(n.chosen)
	if factor < 0 {
		slices.Reverse(values)
		slices.Reverse(chosen)
	}
	return n.problem.choiceOf(values, chosen)
}

func (p *problem) sumOf(terms []sat.Term, offset int) *number {
	low, high := sat.Range(terms)
	checkMagnitude(float64(low + offset))
	checkMagnitude(float64(high + offset))
	return &number{problem: p, low: low + offset, high: high + offset, terms: terms, offset: offset, bounds: map[int]sat.Lit{}}
}

// linear returns n as a weighted sum.
func (n *number) linear() (terms []sat.Term, offset int) {
	n.orderValues()
	return n.terms, n.offset
}

func sum(numbers ...*number) *number {
	var unknown []*number
	offset := 0
	for _, n := range numbers {
		if n.problem == nil {
			offset += n.low
		} else {
			unknown = append(unknown, n)
		}
	}
	switch len(unknown) {
	case 0:
		return constant(offset)
	case 1:
		return unknown[0].scaled(1, offset)
	}
	var all []sat.Term
	for _, n := range unknown {
		terms, more := n.linear()
		all, offset = append(all, terms...), offset+more
	}
	return problemOf(unknown...).sumOf(all, offset)
}

func difference(a, b *number) *number {
	if a.problem == nil || b.problem == nil {
		return sum(a, b.scaled(-1, 0))
	}
	terms, offset := b.linear() // Negating b as a choice would give it a second set of bounds.
	return sum(a, b.problem.sumOf(sat.Negated(terms), -offset))
}

// equal returns the literal for a = b.
func equal(a, b *number) sat.Lit {
	p := problemOf(a, b)
	switch {
	case b.problem == nil:
		return a.is(b.low)
	case a.problem == nil:
		return b.is(a.low)
	case a.values == nil || b.values == nil:
		return difference(a, b).is(0)
	}
	same := p.newLit()
	for i, v := range a.values {
		p.clause(a.chosen[i].Not(), b.is(v).Not(), same)
		p.clause(same.Not(), a.chosen[i].Not(), b.is(v))
	}
	for i, v := range b.values {
		p.clause(same.Not(), b.chosen[i].Not(), a.is(v))
	}
	return same
}

// combine returns the number f(a, b), by a table of all their values.
func combine(a, b *number, f func(a, b int) int) *number {
	p, as, bs := problemOf(a, b), a.options(), b.options()
	if len(as)*len(bs) > maxTable {
		misuse("combining %d values with %d is too much: use smaller ranges, or list the choices with m.Allowed", len(as), len(bs))
	}
	results := map[int]bool{}
	for _, x := range as {
		for _, y := range bs {
			results[f(x, y)] = true
		}
	}
	result := p.newChoice(slices.Sorted(maps.Keys(results)))
	if result.problem != nil {
		p.tabulate(result, a, b, f)
		p.tabulate(result, b, a, func(y, x int) int { return f(x, y) })
	}
	return result
}

// tabulate states, for each value of a, how b and result = f(a, b) decide each other.
func (p *problem) tabulate(result, a, b *number, f func(a, b int) int) {
	sources := make([][]sat.Lit, len(result.values)) // the values of a that can give each result
	for _, x := range a.options() {
		isX := a.is(x)
		partners := map[int][]sat.Lit{}
		for _, y := range b.options() {
			p.clause(isX.Not(), b.is(y).Not(), result.is(f(x, y)))
			partners[f(x, y)] = append(partners[f(x, y)], b.is(y))
		}
		for _, value := range slices.Sorted(maps.Keys(partners)) {
			i, _ := slices.BinarySearch(result.values, value)
			sources[i] = append(sources[i], isX)
			p.clause(append(partners[value], isX.Not(), result.chosen[i].Not())...)
		}
	}
	for i, lits := range sources {
		p.needsOne(result.chosen[i], lits)
	}
}

func product(a, b *number) *number {
	switch {
	case b.problem == nil:
		return a.scaled(b.low, 0)
	case a.problem == nil:
		return b.scaled(a.low, 0)
	}
	checkMagnitude(float64(max(a.high, -a.low)) * float64(max(b.high, -b.low)))
	return combine(a, b, func(x, y int) int { return x * y })
}
