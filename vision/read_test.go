package vision_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"agentsolve/internal/dev/mock"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/vision"
)

// A fixture is a generated puzzle and its answer.
type fixture struct {
	board  puzzle.Board
	answer [][]int
}

func generate(t testing.TB, game puzzle.Game, size int, seed uint64) fixture {
	t.Helper()
	board, err := solvers.Generate(t.Context(), game, size, seed)
	if err != nil {
		t.Fatal(err)
	}
	answer, _, err := solve(t.Context(), board)
	if err != nil {
		t.Fatal(err)
	}
	return fixture{board, answer}
}

func forEachGridGame(t *testing.T, test func(t *testing.T, game puzzle.Game)) {
	for _, game := range puzzle.Games() {
		if game.IsGrid() {
			t.Run(string(game), func(t *testing.T) { test(t, game) })
		}
	}
}

// expectRead reads a picture of a board. It gives Wend's lengths only if asked,
// and returns nil after a failure.
func expectRead(t *testing.T, img image.Image, want puzzle.Board, giveLengths bool) *vision.Reading {
	t.Helper()
	o := vision.Options{Solve: solve}
	if wend, ok := want.(*puzzle.Wend); ok && giveLengths {
		o.Lengths = wend.Lengths
	}
	reading, err := vision.Read(t.Context(), img, o)
	if err != nil {
		t.Errorf("refused: %v", err)
		return nil
	}
	if got := reading.Puzzle.Text(); got != want.Text() {
		t.Errorf("misread as\n%s\nwant\n%s", got, want.Text())
		return nil
	}
	return reading
}

// randomLook picks a theme, font, scale, offset and page.
func randomLook(seed uint64) mock.Options {
	random := rand.New(rand.NewPCG(seed, 2))
	look := mock.Options{
		Cell: 30 + random.IntN(70), Dark: seed%2 == 1, Font: mock.Font(random.IntN(4)), Palette: random.IntN(12),
		Layout: mock.Layout(seed / 2 % 4), Themed: random.IntN(3) == 0, Decoys: true,
	}
	if look.Layout != mock.Frameless {
		look.Offset = image.Pt(random.IntN(3)*random.IntN(60), random.IntN(3)*random.IntN(60))
	}
	return look
}

func TestReadsEveryLook(t *testing.T) {
	forEachGridGame(t, func(t *testing.T, game puzzle.Game) {
		for seed := range rounds(16) {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				f, look := generate(t, game, 0, seed), randomLook(seed)
				img, bounds := mock.Screenshot(f.board, look)
				reading := expectRead(t, img, f.board, look.Layout == mock.Frameless)
				if reading == nil {
					return
				}
				slack := look.Cell / 10
				if !reading.Bounds.In(bounds.Inset(-slack)) || !bounds.Inset(slack).In(reading.Bounds) {
					t.Errorf("%s: bounds are %v, want %v", t.Name(), reading.Bounds, bounds)
				}
				if marks := slices.Concat(reading.Entries...); slices.Max(marks) != 0 {
					t.Errorf("an unplayed board has entries %v", reading.Entries)
				}
			})
		}
	})
}

func TestReadsEverySize(t *testing.T) {
	for game, sizes := range map[puzzle.Game][]int{
		puzzle.GameQueens: {5, 6, 11, 12}, puzzle.GameTango: {4, 8}, puzzle.GameSudoku: {4, 9},
		puzzle.GameZip: {5, 8}, puzzle.GamePatches: {5, 9}, puzzle.GameWend: {6, 7},
	} {
		for _, size := range sizes {
			t.Run(fmt.Sprint(game, size), func(t *testing.T) {
				f := generate(t, game, size, 1)
				img, _ := mock.Screenshot(f.board, mock.Options{})
				expectRead(t, img, f.board, false)
			})
		}
	}
}

// sameGroups reports whether two grids put the same cells together.
func sameGroups(a, b [][]int) bool {
	x, y := slices.Concat(a...), slices.Concat(b...)
	for i := range x {
		if (x[i] == 0) != (y[i] == 0) || slices.Index(x, x[i]) != slices.Index(y, y[i]) {
			return false
		}
	}
	return true
}

