package glyph_test

import (
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"

	"agentsolve/internal/glyph"
)

// A sample is a cell of a test sheet. Its text is "" for junk.
type sample struct {
	ink  *image.Gray
	text string
}

// loadSheet cuts up a sheet of degraded glyphs in fonts that were not trained on.
func loadSheet(tb testing.TB, a glyph.Alphabet) []sample {
	tb.Helper()
	const cellWidth, cellHeight = 80, 56
	path, text := "testdata/digits.png", strconv.Itoa
	if a == glyph.Letters {
		path, text = "testdata/letters.png", func(row int) string { return string(rune('A' + row)) }
	}
	file, err := os.Open(path)
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	decoded, err := png.Decode(file)
	sheet, ok := decoded.(*image.Gray)
	if !ok {
		tb.Fatalf("%s is no grey picture: %v", path, err)
	}
	var samples []sample
	for y := 0; y < sheet.Rect.Dy(); y += cellHeight {
		for x := 0; x < sheet.Rect.Dx(); x += cellWidth {
			var s sample
			s.ink, _ = sheet.SubImage(image.Rect(x, y, x+cellWidth, y+cellHeight)).(*image.Gray)
			if y+cellHeight < sheet.Rect.Dy() {
				s.text = text(y / cellHeight)
			}
			samples = append(samples, s)
		}
	}
	return samples
}

func best(ink *image.Gray, a glyph.Alphabet) glyph.Guess {
	if guesses := glyph.Read(ink, a); len(guesses) > 0 {
		return guesses[0]
	}
	return glyph.Guess{}
}

func forEachAlphabet(t *testing.T, test func(*testing.T, glyph.Alphabet)) {
	t.Helper()
	t.Run("digits", func(t *testing.T) { test(t, glyph.Digits) })
	t.Run("letters", func(t *testing.T) { test(t, glyph.Letters) })
}

func TestUnseenFonts(t *testing.T) {
	forEachAlphabet(t, func(t *testing.T, a glyph.Alphabet) {
		var total, right, sureAndWrong, expected float64
		for _, s := range loadSheet(t, a) {
			if s.text == "" {
				continue
			}
			g := best(s.ink, a)
			total, expected = total+1, expected+g.P
			if g.Text == s.text {
				right++
				continue
			}
			t.Logf("%s read as %+v", s.text, g)
			if g.P > 0.95 {
				sureAndWrong++
			}
		}
		t.Logf("%.0f of %.0f right, %.0f expected from P, %.0f wrong with P > 0.95", right, total, expected, sureAndWrong)
		if right < 0.98*total || sureAndWrong > 0.002*total {
			t.Error("want 98% right, and at most 0.2% sure and wrong")
		}
		if math.Abs(expected-right) > 0.03*total {
			t.Error("the probabilities are more than 3 points from the accuracy")
		}
	})
}

func TestJunkIsNotBelieved(t *testing.T) {
	forEachAlphabet(t, func(t *testing.T, a glyph.Alphabet) {
		for _, s := range loadSheet(t, a) {
			if g := best(s.ink, a); s.text == "" && g.P > 0.8 {
				t.Errorf("junk at %v read as %+v", s.ink.Rect, g)
			}
		}
	})
}

func TestNoInkGivesNoGuess(t *testing.T) {
	for _, r := range []image.Rectangle{{}, image.Rect(0, 0, 1, 1), image.Rect(5, 5, 30, 30)} {
		if got := glyph.Read(image.NewGray(r), glyph.Digits); got != nil {
			t.Errorf("blank %v: got %v", r, got)
		}
	}
}

func TestGuessesAreOrderedProbabilities(t *testing.T) {
	forEachAlphabet(t, func(t *testing.T, a glyph.Alphabet) {
		rng := rand.New(rand.NewPCG(1, 2))
		for range 2000 {
			ink := image.NewGray(image.Rect(0, 0, 1+rng.IntN(30), 1+rng.IntN(30)))
			for range rng.IntN(len(ink.Pix) + 1) {
				ink.Pix[rng.IntN(len(ink.Pix))] = uint8(rng.IntN(256))
			}
			sum, previous := 0.0, 1.0
			for _, g := range glyph.Read(ink, a) {
				if sum += g.P; !(g.P > 0 && g.P <= previous) || sum > 1.001 {
					t.Fatalf("noise of %v: got %v", ink.Rect, glyph.Read(ink, a))
				}
				previous = g.P
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	numbers := loadSheet(b, glyph.Digits)
	for _, bench := range []struct {
		name     string
		alphabet glyph.Alphabet
		samples  []sample
	}{
		{"digit", glyph.Digits, numbers[:200]},
		{"pair", glyph.Digits, numbers[200:]},
		{"letter", glyph.Letters, loadSheet(b, glyph.Letters)},
	} {
		b.Run(bench.name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				glyph.Read(bench.samples[i%len(bench.samples)].ink, bench.alphabet)
			}
		})
	}
}
