package grid

import (
	"image"
	"maps"
	"math"
	"slices"
	"strconv"

	"agentsolve/internal/glyph"
	"agentsolve/puzzle"
)

const (
	// maxSwatchCell is the most samples taken across one cell. More would cost
	// time and show the classifier nothing new.
	maxSwatchCell = 80

	// strokeLevel is the share of a glyph's strongest ink from which a sample
	// belongs to a stroke.
	strokeLevel = 0.35

	// minGlyphCell, in pixels, is the smallest cell in which digits and letters stay apart.
	minGlyphCell = 16

	// minGlyphHeight, in cells, is under the smallest clue.
	minGlyphHeight = 0.15
)

// A swatch holds the ink in the middle of a cell, a value a pixel.
type swatch struct {
	ink           []float64
	width, height int
	first         offset // of the top left sample
	step          offset // between samples
}

// swatch samples a cell out to a reach. The function gives the ink of a colour
// at an offset, and 0 or less for none.
func (b *board) swatch(c puzzle.Cell, reach offset, ink func(colour, offset) float64) swatch {
	stride := int(math.Ceil(b.cellPixels() / maxSwatchCell))
	left, top := b.position(c, offset{-reach.x, -reach.y})
	right, bottom := b.position(c, reach)
	midX, midY := b.position(c, offset{})
	area := image.Rect(int(math.Round(left)), int(math.Round(top)), int(math.Round(right)), int(math.Round(bottom)))
	pitchX, pitchY, half := b.lattice.X.Pitch, b.lattice.Y.Pitch, float64(stride)/2
	s := swatch{
		width: area.Dx() / stride, height: area.Dy() / stride,
		first: offset{(float64(area.Min.X) + half - midX) / pitchX, (float64(area.Min.Y) + half - midY) / pitchY},
		step:  offset{float64(stride) / pitchX, float64(stride) / pitchY},
	}
	s.ink = make([]float64, 0, s.width*s.height)
	for row := range s.height {
		for col := range s.width {
			x, y := area.Min.X+col*stride, area.Min.Y+row*stride
			sample := b.pixel(x, y)
			if stride > 1 {
				sample = sample.plus(b.pixel(x+stride/2, y+stride/2)).times(0.5)
			}
			s.ink = append(s.ink, max(0, ink(sample, s.offset(col, row))))
		}
	}
	return s
}

func (s swatch) offset(col, row int) offset {
	return offset{s.first.x + float64(col)*s.step.x, s.first.y + float64(row)*s.step.y}
}

// peak returns the strongest ink within a reach of the middle.
func (s swatch) peak(reach float64) float64 {
	var strongest float64
	for i, ink := range s.ink {
		if ink > strongest && s.offset(i%s.width, i/s.width).reach() <= reach {
			strongest = ink
		}
	}
	return strongest
}

// A blot is a connected piece of ink.
type blot struct {
	samples []int
	bounds  image.Rectangle
}

// blots returns the pieces of ink that reach a level.
func (s swatch) blots(level float64) []blot {
	seen := make([]bool, len(s.ink))
	var blots []blot
	for start, ink := range s.ink {
		if ink < level || seen[start] {
			continue
		}
		seen[start] = true
		found := blot{samples: []int{start}}
		for next := 0; next < len(found.samples); next++ {
			x, y := found.samples[next]%s.width, found.samples[next]/s.width
			found.bounds = found.bounds.Union(image.Rect(x, y, x+1, y+1))
			s.around(found.samples[next], func(i int) {
				if !seen[i] && s.ink[i] >= level {
					seen[i] = true
					found.samples = append(found.samples, i)
				}
			})
		}
		blots = append(blots, found)
	}
	return blots
}

// around visits a sample and its eight neighbours.
func (s swatch) around(i int, visit func(int)) {
	x, y := i%s.width, i/s.width
	for row := max(0, y-1); row <= min(s.height-1, y+1); row++ {
		for col := max(0, x-1); col <= min(s.width-1, x+1); col++ {
			visit(row*s.width + col)
		}
	}
}

// A mark is the writing in the middle of a cell.
type mark struct {
	picture  *image.Gray
	strength float64 // of its strongest ink
	height   float64 // in cells
	middle   offset
	source   swatch
	covered  bool // by a pointer, it seems
}

