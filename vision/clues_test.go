package vision

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"agentsolve/puzzle"
)

func clueLooks() []clueLook {
	return []clueLook{{scale: 0.75}, {scale: 1, dark: true}, {scale: 2}, {scale: 3, phone: true}, {scale: 2.6, phone: true, dark: true}}
}

func mustReadClues(t *testing.T, shot image.Image) *Reading {
	t.Helper()
	if _, err := exec.LookPath("tesseract"); err != nil {
		t.Skip("tesseract is not installed")
	}
	reading, err := Read(t.Context(), shot, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return reading
}

func oneLine(text string) string { return strings.ReplaceAll(text, "\n", " ") }

func TestPinpointPictures(t *testing.T) {
	clues := []string{"Lighthouse", "Candle (on a cake)", "A firefly that is out\nlate at night", "Route 66", "Torch"}
	for i, look := range clueLooks() {
		t.Run(fmt.Sprintf("%+v", look), func(t *testing.T) {
			page := newCluePage(t, look)
			box := page.pinpoint(clues[:i+1], []string{"CLUE", "PISTA"}[i%2], "")
			reading := mustReadClues(t, page.shot)

			want := &puzzle.Pinpoint{}
			for _, clue := range clues[:i+1] {
				want.Clues = append(want.Clues, oneLine(clue))
			}
			if !reflect.DeepEqual(reading.Puzzle, want) {
				t.Errorf("read %q, want %q", reading.Puzzle, want)
			}
			if l := reading.Clues; l.Solved || l.Active != i || l.Input.Empty() || !l.Input.In(box) {
				t.Errorf("layout %+v, want clue %d active and the guess box in %v", l, i, box)
			}
		})
	}
}

func TestPinpointLabelsAreNoCluesWhenMisread(t *testing.T) {
	for want, bands := range map[int][]string{
		3: {"Oak", "Birch", "Rowan", "CLUE 4", "GLUE S"},
		4: {"Oak", "Birch", "Rowan", "Larch", "CLUE S"},
	} {
		page := newCluePage(t, clueLook{scale: 1})
		page.pinpoint(bands, "", "")
		if got := mustReadClues(t, page.shot).Puzzle; !reflect.DeepEqual(got, &puzzle.Pinpoint{Clues: bands[:want]}) {
			t.Errorf("read %q, want %q", got, bands[:want])
		}
	}
}

func TestFinishedPinpointKeepsItsCategoryApart(t *testing.T) {
	clues := []string{"Oak", "Birch", "Rowan", "Larch", "MAPLE 5"}
	page := newCluePage(t, clueLook{scale: 1})
	page.pinpoint(clues, "", "Kinds of tree")
	reading := mustReadClues(t, page.shot)
	if !reflect.DeepEqual(reading.Puzzle, &puzzle.Pinpoint{Clues: clues}) || !reading.Clues.Solved || reading.Clues.Category != "Kinds of tree" {
		t.Errorf("read %q, %+v", reading.Puzzle, reading.Clues)
	}
}

func TestPinpointRefusesAClueThatIsAPicture(t *testing.T) {
	page := newCluePage(t, clueLook{scale: 1})
	page.pinpoint([]string{"Oak", "♣☼♫"}, "CLUE", "")
	_, err := Read(t.Context(), page.shot, Options{})
	if errors.Is(err, ErrNoTesseract) {
		t.Skip("tesseract is not installed")
	}
	var refusal *Refusal
	if !errors.As(err, &refusal) || !strings.Contains(refusal.Reason, "clue 2") {
		t.Errorf("got %v, want a refusal of clue 2", err)
	}
}

func TestCrossclimbPictures(t *testing.T) {
	scenes := []ladderScene{
		{length: 4, active: 1, clue: "Where a ship ties up — or sails from"},
		{length: 6, active: 3, words: [7]string{1: "WINTER", 2: "MINTER", 3: "HI????"}, clue: "Take it with a ___ of salt\n(do not quite believe it)"},
		{length: 5, active: 5, words: [7]string{2: "QUICK"}, clue: "___ and butter, as a snack"},
		{length: 4, active: 6, unlocked: true, words: [7]string{"COLD", "CORD", "CARD", "WARD", "WARM", "WORM"},
			clue: "Two things found in a garden in\nwinter, one of them a creature"},
	}
	for _, look := range clueLooks() {
		for _, scene := range scenes {
			t.Run(fmt.Sprintf("%+v/row %d", look, scene.active), func(t *testing.T) {
				page := newCluePage(t, look)
				page.crossclimb(scene)
				checkLadder(t, page, scene, mustReadClues(t, page.shot))
			})
		}
	}
}

func checkLadder(t *testing.T, page *cluePage, scene ladderScene, reading *Reading) {
	t.Helper()
	want := &puzzle.Crossclimb{Length: scene.length, Clues: make([]string, 5)}
	if scene.unlocked {
		want.EndsClue = oneLine(scene.clue)
	} else if scene.active > 0 {
		want.Clues[scene.active-1] = oneLine(scene.clue)
	}
	if !reflect.DeepEqual(reading.Puzzle, want) {
		t.Errorf("read %#v, want %#v", reading.Puzzle, want)
	}
	l := reading.Clues
	if l.Active != scene.active || l.Unlocked != scene.unlocked || !slices.Equal(l.Words, scene.words[:]) {
		t.Errorf("row %d, unlocked %v, words %q; want %+v", l.Active, l.Unlocked, l.Words, scene)
	}
	for i, row := range l.Rows {
		if drawn := page.box(54, 80+44*i, 292, 36); !row.In(drawn.Inset(-2)) || !drawn.In(row.Inset(-2)) {
			t.Errorf("row %d is at %v, want %v", i, row, drawn)
		}
		if grip := l.Handles[i]; grip.Empty() != (i == 0 || i == ladderFoot) || !grip.In(page.box(20, 80+44*i, 20, 36)) {
			t.Errorf("handle %d is at %v", i, grip)
		}
	}
}

func TestCrossclimbIsSolvedOnlyByALadder(t *testing.T) {
	for last, solved := range map[string]bool{"WORD": true, "BIRD": false} {
		page := newCluePage(t, clueLook{scale: 1})
		page.crossclimb(ladderScene{length: 4, active: -1, unlocked: true, words: [7]string{"COLD", "CORD", "CARD", "WARD", "WARM", "WORM", last}})
		if got := mustReadClues(t, page.shot).Clues; got.Solved != solved {
			t.Errorf("%q: Solved is %v", got.Words, got.Solved)
		}
	}
}

func TestCrossclimbWithNoActiveRowHasNoClue(t *testing.T) {
	scene := ladderScene{length: 4, active: -1, words: [7]string{1: "CARD", 2: "CORD"}, clue: "Now put the rows in order"}
	page := newCluePage(t, clueLook{scale: 1})
	page.crossclimb(scene)
	checkLadder(t, page, scene, mustReadClues(t, page.shot))
}

func TestTesseractIsNeededOnlyForTheWantedClueGame(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	blank, page := newCluePage(t, clueLook{scale: 1}), newCluePage(t, clueLook{scale: 1})
	blank.fill(blank.box(16, 76, 368, 270), 0x68a8f8, 0)
	page.pinpoint([]string{"Oak"}, "CLUE", "")

	if _, err := Read(t.Context(), page.shot, Options{Game: puzzle.GamePinpoint}); !errors.Is(err, ErrNoTesseract) {
		t.Errorf("Pinpoint: got %v, want ErrNoTesseract", err)
	}
	var wrong *WrongGameError
	if _, err := Read(t.Context(), page.shot, Options{Game: puzzle.GameQueens}); !errors.As(err, &wrong) || wrong.Seen != puzzle.GamePinpoint {
		t.Errorf("Pinpoint as Queens: got %v, want that it looks like Pinpoint", err)
	}
	for _, shot := range []image.Image{blank.shot, image.NewRGBA(image.Rect(0, 0, 1, 1)), image.NewGray(image.Rectangle{})} {
		if _, err := Read(t.Context(), shot, Options{}); !errors.Is(err, ErrNoBoard) {
			t.Errorf("no game in %v: got %v, want ErrNoBoard", shot.Bounds(), err)
		}
	}
}

// A crop may end anywhere. With no Tesseract, this checks the geometry alone.
func TestCroppedCluePicturesKeepTheirCoordinates(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	page := newCluePage(t, clueLook{scale: 1})
	page.crossclimb(ladderScene{length: 4, active: 2, clue: "Where a ship ties up"})
	ladder := page.box(54, 80, 292, 300)
	for margin := -20; margin <= 20; margin++ {
		reading, err := Read(t.Context(), page.shot.SubImage(ladder.Inset(-margin)), Options{})
		if margin >= 0 && (err != nil || reading.Bounds != ladder) {
			t.Errorf("margin %d: got %+v, %v; want the ladder at %v", margin, reading, err, ladder)
		}
	}
}

func TestSmallClueGameIsFoundOnALargeDesktop(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	pinpoint, crossclimb := newCluePage(t, clueLook{scale: 1}), newCluePage(t, clueLook{scale: 1})
	pinpoint.pinpoint([]string{"Oak"}, "CLUE", "")
	crossclimb.crossclimb(ladderScene{length: 4, active: 2, clue: "Where a ship ties up"})
	desktop := image.NewRGBA(image.Rect(0, 0, 3840, 2160))
	for i, page := range []*cluePage{pinpoint, crossclimb, pinpoint, crossclimb} {
		draw.Draw(desktop, desktop.Rect, image.NewUniform(color.RGBA{40, 90, 200, 255}), image.Point{}, draw.Src)
		draw.Draw(desktop, page.shot.Rect.Add(image.Pt(711*i, 333*i)), page.shot, image.Point{}, draw.Src)
		if _, err := Read(t.Context(), desktop, Options{}); !errors.Is(err, ErrNoTesseract) {
			t.Errorf("window %d: got %v, want to get as far as Tesseract", i, err)
		}
	}
}

func TestReadingCluesStopsWithItsContext(t *testing.T) {
	page := newCluePage(t, clueLook{scale: 1})
	page.pinpoint([]string{"Oak"}, "CLUE", "")
	mustReadClues(t, page.shot)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(ctx, page.shot, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

// pointer draws a black arrow with its tip at a place on the page.
func (p *cluePage) pointer(x, y int) {
	for row := range 24 {
		p.fill(p.box(x, y+row, 1+min(row*2/3, 2*(24-row)), 1), 0x000000, 0xffffff)
	}
}

func TestPinpointIgnoresAPointerBesideAClue(t *testing.T) {
	clues := []string{"Lighthouse", "Candle", "Torch"}
	for _, tip := range []image.Point{{300, 90}, {90, 172}, {320, 250}} {
		page := newCluePage(t, clueLook{scale: 1.5})
		page.pinpoint(clues, "CLUE", "")
		page.pointer(tip.X, tip.Y)
		if got := mustReadClues(t, page.shot).Puzzle; !reflect.DeepEqual(got, &puzzle.Pinpoint{Clues: clues}) {
			t.Errorf("pointer at %v: read %q", tip, got)
		}
	}
}

func TestRefusesAClueUnderThePointer(t *testing.T) {
	pinpoint, crossclimb := newCluePage(t, clueLook{scale: 1.5}), newCluePage(t, clueLook{scale: 1.5})
	pinpoint.pinpoint([]string{"Lighthouse", "Birthday candles"}, "CLUE", "")
	mustReadClues(t, pinpoint.shot)
	pinpoint.pointer(260, 150)
	crossclimb.crossclimb(ladderScene{length: 4, active: 2, clue: "Where a ship ties up at the end of a voyage"})
	crossclimb.pointer(200, 482)
	for _, page := range []*cluePage{pinpoint, crossclimb} {
		reading, err := Read(t.Context(), page.shot, Options{})
		if _, refused := errors.AsType[*Refusal](err); !refused {
			t.Errorf("got %+v, %v; want a refusal", reading, err)
		}
	}
}

func TestLookalikesAreNotClueGames(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	bands := func(p *cluePage, heights []int, textWidth int, texts ...string) {
		y := 76
		for i, shade := range []uint32{0xa8ccff, 0x88b8f8, 0x68a8f8, 0x4894f4, 0x2c78d8} {
			p.fill(p.box(16, y, 368, heights[i]), shade, 0)
			if i < len(texts) {
				p.write(p.box(16, y, textWidth, heights[i]), texts[i], p.bold, 16)
			}
			y += heights[i]
		}
	}
	even := slices.Repeat([]int{54}, pinpointClues)
	for name, paint := range map[string]func(*cluePage){
		"banner": func(p *cluePage) { bands(p, even, 368, "Welcome back") },
		"menu":   func(p *cluePage) { bands(p, even, 160, "Inbox", "Drafts", "Sent", "Archive", "Bin") },
		"chart":  func(p *cluePage) { bands(p, []int{30, 120, 45, 95, 160}, 368, "7%", "27%", "10%", "21%", "35%") },
		"table": func(p *cluePage) {
			p.crossclimb(ladderScene{length: 4, active: -1, unlocked: true,
				words: [ladderRows]string{"ABCD", "KTME", "PRAU", "HESN", "WKOB", "DMTA", "EFGH"}})
		},
	} {
		page := newCluePage(t, clueLook{scale: 1})
		paint(page)
		if reading, err := Read(t.Context(), page.shot, Options{}); !errors.Is(err, ErrNoBoard) {
			t.Errorf("%s: got %+v, %v; want ErrNoBoard", name, reading, err)
		}
	}
}

func TestPinpointLabelsAreNoCluesAtAnyStage(t *testing.T) {
	won := newCluePage(t, clueLook{scale: 1})
	won.pinpoint([]string{"Oak", "Birch", "Rowan"}, "CLUE", "Kinds of tree")
	if got := mustReadClues(t, won.shot).Puzzle; !reflect.DeepEqual(got, &puzzle.Pinpoint{Clues: []string{"Oak", "Birch", "Rowan"}}) {
		t.Errorf("a game won at the third clue is read as %q", got)
	}
	for _, label := range []string{"CLUE", "PISTA"} {
		loading := newCluePage(t, clueLook{scale: 1.5})
		loading.pinpoint(nil, label, "")
		if reading, err := Read(t.Context(), loading.shot, Options{}); err == nil || !strings.Contains(err.Error(), "no clue is shown") {
			t.Errorf("%s: got %+v, %v; want that no clue is shown", label, reading, err)
		}
	}
}

func TestTakesNoButtonsForACrossclimbClue(t *testing.T) {
	scene := ladderScene{length: 4, active: 2, clue: "Where a ship ties up"}
	page := newCluePage(t, clueLook{scale: 1})
	page.crossclimb(scene)
	mustReadClues(t, page.shot)
	page.fill(page.box(230, 300, 3, 125), 0xff0000, 0xff0000) // a pen's stroke, from the ladder to the buttons
	reading, err := Read(t.Context(), page.shot, Options{})
	if _, refused := errors.AsType[*Refusal](err); !refused {
		checkLadder(t, page, scene, reading)
	}
}

func TestReadsCluesUnderANightLight(t *testing.T) {
	page := newCluePage(t, clueLook{scale: 1})
	page.pinpoint([]string{"Oak", "Birch"}, "CLUE", "")
	for p := page.shot.Pix; len(p) >= 4; p = p[4:] {
		p[1], p[2] = uint8(int(p[1])*3/4), p[2]/2
	}
	if got := mustReadClues(t, page.shot).Puzzle; !reflect.DeepEqual(got, &puzzle.Pinpoint{Clues: []string{"Oak", "Birch"}}) {
		t.Errorf("read %q", got)
	}
}
