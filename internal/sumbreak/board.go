// Package sumbreak is the game of Sumbreak: tiles are dropped on their neighbours,
// where they merge, until one is left.
//
// The whole game is here. Its [Board] has each optional ability that the other
// packages look for, so none of them names it:
//
//	puzzle.Register(sumbreak.Definition())
//
// The rules in this file judge every answer, and share no logic with the search.
package sumbreak

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// Game is the game's name.
const Game puzzle.Game = "sumbreak"

const (
	maxSide = 10
	// maxValue bounds a tile's number. Every JSON reader holds one of this size exactly.
	maxValue = 1 << 53
)

// Definition returns the game's entry for the catalogue.
func Definition() puzzle.Definition {
	return puzzle.Definition{Game: Game, Summary: "Merge the tiles until one is left", New: func() puzzle.Puzzle { return new(Board) }}
}

// A Board is a game at any stage. An answer is the moves in order, each as
// [fromRow, fromCol, toRow, toCol].
type Board struct {
	Grid [][]Tile `json:"grid"`
}

// A Tile is what a cell holds. The zero Tile is an empty cell.
type Tile struct {
	Sign   Sign
	Number int64
}

// A Sign tells a plain number from a tile that changes one.
type Sign string

// The signs.
const (
	Plain Sign = ""
	Times Sign = "x"
	Plus  Sign = "+"
)

// unread stands for a tile of a refused picture. No valid board has one.
var unread = Tile{Sign: "?"}

func (t Tile) isEmpty() bool  { return t == Tile{} }
func (t Tile) isNumber() bool { return t.Sign == Plain && t.Number > 0 }

// A move drops the tile of one cell on that of another.
type move struct{ from, to puzzle.Cell }

func moveOf(row []int) move {
	return move{puzzle.Cell{Row: row[0], Col: row[1]}, puzzle.Cell{Row: row[2], Col: row[3]}}
}

func (m move) row() []int { return []int{m.from.Row, m.from.Col, m.to.Row, m.to.Col} }

// Game implements puzzle.Puzzle.
func (*Board) Game() puzzle.Game { return Game }

// Size implements puzzle.Board.
func (b *Board) Size() (rows, cols int) {
	if len(b.Grid) == 0 {
		return 0, 0
	}
	return len(b.Grid), len(b.Grid[0])
}

// Form implements puzzle.Board. Each move takes away one tile.
func (b *Board) Form() puzzle.Form {
	rows, cols := b.Size()
	return puzzle.Form{Rows: len(b.tiles()) - 1, Cols: 4, Max: max(rows, cols) - 1}
}

// AllowsSeveral implements puzzle.OpenEnded: several orders of moves usually win.
func (*Board) AllowsSeveral() bool { return true }

// Validate accepts a rectangle of up to 10 cells a side that has a number in it.
func (b *Board) Validate() error {
	rows, cols := b.Size()
	if min(rows, cols) < 1 || max(rows, cols) > maxSide {
		return fmt.Errorf("a Sumbreak board has 1 to %d rows and columns, not %d and %d", maxSide, rows, cols)
	}
	for r, row := range b.Grid {
		if len(row) != cols {
			return fmt.Errorf("row %d has %s, but the first has %d; write an empty cell as . in text and as null in JSON",
				r+1, plain.Count(len(row), "cell"), cols)
		}
		for c, t := range row {
			if again, err := parseTile(t.String()); err != nil || again != t {
				return fmt.Errorf("row %d, column %d: %w", r+1, c+1, errNoTile(t.String()))
			}
		}
	}
	if !slices.ContainsFunc(b.tiles(), func(c puzzle.Cell) bool { return b.at(c).isNumber() }) {
		return errors.New("the board has no tile with a plain number")
	}
	return nil
}

// at returns a cell's tile. A cell that is off the board is empty.
func (b *Board) at(c puzzle.Cell) Tile {
	if c.Row < 0 || c.Row >= len(b.Grid) || c.Col < 0 || c.Col >= len(b.Grid[c.Row]) {
		return Tile{}
	}
	return b.Grid[c.Row][c.Col]
}

// tiles lists the cells that hold a tile, in reading order.
func (b *Board) tiles() []puzzle.Cell {
	var cells []puzzle.Cell
	for r, row := range b.Grid {
		for c, t := range row {
			if !t.isEmpty() {
				cells = append(cells, puzzle.Cell{Row: r, Col: c})
			}
		}
	}
	return cells
}

// sides returns the cells above, right of, below and left of a cell, on the board or not.
func sides(c puzzle.Cell) [4]puzzle.Cell {
	return [4]puzzle.Cell{{Row: c.Row - 1, Col: c.Col}, {Row: c.Row, Col: c.Col + 1}, {Row: c.Row + 1, Col: c.Col}, {Row: c.Row, Col: c.Col - 1}}
}

