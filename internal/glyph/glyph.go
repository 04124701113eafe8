// Package glyph reads one number or one capital letter from a small picture.
//
// Two small networks are built in, one for each [Alphabet]. Package model has
// their features and arithmetic, and the program in train makes their weights
// from openly licensed fonts, which train/fonts.go lists and credits.
package glyph

import (
	"cmp"
	_ "embed" // for the weights
	"image"
	"slices"
	"sync"

	"agentsolve/internal/glyph/model"
)

//go:generate go run ../dev/glyphtrain

// Alphabet says what a picture is expected to show.
type Alphabet int

// The alphabets.
const (
	Digits  Alphabet = iota // a number from 0 to 99
	Letters                 // a capital from A to Z
)

// A Guess is one reading of a picture, and the probability that it is right.
type Guess struct {
	Text string
	P    float64
}

// minProbability is the least that is worth reporting.
const minProbability = 0.001

var (
	//go:embed weights/digits.bin
	digitWeights []byte
	//go:embed weights/letters.bin
	letterWeights []byte

	digitNetwork  = sync.OnceValue(func() *model.Network { return model.Decode(digitWeights, model.DigitClasses) })
	letterNetwork = sync.OnceValue(func() *model.Network { return model.Decode(letterWeights, model.LetterClasses) })
)

// Read returns the likely readings of ink, best first. The picture holds one
// number or letter, bright on a background near 0, with any margin; keep its
// grey edges, which carry much of a small glyph's shape. What the probabilities
// leave short of 1 is the chance that it is something else, such as a pointer
// or a crown, and there may be no guess at all.
//
// Read is safe for concurrent use.
func Read(ink *image.Gray, a Alphabet) []Guess {
	mark, ok := model.Find(ink)
	if !ok {
		return nil
	}
	var guesses []Guess
	if a == Letters {
		guesses = named(letterNetwork().Classify(mark.Features()), "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	} else {
		guesses = readNumber(ink, mark)
	}
	slices.SortStableFunc(guesses, func(a, b Guess) int { return cmp.Compare(b.P, a.P) })
	return guesses
}

// named returns a guess for each likely class among the first, which names spells.
func named(p []float32, names string) []Guess {
	var guesses []Guess
	for i := range len(names) {
		if p[i] >= minProbability {
			guesses = append(guesses, Guess{names[i : i+1], float64(p[i])})
		}
	}
	return guesses
}
