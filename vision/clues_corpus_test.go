package vision

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/draw"

	"agentsolve/puzzle"
	"agentsolve/puzzle/words"
)

// A clueLabel is what the corpus says of a screenshot.
type clueLabel struct {
	File   string
	Tags   []string
	Puzzle struct {
		Game     puzzle.Game
		Length   int
		Clues    []string
		EndsClue string `json:"ends_clue"`
	}
	Visible struct {
		Rows     []string
		Active   int `json:"active_row"`
		Category string
	}
}

func (l clueLabel) isClueGame() bool {
	return l.Puzzle.Game == puzzle.GamePinpoint || l.Puzzle.Game == puzzle.GameCrossclimb
}

func (l clueLabel) bytes(tb testing.TB) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(os.Getenv("AGENTSOLVE_CORPUS"), "screenshots", l.File))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func clueLabels(tb testing.TB) []clueLabel {
	tb.Helper()
	if os.Getenv("AGENTSOLVE_CORPUS") == "" {
		tb.Skip("AGENTSOLVE_CORPUS is not set")
	}
	var labels []clueLabel
	for line := range bytes.Lines(clueLabel{File: "labels.jsonl"}.bytes(tb)) {
		var label clueLabel
		var mismatch *json.UnmarshalTypeError // other games give other meanings to these fields
		if err := json.Unmarshal(line, &label); err != nil && !errors.As(err, &mismatch) {
			tb.Fatal(err)
		}
		labels = append(labels, label)
	}
	return labels
}

// A clueCopy is a way to degrade a picture. A quality of 0 means no JPEG.
type clueCopy struct{ percent, quality int }

func (c clueCopy) of(tb testing.TB, shot *image.RGBA) *image.RGBA {
	tb.Helper()
	if c.percent != 100 {
		scaled := image.NewRGBA(image.Rectangle{Max: shot.Rect.Size().Mul(c.percent).Div(100)})
		draw.CatmullRom.Scale(scaled, scaled.Rect, shot, shot.Rect, draw.Src, nil)
		shot = scaled
	}
	if c.quality == 0 {
		return shot
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, shot, &jpeg.Options{Quality: c.quality}); err != nil {
		tb.Fatal(err)
	}
	return decodedRGBA(tb, file.Bytes())
}

// clueLetters reduces the clues that are there to their letters and digits.
func clueLetters(clues ...string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '|' || r == '_' {
			return unicode.ToLower(r)
		}
		return -1
	}, strings.Join(slices.DeleteFunc(slices.Clone(clues), func(s string) bool { return s == "" }), "|"))
}

func (l clueLabel) check(t *testing.T, reading *Reading) {
	t.Helper()
	var got []string
	switch p := reading.Puzzle.(type) {
	case *puzzle.Pinpoint:
		got = p.Clues
		if solved := l.Visible.Category != "" || slices.Contains(l.Tags, "solved"); reading.Clues.Solved != solved || reading.Clues.Input.Empty() != solved {
			t.Errorf("layout %+v, want solved: %v, and otherwise a guess box", reading.Clues, solved)
		}
	case *puzzle.Crossclimb:
		got = append(slices.Clone(p.Clues), p.EndsClue)
		if p.Length != l.Puzzle.Length || reading.Clues.Active != l.Visible.Active || !slices.Equal(reading.Clues.Words, l.Visible.Rows) {
			t.Errorf("length %d, row %d, words %q; want %d, %+v", p.Length, reading.Clues.Active, reading.Clues.Words, l.Puzzle.Length, l.Visible)
		}
	}
	want := clueLetters(append(slices.Clone(l.Puzzle.Clues), l.Puzzle.EndsClue)...)
	if slips := editDistance(clueLetters(got...), want); slips*20 > len(want) {
		t.Errorf("read %q, which is %d letters from %q", got, slips, want)
	} else if slips > 0 {
		t.Logf("read %q", got)
	}
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// One letter in twenty may be wrong, and copies that lose detail may be refused.
func TestCorpusClues(t *testing.T) {
	copies := []clueCopy{{100, 0}}
	if os.Getenv("AGENTSOLVE_SWEEP") != "" {
		copies = append(copies, []clueCopy{{100, 75}, {100, 50}, {135, 70}, {200, 0}, {80, 75}, {60, 0}}...)
	}
	for _, label := range clueLabels(t) {
		if !label.isClueGame() {
			continue
		}
		shot := decodedRGBA(t, label.bytes(t))
		for _, c := range copies {
			t.Run(fmt.Sprintf("%s/%d%%/q%d", label.File, c.percent, c.quality), func(t *testing.T) {
				reading, err := Read(t.Context(), c.of(t, shot), Options{WordRank: words.Rank})
				var refusal *Refusal
				switch {
				case errors.As(err, &refusal) && (c.percent < 100 || c.quality > 0):
					t.Log("refused:", refusal.Reading.Puzzle)
				case err != nil:
					t.Error(err)
				default:
					label.check(t, reading)
				}
			})
		}
	}
}

func TestCorpusHasNoOtherClueGames(t *testing.T) {
	for _, label := range clueLabels(t) {
		if label.isClueGame() {
			continue
		}
		_, err := readClues(t.Context(), decodedRGBA(t, label.bytes(t)), Options{})
		if refusal := (*Refusal)(nil); label.Puzzle.Game == "" && errors.As(err, &refusal) {
			continue // A game that is still loading is known, and has no puzzle.
		}
		if !errors.Is(err, ErrNoBoard) {
			t.Errorf("%s: got %v, want ErrNoBoard", label.File, err)
		}
	}
}

func BenchmarkDecodeCorpus(b *testing.B) {
	var files [][]byte
	for _, label := range clueLabels(b) {
		files = append(files, label.bytes(b))
	}
	for b.Loop() {
		for _, file := range files {
			decodedRGBA(b, file)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(files)), "ms/picture")
}
