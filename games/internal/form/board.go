package form

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// Empty is the token of a cell with nothing in it.
const Empty = "."

// A Board is the tokens of one puzzle, which fit its form. It is not changed once it is read.
type Board struct {
	form     *Form
	grid     [][]string
	lines    []int // each row's line in the text that was read
	sections map[string][][]string
}

// Game returns the game's name.
func (b *Board) Game() puzzle.Game { return puzzle.Game(b.form.Name) }

// Validate returns nil, since only Read makes a board.
func (b *Board) Validate() error { return nil }

// Size returns the size of the first grid.
func (b *Board) Size() (rows, cols int) { return len(b.grid), len(b.grid[0]) }

// Form returns the shape and range of an answer.
func (b *Board) Form() puzzle.Form { return b.form.answerForm(b.Size()) }

// Token returns what stands in a cell of the grid.
func (b *Board) Token(cell puzzle.Cell) string { return b.grid[cell.Row][cell.Col] }

// Line returns the number of the line that a cell's row was read from, or 0 for a cell off the grid.
func (b *Board) Line(cell puzzle.Cell) int {
	if cell.Row < 0 || cell.Row >= len(b.lines) {
		return 0
	}
	return b.lines[cell.Row]
}

// Loosened returns a copy of the board in which each clue of the grid has been kept
// with the given chance, and otherwise emptied. It returns nil if that changes nothing,
// or if the grid has no empty cell to show that it may have one.
func (b *Board) Loosened(keep float64, random *rand.Rand) *Board {
	loose, tokens := b.clone()
	if !slices.Contains(slices.Concat(b.grid...), Empty) {
		return nil
	}
	for _, token := range tokens[0] {
		if random.Float64() >= keep {
			*token = Empty
		}
	}
	if loose.Text() == b.Text() {
		return nil
	}
	return loose
}

// Swapped returns a copy of the board in which two unlike tokens of the grid, or of
// one section, have changed places. It returns nil if it finds no such two.
func (b *Board) Swapped(random *rand.Rand) *Board {
	const tries = 100
	swapped, tokens := b.clone()
	for range tries {
		if among := tokens[random.IntN(len(tokens))]; len(among) > 0 {
			if x, y := among[random.IntN(len(among))], among[random.IntN(len(among))]; *x != *y {
				*x, *y = *y, *x
				return swapped
			}
		}
	}
	return nil
}

// clone returns a copy, and the places of its tokens: the grid's, and then each section's.
func (b *Board) clone() (*Board, [][]*string) {
	var places [][]*string
	cloneRows := func(rows [][]string) [][]string {
		clone, tokens := make([][]string, len(rows)), []*string{}
		for r, row := range rows {
			clone[r] = slices.Clone(row)
			for c := range row {
				tokens = append(tokens, &clone[r][c])
			}
		}
		places = append(places, tokens)
		return clone
	}
	clone := &Board{form: b.form, grid: cloneRows(b.grid), lines: b.lines, sections: map[string][][]string{}}
	for _, label := range slices.Sorted(maps.Keys(b.sections)) {
		clone.sections[label] = cloneRows(b.sections[label])
	}
	return clone, places
}

// Omitted returns the optional sections that the board lacks.
func (b *Board) Omitted() []Section {
	return slices.DeleteFunc(slices.Clone(b.form.Sections), func(s Section) bool { return b.sections[s.Label] != nil })
}

// Text returns the board in its plainest form, with one space between tokens.
func (b *Board) Text() string { return b.write(false) }

// AlignedText is Text with the columns lined up.
func (b *Board) AlignedText() string { return b.write(true) }

func (b *Board) write(aligned bool) string {
	var text strings.Builder
	writeRows := func(rows [][]string) {
		width := 0
		if aligned && !slices.ContainsFunc(rows, func(row []string) bool { return len(row) != len(rows[0]) }) {
			for _, token := range slices.Concat(rows...) {
				width = max(width, utf8.RuneCountInString(token))
			}
		}
		for _, row := range rows {
			padded := make([]string, len(row))
			for c, token := range row {
				padded[c] = fmt.Sprintf("%*s", width, token)
			}
			text.WriteString(strings.Join(padded, " ") + "\n")
		}
	}
	writeRows(b.grid)
	for _, s := range b.form.Sections {
		if rows, given := b.sections[s.Label]; given {
			text.WriteString("\n" + s.Label + ":\n")
			writeRows(rows)
		}
	}
	return text.String()
}

// Variables returns what a program in the sandbox sees of the board.
func (b *Board) Variables() []puzzle.Variable {
	variables := []puzzle.Variable{
		{Name: "Cells", Value: b.Cells(), Doc: "every cell of the grid, in reading order"},
		{Name: "Grid", Value: b.grid, Doc: "Grid[r][c] is the token in the board's first grid"},
		{Name: "Numbers", Value: numbers(b.grid), Doc: "Numbers[r][c] is that token as an integer, or -1 if it is none"},
	}
	if len(b.form.Sections) == 0 {
		return variables
	}
	var labels []string
	for _, s := range b.form.Sections {
		labels = append(labels, strconv.Quote(s.Label))
	}
	sectionNumbers := map[string][][]int{}
	for label, rows := range b.sections {
		sectionNumbers[label] = numbers(rows)
	}
	return append(variables,
		puzzle.Variable{Name: "Section", Value: maps.Clone(b.sections), Doc: "Section[label][line][i] is a token of the section " +
			plain.List(labels, "or") + "; a section that is left out has no lines"},
		puzzle.Variable{Name: "SectionNumbers", Value: sectionNumbers, Doc: "the same tokens as integers, or -1"})
}

// Cells returns the cells of the grid in reading order.
func (b *Board) Cells() []puzzle.Cell {
	var cells []puzzle.Cell
	for r, row := range b.grid {
		for c := range row {
			cells = append(cells, puzzle.Cell{Row: r, Col: c})
		}
	}
	return cells
}

func numbers(rows [][]string) [][]int {
	all := make([][]int, len(rows))
	for r, row := range rows {
		all[r] = make([]int, len(row))
		for c, token := range row {
			n, err := strconv.Atoi(token)
			if err != nil {
				n = -1
			}
			all[r][c] = n
		}
	}
	return all
}
