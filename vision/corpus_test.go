package vision_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"agentsolve/puzzle"
	"agentsolve/vision"
)

// A screenshot is a labelled picture of a grid game, or of no game.
type screenshot struct {
	File   string          `json:"file"`
	Tags   []string        `json:"tags"`
	Label  json.RawMessage `json:"puzzle"`
	folder string
	board  puzzle.Board // nil when there is none
}

func loadScreenshots(t testing.TB) []screenshot {
	t.Helper()
	corpus := os.Getenv("AGENTSOLVE_CORPUS")
	if corpus == "" {
		t.Skip("AGENTSOLVE_CORPUS is not set")
	}
	folder := filepath.Join(corpus, "screenshots")
	labels, err := os.ReadFile(filepath.Join(folder, "labels.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	var shots []screenshot
	for line := range bytes.Lines(labels) {
		shot := screenshot{folder: folder}
		if err := json.Unmarshal(line, &shot); err != nil {
			t.Fatal(err)
		}
		if string(shot.Label) != "null" {
			p, err := puzzle.Unmarshal(shot.Label, "")
			if err != nil || !p.Game().IsGrid() {
				continue
			}
			shot.board = p.(puzzle.Board)
		}
		shots = append(shots, shot)
	}
	return shots
}

func (s screenshot) picture(t testing.TB) *image.RGBA {
	t.Helper()
	file, err := os.ReadFile(filepath.Join(s.folder, s.File))
	if err != nil {
		t.Fatal(err)
	}
	return decodePicture(t, file)
}

func (s screenshot) seed() uint64 { return uint64(crc32.ChecksumIEEE([]byte(s.File))) }

// hidesClues reports whether part of the puzzle may be out of sight.
func (s screenshot) hidesClues() bool {
	return slices.ContainsFunc(s.Tags, func(tag string) bool {
		finished := tag == "solved" && s.board.Game() != puzzle.GameQueens && s.board.Game() != puzzle.GameTango
		return finished || tag == "win-animation" || tag == "hint-dimmed" || tag == "tutorial" || tag == "tooltip"
	})
}

// A tally counts the verdicts on some pictures.
type tally struct{ right, refused, excused, wrong int }

func (c *tally) rate() float64 { return float64(c.right) / float64(max(1, c.right+c.refused+c.wrong)) }

func (c *tally) String() string {
	return fmt.Sprintf("%d right (%.1f%%), %d refused, %d wrong; %d more refused for hidden clues",
		c.right, 100*c.rate(), c.refused, c.wrong, c.excused)
}

// judge reads a picture of a screenshot's puzzle. Only the whole puzzle, read
// exactly, is right. A wrong reading fails the test.
func (c *tally) judge(t *testing.T, s screenshot, img image.Image) {
	reading, err := readPicture(t, img)
	switch {
	case err != nil && s.board == nil, err == nil && s.board != nil && reading.Puzzle.Text() == s.board.Text():
		c.right++
	case err == nil:
		c.wrong++
		t.Errorf("%s misread as\n%s", t.Name(), reading.Puzzle.Text())
	case s.hidesClues():
		c.excused++
		t.Logf("%s excused: %v", t.Name(), err)
	default:
		c.refused++
		t.Logf("%s refused: %v", t.Name(), err)
	}
}

func TestCorpus(t *testing.T) {
	var count tally
	for _, shot := range loadScreenshots(t) {
		t.Run(shot.File, func(t *testing.T) { count.judge(t, shot, shot.picture(t)) })
	}
	t.Log(&count)
	if count.refused > 0 {
		t.Errorf("%d screenshots were refused", count.refused)
	}
}

// A degradation spoils a picture as sharing it might.
type degradation struct {
	scale   float64
	quality int // of a JPEG; 0 for none
	desktop bool
}

func (d degradation) String() string {
	name := fmt.Sprintf("%.0f%%", 100*d.scale)
	if d.desktop {
		name += "+desktop"
	}
	if d.quality > 0 {
		name += fmt.Sprintf("+q%d", d.quality)
	}
	return name
}

func (d degradation) apply(t testing.TB, img *image.RGBA, seed uint64) *image.RGBA {
	if d.scale != 1 {
		img = rescaled(t, img, d.scale)
	}
	if d.desktop {
		img = onBusyDesktop(t, img, seed)
	}
	if d.quality > 0 {
		img = recompressed(t, img, d.quality)
	}
	return img
}

func skipUnlessSweeping(t *testing.T) {
	if os.Getenv("AGENTSOLVE_SWEEP") == "" {
		t.Skip("AGENTSOLVE_SWEEP is not set")
	}
}

func TestCorpusDegraded(t *testing.T) {
	shots := loadScreenshots(t)
	skipUnlessSweeping(t)
	degradations := []degradation{
		{scale: 0.6}, {scale: 0.8}, {scale: 1.35}, {scale: 2},
		{scale: 1, quality: 75}, {scale: 1, quality: 50}, {scale: 1, desktop: true},
		{scale: 0.8, quality: 70, desktop: true}, {scale: 0.6, quality: 50},
	}
	counts := make([]tally, len(degradations))
	for _, shot := range shots {
		t.Run(shot.File, func(t *testing.T) {
			img := shot.picture(t)
			for i, d := range degradations {
				t.Run(d.String(), func(t *testing.T) { counts[i].judge(t, shot, d.apply(t, img, shot.seed())) })
			}
		})
	}
	var all tally
	for i, c := range counts {
		t.Logf("%-16v %v", degradations[i], &c)
		all = tally{all.right + c.right, all.refused + c.refused, all.excused + c.excused, all.wrong + c.wrong}
	}
	t.Logf("%-16v %v", "all", &all)
	if all.rate() < 0.9 {
		t.Errorf("under 90%% are right")
	}
}

// TestCorpusCutOff removes a strip from one side of each board, or from two.
func TestCorpusCutOff(t *testing.T) {
	shots := loadScreenshots(t)
	skipUnlessSweeping(t)
	var all, accepted []cut
	for _, shot := range shots {
		t.Run(shot.File, func(t *testing.T) {
			img := shot.picture(t)
			if whole, err := readPicture(t, img); err == nil {
				cuts := cutsOf(img, whole)
				all, accepted = append(all, cuts...), append(accepted, acceptedCuts(t, img, cuts)...)
			}
		})
	}
	t.Logf("%d of %d cut-off boards were accepted", len(accepted), len(all))
	if len(accepted) > 0 {
		t.Errorf("accepted %+v", accepted)
	}
}

// A cut keeps part of a picture, and loses some cells on one side or two.
type cut struct {
	keep  image.Rectangle
	cells float64
	sides int
}

func cutsOf(img *image.RGBA, whole *vision.Reading) []cut {
	var cuts []cut
	for _, cells := range []float64{0.5, 0.9, 1, 1.4, 2} {
		in, far := whole.Bounds.Inset(int(cells*float64(whole.Cell(puzzle.Cell{}).Dx()))), img.Rect.Max
		cuts = append(cuts,
			cut{image.Rect(0, 0, far.X, in.Max.Y), cells, 1}, cut{image.Rect(in.Min.X, 0, far.X, far.Y), cells, 1},
			cut{image.Rect(0, 0, in.Max.X, in.Max.Y), cells, 2}, cut{image.Rect(in.Min.X, in.Min.Y, far.X, far.Y), cells, 2})
	}
	return cuts
}

func acceptedCuts(t *testing.T, img *image.RGBA, cuts []cut) []cut {
	return slices.DeleteFunc(slices.Clone(cuts), func(c cut) bool {
		_, err := readPicture(t, cropped(img, c.keep))
		if err == nil {
			t.Logf("%s: accepted %+v", t.Name(), c)
		}
		return err != nil
	})
}

// BenchmarkRead reads each screenshot in turn, with its solving.
func BenchmarkRead(b *testing.B) {
	for _, shot := range loadScreenshots(b) {
		b.Run(shot.File, func(b *testing.B) {
			img := shot.picture(b)
			for b.Loop() {
				_, _ = readPicture(b, img)
			}
		})
	}
}

// TestCorpusMarksInPoorLight compares the player's marks in dim and tinted copies with those in the screenshot.
func TestCorpusMarksInPoorLight(t *testing.T) {
	shots := loadScreenshots(t)
	skipUnlessSweeping(t)
	counts := map[string]*tally{}
	for name := range poorLights {
		counts[name] = &tally{}
	}
	for _, s := range shots {
		t.Run(s.File, func(t *testing.T) {
			img := s.picture(t)
			want, err := readPicture(t, img)
			if err != nil {
				return
			}
			if scale := 1400 / float64(max(img.Rect.Dx(), img.Rect.Dy())); scale < 1 {
				img = rescaled(t, img, scale)
			}
			for name, befall := range poorLights {
				got, err := readPicture(t, recompressed(t, befall(shot{img: cropped(img, img.Rect)}, nil).img, 90))
				switch {
				case err != nil:
					counts[name].refused++
					t.Logf("%s: %v", name, err)
				case got.Puzzle.Text() != want.Puzzle.Text():
					counts[name].wrong++
					t.Errorf("%s: misread as\n%s", name, got.Puzzle.Text())
				case !slices.EqualFunc(got.Entries, want.Entries, slices.Equal):
					counts[name].wrong++
					t.Errorf("%s: the marks are\n%v, want\n%v", name, got.Entries, want.Entries)
				default:
					counts[name].right++
				}
			}
		})
	}
	for name, c := range counts {
		t.Logf("%-12s %v", name, c)
	}
}
