package grid

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"agentsolve/puzzle"
)

const (
	// minDigitInk is under the contrast of a grey digit in a tinted cell.
	minDigitInk = 30

	// Where givens are grey, the player's digits have about twice their
	// contrast. Blur alone makes digits of one colour differ by a quarter.
	inkRatio, inkRatioMargin = 1.27, 0.12

	// A digit that is written in colour has a tint of at least minEntryTint, and
	// minTintGap more than any that is not.
	minEntryTint, minTintGap = 0.3, 0.12

	// unknownTint is that of a digit among red stripes.
	unknownTint = -1
)

// A sudokuDigit is a digit on the board, and the ink that it is written in.
type sudokuDigit struct {
	options  []option
	contrast float64 // as a share of the most that its cell allows; 0 if unknown
	tint     float64 // how much of its difference from the cell is colour
	coloured bool
}

// Which of the digits on a board are its givens.
const (
	allDigits = iota
	paleDigits
	boldDigits
	colouredDigits
)

// isOf reports whether a digit may be of a kind, given the contrast that divides pale from bold.
func (d sudokuDigit) isOf(kind int, split float64) bool {
	switch {
	case d.contrast == 0:
		return true
	case d.coloured || kind == colouredDigits:
		return d.coloured && kind == colouredDigits
	}
	return kind == allDigits || (kind == paleDigits) == (d.contrast < split)
}

// readSudoku reads the digits, and tells the givens by their ink: they are
// grey among black entries, or black among coloured or grey ones.
func readSudoku(b *board, _ Options) *observation {
	if !hasBoxLines(b) {
		return nil
	}
	digits, ok := sudokuDigits(b)
	if !ok {
		return nil
	}

	s := &observation{provesWhole: true, entries: make([]int, len(b.cells))}
	// The ring round the selected cell lies within the reach of the lines.
	s.account = account{lineReach: 0.12, hasLine: everyEdge, hasSmallPrint: true, hasNotes: true, minCell: minGlyphCell, draws: func(cell int, o offset) bool {
		digit, ok := digits[cell]
		return ok && digit.contrast > 0 && math.Abs(o.x) < 0.28
	}}
	for i, cell := range b.cells {
		if digit, ok := digits[i]; ok {
			s.add(digit.options, cell)
		} else {
			s.add(sure(0), cell)
		}
	}
	split := addGivenKinds(s, digits)
	// Without white paper to judge by, a tint may have coloured the grey ink and greyed the blue.
	if b.dark && slices.ContainsFunc(slices.Collect(maps.Values(digits)), func(d sudokuDigit) bool { return d.coloured }) {
		s.objection(colouredDigits)
	}
	givens := func(values []int) []int {
		kind, kept := values[len(b.cells)], make([]int, len(b.cells))
		for i, digit := range digits {
			if digit.isOf(kind, split) {
				kept[i] = values[i]
			}
		}
		return kept
	}
	s.build = func(values []int) puzzle.Board { return &puzzle.Sudoku{Grid: b.grid(givens(values))} }
	likeliest := s.likeliest()
	for i, given := range givens(likeliest) {
		s.entries[i] = likeliest[i] - given
	}
	return s
}

// hasBoxLines reports whether plain lines divide the cells, with some thicker
// ones each way that keep their weight from end to end.
func hasBoxLines(b *board) bool {
	const minThinLine, minThickLine, thickRatio = 0.4, 2.5, 1.5
	columns, rows := make([][]float64, b.cols-1), make([][]float64, b.rows-1)
	for _, edge := range b.edges() {
		if edge[0].Row == edge[1].Row {
			columns[edge[0].Col] = append(columns[edge[0].Col], lineWeight(b, edge))
		} else {
			rows[edge[0].Row] = append(rows[edge[0].Row], lineWeight(b, edge))
		}
	}
	for _, lines := range [][][]float64{columns, rows} {
		weights := measure(lines, func(line []float64) float64 { return quantile(line, 0.3) })
		if thin := quantile(weights, 0.3); thin < minThinLine || slices.Max(weights) < max(minThickLine, thickRatio*thin) {
			return false
		}
	}
	return true
}

// lineWeight returns the ink of the line between two cells times its width.
func lineWeight(b *board, edge puzzle.Pair) float64 {
	const reach = 0.1
	section := b.crossSection(edge, reach, 0.25)
	background := b.fill(edge[0]).plus(b.fill(edge[1])).times(0.5)
	return 2 * reach * b.inkiness(meanColour(section), background)
}

// sudokuDigits reads the cells that are written in, and reports whether most
// of them hold one digit in the middle.
func sudokuDigits(b *board) (map[int]sudokuDigit, bool) {
	marks := map[int]mark{}
	for i, cell := range b.cells {
		if m, ok := digitMark(b, cell); ok {
			marks[i] = m
		}
	}
	dropNotes(marks)
	const overshoot = 0.1 // of round digits
	uncover(marks, overshoot)
	digits, read := map[int]sudokuDigit{}, 0
	for i, m := range marks {
		digits[i] = newSudokuDigit(b, b.cells[i], m)
		if digits[i].contrast > 0 && math.Abs(m.middle.x) < 0.07 {
			read++
		}
	}
	markColoured(digits)
	return digits, read >= 3 && 3*read >= 2*len(digits)
}

