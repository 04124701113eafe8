package glyph

import (
	"cmp"
	"image"
	"math"
	"slices"

	"agentsolve/internal/glyph/model"
)

const (
	digitNames = "0123456789"
	// The gap between two digits lies this far along, at least, from either end.
	// A narrow 1 beside a wide digit comes closest.
	minCutShare = 0.24
	// maxCuts is how many places are tried for the gap.
	maxCuts = 4
	// sureCut is the probability of one number at which no other place is tried.
	sureCut = 0.995
)

// readNumber weighs the mark as one digit and, if it may be two, as each pair.
func readNumber(ink *image.Gray, mark model.Mark) []Guess {
	p := digitNetwork().Classify(mark.Features())
	guesses := named(p, digitNames)
	pair := float64(p[model.DigitPair])
	if pair < minProbability {
		return guesses
	}
	for _, g := range readPair(ink, mark) {
		if g.P *= pair; g.P >= minProbability {
			guesses = append(guesses, g)
		}
	}
	return guesses
}

// readPair reads the mark as two digits. It averages over the likely cuts,
// counting each by how much its two sides look like digits.
func readPair(ink *image.Gray, mark model.Mark) []Guess {
	var guesses []Guess
	weights := 0.0
	for _, x := range cuts(ink, mark) {
		left, right := ink.Rect, ink.Rect
		left.Max.X, right.Min.X = ink.Rect.Min.X+x, ink.Rect.Min.X+x
		numbers, weight := joinDigits(readDigit(ink, left), readDigit(ink, right))
		for _, n := range numbers {
			guesses = addGuess(guesses, Guess{n.Text, n.P * weight})
		}
		weights += weight
		if len(numbers) == 1 && weight >= sureCut {
			break
		}
	}
	for i := range guesses {
		guesses[i].P /= weights
	}
	return guesses
}

func addGuess(guesses []Guess, g Guess) []Guess {
	i := slices.IndexFunc(guesses, func(other Guess) bool { return other.Text == g.Text })
	if i < 0 {
		return append(guesses, g)
	}
	guesses[i].P += g.P
	return guesses
}

func readDigit(ink *image.Gray, part image.Rectangle) []Guess {
	crop, _ := ink.SubImage(part).(*image.Gray)
	mark, ok := model.Find(crop)
	if !ok {
		return nil
	}
	return named(digitNetwork().Classify(mark.Features()), digitNames)
}

// joinDigits returns the numbers from 10 to 99 that the digits make, and the
// sum of their probabilities.
func joinDigits(tens, units []Guess) (numbers []Guess, total float64) {
	for _, t := range tens {
		if t.Text == "0" {
			continue
		}
		for _, u := range units {
			numbers = append(numbers, Guess{t.Text + u.Text, t.P * u.P})
			total += t.P * u.P
		}
	}
	return numbers, total
}

// cuts returns the columns before which the mark may be divided, those that
// cross the least ink first.
func cuts(ink *image.Gray, mark model.Mark) []int {
	width := mark.X.Size()
	first := max(int(math.Round(mark.X.Min+minCutShare*width)), 1)
	last := min(int(math.Round(mark.X.Max-minCutShare*width)), ink.Rect.Dx()-1)
	crossed := make([]int, ink.Rect.Dx())
	var columns []int
	for x := first; x <= last; x++ {
		for y := range ink.Rect.Dy() {
			left, right := int(ink.Pix[y*ink.Stride+x-1]), int(ink.Pix[y*ink.Stride+x])
			crossed[x] += left * right
		}
		columns = append(columns, x)
	}
	slices.SortStableFunc(columns, func(a, b int) int { return cmp.Compare(crossed[a], crossed[b]) })

	// In a large picture, neighbouring columns are the same cut.
	spacing := width / 16
	var chosen []int
	for _, x := range columns {
		near := func(c int) bool { return math.Abs(float64(c-x)) < spacing }
		if len(chosen) < maxCuts && !slices.ContainsFunc(chosen, near) {
			chosen = append(chosen, x)
		}
	}
	return chosen
}