// mark isolates the writing whose strokes come within a reach of the middle,
// and reports whether there is any with ink of at least a strength.
func (s swatch) mark(reach, minStrength float64) (mark, bool) {
	strength := s.peak(reach)
	if strength < minStrength {
		return mark{}, false
	}
	m := mark{picture: image.NewGray(image.Rect(0, 0, s.width, s.height)), strength: strength, source: s}
	var bounds image.Rectangle
	crossesMiddle := false // as two rows of pencilled notes do not
	for _, piece := range s.blots(strokeLevel * strength) {
		central := func(i int) bool { return s.offset(i%s.width, i/s.width).reach() <= reach }
		if !slices.ContainsFunc(piece.samples, central) {
			continue
		}
		bounds = bounds.Union(piece.bounds)
		crossesMiddle = crossesMiddle || s.offset(0, piece.bounds.Min.Y-1).y < 0 && s.offset(0, piece.bounds.Max.Y).y > 0
		for _, sample := range piece.samples {
			s.around(sample, func(i int) { m.picture.Pix[i] = uint8(255 * min(1, s.ink[i]/strength)) })
		}
	}
	first, last := s.offset(bounds.Min.X, bounds.Min.Y), s.offset(bounds.Max.X-1, bounds.Max.Y-1)
	m.middle = offset{(first.x + last.x) / 2, (first.y + last.y) / 2}
	m.height = float64(bounds.Dy()) * s.step.y
	return m, m.height >= minGlyphHeight && crossesMiddle
}

// uncover finds the marks that are taller than the rest or out of line with
// them, as one is that a pointer touches, and cuts them to the usual size and
// strength. The play is how much whole glyphs differ in height, as a share of it.
func uncover(marks map[int]mark, play float64) {
	all := slices.Collect(maps.Values(marks))
	height := median(measure(all, func(m mark) float64 { return m.height }))
	level := median(measure(all, func(m mark) float64 { return m.middle.y }))
	strength := median(measure(all, func(m mark) float64 { return m.strength }))
	for i, m := range marks {
		// Rounding adds a sample, and thick lines displace a cell's middle.
		slack, shift := play*height+m.source.step.y, 0.3*height+m.source.step.y
		if math.Abs(m.height-height) < slack && math.Abs(m.middle.y-level) < shift && math.Abs(m.middle.x) < 1.3*shift {
			continue
		}
		for at, ink := range m.source.ink {
			m.picture.Pix[at] = uint8(255 * min(1, ink/min(strength, m.strength)))
			o := m.source.offset(at%m.source.width, at/m.source.width)
			if math.Abs(o.y-level) > 0.55*height || math.Abs(o.x) > 0.45*height {
				m.picture.Pix[at] = 0
			}
		}
		m.covered = true
		marks[i] = m
	}
}

// belief discounts the classifier's probability for a mark that is partly
// covered, unless it is all but certain.
func (m mark) belief(p float64) float64 {
	if m.covered {
		return math.Pow(p, 8)
	}
	return p
}

// numbers returns the numbers from 1 to highest that a mark may be.
func (m mark) numbers(highest int) []option {
	var options []option
	for _, guess := range glyph.Read(m.picture, glyph.Digits) {
		if n, err := strconv.Atoi(guess.Text); err == nil && n >= 1 && n <= highest && guess.Text[0] != '0' {
			options = append(options, option{n, m.belief(guess.P)})
		}
	}
	return orAnyOf(options, 1, highest)
}

// letters returns the letters that a mark may be.
func (m mark) letters() []option {
	var options []option
	for _, guess := range glyph.Read(m.picture, glyph.Letters) {
		if len(guess.Text) == 1 {
			options = append(options, option{int(guess.Text[0]), m.belief(guess.P)})
		}
	}
	return orAnyOf(options, 'A', 'Z')
}

// orAnyOf spreads the belief that the classifier gave to no option over every
// value in a range, if that is most of it: a pointer may hide any glyph.
func orAnyOf(options []option, lowest, highest int) []option {
	rest := 1.0
	for _, o := range options {
		rest -= o.p
	}
	if rest < 0.5 {
		return options
	}
	all := make([]option, highest-lowest+1)
	for i := range all {
		all[i] = option{lowest + i, rest / float64(len(all))}
	}
	for _, o := range options {
		all[o.value-lowest].p += o.p
	}
	return all
}

// legible reports whether the classifier recognised a mark.
func legible(options []option) bool {
	return slices.ContainsFunc(options, func(o option) bool { return o.p > 0.45 })
}