// sameEntries compares what was read with what was drawn. Patches and words
// are numbered freely.
func sameEntries(game puzzle.Game, got, drawn [][]int) bool {
	switch game {
	case puzzle.GamePatches:
		return sameGroups(got, drawn)
	case puzzle.GameWend:
		steps := slices.Concat(drawn...)
		words := make([]int, len(steps))
		for i, step := range steps {
			for words[i] = step; step > 1 && slices.Contains(steps, words[i]-1) && words[i] > 1; {
				words[i]--
			}
		}
		return sameGroups(got, [][]int{words})
	}
	return slices.EqualFunc(got, drawn, slices.Equal)
}

func TestTellsEntriesFromGivens(t *testing.T) {
	forEachGridGame(t, func(t *testing.T, game puzzle.Game) {
		for seed := range rounds(8) {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				f, look := generate(t, game, 0, seed), randomLook(seed)
				look.Entries, look.Palette = mock.HalfPlayed(f.board, f.answer), 2*look.Palette
				img, _ := mock.Screenshot(f.board, look)
				reading := expectRead(t, img, f.board, look.Layout == mock.Frameless)
				if reading != nil && !sameEntries(game, reading.Entries, look.Entries) {
					t.Errorf("entries are %v, want %v", reading.Entries, look.Entries)
				}
			})
		}
	})
}

func TestReadsMarksInPoorLight(t *testing.T) {
	forEachGridGame(t, func(t *testing.T, game puzzle.Game) {
		for seed := range uint64(4) {
			f := generate(t, game, 0, seed)
			look := mock.Options{Dark: seed%2 == 1, Palette: 2 * int(seed), Entries: mock.HalfPlayed(f.board, f.answer)}
			img, _ := mock.Screenshot(f.board, look)
			for name, befall := range poorLights {
				t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
					poor := recompressed(t, befall(shot{img: cropped(img, img.Rect)}, nil).img, 90)
					if reading := expectRead(t, poor, f.board, false); reading != nil && !sameEntries(game, reading.Entries, look.Entries) {
						t.Errorf("entries are %v, want %v", reading.Entries, look.Entries)
					}
				})
			}
		}
	})
}

func TestReadsFadedGoldCrowns(t *testing.T) {
	f := generate(t, puzzle.GameQueens, 9, 1)
	img, bounds := mock.Screenshot(f.board, mock.Options{})
	layout := vision.Reading{Puzzle: f.board, Bounds: bounds}
	want := make([][]int, len(f.answer))
	for row := range want {
		want[row] = make([]int, len(want))
		for col := row % 2; col < len(want); col += 2 { // on every region's colour
			cell := layout.Cell(puzzle.Cell{Row: row, Col: col})
			paint(img, cell.Inset(cell.Dx()/3), color.RGBA{255, 185, 30, 255})
			want[row][col] = vision.EntryQueen
		}
	}
	if reading := expectRead(t, faded(shot{img: img}, nil).img, f.board, false); reading != nil && !sameEntries(puzzle.GameQueens, reading.Entries, want) {
		t.Errorf("entries are %v, want %v", reading.Entries, want)
	}
}

func TestReadsAFinishedPatchesBoard(t *testing.T) {
	for seed := range rounds(4) {
		f, look := generate(t, puzzle.GamePatches, 0, seed), randomLook(seed)
		look.Entries = f.answer
		img, _ := mock.Screenshot(f.board, look)
		if reading := expectRead(t, img, f.board, false); reading != nil && !sameGroups(reading.Entries, f.answer) {
			t.Errorf("seed %d: entries are %v, want %v", seed, reading.Entries, f.answer)
		}
	}
}

