package sumbreak

import (
	"context"
	"math/rand/v2"
	"slices"

	"agentsolve/puzzle"
)

// maxDoublings keeps a generated number to four digits.
const maxDoublings = 11

// Sizes implements solvers.Generator.
func (*Board) Sizes() (usual int, all []int) { return 3, []int{3, 4, 5, 6, 7, 8} }

// Generate implements solvers.Generator. It plays a game backwards from its last
// tile, so the board can always be won.
func (*Board) Generate(ctx context.Context, size int, seed uint64) (puzzle.Board, error) {
	random := rand.New(rand.NewPCG(seed, uint64(size)))
	multipliers := random.IntN(size*size/6 + 2)
	for ctx.Err() == nil {
		if b := unmerge(random, size, multipliers); b != nil && b.scaleDown(maxDoublings) {
			return b, nil
		}
	}
	return nil, ctx.Err()
}

// unmerge fills a board by splitting numbers into the empty cells beside them. It
// returns nil if it gets stuck.
func unmerge(random *rand.Rand, size, multipliers int) *Board {
	b := &Board{make([][]Tile, size)}
	for r := range b.Grid {
		b.Grid[r] = make([]Tile, size)
	}
	b.Grid[random.IntN(size)][random.IntN(size)] = Tile{Number: maxValue}
	for empty := size*size - 1; empty > 0; empty-- {
		options := b.splits()
		if len(options) == 0 {
			return nil
		}
		// On a large board, favouring the large numbers keeps their range small.
		m := options[random.IntN(len(options))]
		for range size - 3 {
			if other := options[random.IntN(len(options))]; b.at(other.to).Number > b.at(m.to).Number {
				m = other
			}
		}
		whole := b.at(m.to).Number
		parts := [2]Tile{{Number: whole / 2}, {Number: whole / 2}}
		if random.IntN(empty) < multipliers {
			factor := int64(2 << random.IntN(2))
			sign := random.IntN(2)
			parts[sign], parts[1-sign] = Tile{Times, factor}, Tile{Number: whole / factor}
			multipliers--
		}
		b.Grid[m.from.Row][m.from.Col], b.Grid[m.to.Row][m.to.Col] = parts[0], parts[1]
	}
	return b
}

// splits lists the moves that could have been the latest: from an empty cell to a number.
func (b *Board) splits() []move {
	var moves []move
	for _, to := range b.tiles() {
		for _, from := range sides(to) {
			inside := min(from.Row, from.Col) >= 0 && max(from.Row, from.Col) < len(b.Grid)
			if t := b.at(to); inside && b.at(from).isEmpty() && t.isNumber() && t.Number >= 4 {
				moves = append(moves, move{from, to})
			}
		}
	}
	return moves
}

// scaleDown divides the numbers so that the smallest is 1, and reports whether the
// largest is then within so many doublings of it.
func (b *Board) scaleDown(doublings int) bool {
	numbers := slices.DeleteFunc(b.tiles(), func(c puzzle.Cell) bool { return !b.at(c).isNumber() })
	smallest, largest := int64(maxValue), int64(0)
	for _, c := range numbers {
		smallest, largest = min(smallest, b.at(c).Number), max(largest, b.at(c).Number)
	}
	for _, c := range numbers {
		b.Grid[c.Row][c.Col].Number /= smallest
	}
	return largest/smallest <= 1<<doublings
}
