package sumbreak

import (
	"context"
	"math/rand/v2"
	"slices"

	"agentsolve/puzzle"
)

// The search never tries orders of moves. In a won game each tile but the last is
// dropped exactly once, so a cell's whole story is a plan: which neighbours it takes
// in, and to which it then passes its tile. Plans that agree across every edge make
// a win, provided that only one cell keeps its tile. They can't form a loop, since
// each merge makes a larger number. What is left is a small constraint problem, in
// which most plans fall at once for want of a partner.

// Search implements solvers.Searcher. It finds one answer at most.
func (b *Board) Search(ctx context.Context, found func(answer [][]int) bool) error {
	moves, err := b.winningMoves(ctx)
	if moves != nil {
		found(moves)
	}
	return err
}

// winningMoves returns moves that win, or nil if there are none.
func (b *Board) winningMoves(ctx context.Context) ([][]int, error) {
	cells := b.tiles()
	plans, err := allPlans(ctx, b, cells)
	if err != nil {
		return nil, err
	}
	s := newSearch(ctx, cells, plans)
	if !s.win() {
		return nil, s.err
	}
	return s.moves(), nil
}

// A port is one thing that may cross one side of a cell: a tile going out, a tile
// coming in, or nothing.
type port struct {
	plans    []int32 // those that have it
	live     int32   // how many of them are still possible
	opposite int32   // the neighbour's matching port; -1 if it has none
}

type search struct {
	ctx   context.Context
	err   error
	cells []puzzle.Cell
	// plans are sorted by cell, and cell i has those from first[i] to first[i+1].
	plans []plan
	first []int32
	ports []port

	dropped []bool  // by plan
	live    []int32 // by cell
	trail   []int32 // the dropped plans, in order
	spread  int     // how many of those have had their effect on the neighbours

	failures []int32 // by cell; the search turns first to the cells that often fail
	budget   int     // the choices left in this try
	random   *rand.Rand
}

func newSearch(ctx context.Context, cells []puzzle.Cell, plans []plan) *search {
	s := &search{
		ctx: ctx, cells: cells, plans: plans, first: make([]int32, len(cells)+1), dropped: make([]bool, len(plans)),
		live: make([]int32, len(cells)), failures: make([]int32, len(cells)), random: rand.New(rand.NewPCG(1, 1)),
	}
	type key struct {
		cell    puzzle.Cell
		side    int
		in, out Tile
	}
	numbers := map[key]int32{}
	var keys []key
	for i := range plans {
		p := &plans[i]
		s.live[p.cell]++
		for side := range p.ports {
			k := key{cell: cells[p.cell], side: side, in: p.takes[side]}
			if side == p.passesTo {
				k.out = p.makes
			}
			number, known := numbers[k]
			if !known {
				number = int32(len(keys))
				numbers[k], keys, s.ports = number, append(keys, k), append(s.ports, port{opposite: -1})
			}
			p.ports[side] = number
			s.ports[number].plans = append(s.ports[number].plans, int32(i))
			s.ports[number].live++
		}
	}
	for cell, count := range s.live {
		s.first[cell+1] = s.first[cell] + count
	}
	for i, k := range keys {
		neighbour := sides(k.cell)[k.side]
		if number, known := numbers[key{neighbour, opposite(k.side), k.out, k.in}]; known {
			s.ports[i].opposite = number
		} else if slices.Contains(cells, neighbour) {
			s.dropAll(s.ports[i].plans)
		}
	}
	return s
}

func (s *search) drop(plan int32) {
	if s.dropped[plan] {
		return
	}
	s.dropped[plan], s.trail = true, append(s.trail, plan)
	s.live[s.plans[plan].cell]--
	for _, number := range s.plans[plan].ports {
		s.ports[number].live--
	}
}

func (s *search) dropAll(plans []int32) {
	for _, plan := range plans {
		s.drop(plan)
	}
}

// undo brings back the plans that were dropped since the trail had that length.
func (s *search) undo(length int) {
	for _, plan := range s.trail[length:] {
		s.dropped[plan] = false
		s.live[s.plans[plan].cell]++
		for _, number := range s.plans[plan].ports {
			s.ports[number].live++
		}
	}
	s.trail, s.spread = s.trail[:length], length
}

