package cp

import (
	"slices"

	"agentsolve/solvers/internal/sat"
)

// eachGroup calls state with each group and its rule's switch. Each argument is a
// part of the rule, so that a near miss can break one of them alone.
func (m *Model) eachGroup(call string, arguments []any, state func(on sat.Lit, group []*number)) {
	if len(arguments) == 0 {
		misuse("this rule needs the groups of cells that it is about, such as m.Rows(), m.Cols() or m.Cells(); the call is %s", call)
	}
	for part, groups := range m.groupsOf(call, arguments) {
		on := m.problem.rule(part)
		for _, group := range groups {
			state(on, mapped(group, func(v Var) *number { return v.number }))
		}
	}
}

// Require states that all of the conditions hold.
func (m *Model) Require(conditions ...any) {
	const call = "m.Require(a.Eq(1))"
	on := m.problem.rule(0)
	for _, n := range numbersOf(call, conditions) {
		m.problem.clause(on.Not(), literalOf(call, m.own(call, expression(n))))
	}
}

// Given makes each cell hold its number on a board. A symbol that is no number is
// an empty cell, and so is a number below the grid's range. With a key, such as
// "X", 1, "O", 0, only those symbols count, and they stand for those values.
func (m *Model) Given(board any, key ...any) {
	const call = `m.Given(board), or m.Given(board, "X", 1, "O", 0) to say which value each symbol stands for`
	if len(key)%2 != 0 {
		misuse("each symbol needs its value; the call is %s", call)
	}
	meanings := map[string]*number{}
	for pair := range slices.Chunk(key, 2) {
		if symbol := symbolOf(pair[0]); symbol != "0" || pair[1] != 0 || m.low <= 0 { // Otherwise it says that 0 is empty.
			meanings[symbol] = m.cellValue(call, pair[1])
		}
	}
	on := m.problem.rule(0)
	for i, symbol := range m.boardOf(call, board) {
		value := meanings[symbol]
		if n, ok := numberIn(symbol); ok && len(meanings) == 0 && n >= m.low {
			value = m.cellValue(call, n)
		} else if len(meanings) == 0 && isLetter(symbol) {
			misuse("the board has the symbol %q, which is no number; the call is %s", symbol, call)
		}
		if value != nil {
			m.problem.clause(on.Not(), equal(m.cells[i].number, value))
		}
	}
}

func isLetter(symbol string) bool {
	return len(symbol) == 1 && (symbol >= "a" && symbol <= "z" || symbol >= "A" && symbol <= "Z")
}

// Fill makes all of the cells hold value.
func (m *Model) Fill(value any, cells ...any) {
	const call = "m.Fill(value, cells)"
	wanted := m.own(call, value)
	m.eachGroup(call, cells, func(on sat.Lit, group []*number) {
		for _, cell := range group {
			m.problem.clause(on.Not(), equal(cell, wanted))
		}
	})
}

// Exactly states that n cells of each group hold value.
func (m *Model) Exactly(n, value any, groups ...any) {
	m.count("m.Exactly(n, value, groups...)", n, value, groups, true, true)
}

// AtMost states that no more than n cells of each group hold value.
func (m *Model) AtMost(n, value any, groups ...any) {
	m.count("m.AtMost(n, value, groups...)", n, value, groups, false, true)
}

// AtLeast states that n or more cells of each group hold value.
func (m *Model) AtLeast(n, value any, groups ...any) {
	m.count("m.AtLeast(n, value, groups...)", n, value, groups, true, false)
}

func (m *Model) count(call string, n, value any, groups []any, atLeast, atMost bool) {
	wanted, counted := m.own(call, n), m.own(call, value)
	m.eachGroup(call, groups, func(on sat.Lit, group []*number) {
		m.compare(on, sum(matches(counted, group)...), wanted, atLeast, atMost)
	})
}

// SumIs states that the cells of each group add up to total.
func (m *Model) SumIs(total any, groups ...any) {
	const call = "m.SumIs(total, groups...)"
	wanted := m.own(call, total)
	m.eachGroup(call, groups, func(on sat.Lit, group []*number) { m.compare(on, sum(group...), wanted, true, true) })
}

// compare states a >= b, a <= b, or both.
func (m *Model) compare(on sat.Lit, a, b *number, atLeast, atMost bool) {
	terms, offset := difference(a, b).linear()
	if atLeast {
		m.problem.atLeast(on, terms, -offset)
	}
	if atMost {
		m.problem.atLeast(on, sat.Negated(terms), offset)
	}
}

