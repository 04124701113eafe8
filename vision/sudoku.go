package vision

import (
	"math"
	"slices"

	"agentsolve/puzzle"
)

const (
	// minDigitInk is under the contrast of a grey digit in a tinted cell.
	minDigitInk = 30

	// Where givens are grey, the player's digits have about twice their
	// contrast. Blur alone makes digits of one colour differ by a quarter.
	minInkRatio, sureInkRatio = 1.2, 1.35

	// minEntryChroma is the tint of a digit that is written in colour.
	minEntryChroma = 0.3
)

// A sudokuDigit is a digit on the board, and the ink that it is written in.
type sudokuDigit struct {
	options  []option
	contrast float64 // as a share of the most that its cell allows
	coloured bool
}

// Which of the digits on a board are its givens.
const (
	allDigits = iota
	paleDigits
)

// readSudoku reads the digits, and tells the givens by their ink: they are
// grey among black entries, or black among coloured ones.
func readSudoku(b *board, _ Options) *sighting {
	if max(b.rows, b.cols) > 9 || isColourful(b.fills) || !hasBoxLines(b) {
		return nil
	}
	digits := map[int]sudokuDigit{}
	read := 0
	for i, cell := range b.cells {
		if digit, ok := readSudokuDigit(b, cell); ok {
			digits[i] = digit
			if legible(digit.options) {
				read++
			}
		}
	}
	if read < 3 || 3*read < 2*len(digits) {
		return nil
	}

	s := &sighting{entries: make([]int, len(b.cells))}
	for i, cell := range b.cells {
		if digit, ok := digits[i]; ok {
			s.add(digit.options, cell)
		} else {
			s.add(sure(0), cell)
		}
	}
	split, kinds := splitInks(digits)
	s.add(kinds)
	givens := func(values []int) []int {
		kind, kept := values[len(b.cells)], make([]int, len(b.cells))
		for i, digit := range digits {
			if !digit.coloured && (kind == allDigits || digit.contrast < split) {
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

func readSudokuDigit(b *board, cell puzzle.Cell) (sudokuDigit, bool) {
	fill := b.fill(cell)
	middle := b.samples(cell, mesh(0.12, 7))
	boldest := middle[0]
	for _, c := range middle {
		if b.inkiness(c, fill) > b.inkiness(boldest, fill) {
			boldest = c
		}
	}
	if b.inkiness(boldest, fill) < minDigitInk/2 {
		return sudokuDigit{}, false
	}
	m, ok := b.swatch(cell, offset{0.3, 0.34}, func(c colour, _ offset) float64 { return b.inkiness(c, fill) }).mark(0.13, minDigitInk)
	if !ok || isNote(m) {
		return sudokuDigit{}, false
	}
	// A tint laid over the cell fades the digit as much as it fades the page.
	room := max(1, fill.lowest())
	if b.dark {
		room = max(1, 255-fill.highest())
	}
	digit := sudokuDigit{
		options:  m.numbers(max(b.rows, b.cols)),
		contrast: m.strength / room,
		coloured: boldest.chroma()-fill.chroma() > minEntryChroma*boldest.distance(fill),
	}
	if !legible(digit.options) {
		digit.options = append(digit.options, option{0, 0.5}) // a pointer in an empty cell
	}
	return digit, true
}

// isNote reports whether a mark is pencilled above or below the cell's middle.
func isNote(m mark) bool { return math.Abs(m.middle.y) > 0.12 }

// splitInks finds the contrast that best divides pale digits from bold ones,
// and says which of them may be the givens.
func splitInks(digits map[int]sudokuDigit) (split float64, kinds []option) {
	var contrasts []float64
	for _, digit := range digits {
		if !digit.coloured && legible(digit.options) {
			contrasts = append(contrasts, digit.contrast)
		}
	}
	slices.Sort(contrasts)
	// No puzzle has fewer givens than this, so a paler few are noise.
	const minGivens = 4
	ratio := 1.0
	for i := minGivens; i < len(contrasts); i++ {
		if gap := contrasts[i] / contrasts[i-1]; gap > ratio {
			ratio, split = gap, (contrasts[i]+contrasts[i-1])/2
		}
	}
	threshold := (minInkRatio + sureInkRatio) / 2
	return split, either(allDigits, paleDigits, ratio, threshold, threshold-minInkRatio+0.05)
}
