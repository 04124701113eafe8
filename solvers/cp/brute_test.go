package cp_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"agentsolve/solvers/cp"
)

// A trial is a small grid, a rule stated with cp, and the same rule in plain Go.
type trial struct {
	rows, cols, low, high int
	state                 func(m *cp.Model)
	holds                 func(g grid) bool
}

// A grid is a candidate answer, row after row.
type grid struct {
	rows, cols int
	at         []int
}

func (g grid) lines() (lines [][]int) {
	lines = slices.Collect(slices.Chunk(g.at, g.cols))
	for c := range g.cols {
		var column []int
		for r := range g.rows {
			column = append(column, g.at[r*g.cols+c])
		}
		lines = append(lines, column)
	}
	return lines
}

func (g grid) everyLine(ok func([]int) bool) bool {
	return !slices.ContainsFunc(g.lines(), func(line []int) bool { return !ok(line) })
}

func abs(n int) int { return max(n, -n) }

// apart returns the rows and the columns between two cells.
func (g grid) apart(a, b int) (rows, cols int) {
	return abs(a/g.cols - b/g.cols), abs(a%g.cols - b%g.cols)
}

func (g grid) beside(a, b int) bool {
	rows, cols := g.apart(a, b)
	return rows+cols == 1
}

// piece returns the cells that can be reached from start.
func (g grid) piece(start int, joined func(a, b int) bool) []int {
	cells := []int{start}
	for i := 0; i < len(cells); i++ {
		for next := range g.at {
			if joined(cells[i], next) && !slices.Contains(cells, next) {
				cells = append(cells, next)
			}
		}
	}
	return cells
}

func (g grid) area(start int) []int {
	return g.piece(start, func(a, b int) bool { return g.beside(a, b) && g.at[a] == g.at[b] })
}

