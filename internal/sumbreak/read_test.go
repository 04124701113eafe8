package sumbreak

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"agentsolve/internal/dev/mock"
	"agentsolve/internal/render"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/vision"
)

func read(t testing.TB, img *image.RGBA) (*vision.Reading, error) {
	return new(Board).ReadPicture(t.Context(), img, vision.Options{})
}

// screenshot draws a board at the game's own size or larger, in a look that the seed picks.
func screenshot(b *Board, seed uint64) (*image.RGBA, image.Rectangle) {
	random := rand.New(rand.NewPCG(seed, 1))
	img, bounds := mock.Screenshot(b, mock.Options{
		Cell: max(60, (384+random.IntN(250))/len(b.Grid)), Themed: seed%2 == 1, Palette: random.IntN(60), Font: mock.Font(random.IntN(4)),
		Layout: []mock.Layout{mock.Crop, mock.Desktop, mock.Phone}[random.IntN(3)], Decoys: random.IntN(4) == 0,
	})
	if random.IntN(4) == 0 {
		var file bytes.Buffer
		_ = jpeg.Encode(&file, img, &jpeg.Options{Quality: 85})
		draw.Draw(img, img.Rect, must(jpeg.Decode(&file)), image.Point{}, draw.Src)
	}
	return img, bounds
}

// keep saves a picture that was not read rightly, if the test is run with -artifacts.
func keep(t *testing.T, img image.Image, name string) {
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, img), os.WriteFile(filepath.Join(t.ArtifactDir(), name+".png"), file.Bytes(), 0o600)); err != nil {
		t.Error(err)
	}
}

func TestGeneratedBoardsAreReadAndWon(t *testing.T) {
	t.Parallel()
	for seed := range uint64(200) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			b := generate(t, 3+int(seed/2)%6, seed)
			img, bounds := screenshot(b, seed)
			reading, err := read(t, img)
			if err != nil || reading.Puzzle.Text() != b.Text() || !bounds.Inset(4).In(reading.Bounds) || !reading.Bounds.In(bounds.Inset(-4)) {
				keep(t, img, fmt.Sprint(seed))
				t.Fatalf("got %+v, %v; want\n%s", reading, err, b.Text())
			}
			if solution, err := solvers.Solve(t.Context(), reading.Puzzle.(puzzle.Board), solvers.Native); err != nil || b.Check(solution.Answer) != nil {
				t.Errorf("got %v, %v", solution.Answer, err)
			}
		})
	}
}

func TestTheAnswerLeavesThePlayersTilesInSight(t *testing.T) {
	b := generate(t, 3, 1)
	shot, bounds := screenshot(b, 0)
	drawn := render.Overlay(shot, bounds, b, must(b.winningMoves(t.Context())))
	changed := 0
	for i := 0; i < len(shot.Pix); i += 4 {
		if !bytes.Equal(shot.Pix[i:i+3], drawn.Pix[i:i+3]) {
			changed++
		}
	}
	if percent := 100 * changed / (bounds.Dx() * bounds.Dy()); percent < 5 || percent > 20 {
		t.Errorf("eight arrows cover %d%% of the board", percent)
	}
}

func TestHalfPlayedBoardsAreRead(t *testing.T) {
	t.Parallel()
	for seed := range uint64(40) {
		b := generate(t, 3+int(seed/2)%3, seed)
		moves := must(b.winningMoves(t.Context()))
		b = must(b.replay(moves[:len(moves)/2]))
		img, _ := screenshot(b, seed)
		// Where a whole row of circles is gone, only the tiles' places among themselves can be known.
		if reading, err := read(t, img); err != nil || trimmed(reading.Puzzle.(*Board)) != trimmed(b) || seed%2 == 0 && reading.Puzzle.Text() != b.Text() {
			t.Errorf("seed %d: got %+v, %v; want\n%s", seed, reading, err, b.Text())
			keep(t, img, fmt.Sprint(seed))
		}
	}
}

// trimmed lists the tiles by their places from the first.
func trimmed(b *Board) (text string) {
	tiles := b.tiles()
	for _, c := range tiles {
		text += fmt.Sprint(c.Row-tiles[0].Row, c.Col-tiles[0].Col, b.at(c), "; ")
	}
	return text
}

