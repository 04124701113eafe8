package hint

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"agentsolve/internal/figure"
	"agentsolve/puzzle"
)

// patches is a Patches board in play. Its questions are first a clue and a cell
// (does the clue's patch cover the cell?) and then the placements (is this the patch?).
type patches struct {
	*patchesBoard
	of []patch // by clue
	// owned holds the cells that are known to be in some patch.
	owned cellSet
}

// patchesBoard is the part of a Patches state that never changes.
type patchesBoard struct {
	grid
	clues      []puzzle.Clue
	colours    []string
	placements []placement
}

// A placement is a rectangle that fits a clue and covers no other.
type placement struct {
	figure.Outline
	cells cellSet
}

// A patch is what is known of one clue's rectangle.
type patch struct {
	// left holds the placements that are still possible. Clones share it, so it is never changed in place.
	left []int
	// owned are the cells known to be the patch's, and refused those noted not to be.
	owned, refused cellSet
	// reach are the cells of any placement that is left, and shared those of all.
	reach, shared cellSet
}

// A cellSet holds the cells of a board of up to 12 by 12, as bits.
type cellSet [3]uint64

func setOf(cell int) (s cellSet) {
	s[cell/64] = 1 << (cell % 64)
	return s
}

func (s cellSet) has(cell int) bool       { return s[cell/64]>>(cell%64)&1 != 0 }
func (s cellSet) or(t cellSet) cellSet    { return cellSet{s[0] | t[0], s[1] | t[1], s[2] | t[2]} }
func (s cellSet) and(t cellSet) cellSet   { return cellSet{s[0] & t[0], s[1] & t[1], s[2] & t[2]} }
func (s cellSet) minus(t cellSet) cellSet { return cellSet{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2]} }
func (s cellSet) isEmpty() bool           { return s == cellSet{} }

func (s cellSet) size() int {
	return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) + bits.OnesCount64(s[2])
}

func (s cellSet) list() []int {
	var cells []int
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			cells = append(cells, 64*i+bits.TrailingZeros64(word))
		}
	}
	return cells
}

func patchesLadder(b *puzzle.Patches, colours []string) *ladder {
	board := &patchesBoard{grid: gridOf(b), clues: b.Clues, colours: colours}
	start := &patches{patchesBoard: board, of: make([]patch, len(b.Clues))}
	for k, clue := range b.Clues {
		start.of[k].owned = setOf(board.index(clue.Cell))
		start.owned = start.owned.or(start.of[k].owned)
	}
	for k := range b.Clues {
		start.keep(k, board.addPlacements(k, start.owned))
	}
	shared := newRule("shared-cells", Easy, len(b.Clues), (*patches).sharedCells)
	reach := newRule("only-reach", Medium, board.area(), (*patches).onlyReach)
	l := &ladder{start: start, forcing: []*rule{shared, reach}}
	l.rules = []*rule{shared, reach, l.whatIf(Hard, 0), l.whatIf(Expert, mostForcedMoves)}
	return l
}

// addPlacements lists a clue's placements, and returns their indexes.
func (b *patchesBoard) addPlacements(k int, clueCells cellSet) (indexes []int) {
	clue := b.clues[k]
	for corner := range (clue.Cell.Row + 1) * (clue.Cell.Col + 1) {
		from := puzzle.Cell{Row: corner / (clue.Cell.Col + 1), Col: corner % (clue.Cell.Col + 1)}
		for bottom := clue.Cell.Row; bottom < b.rows; bottom++ {
			for last := clue.Cell.Col; last < b.cols; last++ {
				if !clue.Fits(bottom-from.Row+1, last-from.Col+1) {
					continue
				}
				to := puzzle.Cell{Row: bottom, Col: last}
				cells := b.rectangle(from, to)
				if cells.and(clueCells).size() > 1 {
					break
				}
				indexes = append(indexes, len(b.placements))
				b.placements = append(b.placements, placement{figure.Outline{Value: k + 1, From: from, To: to}, cells})
			}
		}
	}
	return indexes
}