func count(values []int, value int) (n int) {
	for _, v := range values {
		n += bit(v == value)
	}
	return n
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func digits(line []int) string {
	return strings.Trim(strings.ReplaceAll(fmt.Sprint(line), " ", ""), "[]")
}

// answers returns every answer of a model.
func answers(m *cp.Model) map[string]bool {
	all := map[string]bool{}
	for m.Solve() {
		values := slices.Concat(m.Values()...)
		all[fmt.Sprint(values)] = true
		m.Forbidden([][]int{values}, m.Cells())
	}
	return all
}

func compare(t *testing.T, got, want map[string]bool) {
	t.Helper()
	for answer := range got {
		if !want[answer] {
			t.Fatalf("%s is accepted, and is wrong", answer)
		}
	}
	if !maps.Equal(got, want) {
		t.Fatalf("%d of the %d right answers are accepted", len(got), len(want))
	}
}

func (tr trial) run(t *testing.T) (solvable bool) {
	t.Helper()
	want := map[string]bool{}
	g := grid{tr.rows, tr.cols, slices.Repeat([]int{tr.low}, tr.rows*tr.cols)}
	for i := 0; i < len(g.at); {
		if tr.holds(g) {
			want[fmt.Sprint(g.at)] = true
		}
		for i = 0; i < len(g.at) && g.at[i] == tr.high; i++ {
			g.at[i] = tr.low
		}
		if i < len(g.at) {
			g.at[i]++
		}
	}
	m := cp.New(tr.rows, tr.cols, tr.low, tr.high)
	tr.state(m)
	compare(t, answers(m), want)
	return len(want) > 0
}

func runTrials(t *testing.T, seeds uint64, makers map[string]func(r *rand.Rand) trial) {
	for name, maker := range makers {
		t.Run(name, func(t *testing.T) {
			solvable := false
			for seed := range seeds {
				solvable = maker(rand.New(rand.NewPCG(seed, 1))).run(t) || solvable
			}
			if !solvable {
				t.Error("no trial had an answer")
			}
		})
	}
}

// onLines is a trial of a rule on the rows and columns of a grid of 0 to high.
func onLines(rows, cols, high int, state func(m *cp.Model, lines ...any), ok func([]int) bool) trial {
	return trial{rows, cols, 0, high, func(m *cp.Model) { state(m, m.Rows(), m.Cols()) }, func(g grid) bool { return g.everyLine(ok) }}
}

func TestRulesOnGroupsAgreeWithBruteForce(t *testing.T) {
	runTrials(t, 6, map[string]func(r *rand.Rand) trial{
		"Exactly": func(r *rand.Rand) trial {
			n, v := r.IntN(3), r.IntN(3)
			return onLines(2, 3, 2, func(m *cp.Model, l ...any) { m.Exactly(n, v, l...) }, func(l []int) bool { return count(l, v) == n })
		},
		"AtMost": func(r *rand.Rand) trial {
			n, v := r.IntN(3), r.IntN(3)
			return onLines(2, 3, 2, func(m *cp.Model, l ...any) { m.AtMost(n, v, l...) }, func(l []int) bool { return count(l, v) <= n })
		},
		"AtLeast": func(r *rand.Rand) trial {
			n, v := r.IntN(3), r.IntN(3)
			return onLines(2, 3, 2, func(m *cp.Model, l ...any) { m.AtLeast(n, v, l...) }, func(l []int) bool { return count(l, v) >= n })
		},
		"SumIs": func(r *rand.Rand) trial {
			n := r.IntN(8)
			return onLines(2, 2, 4, func(m *cp.Model, l ...any) { m.SumIs(n, l...) }, func(l []int) bool { return l[0]+l[1] == n })
		},
		"AllDifferent": func(r *rand.Rand) trial {
			return onLines(2, 3, 1+r.IntN(3), (*cp.Model).AllDifferent, func(l []int) bool { return len(slices.Compact(slices.Sorted(slices.Values(l)))) == len(l) })
		},
		"Same": func(r *rand.Rand) trial {
			return onLines(2, 2, r.IntN(4), (*cp.Model).Same, func(l []int) bool { return l[0] == l[1] })
		},
		"MaxRun": func(r *rand.Rand) trial {
			n := 1 + r.IntN(3)
			return onLines(1, 6, 2, func(m *cp.Model, l ...any) { m.MaxRun(n, l...) }, func(l []int) bool {
				return !regexp.MustCompile(fmt.Sprintf("0{%d}|1{%[1]d}|2{%[1]d}", n+1)).MatchString(digits(l))
			})
		},
		"MaxRun of the whole grid": func(r *rand.Rand) trial {
			form := r.IntN(3)
			return trial{3, 3, 0, 1, func(m *cp.Model) { m.MaxRun(2, [][]any{nil, {m.Cells()}, {m}}[form]...) }, func(g grid) bool {
				return !regexp.MustCompile(`^(...)*(000|111)|0..0..0|1..1..1`).MatchString(digits(g.at))
			}}
		},
		"Runs": func(r *rand.Rand) trial {
			lengths := [][]int{{0}, {2}, {1, 2}, {-1, 1}, {1, 1, 1}, {3, 3}}[r.IntN(6)]
			return trial{1, 6, 0, 2, func(m *cp.Model) { m.Runs(lengths, 2, m.Row(0)) }, func(g grid) bool {
				runs := strings.FieldsFunc(digits(g.at), func(c rune) bool { return c != '2' })
				return lengths[0] == 0 && len(runs) == 0 || slices.EqualFunc(runs, lengths, func(run string, n int) bool { return n < 0 || len(run) == n })
			}}
		},
		"Pattern": func(r *rand.Rand) trial {
			pattern := ""
			for range 3 {
				pattern += []string{"0*", "(12|2)+", "[^1]?", ".{1,2}", "(0|1*)*", "2"}[r.IntN(6)]
			}
			whole := regexp.MustCompile("^" + pattern + "$")
			return trial{1, 5, 0, 2, func(m *cp.Model) { m.Pattern(pattern, m.Row(0)) }, func(g grid) bool { return whole.MatchString(digits(g.at)) }}
		},
		"Allowed and Forbidden": func(r *rand.Rand) trial {
			var tuples [][]int
			for range 8 {
				tuples = append(tuples, []int{r.IntN(4), r.IntN(3)})
			}
			state, allowed := (*cp.Model).Allowed, r.IntN(2) == 0
			if !allowed {
				state = (*cp.Model).Forbidden
			}
			return onLines(2, 2, 2, func(m *cp.Model, l ...any) { state(m, tuples, l...) }, func(l []int) bool {
				return slices.ContainsFunc(tuples, func(tuple []int) bool { return slices.Equal(tuple, l) }) == allowed
			})
		},
		"Given and Fill": func(r *rand.Rand) trial {
			a, b := 1+r.IntN(3), 1+r.IntN(3)
			return trial{1, 4, 1, 3, func(m *cp.Model) {
				m.Given([][]int{{a, 0, 0, 0}}, []any{0, 0}[:2*(b%2)]...) // with and without "0 is empty"
				m.Given([]string{".X.O"}, 'X', b)
				m.Fill(m.At(0, 0), [2]int{0, 3})
			}, func(g grid) bool { return g.at[0] == a && g.at[1] == b && g.at[3] == a }}
		},
	})
}

func TestRulesOnTouchingAgreeWithBruteForce(t *testing.T) {
	noPair := func(g grid, value int, near func(rows, cols int) bool) bool {
		for a := range g.at {
			for b := range a {
				if g.at[a] == value && g.at[b] == value && near(g.apart(a, b)) {
					return false
				}
			}
		}
		return true
	}
	runTrials(t, 2, map[string]func(r *rand.Rand) trial{
		"NoTouch": func(*rand.Rand) trial {
			return trial{3, 4, 0, 1, func(m *cp.Model) { m.NoTouch(1) }, func(g grid) bool { return noPair(g, 1, func(r, c int) bool { return max(r, c) == 1 }) }}
		},
		"NoTouch among some cells": func(*rand.Rand) trial {
			return trial{3, 2, 0, 1, func(m *cp.Model) { m.NoTouch(1, m.Row(0), m.Row(1)) }, func(g grid) bool { return count(g.at[:4], 1) < 2 }}
		},
		"NoSharedSide": func(*rand.Rand) trial {
			return trial{3, 4, 0, 1, func(m *cp.Model) { m.NoSharedSide(0) }, func(g grid) bool { return noPair(g, 0, func(r, c int) bool { return r+c == 1 }) }}
		},
		"Connected": func(r *rand.Rand) trial {
			v := r.IntN(2)
			return trial{3, 4, 0, 1, func(m *cp.Model) { m.Connected(v) }, func(g grid) bool {
				return count(g.at, v) == 0 || len(g.area(slices.Index(g.at, v))) == count(g.at, v)
			}}
		},
		"Connected inside groups": func(*rand.Rand) trial {
			return onLines(3, 3, 1, func(m *cp.Model, l ...any) { m.Connected(1, l...) }, func(l []int) bool { return digits(l) != "101" })
		},
	})
}

func TestRulesOnAreasAgreeWithBruteForce(t *testing.T) {
	runTrials(t, 12, map[string]func(r *rand.Rand) trial{
		"Areas": func(r *rand.Rand) trial {
			seeds, sizes := r.Perm(12)[:2], []int{r.IntN(6), r.IntN(4)}
			return trial{3, 4, 0, 1, func(m *cp.Model) {
				areas := m.Areas(1, []cp.Var{m.Cells()[seeds[0]], m.Cells()[seeds[1]]}, sizes)
				m.Require(cp.Sum(areas[0], areas[1]).Eq(cp.Sum(m)))
			}, func(g grid) bool {
				a, b := g.area(seeds[0]), g.area(seeds[1])
				return g.at[seeds[0]]+g.at[seeds[1]] == 2 && !slices.Contains(a, seeds[1]) && len(a)+len(b) == count(g.at, 1) &&
					(sizes[0] == 0 || sizes[0] == len(a)) && (sizes[1] == 0 || sizes[1] == len(b))
			}}
		},
		"AreaSize": func(r *rand.Rand) trial {
			factor := 1 + r.IntN(2)
			return trial{2, 3, r.IntN(2), 2 + r.IntN(2), func(m *cp.Model) {
				for _, cell := range m.Cells() {
					m.AreaSize(cell, cell.Times(factor))
				}
			}, func(g grid) bool {
				for i, v := range g.at {
					if v > 0 && len(g.area(i)) != v*factor {
						return false
					}
				}
				return true
			}}
		},
		"Network": func(r *rand.Rand) trial {
			ends := [][2]int{{0, 1}, {1, 2}, {2, 3}, {r.IntN(4), r.IntN(4)}, {r.IntN(4), r.IntN(4)}}
			return trial{1, 5, 0, 2, func(m *cp.Model) {
				var pairs [][]cp.Var
				for _, pair := range ends {
					pairs = append(pairs, []cp.Var{m.At(0, pair[0]), m.At(0, pair[1])})
				}
				m.Network(pairs, m.Cells())
			}, func(g grid) bool {
				return len(g.piece(0, func(a, b int) bool {
					for i, pair := range ends {
						if g.at[i] != 0 && (pair == [2]int{a, b} || pair == [2]int{b, a}) {
							return true
						}
					}
					return false
				})) == 4
			}}
		},
		"Place and Cover": pieces,
	})
}

func pieces(r *rand.Rand) trial {
	var cells [][]int
	var values []int
	for range 7 {
		cells, values = append(cells, r.Perm(5)[:1+r.IntN(2)]), append(values, r.IntN(3))
	}
	whole, reachable := r.IntN(2) == 0, map[string]bool{}
	for chosen := range 1 << len(cells) {
		filled, uses := make([]int, 5), make([]int, 5)
		for i := range cells {
			for _, cell := range cells[i][:len(cells[i])*(chosen>>i&1)] {
				filled[cell], uses[cell] = values[i], uses[cell]+1
			}
		}
		if slices.Max(uses) <= 1 && (!whole || slices.Equal(uses, []int{0, 1, 1, 1, 1})) {
			reachable[digits(filled)] = true
		}
	}
	return trial{1, 5, 0, 2, func(m *cp.Model) {
		for i := range cells {
			m.Place(values[i], cells[i])
		}
		if whole {
			m.Cover(m.Row(0)[1:])
		} else {
			m.CoverSome(0)
		}
	}, func(g grid) bool { return reachable[digits(g.at)] }}
}

// A formula is an expression over three cells, in cp and in Go.
type formula struct {
	build func(m *cp.Model) cp.Var
	value func(cells []int) int
}

func randomFormula(r *rand.Rand, depth int) formula {
	if k := r.IntN(5) - 1; depth == 0 && (k < 0 || k > 2) {
		k = r.IntN(6) - 2
		return formula{func(*cp.Model) cp.Var { return cp.Sum(k) }, func([]int) int { return k }}
	} else if depth == 0 {
		return formula{func(m *cp.Model) cp.Var { return m.At(0, k) }, func(cells []int) int { return cells[k] }}
	}
	type v = cp.Var
	operations := []struct {
		build func(a, b v) v
		value func(a, b int) int
	}{
		{func(a, b v) v { return a.Plus(b) }, func(a, b int) int { return a + b }},
		{func(a, b v) v { return a.Minus(b) }, func(a, b int) int { return a - b }},
		{func(a, b v) v { return a.Times(b) }, func(a, b int) int { return a * b }},
		{func(a, b v) v { return a.Abs().Plus(b.Mod(3)) }, func(a, b int) int { return abs(a) + (b%3+3)%3 }},
		{func(a, b v) v { return cp.Max(a, b) }, func(a, b int) int { return max(a, b) }},
		{func(a, b v) v { return cp.Min(a, b) }, func(a, b int) int { return min(a, b) }},
		{func(a, b v) v { return a.Eq(b) }, func(a, b int) int { return bit(a == b) }},
		{func(a, b v) v { return cp.Sum(a.Lt(b), a.Le(b)) }, func(a, b int) int { return bit(a < b) + bit(a <= b) }},
		{func(a, b v) v { return a.In(b, 1) }, func(a, b int) int { return bit(a == b || a == 1) }},
		{func(a, b v) v { return cp.And(a.Gt(0), b.Ne(1), true) }, func(a, b int) int { return bit(a > 0 && b != 1) }},
		{func(a, b v) v { return cp.Implies(a.Ge(1), b.Eq(0)) }, func(a, b int) int { return bit(a < 1 || b == 0) }},
		{func(a, b v) v { return cp.If(a.Gt(0), b, a) }, func(a, b int) int { return []int{a, b}[bit(a > 0)] }},
		{func(a, b v) v { return cp.Count(a, b, 1, a) }, func(a, b int) int { return count([]int{b, 1, a}, a) }},
		{func(a, b v) v { return cp.Leading(1, a, b) }, func(a, b int) int { return bit(a == 1) + bit(a == 1 && b == 1) }},
	}
	op, a, b := operations[r.IntN(len(operations))], randomFormula(r, depth-1), randomFormula(r, r.IntN(depth))
	return formula{
		func(m *cp.Model) cp.Var { return op.build(a.build(m), b.build(m)) },
		func(cells []int) int { return op.value(a.value(cells), b.value(cells)) },
	}
}

func TestExpressionsAgreeWithBruteForce(t *testing.T) {
	runTrials(t, 600, map[string]func(r *rand.Rand) trial{"formula": func(r *rand.Rand) trial {
		f, low := randomFormula(r, 1+r.IntN(3)), r.IntN(3)-2
		wanted := f.value([]int{low, low + 1, low + r.IntN(2)})
		return trial{1, 3, low, low + 1 + r.IntN(3), func(m *cp.Model) {
			m.Minimize(f.build(m))
			m.Solve()
			late := f.build(m)
			if got, want := m.Value(late), f.value(m.Values()[0]); got != want || got > wanted {
				t.Errorf("the least value is given as %d; it is %d, and %d is possible", got, want, wanted)
			}
			m.Minimize()
			m.Require(late.Eq(wanted))
		}, func(g grid) bool { return f.value(g.at) == wanted }}
	}})
}

// drawings returns the direction sums of every set of lines on a grid that passes a test.
func drawings(rows, cols int, ok func(g grid, joined func(a, b int) bool) bool) map[string]bool {
	g, all := grid{rows, cols, make([]int, rows*cols)}, map[string]bool{}
	var edges [][2]int
	for b := range g.at {
		for a := range b {
			if g.beside(a, b) {
				edges = append(edges, [2]int{a, b})
			}
		}
	}
	for chosen := range 1 << len(edges) {
		clear(g.at)
		for i, e := range edges {
			down := bit(e[1]-e[0] == cols)
			g.at[e[0]] += (chosen >> i & 1) * 2 << down
			g.at[e[1]] += (chosen >> i & 1) * 8 >> (3 * down)
		}
		if ok(g, func(a, b int) bool {
			return b == a+1 && g.at[a]&2 != 0 || b == a-1 && g.at[a]&8 != 0 || b == a+cols && g.at[a]&4 != 0 || b == a-cols && g.at[a]&1 != 0
		}) {
			all[fmt.Sprint(g.at)] = true
		}
	}
	return all
}

func onePiece(g grid, joined func(a, b int) bool) bool {
	first := slices.IndexFunc(g.at, func(v int) bool { return v != 0 })
	return first < 0 || len(g.piece(first, joined)) == len(g.at)-count(g.at, 0)
}

func TestLinesAgreeWithBruteForce(t *testing.T) {
	draw := func(rows, cols int, state func(m *cp.Model) *cp.Links) map[string]bool {
		m := cp.New(rows, cols, 0, 15)
		state(m).WriteDirections()
		return answers(m)
	}
	compare(t, draw(3, 4, (*cp.Model).Loop), drawings(3, 4, func(g grid, joined func(a, b int) bool) bool {
		branches := func(v int) bool { return !slices.Contains([]int{0, 3, 5, 6, 9, 10, 12}, v) }
		return !slices.ContainsFunc(g.at, branches) && slices.Max(g.at) > 0 && onePiece(g, joined)
	}))
	compare(t, draw(2, 4, func(m *cp.Model) *cp.Links {
		l := m.Links()
		l.Connected()
		return l
	}), drawings(2, 4, onePiece))
	compare(t, draw(3, 3, func(m *cp.Model) *cp.Links {
		l := m.Links()
		l.AreaSize(m.At(0, 0), 4)
		m.Require(l.Straight(1, 1), l.Turns(2, 1), l.Degree(1, 2).Eq(1), cp.Not(l.Visits(-1, 0)))
		return l
	}), drawings(3, 3, func(g grid, joined func(a, b int) bool) bool {
		return len(g.piece(0, joined)) == 4 && (g.at[4]&5 == 5 || g.at[4]&10 == 10) && g.at[7]&5 != 0 && g.at[7]&10 != 0 && slices.Contains([]int{1, 4, 8}, g.at[5])
	}))
}

func TestPathsAgreeWithBruteForce(t *testing.T) {
	found := 0
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 2))
		g := grid{3, 4, make([]int, 12)}
		stops, wall, whole := r.Perm(12)[:2+r.IntN(3)], r.IntN(8), r.IntN(3) == 0
		want := map[string]bool{}
		var walk func(cell, step, next int)
		walk = func(cell, step, next int) {
			if stop := slices.Index(stops, cell); g.at[cell] != 0 || stop > next {
				return
			} else if stop == next {
				next++
			}
			g.at[cell] = step
			if next == len(stops) && (!whole || step == len(g.at)) {
				want[fmt.Sprint(g.at)] = true
			}
			for to := range g.at {
				if next < len(stops) && g.beside(cell, to) && (min(cell, to) != wall || max(cell, to) != wall+g.cols) {
					walk(to, step+1, next)
				}
			}
			g.at[cell] = 0
		}
		walk(stops[0], 1, 0)

		m := cp.New(3, 4, 0, 12)
		var cells []any
		for _, stop := range stops {
			cells = append(cells, m.Cells()[stop])
		}
		path := m.Path(cells...)
		path.Walls(m.Cells()[wall], m.Cells()[wall+g.cols])
		if path.WriteSteps(); whole {
			path.Visit(m.Cells())
		}
		compare(t, answers(m), want)
		found += len(want)
	}
	if found == 0 {
		t.Error("no trial had a path")
	}
}
