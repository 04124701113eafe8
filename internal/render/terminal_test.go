package render_test

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"agentsolve/internal/dev/golden"
	"agentsolve/internal/render"
	"agentsolve/puzzle"
)

var escape = regexp.MustCompile("\x1b\\[[0-9;]*m")

func terminal(t *testing.T, b puzzle.Board, answer [][]int, colour bool) string {
	t.Helper()
	var out strings.Builder
	if err := render.Terminal(&out, b, answer, colour); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// checkTerminalText checks what holds for every board, however wrong.
func checkTerminalText(t *testing.T, text string, colour bool) {
	t.Helper()
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		if colour {
			if escapes := escape.FindAllString(line, -1); len(escapes) > 0 && escapes[len(escapes)-1] != "\x1b[0m" {
				t.Fatalf("a colour runs on past %q", line)
			}
			line = escape.ReplaceAllString(line, "")
		}
		if !utf8.ValidString(line) || strings.ContainsFunc(line, unicode.IsControl) {
			t.Fatalf("%q is not plain text", line)
		}
		if width := utf8.RuneCountInString(line); width > 80 {
			t.Fatalf("%q is %d columns wide", line, width)
		}
	}
}

func TestTerminalGolden(t *testing.T) {
	eachGame(t, func(t *testing.T, s sample) {
		for extension, colour := range map[string]bool{".txt": false, ".ansi": true} {
			got := terminal(t, s.board, nil, colour) + "\n" + terminal(t, s.board, s.answer, colour)
			golden.Check(t, string(s.board.Game())+extension, got)
		}
	})
}

func TestTerminalMarksARareWord(t *testing.T) {
	b := &puzzle.Wend{Grid: []string{"XIS", "CAT"}, Lengths: []int{3, 3}}
	if got := terminal(t, b, [][]int{{0, 1, 2}, {3, 4, 5}}, false); !strings.HasSuffix(got, " XIS (rare word)  CAT\n") {
		t.Errorf("got\n%s", got)
	}
}

func TestTerminalShowsAPartialWend(t *testing.T) {
	s := samples(t)[puzzle.GameWend]
	golden.Check(t, "wend-partial.txt", terminal(t, s.board, s.answer[1:2], false))
}

// Wrong answers that differ from the right one in a single number must look different.
func TestEveryNumberOfAnAnswerShows(t *testing.T) {
	eachGame(t, func(t *testing.T, s sample) {
		looks := func() [3]string {
			return [3]string{terminal(t, s.board, s.answer, false), terminal(t, s.board, s.answer, true), render.SVG(s.board, s.answer, nil)}
		}
		right, form := looks(), s.board.Form()
		for row := range s.answer {
			for col, number := range s.answer[row] {
				s.answer[row][col] = form.Min + (number-form.Min+1)%(form.Max-form.Min+1)
				for i, wrong := range looks() {
					if wrong == right[i] {
						t.Errorf("%d at [%d,%d] looks like %d:\n%s", s.answer[row][col], row, col, number, wrong)
					}
				}
				s.answer[row][col] = number
			}
		}
	})
}

func TestTerminalFitsTheLargestBoards(t *testing.T) {
	snake := numbers(12, 12, func(row, col int) int { return 1 + 12*row + []int{col, 11 - col}[row%2] })
	rowOf := func(row, _ int) int { return row + 1 }
	tests := []struct {
		sample
		want  string
		times int
	}{
		{sample{&puzzle.Queens{Grid: numbers(20, 20, rowOf)}, numbers(20, 20, func(row, col int) int { return 1 - min(1, (row+col)%20) })}, "♛", 20},
		{sample{&puzzle.Tango{Grid: slices.Repeat([]string{"............"}, 12), Equal: []puzzle.Pair{{{Row: 11, Col: 10}, {Row: 11, Col: 11}}}}, nil}, "=", 1},
		{sample{&puzzle.Sudoku{Grid: numbers(9, 9, rowOf)}, nil}, "┼", 4},
		{sample{&puzzle.Zip{Grid: snake}, snake}, "144", 1},
		{sample{&puzzle.Patches{Rows: 12, Cols: 12, Clues: []puzzle.Clue{{Area: 144, Shape: puzzle.ShapeSquare}}}, nil}, "144□", 1},
		{sample{&puzzle.Wend{Grid: slices.Repeat([]string{"GOGOGOGOGO"}, 10), Lengths: slices.Repeat([]int{2}, 50)},
			numbers(50, 2, func(row, col int) int { return 2*row + col })}, " GO", 50},
		{sample{&puzzle.Wend{Grid: slices.Repeat([]string{"GOGOGOGOGO"}, 10), Lengths: slices.Repeat([]int{2}, 50)}, nil}, "2", 50 + 2}, // and in the number of a row and a column
	}
	for _, test := range tests {
		for _, colour := range []bool{false, true} {
			text := terminal(t, test.board, test.answer, colour)
			checkTerminalText(t, text, colour)
			if got := strings.Count(escape.ReplaceAllString(text, ""), test.want); got != test.times {
				t.Errorf("%q shows %d times, want %d:\n%s", test.want, got, test.times, text)
			}
		}
	}
}

func TestEveryQueensRegionHasItsOwnColour(t *testing.T) {
	board := &puzzle.Queens{Grid: numbers(20, 20, func(row, _ int) int { return 20 * row })}
	colours := regexp.MustCompile(`48;5;\d+`).FindAllString(terminal(t, board, nil, true), -1)
	slices.Sort(colours)
	if got := len(slices.Compact(colours)); got != 20 {
		t.Errorf("20 regions have %d colours", got)
	}
}

func TestTerminalReportsAWriteError(t *testing.T) {
	reader, writer := io.Pipe()
	if err := reader.Close(); err != nil {
		t.Fatal(err)
	}
	if err := render.Terminal(writer, samples(t)[puzzle.GameZip].board, nil, false); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v, want the pipe's error", err)
	}
}
