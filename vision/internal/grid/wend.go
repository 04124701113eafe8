package grid

import (
	"maps"
	"math"
	"slices"

	"agentsolve/internal/setting"
	"agentsolve/puzzle"
)

const (
	blockedCell = '#'

	// minLetterInk is under the contrast of a letter on a dimmed board.
	minLetterInk = 22
)

// readWend reads the letters; a cell without one is blocked. The words'
// lengths come from the tiles under the board.
func readWend(b *board, o Options) *observation {
	marks, ok := letterMarks(b)
	if !ok {
		return nil
	}
	const tails = 0.4 // of J and Q, in bold type
	uncover(marks, tails)
	dropPointer(b, marks)
	s := &observation{manyAnswers: true, hasPaths: true, entries: tracedWords(b)}
	s.account = account{lineReach: 0.11, minCell: minGlyphCell, draws: func(cell int, o offset) bool {
		_, lettered := marks[cell]
		return lettered && (o.reach() < 0.3 || s.entries[cell] != 0 || b.at(b.cells[cell], offset{0.25, 0}).chroma() > minPathChroma)
	}}
	read := 0
	for i, cell := range b.cells {
		options := sure(blockedCell)
		if m, ok := marks[i]; ok {
			if options = m.letters(); legible(options) {
				read++
			}
		}
		s.add(options, cell)
	}
	if 4*read < 3*len(marks) {
		return nil
	}
	lengths := o.Lengths
	if len(lengths) == 0 {
		if lengths = wordLengths(b, len(marks)); lengths == nil {
			s.flaw = "the tiles that give the words' lengths are not all in the picture: include them"
			s.cure = setting.Lengths
		}
	}
	s.build = func(letters []int) puzzle.Board {
		return &puzzle.Wend{Grid: b.lines(letters), Lengths: slices.Clone(lengths), Extra: o.ExtraWords}
	}
	return s
}

// letterMarks returns the writing in each cell that has some, and reports
// whether that is most cells, with all others of another colour.
func letterMarks(b *board) (map[int]mark, bool) {
	marks := map[int]mark{}
	for i, cell := range b.cells {
		if m, ok := letterMark(b, cell); ok {
			marks[i] = m
		} else if 2*(i+1-len(marks)) > len(b.cells) {
			return nil, false
		}
	}
	return marks, true
}

// dropPointer removes a mark that lies on the grey of the blocked cells.
func dropPointer(b *board, marks map[int]mark) {
	const sameGrey = 10
	var blocked, open []colour
	for i, fill := range b.fills {
		if _, ok := marks[i]; ok {
			open = append(open, fill)
		} else {
			blocked = append(blocked, fill)
		}
	}
	if grey := middleColour(blocked); len(blocked) > 0 && grey.distance(middleColour(open)) > 2*sameGrey {
		maps.DeleteFunc(marks, func(i int, m mark) bool {
			return b.fills[i].distance(grey) < sameGrey && !legible(m.letters())
		})
	}
}

// letterMark finds a letter, which on a traced word's colour may be darker or
// lighter than its background whatever the theme.
func letterMark(b *board, cell puzzle.Cell) (mark, bool) {
	background := median(measure(b.samples(cell, circle(0.25, 12)), colour.luma))
	middle := measure(b.samples(cell, mesh(0.13, 7)), colour.luma)
	darker, lighter := background-slices.Min(middle), slices.Max(middle)-background
	if max(darker, lighter) < minLetterInk {
		return mark{}, false
	}
	sign := math.Copysign(1, lighter-darker)
	return b.swatch(cell, offset{0.27, 0.29}, func(c colour, _ offset) float64 {
		return sign * (c.luma() - background)
	}).mark(0.13, minLetterInk)
}

// tracedWords groups the cells that a band of strong colour joins.
func tracedWords(b *board) []int {
	const sameColour = 40
	return b.groups(func(edge puzzle.Pair) bool {
		var band []colour
		for _, across := range []float64{-0.22, -0.11, 0, 0.11, 0.22} {
			band = append(band, b.onEdge(edge, across, -0.16), b.onEdge(edge, across, 0.16))
		}
		paint := middleColour(band)
		// Between a letter's corners and the side of the band.
		beside := mirrored(offset{0.19, 0.05}, offset{0.05, 0.2})
		onBand := func(cell puzzle.Cell) bool {
			return share(b.samples(cell, beside), func(c colour) bool { return c.distance(paint) < sameColour }) >= 0.5
		}
		corner := middleColour(b.samples(edge[0], mirrored(offset{0.39, 0.39})))
		return paint.chroma() > minPathChroma && paint.distance(corner) > sameColour/2 && onBand(edge[0]) && onBand(edge[1])
	})
}
