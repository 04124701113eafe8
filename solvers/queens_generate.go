package solvers

import (
	"slices"

	"agentsolve/puzzle"
)

// queensSizes ends at the largest published board, beyond which one can take a second.
func queensSizes() (usual int, all []int) { return 8, sizesFrom(4, 18) }

// A queensDraft is a board being drawn round its answer.
type queensDraft struct {
	*generator
	queens  []int // by region: a cell
	regions []int // by cell: from 0, or unclaimed
}

const (
	unclaimed = -1
	// mostLargeRegions is as on published boards. Each one more multiplies the
	// rival answers that must be spoilt.
	mostLargeRegions = 4
)

// draftQueens grows a region round each queen of a random answer, then redraws
// borders until no other answer is left.
func draftQueens(g *generator) puzzle.Board {
	d := queensDraft{g, placeQueens(g), slices.Repeat([]int{unclaimed}, g.area())}
	d.grow()
	b := &puzzle.Queens{Grid: inRows(d.regions, g.size)}
	for range g.area() {
		found, sure := g.answers(b)
		if !sure {
			break
		}
		if len(found) == 1 {
			return b
		}
		if !d.spoil(found[0]) && !d.spoil(found[1]) {
			break
		}
	}
	return nil
}

// placeQueens returns the cells of queens that share no line and don't touch.
func placeQueens(g *generator) []int {
	for {
		cells, apart := g.Perm(g.size), true
		for r := g.size - 1; r > 0; r-- {
			apart = apart && cells[r] != cells[r-1]+1 && cells[r] != cells[r-1]-1
			cells[r] += r * g.size
		}
		if apart {
			return shuffled(g, cells)
		}
	}
}

// grow shares out the cells. As on published boards, most regions stop at a few
// cells, and a few flow round them.
func (d *queensDraft) grow() {
	for region, queen := range d.queens {
		d.regions[queen] = region
	}
	large := d.between(1, min(1+d.size/3, mostLargeRegions))
	for region := large; region < d.size; region++ {
		for range d.between(1, 6) {
			d.claim(region, region+1)
		}
	}
	for slices.Contains(d.regions, unclaimed) {
		if !d.claim(0, large) {
			d.claim(large, d.size)
		}
	}
}

// claim gives one of the regions from first to before end a free cell beside
// it, and reports whether there was one. Cells that it half surrounds are
// likelier, which keeps shapes compact.
func (d *queensDraft) claim(first, end int) bool {
	var claims [][2]int
	for cell, region := range d.regions {
		if region < first || region >= end {
			continue
		}
		for _, next := range d.neighbours(cell) {
			if d.regions[next] == unclaimed {
				claims = append(claims, [2]int{next, region})
			}
		}
	}
	if len(claims) == 0 {
		return false
	}
	chosen := pick(d.generator, claims)
	d.regions[chosen[0]] = chosen[1]
	return true
}

// spoil makes a rival answer wrong, by handing the cell of one of its queens to
// a neighbouring region, and reports whether it could.
func (d *queensDraft) spoil(rival [][]int) bool {
	for _, r := range d.Perm(d.size) {
		cell := r*d.size + slices.Index(rival[r], 1)
		from := d.regions[cell]
		if cell == d.queens[from] {
			continue
		}
		for _, next := range d.beside(cell) {
			if d.regions[cell] = d.regions[next]; d.regions[cell] != from && d.sound(from) {
				return true
			}
		}
		d.regions[cell] = from
	}
	return false
}

// sound reports whether a region is in one piece and more than a lone cell,
// which would give its queen away.
func (d *queensDraft) sound(region int) bool {
	piece, cells := []int{d.queens[region]}, 0
	for i := 0; i < len(piece); i++ {
		for _, next := range d.neighbours(piece[i]) {
			if d.regions[next] == region && !slices.Contains(piece, next) {
				piece = append(piece, next)
			}
		}
	}
	for _, other := range d.regions {
		cells += count(other == region)
	}
	return len(piece) == cells && cells > 1
}
