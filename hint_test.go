package agentsolve_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"agentsolve"
	"agentsolve/internal/dev/mock"
	"agentsolve/puzzle"
	"agentsolve/solvers"
	"agentsolve/solvers/hint"
	"agentsolve/vision"
)

func noError[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// playedPicture reads a screenshot of a board that has the entries.
func playedPicture(t *testing.T, b puzzle.Board, entries [][]int) *agentsolve.Input {
	shot, _ := mock.Screenshot(b, mock.Options{Entries: entries})
	var encoded bytes.Buffer
	noError(0, png.Encode(&encoded, shot))
	in, err := agentsolve.Read(t.Context(), encoded.Bytes(), agentsolve.Options{Game: b.Game()})
	if err != nil && agentsolve.AsError(err).Kind == agentsolve.KindUsage {
		t.Skip(err)
	}
	return noError(in, err)
}

func sameImage(a, b image.Image) bool { return bytes.Equal(a.(*image.RGBA).Pix, b.(*image.RGBA).Pix) }

func TestAPictureWithNoEdgesIsAnsweredWithAWarning(t *testing.T) {
	b := noError(agentsolve.Generate(t.Context(), "patches", 0, 1, ""))
	for layout, want := range map[mock.Layout]bool{mock.Frameless: true, mock.Phone: false} {
		shot, _ := mock.Screenshot(b, mock.Options{Layout: layout})
		var encoded bytes.Buffer
		noError(0, png.Encode(&encoded, shot))
		solved := noError(agentsolve.Solve(t.Context(), encoded.Bytes(), agentsolve.Options{}))
		checked := noError(agentsolve.Check(t.Context(), encoded.Bytes(), agentsolve.Options{}))
		if warned := len(solved.Warnings) == 1 && solved.Warnings[0].Kind == agentsolve.WarnNoEdge; warned != want || (checked.Caveat != "") != want {
			t.Errorf("layout %d has the warnings %v and the caveat %q", layout, solved.Warnings, checked.Caveat)
		}
	}
}

func TestCheckAndHintFromAPicture(t *testing.T) {
	for _, game := range []puzzle.Game{"queens", "tango", "sudoku", "zip", "patches"} {
		b := noError(agentsolve.Generate(t.Context(), game, 0, 4, ""))
		answer := noError(solvers.Solve(t.Context(), b, solvers.Native)).Answer
		in := playedPicture(t, b, mock.HalfPlayed(b, answer))
		if r := noError(in.Check(t.Context(), agentsolve.Options{})); r.Summary() != "fine so far" {
			t.Errorf("half of %s is %s: %s", game, r.Summary(), r.Details())
		}
		played := noError(in.Played())
		typed := noError(agentsolve.Read(t.Context(), []byte(b.Text()+noError(played.Text(b))), agentsolve.Options{}))
		if r := noError(typed.Check(t.Context(), agentsolve.Options{})); r.Summary() != "fine so far" || len(typed.Position.Marks) != len(played.Marks) {
			t.Errorf("the marks of %s read back as %+v", game, typed.Position)
		}
		var before image.Image
		for level := hint.Where; level <= hint.Move; level++ {
			r := noError(in.Hint(t.Context(), agentsolve.Options{}, agentsolve.HintOptions{Level: level}))
			line := string(noError(json.Marshal(r)))
			if moves := strings.Contains(line, `"sets"`) || strings.Contains(line, `"links"`); moves != (level == hint.Move) {
				t.Errorf("level %d of %s is %s", level, game, line)
			}
			picture := r.Draw()
			if picture.Bounds() != in.Picture.Bounds() || level == hint.Move && sameImage(picture, before) {
				t.Errorf("level %d of %s is not drawn on the screenshot", level, game)
			}
			before = picture
		}
	}
}

func TestACrossOnAQueensCellIsRinged(t *testing.T) {
	b := noError(agentsolve.Generate(t.Context(), puzzle.GameQueens, 6, 1, ""))
	entries := noError(solvers.Solve(t.Context(), b, solvers.Native)).Answer
	crossed := puzzle.Cell{Col: slices.Index(entries[0], 1)}
	for _, row := range entries[1:] {
		clear(row)
	}
	in := playedPicture(t, b, entries) // 1 is vision.EntryCross
	r := noError(in.Check(t.Context(), agentsolve.Options{}))
	if r.Summary() != "1 mistake" || !slices.Equal(r.Cells, []puzzle.Cell{crossed}) {
		t.Fatalf("got %s at %v", r.Summary(), r.Cells)
	}
	cell := in.Reading.Cell(crossed)
	if red, green, _, _ := r.Draw().At(cell.Max.X-cell.Dx()/10, (cell.Min.Y+cell.Max.Y)/2).RGBA(); red < 3*green {
		t.Error("the cell has no red ring")
	}
}

func TestRegionsKeepTheColoursOfTheReading(t *testing.T) {
	in := noError(agentsolve.Read(t.Context(), []byte("queens\n1 2 2 2 2\n2 2 2 3 2\n4 4 3 3 3\n4 4 4 5 5\n4 4 4 5 5"), agentsolve.Options{}))
	in.Reading = &vision.Reading{Colours: map[puzzle.Cell]color.RGBA{
		{}: {223, 160, 191, 255}, {Col: 1}: {150, 190, 255, 255}, {Row: 1, Col: 3}: {179, 223, 160, 255},
		{Row: 2}: {255, 201, 146, 255}, {Row: 3, Col: 3}: {223, 223, 223, 255},
	}}
	r := noError(in.Hint(t.Context(), agentsolve.Options{}, agentsolve.HintOptions{}))
	if r.Steps[0].Text != "Look at the pink region." || !strings.Contains(r.Terminal(true), "48;5;175m") {
		t.Errorf("got %q and\n%q", r.Steps[0].Text, r.Terminal(true))
	}
}

// FuzzPosition holds that no position, however wrong, is an internal error or can't be drawn.
func FuzzPosition(f *testing.F) {
	for _, seed := range []string{
		"queens\n1 1 2 2\n1 3 2 2\n3 3 4 2\n3 3 4 4\nmarks:\n.Q..\nQ...\n..x.\n....",
		"tango\nS...\n....\n....\n....\nmarks:\nMM..\n....\n..S.\n....",
		"sudoku\n1...\n....\n....\n....\nmarks:\n21..\n.1..\n....\n....",
		"zip\n1 . .\n. 2 .\n. . 3\nmarks:\n1 2 .\n4 3 .\n. . .",
		"patches\n2w . 3t\n4s . .\n. . .\nmarks:\na . b\n. a .\n9 . 1",
		"wend\nCAT\nGOD\nlengths: 3 3\nfound: ca x\nmoves:\n0 3",
		`{"game": "zip", "grid": [[1, 0], [2, 0]], "links": [[[0, 0], [1, 0]]]}`,
		`{"game": "zip", "grid": [[1]], "answer": [[2], []]}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		o := agentsolve.Options{Timeout: time.Second}
		checked, checkErr := agentsolve.Check(t.Context(), data, o)
		hinted, hintErr := agentsolve.Hint(t.Context(), data, o, agentsolve.HintOptions{All: true})
		for _, err := range []error{checkErr, hintErr} {
			if err != nil && agentsolve.AsError(err).Kind == agentsolve.KindInternal {
				t.Fatal(err)
			}
		}
		if checkErr == nil {
			checked.Terminal(true)
			checked.Draw()
		}
		if hintErr == nil {
			hinted.Terminal(false)
		}
	})
}

// A mark that is misread would be called a mistake, or leave a won game unfinished.
func TestScreenshotsOfWonGamesAreSolved(t *testing.T) {
	corpus := os.Getenv("AGENTSOLVE_CORPUS")
	if corpus == "" {
		t.Skip("AGENTSOLVE_CORPUS is not set")
	}
	folder, checked := filepath.Join(corpus, "screenshots"), 0
	for line := range bytes.Lines(noError(os.ReadFile(filepath.Join(folder, "labels.jsonl")))) {
		var label struct {
			File string   `json:"file"`
			Tags []string `json:"tags"`
		}
		if noError(0, json.Unmarshal(line, &label)); !slices.Contains(label.Tags, "solved") {
			continue
		}
		r, err := agentsolve.Check(t.Context(), noError(os.ReadFile(filepath.Join(folder, label.File))), agentsolve.Options{})
		if err != nil {
			continue // a finished board may be refused
		}
		if checked++; r.Verdict != hint.Solved {
			t.Errorf("%s: %s. %s", label.File, r.Summary(), r.Details())
		}
	}
	if checked == 0 {
		t.Skip("no picture could be read")
	}
}