func TestIgnoresWrongEntries(t *testing.T) {
	for game, spoil := range map[puzzle.Game]func(int) int{
		puzzle.GameTango:  func(icon int) int { return mock.EntrySun + mock.EntryMoon - icon },
		puzzle.GameSudoku: func(digit int) int { return digit%6 + 1 },
	} {
		t.Run(string(game), func(t *testing.T) {
			f := generate(t, game, 6, 3)
			entries := mock.HalfPlayed(f.board, f.answer)
			for _, row := range entries {
				for col, entry := range row {
					if entry != 0 {
						row[col] = spoil(entry)
					}
				}
			}
			img, _ := mock.Screenshot(f.board, mock.Options{Entries: entries})
			expectRead(t, img, f.board, false)
		})
	}
}

func TestReadsUnderThePointer(t *testing.T) {
	forEachGridGame(t, func(t *testing.T, game puzzle.Game) {
		for seed := range uint64(8) {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				f, look := generate(t, game, 0, seed), randomLook(seed)
				rows, cols := f.board.Size()
				cell := &puzzle.Cell{Row: int(seed) % rows, Col: int(seed*3+1) % cols}
				look.Hover, look.Pointer = cell, cell
				img, _ := mock.Screenshot(f.board, look)
				expectRead(t, img, f.board, look.Layout == mock.Frameless)
			})
		}
	})
}

func TestFitsAStretchedBoard(t *testing.T) {
	forEachGridGame(t, func(t *testing.T, game puzzle.Game) {
		for seed, stretch := range []float64{0.97, 1.03, 1.05} {
			f := generate(t, game, 0, uint64(seed))
			img, bounds := mock.Screenshot(f.board, mock.Options{Cell: 40, Layout: mock.Phone})
			img = stretched(img, 1, stretch)
			want := stretch * float64(bounds.Dy())
			if r := expectRead(t, img, f.board, false); r != nil && math.Abs(float64(r.Bounds.Dy())-want) > 4 {
				t.Errorf("stretched by %v: the board is %d tall, want %.0f", stretch, r.Bounds.Dy(), want)
			}
		}
	})
}

func TestKeepsAZipDiscThatIsNotRound(t *testing.T) {
	zip := generate(t, puzzle.GameZip, 0, 1).board.(*puzzle.Zip)
	numbers := slices.Concat(zip.Grid...)
	last, cols := slices.Index(numbers, slices.Max(numbers)), len(zip.Grid[0])
	img, bounds := mock.Screenshot(zip, mock.Options{Cell: 100})
	corner := bounds.Min.Add(image.Pt(last%cols, last/cols).Mul(100))
	draw.Draw(img, image.Rect(5, 30, 95, 70).Add(corner), image.Black, image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(30, 5, 70, 95).Add(corner), image.Black, image.Point{}, draw.Src)
	expectDoubt(t, img, puzzle.Cell{Row: last / cols, Col: last % cols})
}

func TestReadsATangoSignBesideThePointer(t *testing.T) {
	for seed := range uint64(4) {
		tango := generate(t, puzzle.GameTango, 0, seed).board.(*puzzle.Tango)
		img, bounds := mock.Screenshot(tango, mock.Options{Cell: 100})
		sign := slices.Concat(tango.Equal, tango.Opposite)[0]
		middle := bounds.Min.Add(image.Pt(sign[0].Col+sign[1].Col+1, sign[0].Row+sign[1].Row+1).Mul(50))
		tail := image.Rect(-4, -40, 6, -11).Add(middle)
		draw.Draw(img, tail, image.Black, image.Point{}, draw.Src)
		expectRead(t, img, tango, false)
	}
}

func TestReadsACropThatShavesTwoAdjacentSides(t *testing.T) {
	for _, game := range []puzzle.Game{puzzle.GameTango, puzzle.GameSudoku, puzzle.GameZip} {
		t.Run(string(game), func(t *testing.T) {
			f := generate(t, game, 0, 1)
			img, bounds := mock.Screenshot(f.board, mock.Options{Cell: 60, Layout: mock.Phone})
			expectRead(t, cropped(img, image.Rectangle{Max: bounds.Max.Sub(image.Pt(3, 3))}), f.board, false)
		})
	}
}