// propagate drops the plans that have lost their partners, and reports whether
// every cell still has one.
func (s *search) propagate() bool {
	for ; s.spread < len(s.trail); s.spread++ {
		p := &s.plans[s.trail[s.spread]]
		if s.live[p.cell] == 0 {
			s.failures[p.cell]++
			return false
		}
		for _, number := range p.ports {
			if port := &s.ports[number]; port.live == 0 && port.opposite >= 0 && s.ports[port.opposite].live > 0 {
				s.dropAll(s.ports[port.opposite].plans)
			}
		}
	}
	return true
}

// choose drops every other plan of the plan's cell.
func (s *search) choose(plan int32) {
	cell := s.plans[plan].cell
	for other := s.first[cell]; other < s.first[cell+1]; other++ {
		if other != plan {
			s.drop(other)
		}
	}
}

// win tries each plan for the last tile in turn, with a budget that grows each
// round, so that a hopeless ending can't hold up an easy one.
func (s *search) win() bool {
	if slices.Contains(s.live, 0) {
		return false
	}
	var endings []int32
	for i, p := range s.plans {
		if p.passesTo == keeps {
			endings = append(endings, int32(i))
		}
	}
	for budget := len(s.cells); len(endings) > 0; budget += budget / 2 {
		for _, ending := range endings {
			if !s.propagate() || s.err != nil {
				return false
			}
			if s.budget = budget; !s.dropped[ending] && s.tryEnding(ending, endings) {
				return true
			}
			if s.budget > 0 { // the try ran to its end
				s.drop(ending)
			}
		}
		endings = slices.DeleteFunc(endings, func(plan int32) bool { return s.dropped[plan] })
	}
	return false
}

func (s *search) tryEnding(ending int32, endings []int32) bool {
	start := len(s.trail)
	s.choose(ending)
	for _, other := range endings {
		if other != ending {
			s.drop(other)
		}
	}
	if s.complete() {
		return true
	}
	s.undo(start)
	return false
}

// complete chooses a plan for each cell, and reports whether it could within the budget.
func (s *search) complete() bool {
	for s.propagate() {
		cell := s.tightestCell()
		if cell < 0 {
			return true
		}
		if s.err = s.ctx.Err(); s.err != nil {
			s.budget = 0
		}
		if s.budget--; s.budget <= 0 {
			return false
		}
		start, plan := len(s.trail), s.livePlan(cell, s.random.Int32N(s.live[cell]))
		s.choose(plan)
		if s.complete() {
			return true
		}
		s.undo(start)
		if s.budget <= 0 {
			return false
		}
		s.drop(plan)
	}
	return false
}

// tightestCell returns the undecided cell with the fewest plans for its failures, or -1.
func (s *search) tightestCell() int {
	best := -1
	for cell, live := range s.live {
		if live > 1 && (best < 0 || int64(live)*int64(1+s.failures[best]) < int64(s.live[best])*int64(1+s.failures[cell])) {
			best = cell
		}
	}
	return best
}

// livePlan returns one of a cell's possible plans, counted from 0.
func (s *search) livePlan(cell int, index int32) int32 {
	for plan := s.first[cell]; ; plan++ {
		if !s.dropped[plan] {
			if index--; index < 0 {
				return plan
			}
		}
	}
}

// moves turns the chosen plans into moves. It finishes each branch before the next.
func (s *search) moves() [][]int {
	chosen := map[puzzle.Cell]plan{}
	var last puzzle.Cell
	for i, cell := range s.cells {
		if chosen[cell] = s.plans[s.livePlan(i, 0)]; chosen[cell].passesTo == keeps {
			last = cell
		}
	}
	moves := [][]int{}
	var gather func(puzzle.Cell)
	gather = func(cell puzzle.Cell) {
		p := chosen[cell]
		for _, side := range p.order[:p.taken] {
			from := sides(cell)[side]
			gather(from)
			moves = append(moves, move{from, cell}.row())
		}
	}
	gather(last)
	return moves
}
