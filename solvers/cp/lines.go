package cp

import (
	"fmt"
	"regexp/syntax"
	"slices"
	"strings"

	"agentsolve/solvers/internal/sat"
)

// MaxRun states that no line has more than n equal values next to each other.
// The whole grid, or no line at all, stands for every row and every column.
func (m *Model) MaxRun(n int, lines ...any) {
	const call = "m.MaxRun(n, m.Rows(), m.Cols())"
	if n < 1 {
		misuse("the longest run must be 1 or more; the call is %s", call)
	}
	if len(lines) == 0 || m.isWholeGrid(slices.Concat(m.groupsOf(call, lines)...)) {
		lines = []any{m.Rows(), m.Cols()}
	}
	m.eachGroup(call, lines, func(on sat.Lit, line []*number) {
		for _, value := range unionOf(line...) {
			differs := mapped(line, func(cell *number) sat.Lit { return cell.is(value).Not() })
			for end := n; end < len(line); end++ {
				m.problem.needsOne(on, differs[end-n:end+1])
			}
		}
	})
}

func (m *Model) isWholeGrid(groups [][]Var) bool {
	return len(groups) == 1 && slices.Equal(groups[0], m.cells)
}

// Runs states that the unbroken runs of value along each line have these lengths,
// in order. A length of 0 is ignored, and -1 stands for any length.
func (m *Model) Runs(lengths []int, value any, lines ...any) {
	const call = "m.Runs([]int{3, 1}, value, m.Row(r))"
	var runs []string
	for _, length := range lengths {
		if length > 0 {
			runs = append(runs, fmt.Sprintf("1{%d}", length))
		} else if length < 0 {
			runs = append(runs, "1+")
		}
	}
	wanted, pattern := m.own(call, value), compilePattern(call, "0*"+strings.Join(runs, "0+")+"0*")
	m.eachGroup(call, lines, func(on sat.Lit, line []*number) { pattern.match(m.problem, on, matches(wanted, line)) })
}

// Pattern states that each whole line, written as one digit for each cell, matches
// a regular expression. The values 10 to 35 are the letters a to z.
func (m *Model) Pattern(expression string, lines ...any) {
	const call = `m.Pattern("0*1+0*", m.Rows())`
	pattern := compilePattern(call, expression)
	m.eachGroup(call, lines, func(on sat.Lit, line []*number) { pattern.match(m.problem, on, line) })
}

// patternDigits spell the values.
const patternDigits = "0123456789abcdefghijklmnopqrstuvwxyz"

// A pattern is a regular expression as an automaton. Its states are the
// instructions that read a character, and the one that ends a match.
type pattern struct{ *syntax.Prog }

func compilePattern(call, expression string) pattern {
	parsed, err := syntax.Parse(strings.TrimSuffix(strings.TrimPrefix(expression, "^"), "$"), syntax.Perl)
	if err != nil {
		misuse("%v; the call is %s", err, call)
	}
	program, err := syntax.Compile(parsed.Simplify())
	if err != nil || slices.ContainsFunc(program.Inst, func(i syntax.Inst) bool { return i.Op == syntax.InstEmptyWidth }) {
		misuse("a pattern always covers the whole line, so leave out ^, $ and \\b; the call is %s", call)
	}
	return pattern{program}
}

// statesFrom returns the states that an instruction leads to without reading.
func (a pattern) statesFrom(start uint32) []uint32 {
	var states []uint32
	seen := map[uint32]bool{}
	for todo := []uint32{start}; len(todo) > 0; todo = todo[1:] {
		if seen[todo[0]] {
			continue
		}
		seen[todo[0]] = true
		switch inst := a.Inst[todo[0]]; inst.Op {
		case syntax.InstAlt, syntax.InstAltMatch:
			todo = append(todo, inst.Out, inst.Arg)
		case syntax.InstCapture, syntax.InstNop:
			todo = append(todo, inst.Out)
		case syntax.InstFail:
		default:
			states = append(states, todo[0])
		}
	}
	return states
}

func (a pattern) reads(state uint32, value int) bool {
	inst := &a.Inst[state]
	if inst.Op == syntax.InstRuneAny || inst.Op == syntax.InstRuneAnyNotNL {
		return true
	}
	return inst.Op != syntax.InstMatch && value >= 0 && value < len(patternDigits) && inst.MatchRune(rune(patternDigits[value]))
}

// A layer has a literal for each state, which says that the automaton is in it at one place on the line.
type layer []sat.Lit

// match states that the automaton has a way through the line.
func (a pattern) match(p *problem, on sat.Lit, line []*number) {
	current := a.advance(p, []sat.Lit{on}, []uint32{uint32(a.Start)}) //nolint:gosec // An index is not negative.
	for _, cell := range line {
		var active []sat.Lit
		var exits []uint32
		readers := map[int][]sat.Lit{}
		for state := range uint32(len(current)) { //nolint:gosec // The parser limits a pattern's size.
			if current[state] == sat.False {
				continue
			}
			values := slices.DeleteFunc(slices.Clone(cell.options()), func(value int) bool { return !a.reads(state, value) })
			p.needsOne(current[state], mapped(values, cell.is))
			for _, value := range values {
				readers[value] = append(readers[value], current[state])
			}
			if len(values) > 0 {
				active, exits = append(active, current[state]), append(exits, a.Inst[state].Out)
			}
		}
		for _, value := range cell.options() {
			p.clause(append(readers[value], on.Not(), cell.is(value).Not())...)
		}
		current = a.advance(p, active, exits)
	}
	for state, l := range current {
		if a.Inst[state].Op != syntax.InstMatch {
			p.clause(l.Not())
		}
	}
}

// advance returns the next layer, where each of active goes on at its instruction in exits.
func (a pattern) advance(p *problem, active []sat.Lit, exits []uint32) layer {
	next := slices.Repeat(layer{sat.False}, len(a.Inst))
	sources := make([][]sat.Lit, len(a.Inst))
	for i, from := range active {
		p.needsOne(from, mapped(a.statesFrom(exits[i]), func(state uint32) sat.Lit {
			if next[state] == sat.False {
				next[state] = p.newLit()
			}
			sources[state] = append(sources[state], from)
			return next[state]
		}))
	}
	for state, l := range next {
		p.needsOne(l, sources[state])
	}
	return next
}