// nightLight dims green and blue, as a screen does in the evening.
func nightLight(img *image.RGBA) *image.RGBA {
	for p := img.Pix; len(p) >= 4; p = p[4:] {
		p[1], p[2] = uint8(int(p[1])*88/100), uint8(int(p[2])*70/100)
	}
	return img
}

// striped lays the red stripes of a mistake over an area.
func striped(img *image.RGBA, area image.Rectangle, period int) *image.RGBA {
	red := image.NewUniform(color.NRGBA{R: 203, G: 17, B: 45, A: 130})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if (x+y)%period < period/3 {
				draw.Draw(img, image.Rect(x, y, x+1, y+1), red, image.Point{}, draw.Over)
			}
		}
	}
	return img
}

func TestReadsSpoiledPictures(t *testing.T) {
	type picture = *image.RGBA
	spoilers := map[string]func(*testing.T, picture, image.Rectangle, uint64) picture{
		"night light": func(_ *testing.T, img picture, _ image.Rectangle, _ uint64) picture { return nightLight(img) },
		"small JPEG": func(t *testing.T, img picture, _ image.Rectangle, seed uint64) picture {
			return degradation{scale: 0.6, quality: 50}.apply(t, img, seed)
		},
		"busy desktop": func(t *testing.T, img picture, _ image.Rectangle, seed uint64) picture {
			return onBusyDesktop(t, img, seed)
		},
		"shaved": func(_ *testing.T, img picture, board image.Rectangle, _ uint64) picture {
			return cropped(img, board.Inset(5))
		},
	}
	forEachGridGame(t, func(t *testing.T, game puzzle.Game) {
		for name, spoil := range spoilers {
			for seed := range rounds(2) {
				t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
					f := generate(t, game, 0, seed)
					img, bounds := mock.Screenshot(f.board, mock.Options{Dark: seed%2 == 1, Layout: mock.Phone})
					expectRead(t, spoil(t, img, bounds, seed), f.board, name == "shaved")
				})
			}
		}
	})
}

func TestReadsThroughErrorStripes(t *testing.T) {
	for _, game := range []puzzle.Game{puzzle.GameQueens, puzzle.GameTango, puzzle.GameSudoku} {
		for seed := range rounds(4) {
			t.Run(fmt.Sprint(game, seed), func(t *testing.T) {
				const cell = 60
				f := generate(t, game, 0, seed)
				img, bounds := mock.Screenshot(f.board, mock.Options{Cell: cell, Dark: seed%2 == 1})
				row := image.Rect(bounds.Min.X, bounds.Min.Y+cell, bounds.Max.X, bounds.Min.Y+2*cell)
				expectRead(t, striped(img, row, 14), f.board, false)
			})
		}
	}
}

func TestFindsASmallBoardOnA4KScreen(t *testing.T) {
	forEachGridGame(t, func(t *testing.T, game puzzle.Game) {
		f := generate(t, game, 0, 1)
		img, _ := mock.Screenshot(f.board, mock.Options{Cell: 40, Layout: mock.Desktop})
		screen := image.NewRGBA(image.Rect(0, 0, 3840, 2160))
		draw.Draw(screen, screen.Rect, image.NewUniform(color.Gray{Y: 90}), image.Point{}, draw.Src)
		draw.Draw(screen, img.Rect.Add(image.Pt(2011, 777)), img, image.Point{}, draw.Src)
		expectRead(t, screen, f.board, false)
	})
}

func TestKeepsTheCallersCoordinates(t *testing.T) {
	f := generate(t, puzzle.GameQueens, 7, 1)
	img, bounds := mock.Screenshot(f.board, mock.Options{Cell: 50, Offset: image.Pt(200, 100)})
	reading := expectRead(t, img.SubImage(bounds.Inset(-10)), f.board, false)
	if reading == nil {
		return
	}
	want := image.Rect(150, 100, 200, 150).Add(bounds.Min)
	if got := reading.Cell(puzzle.Cell{Row: 2, Col: 3}); !got.In(want.Inset(-2)) || !want.Inset(2).In(got) {
		t.Errorf("cell [2,3] is at %v, want %v", got, want)
	}
}
