package main

import (
	"lp"
	"puzzle"
)

func main() {
	m := lp.NewModel()
	use := make([]lp.Var, len(puzzle.Words))
	byCell, byLength := map[int][]lp.Var{}, map[int][]lp.Var{}
	var rarity lp.Expr
	for i, word := range puzzle.Words {
		use[i] = m.Bool()
		rarity = rarity.Plus(word.Rank, use[i])
		byLength[len(word.Path)] = append(byLength[len(word.Path)], use[i])
		for _, cell := range word.Path {
			byCell[cell] = append(byCell[cell], use[i])
		}
	}
	for r, row := range puzzle.Grid {
		for c, letter := range row {
			if letter != '#' {
				m.Eq(lp.Sum(byCell[r*puzzle.Cols+c]...), 1)
			}
		}
	}
	wanted := map[int]int{}
	for _, length := range puzzle.Lengths {
		wanted[length]++
	}
	for length, count := range wanted {
		m.Eq(lp.Sum(byLength[length]...), count)
	}
	m.Minimize(rarity)
	if !m.Solve() {
		return
	}
	var answer [][]int
	for i, word := range puzzle.Words {
		if m.Value(use[i]) == 1 {
			answer = append(answer, word.Path)
		}
	}
	puzzle.Answer(answer)
}