// neighbours lists the cells beside c that hold a tile.
func (b *Board) neighbours(c puzzle.Cell) []puzzle.Cell {
	all := sides(c)
	return slices.DeleteFunc(all[:], func(side puzzle.Cell) bool { return b.at(side).isEmpty() })
}

func (b *Board) clone() *Board {
	grid := make([][]Tile, len(b.Grid))
	for r, row := range b.Grid {
		grid[r] = slices.Clone(row)
	}
	return &Board{grid}
}

func violation(rule string, cells []puzzle.Cell, format string, args ...any) *puzzle.Violation {
	return &puzzle.Violation{Rule: rule, Cells: cells, Message: fmt.Sprintf(format, args...)}
}

// Contradiction implements puzzle.Board. It finds tiles that are cut off from the rest.
func (b *Board) Contradiction() error {
	if apart := b.cutOff(); len(apart) > 0 {
		return violation("apart", apart, "the tile at %v is cut off from others, and no tile can cross an empty cell", apart[0])
	}
	return nil
}

// cutOff returns the smallest group of touching tiles, or nil if all are in one.
func (b *Board) cutOff() []puzzle.Cell {
	var groups [][]puzzle.Cell
	seen := map[puzzle.Cell]bool{}
	for _, start := range b.tiles() {
		if seen[start] {
			continue
		}
		group := []puzzle.Cell{start}
		seen[start] = true
		for i := 0; i < len(group); i++ {
			for _, next := range b.neighbours(group[i]) {
				if !seen[next] {
					seen[next], group = true, append(group, next)
				}
			}
		}
		groups = append(groups, group)
	}
	if len(groups) < 2 {
		return nil
	}
	return slices.MinFunc(groups, func(a, b []puzzle.Cell) int { return len(a) - len(b) })
}

// Check implements puzzle.Board by replaying the moves.
func (b *Board) Check(answer [][]int) error {
	end, err := b.replay(answer)
	if err != nil {
		return err
	}
	if left := end.tiles(); len(left) > 1 {
		return violation("left", left, "after %s, %d tiles are left, and only one may be", plain.Count(len(answer), "move"), len(left))
	}
	return nil
}

// replay returns the board after the moves. At an illegal move it stops, and also
// returns a *puzzle.Violation.
func (b *Board) replay(moves [][]int) (*Board, error) {
	now := b.clone()
	for i, row := range moves {
		if len(row) != 4 {
			return now, violation("shape", nil, "move %d has %s, not the four of [fromRow, fromCol, toRow, toCol]", i+1, plain.Count(len(row), "number"))
		}
		if broken := now.play(moveOf(row)); broken != nil {
			broken.Message = fmt.Sprintf("move %d %s", i+1, broken.Message)
			return now, broken
		}
	}
	return now, nil
}

// play makes a move on the board itself, or else says why it can't be made.
func (b *Board) play(m move) *puzzle.Violation {
	rows, cols := b.Size()
	both, around := []puzzle.Cell{m.from, m.to}, sides(m.from)
	for _, c := range both {
		if c.Row < 0 || c.Row >= rows || c.Col < 0 || c.Col >= cols {
			return violation("range", nil, "names %v, which is off the board", c)
		}
	}
	dropped, target := b.at(m.from), b.at(m.to)
	switch {
	case !slices.Contains(around[:], m.to):
		return violation("neighbour", both, "goes from %v to %v, which are not side by side", m.from, m.to)
	case dropped.isEmpty():
		return violation("empty", both[:1], "starts at %v, which is empty by then", m.from)
	case target.isEmpty():
		return violation("empty", both[1:], "ends at %v, which is empty by then, and a tile must land on another", m.to)
	}
	number, other := target, dropped
	if !number.isNumber() {
		number, other = other, number
	}
	merged := number.Number + other.Number
	switch {
	case !number.isNumber():
		return violation("merge", both, "drops %v at %v on %v at %v, and two tiles with signs never merge", dropped, m.from, target, m.to)
	case other.Sign == Plain && other != number:
		return violation("merge", both, "drops %v at %v on %v at %v, and only equal numbers merge", dropped, m.from, target, m.to)
	case other.Sign == Times && number.Number > math.MaxInt64/other.Number:
		merged = math.MaxInt64
	case other.Sign == Times:
		merged = number.Number * other.Number
	}
	if merged > maxValue {
		return violation("range", both, "makes a number over %d", int64(maxValue))
	}
	b.Grid[m.from.Row][m.from.Col], b.Grid[m.to.Row][m.to.Col] = Tile{}, Tile{Number: merged}
	return nil
}

// Drags implements play.Dragger.
func (*Board) Drags(answer [][]int) [][]puzzle.Cell {
	drags := make([][]puzzle.Cell, len(answer))
	for i, row := range answer {
		m := moveOf(row)
		drags[i] = []puzzle.Cell{m.from, m.to}
	}
	return drags
}