func (g grid) rectangle(from, to puzzle.Cell) (cells cellSet) {
	for row := from.Row; row <= to.Row; row++ {
		for col := from.Col; col <= to.Col; col++ {
			cells = cells.or(setOf(row*g.cols + col))
		}
	}
	return cells
}

// corners returns the top left and bottom right of the smallest rectangle round some cells.
func (g grid) corners(cells cellSet) (from, to puzzle.Cell) {
	from = puzzle.Cell{Row: g.rows, Col: g.cols}
	for _, index := range cells.list() {
		c := g.cell(index)
		from = puzzle.Cell{Row: min(from.Row, c.Row), Col: min(from.Col, c.Col)}
		to = puzzle.Cell{Row: max(to.Row, c.Row), Col: max(to.Col, c.Col)}
	}
	return from, to
}

func (b *patchesBoard) covering(k, cell int) int { return k*b.area() + cell }
func (b *patchesBoard) placing(i int) int        { return len(b.clues)*b.area() + i }

// split returns a question's clue, and either its cell or its placement. The other is unknown.
func (b *patchesBoard) split(question int) (k, cell, placement int) {
	if i := question - b.placing(0); i >= 0 {
		return b.placements[i].Value - 1, unknown, i
	}
	return question / b.area(), question % b.area(), unknown
}

func (p *patches) clone() state { return &patches{p.patchesBoard, slices.Clone(p.of), p.owned} }

// keep sets the placements that a clue has left.
func (p *patches) keep(k int, left []int) {
	patch := &p.of[k]
	patch.left, patch.reach, patch.shared = left, cellSet{}, cellSet{}
	for _, i := range left {
		patch.reach = patch.reach.or(p.placements[i].cells)
	}
	patch.shared = patch.reach
	for _, i := range left {
		patch.shared = patch.shared.and(p.placements[i].cells)
	}
}

func (p *patches) keepIf(k int, test func(cells cellSet) bool) {
	p.keep(k, filtered(p.of[k].left, func(i int) bool { return test(p.placements[i].cells) }))
}

// grown returns the smallest rectangle that has a patch's cells and some more.
func (p *patches) grown(k int, cells cellSet) cellSet {
	return p.rectangle(p.corners(cells.or(p.of[k].owned)))
}

// own gives cells to a patch, with all that lie between them and its own.
func (p *patches) own(k int, cells cellSet) {
	if cells.minus(p.of[k].owned).isEmpty() {
		return
	}
	cells = p.grown(k, cells)
	p.of[k].owned, p.owned = cells, p.owned.or(cells)
	p.keepIf(k, func(placed cellSet) bool { return cells.minus(placed).isEmpty() })
	for other := range p.of {
		if other != k && !p.of[other].reach.and(cells).isEmpty() {
			p.keepIf(other, func(placed cellSet) bool { return placed.and(cells).isEmpty() })
		}
	}
}

func (p *patches) settle(f fact) {
	switch k, cell, i := p.split(f.question); {
	case i != unknown:
		p.keepIf(k, func(cells cellSet) bool { return (cells == p.placements[i].cells) == f.yes })
		if f.yes {
			p.own(k, p.placements[i].cells)
		}
	case f.yes:
		p.own(k, setOf(cell))
	default:
		p.of[k].refused = p.of[k].refused.or(setOf(cell))
		p.keepIf(k, func(cells cellSet) bool { return !cells.has(cell) })
	}
}

func (p *patches) isOpen(question int) bool {
	k, cell, i := p.split(question)
	if i != unknown {
		return slices.Contains(p.of[k].left, i)
	}
	return p.of[k].reach.has(cell) && !p.owned.has(cell)
}

func (p *patches) progress() int { return p.owned.size() }

func (p *patches) answer() [][]int {
	if p.owned.size() < p.area() {
		return nil
	}
	return p.filled(func(cell int) int {
		return slices.IndexFunc(p.of, func(patch patch) bool { return patch.owned.has(cell) }) + 1
	})
}