// markColoured finds the digits whose tint stands clear of the others'. One that
// they all share, more or less, is the light's.
func markColoured(digits map[int]sudokuDigit) {
	var tints []float64
	for _, digit := range digits {
		if digit.contrast > 0 && digit.tint != unknownTint {
			tints = append(tints, digit.tint)
		}
	}
	slices.Sort(tints)
	least := math.Inf(1)
	for i := 1; i < len(tints); i++ {
		if tints[i] > minEntryTint && tints[i]-tints[i-1] > minTintGap {
			least = min(least, tints[i])
		}
	}
	for i, digit := range digits {
		digit.coloured = digit.tint >= least
		digits[i] = digit
	}
}

// digitInk returns the measure of ink for a cell. Where the cell has the red
// stripes of a mistake, it uses a mix of channels in which they hardly show.
func digitInk(b *board, cell puzzle.Cell) func(colour, offset) float64 {
	fill := b.fill(cell)
	switch {
	case !isStriped(b, cell):
		return func(c colour, _ offset) float64 { return b.inkiness(c, fill) }
	case b.dark:
		return func(c colour, _ offset) float64 { return c.g - fill.g }
	default:
		return func(c colour, _ offset) float64 { return fill.r - c.r - (c.redness()-fill.redness())/4 }
	}
}

func isStriped(b *board, cell puzzle.Cell) bool {
	fill := b.fill(cell)
	return share(b.samples(cell, circle(0.35, 16)), func(c colour) bool {
		return c.redness() > max(0, fill.redness())+stripeRedness
	}) > 0.15
}

// dropNotes removes pencilled notes, which are small or away from the middle.
func dropNotes(marks map[int]mark) {
	const noteOffset, noteHeight = 0.17, 0.7
	maps.DeleteFunc(marks, func(_ int, m mark) bool { return math.Abs(m.middle.y) > noteOffset })
	usual := quantile(measure(slices.Collect(maps.Values(marks)), func(m mark) float64 { return m.height }), 0.7)
	maps.DeleteFunc(marks, func(_ int, m mark) bool { return m.height < noteHeight*usual })
}

// digitMark finds the writing in a cell.
func digitMark(b *board, cell puzzle.Cell) (mark, bool) {
	ink := digitInk(b, cell)
	inked := func(c colour) bool { return ink(c, offset{}) > minDigitInk/2 }
	if !slices.ContainsFunc(b.samples(cell, mesh(0.12, 7)), inked) {
		return mark{}, false
	}
	return b.swatch(cell, offset{0.3, 0.34}, ink).mark(0.13, minDigitInk)
}

func newSudokuDigit(b *board, cell puzzle.Cell, m mark) sudokuDigit {
	options := m.numbers(max(b.rows, b.cols))
	if m.covered || !legible(options) {
		// Its ink may be a pointer's, and the cell may be empty or an entry. Most
		// cells are, and leaving out a given never leads to another answer.
		const plainDigit = 0.8
		empty := 1 / tossUp
		if slices.ContainsFunc(options, func(o option) bool { return o.p > plainDigit }) {
			empty = 0.05
		}
		return sudokuDigit{options: append(options, option{0, empty})}
	}
	fill := b.fill(cell)
	// A tint laid over the cell fades the digit as much as it fades the page.
	room := fill.lowest()
	if b.dark {
		room = 255 - fill.highest()
	}
	boldest := slices.MaxFunc(b.samples(cell, mesh(0.12, 7)), func(c, d colour) int {
		return cmp.Compare(b.inkiness(c, fill), b.inkiness(d, fill))
	})
	digit := sudokuDigit{options: options, contrast: m.strength / max(1, room), tint: unknownTint}
	if !isStriped(b, cell) {
		digit.tint = max(0, boldest.chroma()-fill.chroma()) / max(1, boldest.distance(fill))
	}
	return digit
}

// addGivenKinds records which digits may be the givens, and returns the contrast
// that best divides the pale ones from the bold.
func addGivenKinds(s *observation, digits map[int]sudokuDigit) (split float64) {
	const minGivens = 4
	var contrasts []float64
	for _, digit := range digits {
		if !digit.coloured && digit.contrast > 0 {
			contrasts = append(contrasts, digit.contrast)
		}
	}
	slices.Sort(contrasts)
	ratio, pale := 1.0, 0
	for i := 1; i < len(contrasts); i++ {
		if gap := contrasts[i] / contrasts[i-1]; gap > ratio {
			ratio, pale, split = gap, i, (contrasts[i]+contrasts[i-1])/2
		}
	}
	if pale < minGivens {
		s.add(sure(allDigits))
	} else {
		s.add(either(allDigits, paleDigits, ratio, inkRatio, inkRatioMargin))
	}
	if ratio > inkRatio {
		s.lastResort(boldDigits)
	}
	return split
}
