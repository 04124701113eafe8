package hint

import (
	"fmt"
	"slices"

	"agentsolve/internal/figure"
	"agentsolve/puzzle"
)

// The four ways out of a cell.
const (
	up = iota
	right
	down
	left
	ways
)

var wayNames = [ways]string{"up", "right", "down", "left"}

func opposite(way int) int { return (way + 2) % ways }

// zip is a Zip board in play. Its questions are the edges, two to a cell: does
// the path cross to the right, and does it cross downwards?
//
// The links that are known join the cells into pieces of the path. A cell with
// no link is a piece too.
type zip struct {
	*zipBoard
	at    []zipCell
	links int
	// fault is the link that broke a rule, if its obstacle is not none.
	fault zipFault
	// fromStart says that only the piece that starts at 1 is progress, as in the
	// game, where no other can be drawn.
	fromStart bool
}

// zipBoard is the part of a Zip state that never changes.
type zipBoard struct {
	grid
	number []int
	stops  []int // the cell of each number, from 1
	stride [ways]int
	// exits holds, as bits, each cell's ways that meet no wall or edge of the board.
	exits []uint8
}

type zipCell struct {
	linked, blocked uint8 // ways, as bits
	// wanted counts the links that the cell still needs.
	wanted uint8
	// These hold at the two ends of a piece: its other end, its number of cells, and
	// the number nearest to this end, or 0.
	far, size, nearest uint8
}

type zipFault struct {
	cell, way int
	obstacle  obstacle
	// numbers are the nearest on either side of the link.
	numbers [2]uint8
}

// An obstacle is a reason why the path can't take a way. Later ones are harder to see.
type obstacle int

const (
	none  obstacle = iota
	wall           // or the board's edge, or a link that is there already
	full           // a cell has all its links
	noted          // an earlier deduction
	loop
	order // the numbers would not follow each other
	early // the path would be whole, with cells left over
)

func zipLadder(b *puzzle.Zip, fromStart bool) *ladder {
	g := gridOf(b)
	board := &zipBoard{grid: g, number: slices.Concat(b.Grid...), stride: [ways]int{-g.cols, 1, g.cols, -1}}
	board.stops = make([]int, slices.Max(board.number)+1)
	start := &zip{zipBoard: board, fromStart: fromStart}
	for cell, number := range board.number {
		board.stops[number] = cell
		c := g.cell(cell)
		var exits uint8
		for way, next := range [ways]puzzle.Cell{{Row: c.Row - 1, Col: c.Col}, {Row: c.Row, Col: c.Col + 1}, {Row: c.Row + 1, Col: c.Col}, {Row: c.Row, Col: c.Col - 1}} {
			if g.contains(next) && !slices.Contains(b.Walls, puzzle.Pair{c, next}) && !slices.Contains(b.Walls, puzzle.Pair{next, c}) {
				exits |= 1 << way
			}
		}
		board.exits = append(board.exits, exits)
		wanted := 2 - count(number == 1) - count(number == board.last())
		start.at = append(start.at, zipCell{wanted: uint8(wanted), far: uint8(cell), size: 1, nearest: uint8(number)})
	}
	l := &ladder{start: start, forcing: []*rule{newRule("two-ways", Easy, g.area(), (*zip).lastWays)}}
	l.rules = []*rule{l.forcing[0], l.whatIf(Medium, 0), l.whatIf(Hard, 2), l.whatIf(Expert, mostForcedMoves)}
	return l
}

// last returns the highest number.
func (b *zipBoard) last() int { return len(b.stops) - 1 }

// edge returns the question of a way out of a cell.
func (b *zipBoard) edge(cell, way int) int {
	if way == up || way == left {
		cell, way = cell+b.stride[way], opposite(way)
	}
	return 2*cell + way - right
}

func (b *zipBoard) split(edge int) (cell, way int) { return edge / 2, right + edge%2 }

func (b *zipBoard) pair(cell, way int) puzzle.Pair {
	return puzzle.NewPair(b.cell(cell), b.cell(cell+b.stride[way]))
}

func (z *zip) clone() state {
	c := *z
	c.at = slices.Clone(z.at)
	return &c
}

// obstacle says what keeps the path from a new link out of a cell.
func (z *zip) obstacle(cell, way int) obstacle {
	a := &z.at[cell]
	if (z.exits[cell]&^a.linked)>>way&1 == 0 {
		return wall
	}
	next := cell + z.stride[way]
	b := &z.at[next]
	switch {
	case a.wanted == 0 || b.wanted == 0:
		return full
	case int(a.far) == next:
		return loop
	case a.nearest != 0 && b.nearest != 0 && distance(int(a.nearest), int(b.nearest)) != 1:
		return order
	case a.blocked>>way&1 != 0:
		return noted
	case z.at[a.far].wanted == uint8(count(a.size == 1)) && z.at[b.far].wanted == uint8(count(b.size == 1)) && int(a.size)+int(b.size) < len(z.at):
		return early
	}
	return none
}

// openWays returns, as bits, the ways by which a cell can get a new link.
func (z *zip) openWays(cell int) (open uint32) {
	if z.at[cell].wanted == 0 {
		return 0
	}
	for way := range ways {
		if z.obstacle(cell, way) == none {
			open |= 1 << way
		}
	}
	return open
}

