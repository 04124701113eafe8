package puzzle

import (
	"strings"

	"agentsolve/internal/plain"
	"agentsolve/puzzle/internal/text"
)

const maxQueensSize = 20

// Queens asks for one queen in each row, column and region, with no two
// touching, corners included. An answer is a 0/1 grid, 1 for a queen.
type Queens struct {
	// Grid holds each cell's region label. A region may be in several pieces.
	Grid [][]int `json:"grid"`
}

// Game implements Puzzle.
func (*Queens) Game() Game { return GameQueens }

// Size implements Board.
func (q *Queens) Size() (rows, cols int) { return gridSize(q.Grid) }

// Form implements Board.
func (q *Queens) Form() Form { return Form{Rows: len(q.Grid), Cols: len(q.Grid), Max: 1} }

// Validate accepts a square of up to 20 cells a side.
func (q *Queens) Validate() error { return validateSquare(GameQueens, q.Grid, maxQueensSize) }

// Text implements Puzzle.
func (q *Queens) Text() string { return gridText(GameQueens, numberCells(q.Grid, "0")) }

// MarshalJSON adds the game's name to the fields.
func (q *Queens) MarshalJSON() ([]byte, error) { return marshalPuzzle(GameQueens, *q) }

// Contradiction finds a count of regions that differs from the board's size.
func (q *Queens) Contradiction() error {
	n := len(q.Grid)
	regions := make(map[int]bool, maxQueensSize)
	for _, row := range q.Grid {
		for c, label := range row {
			if c == 0 || label != row[c-1] {
				regions[label] = true
			}
		}
	}
	if len(regions) != n {
		return violation("regions", nil, "%s on %s %dx%[3]d board, which needs %[3]d",
			plain.Count(len(regions), "region"), article(n), n)
	}
	return nil
}

// Check implements Board.
func (q *Queens) Check(answer [][]int) error {
	if err := q.Form().Check(answer); err != nil {
		return err
	}
	queens := make([]Cell, 0, len(answer))
	for _, row := range linesOf(len(answer))[:len(answer)] {
		found := row.cellsWhere(func(c Cell) bool { return answer[c.Row][c.Col] == 1 })
		if len(found) == 0 {
			return violation("row", row.cellsWhere(nil), "%v has no queen", row)
		}
		if len(found) > 1 {
			return violation("row", found, "queens at %s share %v", plain.List(found, "and"), row)
		}
		queens = append(queens, found[0])
	}
	for i, a := range queens {
		for _, b := range queens[i+1:] {
			if err := q.checkApart(a, b); err != nil {
				return err
			}
		}
	}
	// n queens in different regions leave none empty only if there are n regions.
	return q.Contradiction()
}

// checkApart checks two queens of different rows.
func (q *Queens) checkApart(a, b Cell) error {
	switch region := q.Grid[a.Row][a.Col]; {
	case a.Col == b.Col:
		return violation("column", []Cell{a, b}, "queens at %v and %v share column %d", a, b, a.Col)
	case distance(a.Row, b.Row) == 1 && distance(a.Col, b.Col) == 1:
		return violation("touch", []Cell{a, b}, "queens at %v and %v touch", a, b)
	case region == q.Grid[b.Row][b.Col]:
		return violation("region", []Cell{a, b}, "queens at %v and %v share region %d", a, b, region)
	}
	return nil
}

func (q *Queens) normalize() { q.Grid = numberByAppearance(q.Grid) }

// numberByAppearance replaces labels by 1, 2, ... in the order first met.
func numberByAppearance[T comparable](labels [][]T) [][]int {
	numbers := map[T]int{}
	grid := make([][]int, len(labels))
	for r, row := range labels {
		grid[r] = make([]int, len(row))
		for c, label := range row {
			if numbers[label] == 0 {
				numbers[label] = len(numbers) + 1
			}
			grid[r][c] = numbers[label]
		}
	}
	return grid
}

// article returns the English article before a board's size.
func article(n int) string {
	if n == 8 || n == 11 || n == 18 {
		return "an"
	}
	return "a"
}

// queensPrinted takes an answer's queens off the board.
var queensPrinted = strings.NewReplacer("♛", "")

func (*Queens) textForm() text.Form {
	return text.Form{AnyLabels: true, Regions: true, Printed: queensPrinted}
}

// fromCells takes g and G for two regions only if that gives one region a row.
func (*Queens) fromCells(cells [][]string) (Puzzle, error) {
	labels, err := text.ReadCells(cells, func(cell string) (string, bool) { return cell, cell != "" }, "give every cell a region")
	q := &Queens{Grid: numberByAppearance(labels)}
	if q.Contradiction() != nil {
		q.Grid = numberByAppearance(text.Lower(labels))
	}
	return q, err
}
