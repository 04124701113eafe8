package grid

import (
	"image"
	"math"
	"slices"

	"agentsolve/puzzle"
)

// A reading with one solution may still be of something else: part of a larger
// board, or a board with a scribble on it. So every observation, of any game, must
// also explain its picture. This file accounts for the ink in the cells, and
// explain_lines.go and explain_ends.go for the lines and for where the board ends.

const (
	covered   = "something covers part of the board: close it and take another screenshot"
	cutOff    = "the board is cut off: take a screenshot that shows all of it"
	continues = "the board's lines go on beyond the part that could be read: take a clearer picture, with nothing over the board"
	tooSmall  = "the board is too small in this picture: take a larger screenshot"
)

const (
	// inkSamples is how many samples are taken along a cell.
	inkSamples = 24

	// Ink differs from its cell's background by this much in brightness or in colour,
	// which is more than compression leaves beside a wall.
	minInkLuma, minInkDistance = 30, 70

	// A mouse pointer is no longer than this, in cells, and covers no more of one.
	// The readers allow for one, and for nothing larger.
	pointerLength, pointerArea = 0.85, 0.14

	// maxSpecks is how many stray marks may be put down to a pointer and to dust.
	maxSpecks = 3

	// smallPrint is the most that a pencilled note or a label measures, in cells.
	smallPrint = 0.32
)

// An account says where a game, as it was read, puts ink on its board.
type account struct {
	// lineReach is how far from the lattice's lines they may be drawn, in cells.
	lineReach float64
	// draws reports whether a clue or a player's mark may lie at an offset from the
	// middle of a cell, which is given by its index.
	draws func(cell int, o offset) bool
	// hasSmallPrint says that a small label may lie anywhere, and hasNotes that many may lie close together.
	hasSmallPrint, hasNotes bool
	// hasLine reports whether a line must show between two cells. If nil, none need.
	hasLine func(puzzle.Pair) bool
	// hasBorders says that some lines are heavier than others, in no regular pattern,
	// and that one of those along the board's side would show a cut.
	hasBorders bool
	// minCell is the width in pixels of the smallest cell whose clues can be trusted.
	minCell float64
}

func everyEdge(puzzle.Pair) bool { return true }

// hasPlainCells reports whether most cells have a smooth background, as those of a
// lattice that chances to fit some text or a photograph do not.
func (b *board) hasPlainCells() bool {
	const rough = 30
	smooth := func(c []colour) bool {
		return c[0].plus(c[3]).distance(c[1].plus(c[2])) < rough && max(c[0].distance(c[3]), c[1].distance(c[2])) < 3*rough
	}
	pastBands := mirrored(offset{0.39, 0.39}) // a traced word reaches the usual corners
	return share(b.cells, func(cell puzzle.Cell) bool {
		return smooth(b.corners[b.index(cell)][:]) || b.fill(cell).chroma() > minPathChroma && smooth(b.samples(cell, pastBands))
	}) > 0.45
}

// A verdict says how well an observation explains its picture.
type verdict struct {
	// flaw is "" if it explains all of it.
	flaw  string
	cells []puzzle.Cell // where the flaw shows
	// merit ranks observations that fail, from 0 for a chance likeness up to 1.
	merit float64
	// edgeless says that the board may be part of a larger one.
	edgeless bool
}

// explains compares an observation with the picture of its board.
func (s *observation) explains(b *board) verdict {
	strays := s.strayMarks(b)
	cells := cellsUnder(strays)
	const usualCells, usualPixels = 36, 30
	clean := 1 - float64(len(cells))/float64(len(b.cells))
	v := verdict{merit: clean * min(1, float64(len(b.cells))/usualCells) * min(1, b.cellPixels()/usualPixels)}
	open := b.openSides()
	v.edgeless = open[0] > 0 && open[1] > 0 && !s.provesWhole
	switch {
	case b.isCutOff(open, s.provesWhole) || s.hasBorders && b.hasBorderOnOpenSide():
		v.flaw, v.merit = cutOff, v.merit*0.8
	case b.rows != b.cols && !b.endsAlike():
		v.flaw, v.merit = covered, v.merit*0.8
	case b.linesGoOn():
		v.flaw, v.merit = continues, v.merit/2
	case b.cellPixels() < s.minCell:
		v.flaw = tooSmall
	case len(strays) > maxSpecks || slices.ContainsFunc(strays, stray.outgrowsPointer):
		v.flaw, v.cells = covered, cells
	default:
		if v.cells = b.brokenLine(s.hasLine); v.cells != nil {
			v.flaw = covered
		}
	}
	return v
}

// A stray is ink that the reading does not account for. It is measured in samples,
// from the board's top left.
type stray struct {
	bounds image.Rectangle
	area   int
	cells  []puzzle.Cell
}

func (m stray) length() float64 { return float64(max(m.bounds.Dx(), m.bounds.Dy())) / inkSamples }

func (m stray) outgrowsPointer() bool {
	return m.length() > pointerLength || float64(m.area) > pointerArea*inkSamples*inkSamples
}

func cellsUnder(strays []stray) []puzzle.Cell {
	var cells []puzzle.Cell
	for _, m := range strays {
		cells = append(cells, m.cells...)
	}
	slices.SortFunc(cells, puzzle.Cell.Compare)
	return slices.Compact(cells)
}