func (z *zip) isOpen(edge int) bool { return z.obstacle(z.split(edge)) == none }

func (z *zip) settle(f fact) {
	cell, way := z.split(f.question)
	next := cell + z.stride[way]
	a, b := &z.at[cell], &z.at[next]
	if !f.yes {
		a.blocked, b.blocked = a.blocked|1<<way, b.blocked|1<<opposite(way)
		return
	}
	if a.linked>>way&1 != 0 {
		return
	}
	if o := z.obstacle(cell, way); o != none {
		z.fault = zipFault{cell, way, o, [2]uint8{a.nearest, b.nearest}}
		return
	}
	endA, endB, size, nearA, nearB := a.far, b.far, a.size+b.size, a.nearest, b.nearest
	a.linked, b.linked = a.linked|1<<way, b.linked|1<<opposite(way)
	a.wanted, b.wanted = a.wanted-1, b.wanted-1
	z.at[endA].far, z.at[endA].size = endB, size
	z.at[endB].far, z.at[endB].size = endA, size
	if nearA == 0 {
		z.at[endA].nearest = nearB
	}
	if nearB == 0 {
		z.at[endB].nearest = nearA
	}
	z.links++
}

// head returns the end of the piece that starts at 1.
func (z *zip) head() int { return int(z.at[z.stops[1]].far) }

func (z *zip) progress() int {
	if z.fromStart {
		return int(z.at[z.stops[1]].size)
	}
	return z.links
}

// piece returns the cells of the piece that has an end at cell, from that end.
func (z *zip) piece(cell int) []int {
	cells := []int{cell}
	for onward := z.at[cell].linked; onward != 0; {
		way := bitsOf(uint32(onward))[0]
		cell += z.stride[way]
		cells, onward = append(cells, cell), z.at[cell].linked&^(1<<opposite(way))
	}
	return cells
}

func (z *zip) answer() [][]int {
	if z.links < z.area()-1 {
		return nil
	}
	path := z.piece(z.stops[1])
	return z.filled(func(cell int) int { return slices.Index(path, cell) + 1 })
}

func (z *zip) guesses() []fact {
	open := filtered(upTo(2*z.area()), z.isOpen)
	return append(factsFor(open, true), factsFor(open, false)...)
}

func (z *zip) choices() []fact {
	head := z.head()
	return mapped(bitsOf(z.openWays(head)), func(way int) fact { return fact{z.edge(head, way), true} })
}

func (z *zip) factsOf(p puzzle.Position) []fact {
	return mapped(p.Links, func(link puzzle.Pair) fact {
		link = puzzle.NewPair(link[0], link[1])
		return fact{z.edge(z.index(link[0]), right+count(link[0].Col == link[1].Col)), true}
	})
}

func (z *zip) layer() figure.Layer {
	var layer figure.Layer
	for edge := range 2 * z.area() {
		switch cell, way := z.split(edge); {
		case z.at[cell].linked>>way&1 != 0, z.fault.obstacle != none && z.fault.cell == cell && z.fault.way == way:
			layer.Links = append(layer.Links, z.pair(cell, way))
		case z.at[cell].blocked>>way&1 != 0 && z.obstacle(cell, way) != full:
			layer.Blocked = append(layer.Blocked, z.pair(cell, way))
		}
	}
	return layer
}

// name gives a cell's place, and its number if it has one.
func (z *zip) name(cell int) string {
	if number := z.number[cell]; number != 0 {
		return fmt.Sprintf("the %d in %s", number, z.place(cell))
	}
	return z.place(cell)
}

func (z *zip) describe(f fact) telling { return z.describeFrom(f, nil) }

func (z *zip) describeFrom(f fact, cells []puzzle.Cell) telling {
	cell, way := z.split(f.question)
	next := cell + z.stride[way]
	// Failing the cells, speak from the side where the path already is, or else the one with fewer ways.
	here, there := slices.Contains(cells, z.cell(cell)), slices.Contains(cells, z.cell(next))
	if there && !here || there == here && z.spareWays(next) < z.spareWays(cell) {
		cell, way = next, opposite(way)
	}
	told := telling{
		where: "Look at " + z.name(cell) + ", and try each way from it.", at: z.cell(cell),
		clause: fmt.Sprintf("the line does not go %s from %s", wayNames[way], z.name(cell)),
		move:   fmt.Sprintf("Note that the line can't go %s from %s.", wayNames[way], z.name(cell)),
	}
	if f.yes {
		told.clause = fmt.Sprintf("the line goes %s from %s", wayNames[way], z.name(cell))
		told.move = z.enter([]fact{f}, wayNames[way]+" from "+z.name(cell))
	}
	told.Look = z.cells(cell)
	return told
}

// enter words the move that makes some links. Those that the game won't take yet can only be noted.
func (z *zip) enter(links []fact, course string) string {
	if z.fromStart && after(z, links...).progress() == z.progress() {
		return "Note that the line goes " + course + "."
	}
	return "Draw the line " + course + "."
}

// spareWays is lowest for the cell with least choice.
func (z *zip) spareWays(cell int) int {
	return 2*(len(bitsOf(z.openWays(cell)))-int(z.at[cell].wanted)) + count(z.at[cell].linked == 0)
}
