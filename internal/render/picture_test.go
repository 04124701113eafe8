package render_test

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"io"
	"slices"
	"strings"
	"testing"

	"agentsolve/internal/dev/mock"
	"agentsolve/internal/render"
	"agentsolve/internal/render/art"
	"agentsolve/puzzle"
)

// svgTexts checks that svg is well formed and inert, and returns its texts.
func svgTexts(t *testing.T, svg string) []string {
	t.Helper()
	var texts []string
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		} else if err != nil {
			t.Fatalf("%v in %s", err, svg)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if !slices.Contains([]string{"svg", "g", "path", "text"}, token.Name.Local) {
				t.Fatalf("<%s> in %s", token.Name.Local, svg)
			}
		case xml.CharData:
			texts = append(texts, string(token))
		}
	}
}

// changed returns the smallest rectangle outside which two pictures of one
// size differ by no more than tolerance in any channel.
func changed(a, b *image.RGBA, tolerance uint8) image.Rectangle {
	var area image.Rectangle
	for i := range a.Pix {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > tolerance {
			area = area.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%a.Stride/4, i/a.Stride)))
		}
	}
	return area
}

const cellSide = 40

func cellRect(bounds image.Rectangle, cell puzzle.Cell) image.Rectangle {
	return image.Rect(0, 0, cellSide, cellSide).Add(image.Pt(cell.Col, cell.Row).Mul(cellSide)).Add(bounds.Min)
}

func TestSVGIsSmallAndMarksCells(t *testing.T) {
	eachGame(t, func(t *testing.T, s sample) {
		svg := render.SVG(s.board, s.answer, nil)
		if len(svg) > 3000 {
			t.Errorf("a small board takes %d bytes", len(svg))
		}
		const red = `stroke="#e5152e"`
		if marked := render.SVG(s.board, s.answer, []puzzle.Cell{{Row: 1, Col: 1}}); strings.Contains(svg, red) || !strings.Contains(marked, red) {
			t.Error("want red exactly when a cell is marked")
		}
	})
}

func TestSVGHoldsEveryDigit(t *testing.T) {
	s := samples(t)[puzzle.GameSudoku]
	texts := svgTexts(t, render.SVG(s.board, s.answer, nil))
	slices.Sort(texts)
	if got := strings.Join(texts, ""); got != "111111222222333333444444555555666666" {
		t.Errorf("got digits %s", got)
	}
}

func TestPictureAddsTheAnswerToTheBoard(t *testing.T) {
	eachGame(t, func(t *testing.T, s sample) {
		empty, solved := render.Picture(s.board, nil), render.Picture(s.board, s.answer)
		if area := changed(empty, solved, 0); area.Dx() < solved.Rect.Dx()/2 || area.Dy() < solved.Rect.Dy()/2 {
			t.Errorf("the answer covers only %v of %v", area, solved.Rect)
		}
	})
}

func TestOverlayPutsQueensOnTheirCells(t *testing.T) {
	s := samples(t)[puzzle.GameQueens]
	shot, bounds := mock.Screenshot(s.board, mock.Options{Cell: cellSide, Layout: mock.Desktop})
	part := shot.SubImage(bounds.Inset(-7)) // its origin is not (0, 0)
	img := render.Overlay(part, bounds, s.board, s.answer)
	for cell := range (art.Grid{Rows: 5, Cols: 5}).Cells() {
		middle := cellRect(bounds, cell).Inset(cellSide / 2).Min
		drawn := img.RGBAAt(middle.X, middle.Y) != shot.RGBAAt(middle.X, middle.Y)
		if want := art.At(s.answer, cell) == 1; drawn != want {
			t.Errorf("%v: drawn on is %t, want %t", cell, drawn, want)
		}
	}
}