// AllDifferent states that no two cells of a group hold the same value.
func (m *Model) AllDifferent(groups ...any) {
	m.eachGroup("m.AllDifferent(groups...)", groups, func(on sat.Lit, group []*number) {
		values, least := unionOf(group...), 0
		switch {
		case len(values) < len(group): // A search would take long to see this.
			m.problem.clause(on.Not())
		case len(values) == len(group):
			least = 1
		}
		for _, value := range values {
			m.problem.between(on, mapped(group, func(cell *number) sat.Lit { return cell.is(value) }), least, 1)
		}
	})
}

// Same states that all cells of a group hold the same value.
func (m *Model) Same(groups ...any) {
	m.eachGroup("m.Same(groups...)", groups, func(on sat.Lit, group []*number) {
		for i := 1; i < len(group); i++ {
			m.problem.clause(on.Not(), equal(group[i-1], group[i]))
		}
	})
}

// NoTouch states that no two cells that hold value share a side or a corner.
// If cells are given, in groups or not, only those count.
func (m *Model) NoTouch(value any, cells ...any) {
	holds := m.holdingAmong("m.NoTouch(value)", value, cells)
	m.keepApart(holds, m.problem.rule(0), step{0, 1}, step{1, 0})
	m.keepApart(holds, m.problem.rule(1), step{1, 1}, step{1, -1})
}

// NoSharedSide is NoTouch where cells may meet at a corner.
func (m *Model) NoSharedSide(value any, cells ...any) {
	m.keepApart(m.holdingAmong("m.NoSharedSide(value)", value, cells), m.problem.rule(0), step{0, 1}, step{1, 0})
}

func (m *Model) keepApart(holds []sat.Lit, on sat.Lit, steps ...step) {
	for i, cell := range m.cells {
		for _, other := range m.near(cell.Row, cell.Col, steps) {
			m.problem.clause(on.Not(), holds[i].Not(), holds[other.Row*m.cols+other.Col].Not())
		}
	}
}

// holdingAmong is holding for the given cells, or for all if none is given. It is false for the others.
func (m *Model) holdingAmong(call string, value any, cells []any) []sat.Lit {
	all := m.holding(m.cellValue(call, value))
	if len(cells) == 0 {
		return all
	}
	holds := slices.Repeat([]sat.Lit{sat.False}, len(all))
	for _, cell := range slices.Concat(slices.Concat(m.groupsOf(call, cells)...)...) {
		i := m.indexOf(call, cell)
		holds[i] = all[i]
	}
	return holds
}

// holding returns, for each cell, the literal that says it holds value.
func (m *Model) holding(value *number) []sat.Lit {
	return mapped(m.cells, func(cell Var) sat.Lit { return equal(cell.number, value) })
}

// Allowed states that the cells of each group, in order, hold one of the tuples.
func (m *Model) Allowed(tuples [][]int, groups ...any) {
	const call = "m.Allowed([][]int{{1, 2}, {2, 1}}, a, b)"
	p := m.problem
	m.eachGroup(call, groups, func(on sat.Lit, group []*number) {
		fits := p.tupleMatches(call, tuples, group)
		p.needsOne(on, fits)
		for i, cell := range group {
			uses := map[int][]sat.Lit{}
			for t, tuple := range tuples {
				uses[tuple[i]] = append(uses[tuple[i]], fits[t])
			}
			for _, value := range cell.options() {
				p.clause(append(uses[value], on.Not(), cell.is(value).Not())...)
			}
		}
	})
}

// Forbidden states that the cells of each group, in order, hold none of the tuples.
func (m *Model) Forbidden(tuples [][]int, groups ...any) {
	const call = "m.Forbidden([][]int{{1, 1}}, a, b)"
	m.eachGroup(call, groups, func(on sat.Lit, group []*number) {
		for _, fits := range m.problem.tupleMatches(call, tuples, group) {
			m.problem.clause(on.Not(), fits.Not())
		}
	})
}

// tupleMatches returns, for each tuple, the literal that says the group holds it.
func (p *problem) tupleMatches(call string, tuples [][]int, group []*number) []sat.Lit {
	return mapped(tuples, func(tuple []int) sat.Lit {
		if len(tuple) != len(group) {
			misuse("a tuple has %d values for %d cells; the call is %s", len(tuple), len(group), call)
		}
		lits := make([]sat.Lit, len(group))
		for i, cell := range group {
			lits[i] = cell.is(tuple[i])
		}
		return p.and(lits...)
	})
}
