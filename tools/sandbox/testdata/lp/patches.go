package main

import (
	"lp"
	"puzzle"
)

func fits(clue puzzle.Clue, height, width int) bool {
	if clue.Area != 0 && clue.Area != height*width {
		return false
	}
	switch clue.Shape {
	case "square":
		return height == width
	case "wide":
		return width > height
	case "tall":
		return height > width
	}
	return true
}

func main() {
	type patch struct {
		clue int
		use  lp.Var
	}
	m := lp.NewModel()
	covering := map[[2]int][]patch{}
	for i, clue := range puzzle.Clues {
		var choices lp.Expr
		for top := 0; top <= clue.Row; top++ {
			for left := 0; left <= clue.Col; left++ {
				for bottom := clue.Row; bottom < puzzle.Rows; bottom++ {
					for right := clue.Col; right < puzzle.Cols; right++ {
						if !fits(clue, bottom-top+1, right-left+1) {
							continue
						}
						use := m.Bool()
						choices = choices.Plus(1, use)
						for r := top; r <= bottom; r++ {
							for c := left; c <= right; c++ {
								covering[[2]int{r, c}] = append(covering[[2]int{r, c}], patch{i + 1, use})
							}
						}
					}
				}
			}
		}
		m.Eq(choices, 1)
	}
	answer := make([][]int, puzzle.Rows)
	for r := range answer {
		answer[r] = make([]int, puzzle.Cols)
		for c := range answer[r] {
			var cover lp.Expr
			for _, p := range covering[[2]int{r, c}] {
				cover = cover.Plus(1, p.use)
			}
			m.Eq(cover, 1)
		}
	}
	if !m.Solve() {
		return
	}
	for cell, patches := range covering {
		for _, p := range patches {
			if m.Value(p.use) == 1 {
				answer[cell[0]][cell[1]] = p.clue
			}
		}
	}
	puzzle.Answer(answer)
}
