package solvers

import (
	"agentsolve/puzzle"
)

// A rectangle is a block of cells.
type rectangle struct{ top, left, height, width int }

func (r rectangle) cells(cols int) (set cellSet) {
	line := uint64(1)<<r.width - 1
	for row := r.top; row < r.top+r.height; row++ {
		first := uint(row*cols + r.left)
		word, shift := first/wordBits, first%wordBits
		set[word] |= line << shift
		if spill := line >> (wordBits - shift); spill != 0 {
			set[word+1] |= spill
		}
	}
	return set
}

// placements is every rectangle that fits one clue and holds no other. A cover
// of the cells thus uses each clue once.
type placements struct {
	tiling
	rows, cols int
	clueOf     []int // by piece
}

func placePatches(b *puzzle.Patches) *placements {
	const usualPlacements = 128 // room for most daily boards
	p := &placements{rows: b.Rows, cols: b.Cols, clueOf: make([]int, 0, usualPlacements)}
	p.board = rectangle{0, 0, b.Rows, b.Cols}.cells(b.Cols)
	p.pieces = make([]cellSet, 0, usualPlacements)
	clues := make([]uint16, b.Rows) // by row: the columns with a clue
	for _, clue := range b.Clues {
		clues[clue.Cell.Row] |= 1 << clue.Cell.Col
	}
	for i, clue := range b.Clues {
		clues[clue.Cell.Row] ^= 1 << clue.Cell.Col
		p.addAround(i, clue, clues)
		clues[clue.Cell.Row] ^= 1 << clue.Cell.Col
	}
	return p
}

// addAround adds a clue's rectangles, growing them until they meet the others.
func (p *placements) addAround(index int, clue puzzle.Clue, others []uint16) {
	var above uint16
	for top := clue.Cell.Row; top >= 0; top-- {
		above |= others[top]
		blocked := above
		for bottom := clue.Cell.Row; bottom < p.rows; bottom++ {
			if blocked |= others[bottom]; blocked>>clue.Cell.Col&1 != 0 {
				break
			}
			p.addBetween(index, clue, top, bottom-top+1, blocked)
		}
	}
}

// addBetween adds a clue's rectangles that span certain rows and avoid the blocked columns.
func (p *placements) addBetween(index int, clue puzzle.Clue, top, height int, blocked uint16) {
	narrowest, widest := 1, p.cols
	if clue.Area != 0 {
		narrowest = clue.Area / height
		widest = min(narrowest, p.cols)
	}
	for width := narrowest; width <= widest; width++ {
		if !clue.Fits(height, width) {
			continue
		}
		for left := max(clue.Cell.Col-width+1, 0); left <= min(clue.Cell.Col, p.cols-width); left++ {
			if blocked>>left&(1<<width-1) == 0 {
				p.pieces = append(p.pieces, rectangle{top, left, height, width}.cells(p.cols))
				p.clueOf = append(p.clueOf, index)
			}
		}
	}
}

func (p *placements) answer(chosen []int) [][]int {
	numbers := make([]int, p.rows*p.cols)
	for _, piece := range chosen {
		for cell := range p.pieces[piece].all() {
			numbers[cell] = p.clueOf[piece] + 1
		}
	}
	return inRows(numbers, p.cols)
}

// searchPatches finds an exact cover by the clues' placements.
func searchPatches(s *search, b *puzzle.Patches) {
	p := placePatches(b)
	t := tiler{search: s, tiling: p.tiling, covered: func(chosen []int) { s.record(p.answer(chosen)) }}
	t.run(len(b.Clues))
}

// modelPatches has a variable for each placement. Those that hold a cell sum to 1.
func modelPatches(s *search, b *puzzle.Patches) {
	p := placePatches(b)
	m, chosen := p.model()
	s.enumerate(m, chosen, func() [][]int { return p.answer(ones(m, chosen)) })
}