func TestOverlayHidesEntriesAndKeepsThePage(t *testing.T) {
	eachGame(t, func(t *testing.T, s sample) {
		for _, dark := range []bool{false, true} {
			o := mock.Options{Cell: cellSide, Dark: dark, Layout: mock.Frameless, Offset: image.Pt(30, 20)}
			fresh, bounds := mock.Screenshot(s.board, o)
			untouched, _ := mock.Screenshot(s.board, o)
			o.Entries = mock.HalfPlayed(s.board, s.answer)
			played, _ := mock.Screenshot(s.board, o)

			img := render.Overlay(fresh, bounds, s.board, s.answer)
			if area := changed(fresh, img, 0); area.Empty() || !area.In(bounds.Inset(-2)) {
				t.Errorf("dark %t: drew on %v for a board at %v", dark, area, bounds)
			}
			const faint = 26 // a tenth of black on white
			if area := changed(img, render.Overlay(played, bounds, s.board, s.answer), faint); !area.Empty() {
				t.Errorf("dark %t: the player's entries show in %v", dark, area)
			}
			if !changed(fresh, untouched, 0).Empty() {
				t.Error("the screenshot itself was drawn on")
			}
		}
	})
}

func TestOverlayKeepsADarkPageDark(t *testing.T) {
	s := samples(t)[puzzle.GameZip]
	for _, dark := range []bool{false, true} {
		shot, bounds := mock.Screenshot(s.board, mock.Options{Cell: cellSide, Dark: dark})
		at := cellRect(bounds, puzzle.Cell{Row: 3, Col: 1}).Inset(cellSide / 8).Max
		grey, _ := color.GrayModel.Convert(render.Overlay(shot, bounds, s.board, s.answer).At(at.X, at.Y)).(color.Gray)
		if (grey.Y < 128) != dark {
			t.Errorf("dark %t: the board's background is %d", dark, grey.Y)
		}
	}
}

func TestSeenMarksOnlyTheDoubtfulCell(t *testing.T) {
	eachGame(t, func(t *testing.T, s sample) {
		shot, bounds := mock.Screenshot(s.board, mock.Options{Cell: cellSide})
		cell := puzzle.Cell{Row: 1, Col: 2}
		area := changed(render.Seen(shot, bounds, s.board, nil), render.Seen(shot, bounds, s.board, []puzzle.Cell{cell}), 8)
		if want := cellRect(bounds, cell); !area.In(want) || !want.Inset(2).In(area) {
			t.Errorf("marked %v, want %v", area, want)
		}
	})
}

func TestSeenShowsAMisreading(t *testing.T) {
	misreadings := map[puzzle.Game][][2]string{
		puzzle.GameQueens:  {{"[1,3,3,2,2]", "[1,3,2,2,2]"}},
		puzzle.GameTango:   {{"..S.", "..M."}, {`"equal":[[[0,0],[0,1]],`, `"equal":[`}, {"[[3,2],[3,3]]", "[[3,1],[3,2]]"}},
		puzzle.GameSudoku:  {{"[0,5,0", "[0,6,0"}},
		puzzle.GameZip:     {{"9,10]", "10,9]"}, {",[[2,0],[2,1]]", ""}},
		puzzle.GamePatches: {{`"area":12`, `"area":11`}, {"tall", "wide"}},
		puzzle.GameWend:    {{"DRO", "DRQ"}, {"[4,4,5]", "[4,9]"}},
	}
	eachGame(t, func(t *testing.T, s sample) {
		shot, bounds := mock.Screenshot(s.board, mock.Options{Cell: cellSide})
		data, err := json.Marshal(s.board)
		if err != nil {
			t.Fatal(err)
		}
		for _, edit := range misreadings[s.board.Game()] {
			p, err := puzzle.Unmarshal([]byte(strings.Replace(string(data), edit[0], edit[1], 1)), "")
			misread, ok := p.(puzzle.Board)
			if !ok {
				t.Fatal(err)
			}
			if changed(render.Seen(shot, bounds, s.board, nil), render.Seen(shot, bounds, misread, nil), 64).Empty() {
				t.Errorf("reading %s as %s does not show", edit[0], edit[1])
			}
		}
	})
}
