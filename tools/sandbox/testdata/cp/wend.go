package main

import "cp"
import "puzzle"

func main() {
	m := cp.New(puzzle.Rows, puzzle.Cols, 0, 1)
	var chosen, lengths, ranks []cp.Var
	for _, word := range puzzle.Words {
		used := m.Place(1, word.Path)
		chosen, lengths, ranks = append(chosen, used), append(lengths, used.Times(len(word.Path))), append(ranks, used.Times(word.Rank))
	}
	m.Cover(m.Except(m.Where(puzzle.Grid, "#")))
	for _, length := range puzzle.Lengths {
		m.Exactly(cp.Count(length, puzzle.Lengths), length, lengths)
	}
	m.Minimize(ranks)
	var answer [][]int
	for i, word := range puzzle.Words {
		if m.Value(chosen[i]) == 1 {
			answer = append(answer, word.Path)
		}
	}
	puzzle.Answer(answer)
}
