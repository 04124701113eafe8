package solvers

import (
	"agentsolve/solvers/lp"
)

// A tiling is an exact cover problem: choose pieces that hold each cell of the
// board exactly once. Pieces are known by their indexes.
type tiling struct {
	board  cellSet
	pieces []cellSet
}

// A tiler is a depth-first search for a tiling's covers, tightest cell first.
type tiler struct {
	*search
	tiling
	// admit, if set, sees each partial cover. It may remove pieces from those
	// still usable, or reject the cover by returning false.
	admit func(chosen []int, usable bitset) bool
	// covered is given each complete cover.
	covered func(chosen []int)

	words   int    // the length of a set of pieces
	holders bitset // for each cell, the set of pieces that hold it
	usable  bitset // for each depth, the set of pieces that overlap none chosen
	blame   [maxCells]int
}

// run searches for covers, which may have up to most pieces.
func (t *tiler) run(most int) {
	t.words = wordsFor(len(t.pieces))
	cells := 0
	for cell := range t.board.all() {
		cells = cell + 1
	}
	sets := make(bitset, (cells+most+2)*t.words)
	t.holders, t.usable = sets[:cells*t.words], sets[cells*t.words:]
	for piece := range t.pieces {
		t.usable.add(piece)
		for cell := range t.pieces[piece].all() {
			t.nth(t.holders, cell).add(piece)
		}
	}
	chosen := make([]int, 0, most)
	t.restarting(func() { t.explore(chosen, t.board) })
}

func (t *tiler) nth(sets bitset, n int) bitset { return sets[n*t.words : (n+1)*t.words] }

func (t *tiler) explore(chosen []int, bare cellSet) {
	if bare == (cellSet{}) {
		t.covered(chosen)
		return
	}
	usable := t.nth(t.usable, len(chosen))
	if t.admit != nil && !t.admit(chosen, usable) {
		return
	}
	cell := t.tightest(&bare, usable)
	next := t.nth(t.usable, len(chosen)+1)
	for piece := range usable.shared(t.nth(t.holders, cell)) {
		if !t.step() {
			return
		}
		copy(next, usable)
		for held := range t.pieces[piece].all() {
			next.remove(t.nth(t.holders, held))
		}
		t.explore(append(chosen, piece), bare.without(t.pieces[piece]))
	}
}

// tightest returns a bare cell that no usable piece holds or only one does, or
// else the best to guess at.
func (t *tiler) tightest(bare *cellSet, usable bitset) int {
	var best choice
	for cell := range bare.all() {
		count := usable.countShared(t.nth(t.holders, cell))
		if count <= 1 {
			t.blame[cell] += 1 - count
			return cell
		}
		best.offer(cell, count, t.blame[cell])
	}
	return best.place
}

// model returns the tiling as a linear program, with a variable for each piece.
func (t *tiling) model() (m *lp.Model, chosen []lp.Var) {
	m = lp.NewModel()
	chosen = m.Grid(1, len(t.pieces))[0]
	var holders [maxCells]lp.Expr
	for piece, v := range chosen {
		for cell := range t.pieces[piece].all() {
			holders[cell] = holders[cell].Plus(1, v)
		}
	}
	for cell := range t.board.all() {
		m.Eq(holders[cell], 1)
	}
	return m, chosen
}