// strayMarks returns the ink that is left when all that the reading accounts for is
// taken away. Pieces that lie close together, as on the two sides of a line, make one mark.
func (a account) strayMarks(b *board) []stray {
	const minArea, gap, maxLabels = 3, inkSamples / 6, 4 // more in one cell are a tooltip's text
	var marks []stray
	for i, cell := range b.cells {
		pieces := slices.DeleteFunc(a.strayInk(b, i).blots(1), func(piece blot) bool { return len(piece.samples) < minArea })
		mayBeNotes := a.hasNotes || a.hasSmallPrint && len(pieces) <= maxLabels
		for _, piece := range pieces {
			m := stray{piece.bounds.Add(image.Pt(cell.Col, cell.Row).Mul(inkSamples)), len(piece.samples), []puzzle.Cell{cell}}
			if mayBeNotes && m.length() <= smallPrint && !b.reachesLine(cell, piece) || a.isShadow(b, i, piece) {
				continue
			}
			reach := m.bounds.Inset(-gap - int(2*a.lineReach*inkSamples))
			marks = slices.DeleteFunc(marks, func(near stray) bool {
				joins := near.bounds.Overlaps(reach)
				if joins {
					m = stray{m.bounds.Union(near.bounds), m.area + near.area, append(near.cells, m.cells...)}
				}
				return joins
			})
			marks = append(marks, m)
		}
	}
	return slices.DeleteFunc(marks, func(m stray) bool { return a.hasSmallPrint && m.length() <= smallPrint })
}

// inkSample returns the place of a cell's sample.
func inkSample(index int) offset {
	return offset{(float64(index%inkSamples)+0.5)/inkSamples - 0.5, (float64(index/inkSamples)+0.5)/inkSamples - 0.5}
}

// inside returns how far from a cell's middle its lines, and a pixel of their blur, leave it free.
func (a account) inside(b *board) float64 { return 0.5 - a.lineReach - 1/b.cellPixels() }

// isShadow reports whether a piece of ink comes in from the side of its cell and has no
// sharp edge anywhere. Such is the rim of a shadow or of glare, which hides nothing.
func (a account) isShadow(b *board, index int, piece blot) bool {
	const stride, sharpLuma, sharpDistance, noisy = 2.0 / inkSamples, 18, 45, 3
	cell, inside := b.cells[index], a.inside(b)
	sharp, atSide := 0, false
	for _, i := range piece.samples {
		o := inkSample(i)
		here := b.at(cell, o)
		atSide = atSide || o.reach() > inside-stride
		for _, near := range [...]offset{{o.x - stride, o.y}, {o.x + stride, o.y}, {o.x, o.y - stride}, {o.x, o.y + stride}} {
			if near.reach() > inside || b.isOnRim(cell, near) || a.draws(index, near) {
				continue
			}
			if step := b.at(cell, near).minus(here); math.Abs(step.luma()) > sharpLuma || step.dot(step) > sharpDistance*sharpDistance {
				sharp++
			}
		}
		if sharp > noisy {
			return false
		}
	}
	return atSide
}

// reachesLine reports whether a piece of ink runs on to the side of its cell, as a stroke does and a note does not.
func (b *board) reachesLine(cell puzzle.Cell, piece blot) bool {
	const nearLine, outer = 0.46, 0.3
	return slices.ContainsFunc(piece.samples, func(i int) bool {
		o := inkSample(i)
		beyond := offset{o.x * nearLine / o.reach(), o.y * nearLine / o.reach()}
		return o.reach() > outer && b.at(cell, beyond).distance(b.at(cell, o)) < b.at(cell, beyond).distance(b.fill(cell))
	})
}

// strayInk marks with 1 the samples of a cell that differ from its background for no known reason.
func (a account) strayInk(b *board, index int) swatch {
	const step = 1.0 / inkSamples
	s := swatch{width: inkSamples, height: inkSamples, first: offset{step/2 - 0.5, step/2 - 0.5}, step: offset{step, step}}
	cell, fill := b.cells[index], b.fills[index]
	inside := a.inside(b)
	var red [4][]int // by quarter of the cell
	for i := range inkSamples * inkSamples {
		o := s.offset(i%inkSamples, i/inkSamples)
		if o.reach() > inside {
			continue
		}
		x, y := b.position(cell, o)
		tint := b.pixel(int(x), int(y)).minus(fill)
		if math.Abs(tint.luma()) < minInkLuma && tint.dot(tint) < minInkDistance*minInkDistance || b.isOnRim(cell, o) || a.draws(index, o) {
			continue
		}
		if s.ink == nil {
			s.ink = make([]float64, inkSamples*inkSamples)
		}
		s.ink[i] = 1
		if quarter := i/inkSamples/(inkSamples/2)*2 + i%inkSamples/(inkSamples/2); tint.redness() > stripeRedness/2 {
			red[quarter] = append(red[quarter], i)
		}
	}
	// The stripes that mark a mistake are red, thin and all over the cell.
	stripes := slices.Concat(red[:]...)
	if share(red[:], func(samples []int) bool { return len(samples) > 0 }) >= 0.75 && len(stripes) < inkSamples*inkSamples*2/5 {
		for _, i := range stripes {
			s.ink[i] = 0
		}
	}
	return s
}

// isOnRim reports whether a place belongs to the board's frame, which may be thick and round at its corners.
func (b *board) isOnRim(cell puzzle.Cell, o offset) bool {
	const frame, corner = 0.15, 0.55
	x, y := float64(cell.Col)+0.5+o.x, float64(cell.Row)+0.5+o.y
	x, y = min(x, float64(b.cols)-x), min(y, float64(b.rows)-y)
	return min(x, y) < frame || x+y < corner
}
