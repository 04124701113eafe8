package sumbreak

import (
	"context"
	"errors"
	"math/bits"
	"slices"

	"agentsolve/internal/plain"
	"agentsolve/puzzle"
)

// A plan is all that happens to one cell in a won game. Sides are numbered as in [sides].
type plan struct {
	cell int
	// takes holds the tile that is dropped on the cell from each side, if any. The
	// first few of order are those sides in turn, and makes is what they leave.
	takes [4]Tile
	order [4]int8
	taken int
	makes Tile
	// passesTo is the side to which the cell's tile then goes, or keeps.
	passesTo int
	ports    [4]int32 // for the search
}

// keeps is the passesTo of the cell that holds the last tile.
const keeps = -1

// maxPlans bounds the search's memory. Boards of x2 and x4 need a few thousand.
const maxPlans = 300_000

func opposite(side int) int { return (side + 2) % 4 }

// A planner works out which tiles each cell could pass to each neighbour.
type planner struct {
	board *Board
	cells []puzzle.Cell
	// beside holds the index of the cell on each side of each cell, or -1.
	beside [][4]int
	// offers holds the tiles that may come to each cell from each side.
	offers [][4][]Tile
	// The last tile is at least lowest and at most highest.
	lowest, highest int64
}

// allPlans returns every plan that the cells' neighbours could feed, sorted by cell.
func allPlans(ctx context.Context, b *Board, cells []puzzle.Cell) ([]plan, error) {
	p := planner{board: b, cells: cells, beside: make([][4]int, len(cells)), offers: make([][4][]Tile, len(cells))}
	p.boundLastTile()
	for i, cell := range cells {
		for side, neighbour := range sides(cell) {
			p.beside[i][side] = slices.Index(cells, neighbour)
		}
	}
	byCell, total := make([][]plan, len(cells)), 0
	stale := slices.Repeat([]bool{true}, len(cells))
	// A tile that has come further than there are cells has gone round in a circle.
	for round := 0; round <= len(cells) && slices.Contains(stale, true); round++ {
		for cell := range cells {
			if !stale[cell] {
				continue
			}
			stale[cell], total = false, total-len(byCell[cell])
			byCell[cell] = p.extend(byCell[cell][:0], plan{cell: cell, makes: b.at(cells[cell])})
			if total += len(byCell[cell]); total > maxPlans || ctx.Err() != nil {
				return nil, errors.Join(ctx.Err(), p.tooMany(total))
			}
			p.offer(byCell[cell], stale)
		}
	}
	return slices.Concat(byCell...), nil
}

func (p *planner) tooMany(plans int) error {
	if plans <= maxPlans {
		return nil
	}
	return plain.Unsupported("the board's tiles with signs can make too many different numbers to search")
}

// boundLastTile notes that a merge never loses any of the sum, and that a
// multiplier acts at least on the smallest number and at most on all.
func (p *planner) boundLastTile() {
	sum, smallest := int64(0), int64(maxValue)
	for _, cell := range p.cells {
		t := p.board.at(cell)
		if t.Sign != Times {
			sum += t.Number
		}
		if t.isNumber() {
			smallest = min(smallest, t.Number)
		}
	}
	p.lowest, p.highest = sum, min(sum, maxValue)
	for _, cell := range p.cells {
		if t := p.board.at(cell); t.Sign == Times {
			p.lowest, p.highest = p.lowest+product(smallest, t.Number-1), min(product(p.highest, t.Number), maxValue)
		}
	}
}

// product multiplies, and gives a number just over maxValue for any that is larger.
func product(a, b int64) int64 {
	high, low := bits.Mul64(uint64(a), uint64(b))
	if high != 0 || low > maxValue {
		return maxValue + 1
	}
	return int64(low)
}

// combined returns the number that two tiles make, or 0 if they don't merge.
func combined(a, b Tile) int64 {
	switch {
	case a.Sign != Plain && b.Sign != Plain:
		return 0
	case a.Sign == Times || b.Sign == Times:
		return product(a.Number, b.Number)
	case a.Sign == Plus || b.Sign == Plus || a == b:
		return a.Number + b.Number
	}
	return 0
}

// extend appends every plan that starts as begun does.
func (p *planner) extend(plans []plan, begun plan) []plan {
	if begun.makes.isNumber() && begun.makes.Number >= p.lowest {
		begun.passesTo = keeps
		plans = append(plans, begun)
	}
	for side, neighbour := range p.beside[begun.cell] {
		if neighbour < 0 || !begun.takes[side].isEmpty() || len(plans) > maxPlans {
			continue
		}
		begun.passesTo = side
		plans = append(plans, begun)
		for _, t := range p.offers[begun.cell][side] {
			if number := combined(begun.makes, t); number > 0 && number <= p.highest {
				next := begun
				next.takes[side], next.order[next.taken], next.taken, next.makes = t, int8(side), next.taken+1, Tile{Number: number}
				plans = p.extend(plans, next)
			}
		}
	}
	return plans
}

// offer tells the neighbours of the tiles that a cell's plans pass them, and marks
// as stale those that learn of a new one.
func (p *planner) offer(plans []plan, stale []bool) {
	for i := range plans {
		if from := &plans[i]; from.passesTo != keeps {
			neighbour := p.beside[from.cell][from.passesTo]
			if offers := &p.offers[neighbour][opposite(from.passesTo)]; !slices.Contains(*offers, from.makes) {
				*offers, stale[neighbour] = append(*offers, from.makes), true
			}
		}
	}
}
