package main

import (
	"lp"
	"puzzle"
)

type arc struct {
	to  puzzle.Cell
	use lp.Var
}

// A variable for each step between two cells. Loops and numbers met out of order
// are cut off as they appear.
func main() {
	m := lp.NewModel()
	out, in := map[puzzle.Cell][]arc{}, map[puzzle.Cell][]lp.Var{}
	var cells []puzzle.Cell
	numbered := map[int]puzzle.Cell{}
	for r, row := range puzzle.Grid {
		for c, number := range row {
			cell := puzzle.Cell{Row: r, Col: c}
			cells = append(cells, cell)
			if number > 0 {
				numbered[number] = cell
			}
			for _, to := range puzzle.Neighbors(r, c) {
				use := m.Bool()
				out[cell], in[to] = append(out[cell], arc{to, use}), append(in[to], use)
			}
		}
	}
	first, last := numbered[1], numbered[len(numbered)]
	once := func(vars []lp.Var, never bool) {
		if never {
			m.Eq(lp.Sum(vars...), 0)
		} else {
			m.Eq(lp.Sum(vars...), 1)
		}
	}
	for _, cell := range cells {
		var leaving []lp.Var
		for _, a := range out[cell] {
			leaving = append(leaving, a.use)
			for _, back := range out[a.to] {
				if back.to == cell {
					m.Le(lp.Sum(a.use, back.use), 1)
				}
			}
		}
		once(leaving, cell == last)
		once(in[cell], cell == first)
	}
	number := func(c puzzle.Cell) int { return puzzle.Grid[c.Row][c.Col] }
	for m.Solve() {
		next := map[puzzle.Cell]arc{}
		for _, cell := range cells {
			for _, a := range out[cell] {
				if m.Value(a.use) == 1 {
					next[cell] = a
				}
			}
		}
		valid := true
		seen := map[puzzle.Cell]bool{last: true}
		// Walk from each number to the next one met, then round each loop that is left.
		for _, fromNumbers := range []bool{true, false} {
			for _, start := range cells {
				if seen[start] || fromNumbers != (number(start) > 0) {
					continue
				}
				var walk []lp.Var
				at := start
				for len(walk) == 0 || at != start && number(at) == 0 {
					seen[at] = true
					walk, at = append(walk, next[at].use), next[at].to
				}
				if number(at) != number(start)+1 {
					m.Le(lp.Sum(walk...), len(walk)-1)
					valid = false
				}
			}
		}
		if valid {
			for step, at := 1, first; step <= len(cells); step, at = step+1, next[at].to {
				puzzle.Grid[at.Row][at.Col] = step
			}
			puzzle.Answer(puzzle.Grid)
			return
		}
	}
}
