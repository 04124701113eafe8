package main

import (
	"image"
	"math"
	"slices"

	"agentsolve/internal/glyph/model"
)

const (
	digits  = "0123456789"
	letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	symbols = "+=#%*@<>^~"
	// undigitLike are the capitals that no blur makes into a digit. X is
	// repeated because players mark cells with one.
	undigitLike = "EFHKMNVWXXXY"
)

// digitExample returns a picture and its class for the digit network.
func (s studio) digitExample() (*image.Gray, int) {
	f, d := s.face(), s.IntN(len(digits))
	digit := f[rune(digits[d])]
	switch kind := s.Float64(); {
	case kind < 0.42:
		return s.shoot(digit), d
	case kind < 0.68:
		return s.cutFromPair(f, digit), d
	case kind < 0.80:
		return s.shoot(s.line(f, s.pick("111223456789"), s.pick(digits))), model.DigitPair
	case kind < 0.81:
		return s.shoot(s.line(f, s.pick(digits), s.pick(digits), s.pick(digits))), model.DigitJunk
	case kind < 0.85:
		return s.shoot(f[s.pick(undigitLike)]), model.DigitJunk
	default:
		return s.shoot(s.junk(f, digit)), model.DigitJunk
	}
}

// letterExample returns a picture and its class for the letter network.
func (s studio) letterExample() (*image.Gray, int) {
	f, l := s.face(), s.IntN(len(letters))
	letter := f[rune(letters[l])]
	if s.chance(0.12) {
		return s.shoot(s.junk(f, letter)), model.LetterJunk
	}
	return s.shoot(letter), l
}

// line sets characters side by side, anywhere from overlapping to well apart.
func (s studio) line(f face, characters ...rune) figure {
	line := f[characters[0]]
	for _, r := range characters[1:] {
		line = line.beside(f[r], s.between(-0.03, 0.28))
	}
	return line
}

// cutFromPair shows a digit as a slightly misplaced cut leaves it: shaved, or
// with a sliver of its neighbour.
func (s studio) cutFromPair(f face, digit figure) *image.Gray {
	left, right, keepLeft := digit, f[s.pick(digits)], s.chance(0.5)
	if !keepLeft {
		left, right = right, left
	}
	gap := s.between(-0.04, 0.14)
	pair := left.beside(right, gap)
	start, end := pair.bounds()
	_, leftEnd := left.bounds()
	share := (leftEnd.x + gap/2 + s.between(-0.09, 0.09) - start.x) / (end.x - start.x)

	img := s.shoot(pair)
	mark, _ := model.Find(img) // with no ink, neither side has any
	part, cut := img.Rect, int(math.Round(mark.X.Min+share*mark.X.Size()))
	if keepLeft {
		part.Max.X = cut
	} else {
		part.Min.X = cut
	}
	crop, _ := img.SubImage(part).(*image.Gray)
	return crop
}

// junk returns something that is no character, or one too hidden to be read.
func (s studio) junk(f face, character figure) figure {
	switch s.IntN(8) {
	case 0:
		return f[s.pick(symbols)]
	case 1:
		return pointer()
	case 2:
		return slices.Concat(character, pointer().shifted(s.between(0.1, 0.5), s.between(-0.8, -0.3)))
	case 3:
		return crown()
	case 4:
		return s.blob()
	case 5:
		width, height := s.between(0.7, 2.5), s.between(0.6, 1)
		return polygon(point{0, 0}, point{width, 0}, point{width, height}, point{0, height})
	case 6:
		return s.scatter()
	default:
		return slices.Concat(s.blob(), s.scatter())
	}
}

func pointer() figure {
	return polygon(point{0, 0}, point{0.7, 0.7}, point{0.4, 0.72}, point{0.56, 1.1},
		point{0.4, 1.16}, point{0.24, 0.78}, point{0, 1})
}

func crown() figure {
	return polygon(point{0, 0.2}, point{0.35, 0.5}, point{0.6, 0}, point{0.85, 0.5},
		point{1.2, 0.2}, point{1.05, 1}, point{0.15, 1})
}

// blob returns a solid lump, anything from a disc to a star.
func (s studio) blob() figure {
	corners, roughness := 5+s.IntN(14), s.between(0, 0.25)
	points := make([]point, corners)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		radius := 0.55 - roughness*s.Float64()
		points[i] = point{0.5 + radius*cos, 0.5 + radius*sin}
	}
	return polygon(points...)
}

// scatter returns short strokes at random, as noise and scraps of lines leave.
func (s studio) scatter() figure {
	var f figure
	for range 4 + s.IntN(7) {
		x, y, half := s.between(0, 1), s.between(0, 1), s.between(0.03, 0.08)
		sin, cos := math.Sincos(s.between(0, math.Pi))
		length := s.between(0.1, 0.5)
		f = append(f, polygon(point{-length / 2, -half}, point{length / 2, -half}, point{length / 2, half}, point{-length / 2, half}).
			mapped(func(p point) point { return point{x + p.x*cos - p.y*sin, y + p.x*sin + p.y*cos} })...)
	}
	return f
}