func TestSignsAndOtherNumbersAreRead(t *testing.T) {
	b := parse(t, "3 3 +6\n. x3 12\n. 72 x2")
	for seed := range uint64(8) {
		img, _ := screenshot(b, seed)
		if reading, err := read(t, img); err != nil || reading.Puzzle.Text() != b.Text() {
			t.Errorf("seed %d: got %+v, %v", seed, reading, err)
			keep(t, img, fmt.Sprint(seed))
		}
	}
}

func TestAccidentsAreNeverMisread(t *testing.T) {
	t.Parallel()
	for seed := range uint64(90) {
		random := rand.New(rand.NewPCG(seed, 2))
		b := generate(t, 3+random.IntN(2), seed)
		img, bounds := screenshot(b, seed)
		cell := bounds.Dx() / len(b.Grid)
		at := bounds.Min.Add(image.Pt(random.IntN(bounds.Dx()), random.IntN(bounds.Dy())))
		paint := func(area image.Rectangle, c color.Color) {
			draw.Draw(img, area, image.NewUniform(c), image.Point{}, draw.Over)
		}
		switch seed / 2 % 5 {
		case 0: // a pen stroke
			paint(image.Rect(0, 0, 3, cell/3).Add(at), color.Black)
		case 1: // a tooltip
			paint(image.Rect(0, 0, cell/2, cell/3).Add(at), color.Gray{Y: uint8(random.IntN(240))})
		case 2: // a banner
			paint(image.Rect(0, 0, img.Rect.Dx(), bounds.Min.Y+cell/2+random.IntN(cell/2)), color.Gray{Y: 225})
		case 3: // a crop through the last row
			img = img.SubImage(image.Rect(0, 0, img.Rect.Dx(), bounds.Max.Y-cell/4-random.IntN(cell*3/4))).(*image.RGBA)
		case 4: // a highlighter
			paint(image.Rect(0, 0, 2*cell, cell/4).Add(at), color.NRGBA{255, 230, 0, 110})
		}
		reading, err := read(t, img)
		if err == nil && reading.Puzzle.Text() != b.Text() {
			t.Errorf("seed %d: got\n%swant\n%s", seed, reading.Puzzle.Text(), b.Text())
			keep(t, img, fmt.Sprint(seed))
		}
		if refusal, ok := errors.AsType[*vision.Refusal](err); ok && refusal.Reading.Puzzle.Game() != b.Game() {
			t.Errorf("seed %d: refused as %s: %v", seed, refusal.Reading.Puzzle.Game(), err)
		}
	}
}

func TestTheResultScreensIconIsNoBoard(t *testing.T) {
	for seed := range uint64(6) {
		img, _ := screenshot(parse(t, "2 2\n8 4"), seed)
		if reading, err := read(t, img); !errors.Is(err, vision.ErrNoBoard) {
			t.Errorf("seed %d: got %+v, %v", seed, reading, err)
		}
	}
}

func TestNoOtherGameBecomesASumbreak(t *testing.T) {
	t.Parallel()
	for _, game := range []puzzle.Game{puzzle.GameQueens, puzzle.GameTango, puzzle.GameSudoku, puzzle.GameZip, puzzle.GamePatches, puzzle.GameWend} {
		b := must(solvers.Generate(t.Context(), game, 0, 1))
		for look := range 4 {
			img, _ := mock.Screenshot(b, mock.Options{Palette: look, Dark: look == 3, Layout: mock.Layout(look)})
			if reading, err := read(t, img); !errors.Is(err, vision.ErrNoBoard) {
				t.Errorf("%s in look %d: got %+v, %v", game, look, reading, err)
			}
		}
	}
}

func TestNoCorpusPictureBecomesASumbreak(t *testing.T) {
	t.Parallel()
	corpus := os.Getenv("AGENTSOLVE_CORPUS")
	if corpus == "" {
		t.Skip("set AGENTSOLVE_CORPUS to run this on real screenshots")
	}
	looked := 0
	for _, path := range append(must(filepath.Glob(filepath.Join(corpus, "screenshots", "*.*"))), must(filepath.Glob(filepath.Join(corpus, "screenshots", "*", "*.*")))...) {
		if img, err := vision.Decode(must(os.ReadFile(path))); err == nil {
			if _, err := read(t, img.(*image.RGBA)); !errors.Is(err, vision.ErrNoBoard) {
				t.Errorf("%s: got %v", filepath.Base(path), err)
			}
			looked++
		}
	}
	if looked == 0 {
		t.Error("the corpus has no pictures")
	}
}
