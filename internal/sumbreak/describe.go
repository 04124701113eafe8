package sumbreak

import (
	"fmt"
	"strings"

	"agentsolve/puzzle"
)

// Describe implements puzzle.Describer.
func (b *Board) Describe() puzzle.Description {
	return puzzle.Description{
		Rules: `Sumbreak: merge the tiles until only one is left.
1. A move drops a tile on the tile above, below, left or right of it. Its own cell is then empty for good: no tile can move to or across an empty cell.
2. Two equal numbers merge into their sum. Different numbers don't merge.
3. A multiplier such as x2 merges with any number, whichever of the two is dropped, into their product. A tile such as +3 does the same and adds.
4. Two tiles with signs never merge.
5. What a move makes lies in the cell where the tile was dropped.`,
		Puzzle: "The board, a row a line, with . for an empty cell:\n" + strings.TrimSuffix(strings.TrimPrefix(b.Text(), string(Game)+"\n"), "\n"),
		Answer: fmt.Sprintf("The answer is a JSON array of the %d moves in order, each [fromRow, fromCol, toRow, toCol], counted from 0.", b.Form().Rows),
		Hint: "Plain Go suits this game better than constraints: search the moves depth first, small numbers first, " +
			"remember the boards that failed, and turn back as soon as a tile is cut off.",
	}
}

// Variables implements puzzle.DataProvider.
func (b *Board) Variables() []puzzle.Variable {
	numbersWith := func(sign Sign) [][]int {
		grid := make([][]int, len(b.Grid))
		for r, row := range b.Grid {
			grid[r] = make([]int, len(row))
			for c, t := range row {
				if t.Sign == sign {
					grid[r][c] = int(t.Number)
				}
			}
		}
		return grid
	}
	return []puzzle.Variable{
		{Name: "Grid", Value: numbersWith(Plain), Doc: "each cell's plain number, or 0"},
		{Name: "Times", Value: numbersWith(Times), Doc: "each cell's multiplier, such as 2 for x2, or 0"},
		{Name: "Plus", Value: numbersWith(Plus), Doc: "what each cell's tile adds, such as 3 for +3, or 0; a cell with 0 in all three is empty"},
	}
}
