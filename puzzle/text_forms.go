package puzzle

import (
	"slices"
	"strings"

	"agentsolve/puzzle/internal/text"
)

// gridForm is the part of reading a typed grid that differs by game. The
// receivers are blank puzzles.
type gridForm interface {
	Board
	// textForm says what the game's text may hold, but for IsCell and IsTitle.
	textForm() text.Form
	// fromCells builds a board from cleaned cells. They are in lower case, unless
	// they are the labels of regions.
	fromCells(cells [][]string) (Puzzle, error)
}

// withFields is a board whose text form has lines such as "lengths: 3 4".
type withFields interface {
	setFields(g text.Grid) error
}

// withPairs is a board that has walls or signs between its cells.
type withPairs interface {
	setPairs(g text.Grid)
}

// clueForm is a game whose text form is a list of clues. The receiver is a
// blank puzzle.
type clueForm interface {
	fromLines(lines []text.Line) (Puzzle, error)
}

// parseGrid reads a board from its text form. finish has the last word on each
// way of reading it.
func parseGrid(blank gridForm, lines []text.Line, finish func(Puzzle) (Puzzle, error)) (Puzzle, error) {
	form := formOf(blank)
	build := func(grid text.Grid) (Puzzle, error) {
		p, err := boardOf(blank, grid.Cells)
		if marked, ok := p.(withPairs); ok && err == nil {
			marked.setPairs(grid)
		}
		if extra, ok := p.(withFields); ok && err == nil {
			err = extra.setFields(grid)
		}
		if err != nil {
			return nil, err
		}
		return finish(p)
	}
	// A grid that is just as Text prints it has no labels, even where a row or a
	// column happens to count up.
	if len(lines) > 1 && lines[0].Text == string(blank.Game()) {
		if p, err := text.ReadPlainGrid(form, lines[1:], build); err == nil && printsAs(p, lines) {
			return p, nil
		}
	}
	return text.ReadGrid(form, lines, build)
}

// formOf returns the whole of a game's text form.
func formOf(blank gridForm) text.Form {
	form := blank.textForm()
	form.IsTitle = func(line string) bool { return gameInTitle(line) != "" }
	form.IsCell = func(cell string) bool {
		_, err := blank.fromCells([][]string{{cell}})
		return err == nil
	}
	return form
}

// boardOf builds a board from cleaned cells in any letter case.
func boardOf(blank gridForm, cells [][]string) (Puzzle, error) {
	if !blank.textForm().Regions {
		cells = text.Lower(cells)
	}
	return blank.fromCells(cells)
}

// printsAs reports whether the lines start with the title and the rows of p's text form.
func printsAs(p Puzzle, lines []text.Line) bool {
	rows, _ := p.(Board).Size()
	return len(lines) > rows && slices.EqualFunc(lines[:rows+1], strings.Split(p.Text(), "\n")[:rows+1], func(line text.Line, printed string) bool {
		return line.Text == strings.TrimSpace(printed)
	})
}

// pairsOf returns the pairs of cells that a mark stands between.
func pairsOf(g text.Grid, mark text.Mark) []Pair {
	var pairs []Pair
	for _, p := range g.Pairs[mark] {
		pairs = append(pairs, NewPair(Cell{p[0][0], p[0][1]}, Cell{p[1][0], p[1][1]}))
	}
	return pairs
}

// readClues returns a clue game's clues, a line each.
func readClues(game Game, lines []text.Line) ([]string, error) {
	return text.ReadClues(lines, func(line string) bool { return gameInTitle(line) == game })
}