// guesses supposes whole placements only for a clue with few, which a player can keep in mind.
func (p *patches) guesses() []fact {
	var cells, placements []int
	for k, patch := range p.of {
		for _, cell := range patch.reach.minus(p.owned).list() {
			cells = append(cells, p.covering(k, cell))
		}
		if n := len(patch.left); n > 1 && n <= fewPlacements {
			placements = append(placements, mapped(patch.left, p.placing)...)
		}
	}
	return factsFor(append(cells, placements...), true)
}

// reaching returns the clues that can still cover a cell.
func (p *patches) reaching(cell int) []int {
	return filtered(upTo(len(p.of)), func(k int) bool { return p.of[k].reach.has(cell) })
}

func (p *patches) choices() []fact {
	free := filtered(upTo(p.area()), func(cell int) bool { return !p.owned.has(cell) })
	cell := slices.MinFunc(free, func(a, b int) int { return len(p.reaching(a)) - len(p.reaching(b)) })
	return mapped(p.reaching(cell), func(k int) fact { return fact{p.covering(k, cell), true} })
}

func (p *patches) factsOf(position puzzle.Position) []fact {
	marks := filtered(position.Marks, func(m puzzle.Entry) bool { return m.Value >= 1 && m.Value <= len(p.clues) })
	return mapped(marks, func(m puzzle.Entry) fact { return fact{p.covering(m.Value-1, p.index(m.Cell)), true} })
}

func (p *patches) layer() figure.Layer {
	var layer figure.Layer
	for k, patch := range p.of {
		entry := func(cell int) puzzle.Entry { return p.entry(cell, k+1) }
		layer.Marks = append(layer.Marks, mapped(patch.owned.list(), entry)...)
		if patch.owned.size() != p.clues[k].Area { // a patch of full size needs its notes no more
			layer.RuledOut = append(layer.RuledOut, mapped(patch.refused.minus(p.owned).list(), entry)...)
		}
	}
	return layer
}

// name is "the green patch".
func (b *patchesBoard) name(k int) string { return named("patch", b.tag(k)) }

func (b *patchesBoard) tag(k int) tag { return tag{b.colours[k], b.clues[k].Cell} }

// locate names a clue with its place: "the blue clue in row 1, column 2".
func (b *patchesBoard) locate(k int) string {
	return "the " + strings.TrimSpace(b.colours[k]+" clue") + " in " + Place(b.clues[k].Cell)
}

// span names a rectangle: "rows 1 to 3, columns 2 and 3".
func span(from, to puzzle.Cell) string {
	return numbered("row", upTo(to.Row + 1)[from.Row:]...) + ", " + numbered("column", upTo(to.Col + 1)[from.Col:]...)
}

func (p *patches) describe(f fact) telling {
	k, cell, i := p.split(f.question)
	told := telling{where: "Look at " + p.locate(k) + ", and try each way that its patch can lie."}
	told.Look = []puzzle.Cell{p.clues[k].Cell}
	if i != unknown {
		o := p.placements[i].Outline
		told.clause, told.at = fmt.Sprintf("%s is exactly %s", p.name(k), span(o.From, o.To)), o.To
		told.move, told.Outlines = fmt.Sprintf("Note that %s is not that rectangle.", p.name(k)), []figure.Outline{o}
		return told
	}
	told.clause, told.at = fmt.Sprintf("%s covers %s", p.name(k), p.place(cell)), p.cell(cell)
	told.move = fmt.Sprintf("Note that %s does not cover %s.", p.name(k), p.place(cell))
	if f.yes {
		told.move = p.extend(k, setOf(cell))
		if grown := p.grown(k, setOf(cell)); grown.minus(p.of[k].owned).size() > 1 {
			told.clause += ", and so all of " + span(p.corners(grown))
		}
	}
	return told
}

// extend words the move that gives a patch more cells: "Draw" if they finish it, and else "Stretch".
func (p *patches) extend(k int, cells cellSet) string {
	grown, verb := p.grown(k, cells), "Draw"
	if slices.ContainsFunc(p.of[k].left, func(i int) bool {
		placed := p.placements[i].cells
		return placed != grown && grown.minus(placed).isEmpty()
	}) {
		verb = "Stretch"
	}
	return fmt.Sprintf("%s %s over %s.", verb, p.name(k), span(p.corners(grown)))
}
