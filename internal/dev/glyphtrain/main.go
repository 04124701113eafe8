// Train makes the glyph classifier's weights and its test sheets. Run it with
// "go generate ./internal/glyph", after installing the packages in fonts.go or
// unpacking them and pointing GLYPH_FONTS at their usr/share. It is seeded: the
// same fonts, Go version and processor family give the same bytes.
package main

import (
	"cmp"
	"errors"
	"image"
	"log"
	"math/rand/v2"
	"os"

	"agentsolve/internal/glyph/model"
)

const (
	trainingExamples    = 250_000
	calibrationExamples = 10_000
	// Capitals are trained on from this many pixels tall, and tested from the
	// height at which they are promised to be read.
	minTrainingHeight, minTestHeight = 5, 7
)

// An alphabet is the recipe for one network.
type alphabet struct {
	name    string
	classes int
	example func(studio) (*image.Gray, int)
	texts   []string // the rows of its test sheet
}

// typefaces keeps apart the fonts for each purpose.
type typefaces struct{ training, calibration, test []face }

func main() {
	log.SetFlags(0)
	if err := run(cmp.Or(os.Getenv("GLYPH_FONTS"), "/usr/share")); err != nil {
		log.Fatal("train: ", err)
	}
}

func run(fontRoot string) error {
	training, err1 := loadFaces(fontRoot, trainingFamilies(), goFonts()...)
	calibration, err2 := loadFaces(fontRoot, calibrationFamilies())
	test, err3 := loadFaces(fontRoot, testFamilies())
	if err := errors.Join(err1, err2, err3); err != nil {
		return err
	}
	for _, a := range []alphabet{
		{"digits", model.DigitClasses, studio.digitExample, numberTexts()},
		{"letters", model.LetterClasses, studio.letterExample, letterTexts()},
	} {
		if err := a.build(typefaces{training, calibration, test}); err != nil {
			return err
		}
	}
	return nil
}

func (a alphabet) build(fonts typefaces) error {
	rng := rand.New(rand.NewPCG(1, uint64(a.classes)))
	if err := (studio{rng, fonts.test, minTestHeight}).writeSheet("testdata/"+a.name+".png", a.texts); err != nil {
		return err
	}
	examples := func(n int, faces []face) []example {
		return collect(n, func() (*image.Gray, int) { return a.example(studio{rng, faces, minTrainingHeight}) })
	}
	network := learn(rng, examples(trainingExamples, fonts.training), a.classes)
	f := calibrate(network, examples(calibrationExamples, fonts.calibration))
	log.Printf("%s: on unseen fonts, %.2f%% right, loss %.4f, temperature %.2f", a.name, 100*f.accuracy, f.loss, f.temperature)
	return os.WriteFile("weights/"+a.name+".bin", network.Encode(), 0o644)
}
