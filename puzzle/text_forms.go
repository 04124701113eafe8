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
	// fromCells builds a board from cleaned cells.
	fromCells(cells [][]string) (Puzzle, error)
}

// withFields is a board whose text form has lines such as "walls: ...".
type withFields interface {
	setFields(f text.Fields) error
}

// clueForm is a game whose text form is a list of clues. The receiver is a
// blank puzzle.
type clueForm interface {
	fromLines(lines []text.Line) (Puzzle, error)
}

// parseGrid reads a board from its text form. finish has the last word on each
// way of reading it.
func parseGrid(blank gridForm, lines []text.Line, finish func(Puzzle) (Puzzle, error)) (Puzzle, error) {
	form := blank.textForm()
	form.IsTitle = func(line string) bool { return gameInTitle(line) != "" }
	form.IsCell = func(cell string) bool {
		_, err := blank.fromCells([][]string{{cell}})
		return err == nil
	}
	build := func(cells [][]string, fields text.Fields) (Puzzle, error) {
		p, err := blank.fromCells(cells)
		if extra, ok := p.(withFields); ok && err == nil {
			err = extra.setFields(fields)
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

// printsAs reports whether the lines start with the title and the rows of p's text form.
func printsAs(p Puzzle, lines []text.Line) bool {
	rows, _ := p.(Board).Size()
	return slices.EqualFunc(lines[:rows+1], strings.Split(p.Text(), "\n")[:rows+1], func(line text.Line, printed string) bool {
		return line.Text == strings.TrimSpace(printed)
	})
}

// readPairs returns the pairs of cells that a field lists.
func readPairs(f text.Fields, name string) ([]Pair, error) {
	listed, err := f.Pairs(name)
	var pairs []Pair
	for _, p := range listed {
		pairs = append(pairs, NewPair(Cell{p[0][0], p[0][1]}, Cell{p[1][0], p[1][1]}))
	}
	return pairs, err
}

// readClues returns a clue game's clues, a line each.
func readClues(game Game, lines []text.Line) ([]string, error) {
	return text.ReadClues(lines, func(line string) bool { return gameInTitle(line) == game })
}
